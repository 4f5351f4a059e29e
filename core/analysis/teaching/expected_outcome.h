#pragma once

#include "core/model/scenario.h"

#include <functional>

namespace yarnscope {

/// Runs the scenario up to `at`, or to its end, and gives what happened as exact expectations: counts for the whole
/// cluster, and counts and times for its busiest queues. `goOn` hears how far it has come, and stops it by failing.
Result<std::vector<Expectation>> expectedOutcomeOf(const std::shared_ptr<const Scenario>& scenario,
                                                   std::optional<Millis> at,
                                                   const std::function<Result<>(double)>& goOn);

} // namespace yarnscope
