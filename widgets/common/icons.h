#pragma once

#include <QIcon>
#include <QPalette>

namespace yarnscope {

/// One of resources/icons. It takes the role's colour from the palette whenever it is drawn, and is sharp at any scale.
QIcon lineIcon(const char* name, QPalette::ColorRole role = QPalette::WindowText);

} // namespace yarnscope
