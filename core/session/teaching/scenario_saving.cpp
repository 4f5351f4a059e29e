#include "core/session/teaching/scenario_saving.h"

#include "core/analysis/teaching/expected_outcome.h"
#include "core/formats/inputs/examples.h"
#include "core/formats/scenario/scenario_writer.h"
#include "core/session/output_file.h"

#include <algorithm>

namespace yarnscope {
namespace {

Result<LoadedInputs> loadScenarioText(const std::string& text)
{
    const SourceText source{.name = "scenario.yaml", .text = text};
    Result<LoadedInputs> loaded = loadInputs({.files = {source.name}}, {source});
    if (!loaded) {
        return failure({}, loaded.error().text);
    }
    return loaded;
}

} // namespace

Scenario withChangesAsEvents(Scenario scenario, std::vector<TimedChange> changes)
{
    for (TimedChange& change : changes) {
        change.at += eventDelay;
    }
    scenario.changes.insert(scenario.changes.begin(), changes.begin(), changes.end());
    std::ranges::stable_sort(scenario.changes, {}, &TimedChange::at);
    return scenario;
}

Result<std::string> scenarioTextOf(const SessionStatus& status)
{
    const InputRequest& inputs = status.inputs;
    if (status.changes->empty() && !inputs.example.empty() && inputs.files.empty() && inputs.settings.empty() &&
        (inputs.nodes + inputs.seed + inputs.until + inputs.hadoop).empty()) {
        return exampleText(inputs.example);
    }
    return checkedScenarioText(withChangesAsEvents(*status.scenario, *status.changes));
}

Result<std::string> checkedScenarioText(const Scenario& scenario)
{
    std::string text = writeScenario(scenario);
    return loadScenarioText(text).map([&](const LoadedInputs&) { return std::move(text); });
}

Result<std::string> regressionTestText(Scenario scenario, std::optional<Millis> at,
                                       const std::function<Result<>(double)>& goOn)
{
    scenario.expectations.clear();
    scenario.lesson.reset();
    // What counts is the run that the file will give.
    return loadScenarioText(writeScenario(scenario))
        .and_then([&](const LoadedInputs& loaded) { return expectedOutcomeOf(loaded.scenario, at, goOn); })
        .and_then([&](std::vector<Expectation> outcome) {
            scenario.expectations = std::move(outcome);
            return checkedScenarioText(scenario);
        });
}

Result<> saveScenarioText(const std::string& path, const std::string& text)
{
    return writeWholeFile(path, text, phrase("Session", "The scenario cannot be written: %1."));
}

} // namespace yarnscope
