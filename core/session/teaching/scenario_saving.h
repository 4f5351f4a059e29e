#pragma once

#include "core/session/status.h"

#include <functional>

namespace yarnscope {

/// A change is made after all of its millisecond, and an event before all of its own, so the event comes this late.
inline constexpr Millis eventDelay{1};

/// With the user's changes as events.
Scenario withChangesAsEvents(Scenario scenario, std::vector<TimedChange> changes);

/// The open simulation as a scenario file, with the user's changes as events. An example or a lesson that is
/// unchanged keeps its own text, comments and all.
Result<std::string> scenarioTextOf(const SessionStatus& status);

/// Fails where opening the scenario would, but with no place, since its text has not been seen by anyone.
Result<std::string> checkedScenarioText(const Scenario& scenario);

/// The scenario as a regression test. What it does up to `at`, or to its end, replaces its expectations and its lesson.
/// `goOn` is as for expectedOutcomeOf().
Result<std::string> regressionTestText(Scenario scenario, std::optional<Millis> at,
                                       const std::function<Result<>(double)>& goOn);

/// The file appears whole or not at all.
Result<> saveScenarioText(const std::string& path, const std::string& text);

} // namespace yarnscope
