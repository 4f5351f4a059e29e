#pragma once

#include "core/model/scenario.h"

namespace yarnscope {

/// One scenario file that needs no other, and that reads back as the same run. Since a file needs unique names, an
/// application whose name is empty or taken gets a number after it.
std::string writeScenario(const Scenario& scenario);

} // namespace yarnscope
