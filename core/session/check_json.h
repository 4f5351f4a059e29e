#pragma once

#include "core/analysis/configuration_check.h"

namespace yarnscope {

/// One object, with no line break. docs/configurations.md describes it.
std::string checkJson(const ConfigurationCheck& check);

} // namespace yarnscope
