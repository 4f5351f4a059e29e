#pragma once

#include "core/model/result.h"
#include "core/model/rule_set.h"

#include <functional>

namespace yarnscope {

struct ReplayRequest {
    std::string script;
    RuleSet rules;
    /// One line of totals instead of the events.
    bool totalsOnly = false;
    /// Receives whole lines of JSON.
    std::function<void(std::string_view)> print;
    /// Receives why a configuration was rejected, and each setting that is not modelled.
    std::function<void(const Notice&)> notify;
};

/// Runs a scheduler script on a new engine. A malformed line ends it, after the events of the lines before.
Result<> replayScript(const ReplayRequest& request);

} // namespace yarnscope
