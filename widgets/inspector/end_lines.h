#pragma once

#include "widgets/inspector/sheet.h"

namespace yarnscope {

struct ContainerEnd;

/// Why a container ended, for the top of its sheet.
std::vector<SheetLine> linesOfEnd(const ContainerEnd& end);

} // namespace yarnscope
