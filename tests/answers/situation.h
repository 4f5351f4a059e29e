#pragma once

#include "core/analysis/vantage.h"
#include "core/analysis/waits/wait.h"

namespace yarnscope::testing {

/// A scenario's lines after its version, in which `~` stands for the scheduler's prefix.
std::string withPrefixes(std::string lines);

/// That scenario, run up to the time.
Vantage simulatedUntil(const std::string& lines, Millis time);

std::optional<Wait> waitOf(const Vantage& vantage, std::string_view name);

} // namespace yarnscope::testing
