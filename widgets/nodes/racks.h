#pragma once

#include "core/session/frame.h"

#include <QStringList>

namespace yarnscope {

/// For a tooltip, one fact a line.
QStringList describeRack(const FoldedRack& rack);

} // namespace yarnscope
