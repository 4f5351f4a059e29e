#include "core/session/sharing/sharing.h"

#include "core/analysis/rewind.h"
#include "core/analysis/whatif/moment_scenario.h"
#include "core/formats/scenario/change_text.h"
#include "core/session/output_file.h"
#include "core/session/teaching/scenario_saving.h"
#include "core/wording/notices.h"
#include "core/wording/sentences.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

Scenario describedScenario(MomentScenario moment, Millis time)
{
    QStringList sentences{QCoreApplication::translate("Sharing", "The cluster as it was at %1. What was running takes "
                                                                 "its place in the first %2.")
                              .arg(formatClock(time), formatDuration(moment.lead))};
    for (const Notice& assumption : moment.assumptions) {
        sentences += describe(assumption);
    }
    moment.scenario.description = joinSentences(sentences).toStdString();
    return std::move(moment.scenario);
}

Result<std::string> testOfSimulation(Rewind& rewind, const std::function<Result<>(double)>& goOn)
{
    const Result<Simulation> start = rewind.resumeAt(Millis{});
    if (!start) {
        return failure(start.error());
    }
    const Reader& reader = rewind.reader();
    Millis end = reader.recorded().end;
    std::vector<TimedChange> changes;
    for (const std::string& text : reader.interventions()) {
        Result<TimedChange> change = readChange(text, reader.path(), start->scenario().types);
        if (!change) {
            return failure(change.error());
        }
        end = std::max(end, change->at + eventDelay);
        changes.push_back(std::move(*change));
    }
    return regressionTestText(withChangesAsEvents(start->scenario(), std::move(changes)), end, goOn);
}

} // namespace

Result<> saveExcerpt(Rewind& rewind, Excerpt excerpt, const std::string& path)
{
    Reader& reader = rewind.reader();
    for (Millis* const end : {&excerpt.range.start, &excerpt.range.end}) {
        *end = std::clamp(*end, reader.recorded().start, reader.recorded().end);
    }
    if (excerpt.range.end < excerpt.range.start) {
        return failure({.file = "--to"}, phrase("Sharing", "The range ends before it starts."));
    }
    return guarded(path, [&] { writeExcerpt(reader, excerpt, path); });
}

Result<> saveMomentAsScenario(Rewind& rewind, Millis time, const std::string& path)
{
    return checkIsReplaceable(path, {rewind.reader().path()})
        .and_then([&] { return scenarioOfMoment(rewind, time); })
        .and_then(
            [&](MomentScenario moment) { return checkedScenarioText(describedScenario(std::move(moment), time)); })
        .and_then([&](const std::string& text) { return saveScenarioText(path, text); });
}

Result<> saveAsRegressionTest(Rewind& rewind, Millis time, const std::string& path)
{
    const auto goOn = [&rewind](double fraction) { return rewind.reportProgress(fraction); };
    const auto testOfMoment = [&](MomentScenario moment) {
        return regressionTestText(describedScenario(std::move(moment), time), std::nullopt, goOn);
    };
    return checkIsReplaceable(path, {rewind.reader().path()})
        .and_then([&] {
            return rewind.isSimulated() ? testOfSimulation(rewind, goOn)
                                        : scenarioOfMoment(rewind, time).and_then(testOfMoment);
        })
        .and_then([&](const std::string& text) { return saveScenarioText(path, text); });
}

} // namespace yarnscope
