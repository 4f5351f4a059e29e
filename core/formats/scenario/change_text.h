#pragma once

#include "core/model/scenario.h"

namespace yarnscope {

/// A change as one line of YAML: an entry of a scenario's `events`. This is how recordings store interventions.
std::string writeChange(const TimedChange& change, const ResourceTypes& types);

/// `name` says in errors where the text came from.
Result<TimedChange> readChange(const std::string& text, const std::string& name, const ResourceTypes& types);

} // namespace yarnscope
