#pragma once

#include "core/analysis/teaching/referee.h"

namespace yarnscope {

/// A JSON array with an object for each, with no line break.
std::string judgementsJson(const std::vector<Judgement>& judgements);

} // namespace yarnscope
