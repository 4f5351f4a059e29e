#pragma once

#include <cstdint>
#include <string>

namespace yarnscope::testing {

/// The lines after the version of a small, crowded scenario. Over a few dozen seeds every feature occurs.
std::string randomScenario(std::uint64_t seed);

} // namespace yarnscope::testing
