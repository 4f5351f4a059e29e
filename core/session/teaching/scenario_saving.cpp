#include "core/session/teaching/scenario_saving.h"

#include "core/formats/inputs/examples.h"
#include "core/formats/scenario/scenario_writer.h"
#include "core/session/output_file.h"

#include <algorithm>

namespace yarnscope {

Result<std::string> scenarioTextOf(const SessionStatus& status)
{
    const InputRequest& inputs = status.inputs;
    if (status.changes->empty() && !inputs.example.empty() && inputs.files.empty() && inputs.settings.empty() &&
        (inputs.nodes + inputs.seed + inputs.until + inputs.hadoop).empty()) {
        return exampleText(inputs.example);
    }
    Scenario scenario = *status.scenario;
    std::vector<TimedChange> events = *status.changes;
    for (TimedChange& event : events) {
        event.at += eventDelay;
    }
    scenario.changes.insert(scenario.changes.begin(), events.begin(), events.end());
    std::ranges::stable_sort(scenario.changes, {}, &TimedChange::at);
    return checkedScenarioText(scenario);
}

Result<std::string> checkedScenarioText(const Scenario& scenario)
{
    const SourceText source{.name = "scenario.yaml", .text = writeScenario(scenario)};
    const Result<LoadedInputs> loaded = loadInputs({.files = {source.name}}, {source});
    if (!loaded) {
        return failure({}, loaded.error().text);
    }
    return source.text;
}

Result<> saveScenarioText(const std::string& path, const std::string& text)
{
    return writeWholeFile(path, text, phrase("Session", "The scenario cannot be written: %1."));
}

} // namespace yarnscope
