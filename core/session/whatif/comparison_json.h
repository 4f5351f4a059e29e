#pragma once

#include "core/analysis/whatif/comparison.h"

namespace yarnscope::whatif {

/// One object, with no line break. Each Side::summary must be a JSON object, and is extended.
std::string comparisonJson(const Comparison& comparison);

} // namespace yarnscope::whatif
