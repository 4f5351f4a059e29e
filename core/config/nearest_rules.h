#pragma once

#include "core/model/result.h"
#include "core/model/rule_set.h"

#include <optional>
#include <string>

namespace yarnscope {

/// What to tell the user of a version that gets another's rules. Nothing for one that is modelled, or that is none.
std::optional<Phrase> noteOfNearestRules(const std::string& version);

} // namespace yarnscope
