#include "core/session/why.h"

#include "core/formats/scenario/change_text.h"
#include "core/recording/reader.h"
#include "core/session/run_description.h"
#include "core/simulation/simulation.h"

namespace yarnscope {
namespace {

Result<Simulation> simulateAgain(const Reader& reader, Millis until)
{
    Result<LoadedInputs> inputs = loadInputs(requestOf(reader.info()), reader.sources());
    if (!inputs) {
        return failure(inputs.error());
    }
    // The trials of fixes run past the moment, and so perhaps past the end that was asked of the run.
    auto scenario = std::make_shared<Scenario>(*inputs->scenario);
    scenario->until.reset();
    Simulation simulation(scenario);
    for (const std::string& text : reader.interventions()) {
        const Result<TimedChange> timed = readChange(text, reader.path(), scenario->types);
        if (timed && timed->at > until) {
            break;
        }
        const Result<> made = timed.and_then([&](const TimedChange& change) {
            simulation.runUntil(change.at);
            return simulation.intervene(change.change);
        });
        if (!made) {
            return failure(made.error());
        }
    }
    simulation.runUntil(until);
    return simulation;
}

/// The latest application so far that goes by this id, number or name.
Result<Reader::Application> applicationCalled(const Reader& reader, const std::string& text, Millis at)
{
    const auto& applications = reader.applications();
    const auto isCalled = [&](const Reader::Application& application) {
        return parseApplicationId(text) == application->id || text == std::to_string(application->id.number) ||
               text == application->name;
    };
    const auto isThere = [&](const Reader::Application& application) {
        return isCalled(application) && application->submitted <= at;
    };
    if (const auto found = std::ranges::find_if(applications.rbegin(), applications.rend(), isThere);
        found != applications.rend()) {
        return *found;
    }
    if (const auto later = std::ranges::find_if(applications, isCalled); later != applications.end()) {
        return failure(
            {.file = reader.path()},
            phrase("Why", "“%1” is submitted only later, at %2 ms.").arg(text).arg((*later)->submitted->count()));
    }
    if (applications.empty()) {
        return failure({.file = reader.path()}, phrase("Why", "The recording has no applications."));
    }
    return failure({.file = reader.path()}, phrase("Why", "There is no application “%1”. The recording has %2 to %3.")
                                                .arg(text)
                                                .arg(toString(applications.front()->id))
                                                .arg(toString(applications.back()->id)));
}

Result<WhyAnswer> answerFrom(Reader& reader, const WhyRequest& request)
{
    WhyAnswer answer{.at = std::min(request.at.value_or(Millis::max()), reader.recorded().end)};
    std::optional<ApplicationId> only;
    if (request.application) {
        const auto application = applicationCalled(reader, *request.application, answer.at);
        if (!application) {
            return failure(application.error());
        }
        only = (*application)->id;
    }
    return simulateAgain(reader, answer.at).map([&](const Simulation& simulation) {
        const ClusterState& recorded = reader.stateAt(answer.at);
        if (!recorded.queues.empty() &&
            recorded.queues.front().totals.allocated != simulation.totals().containersAllocated) {
            answer.notes.push_back({{.file = reader.path()},
                                    phrase("Why", "This version decides otherwise than the one that recorded the run. "
                                                  "The answer is for its own decisions.")});
        }
        answer.types = simulation.scenario().types;
        for (Wait& wait : findWaits(simulation.engine(), answer.at, only)) {
            std::vector<Fix> fixes =
                answer.entries.size() < mostWaitsWithFixes ? findFixes(simulation, wait) : std::vector<Fix>{};
            answer.entries.push_back({std::move(wait), std::move(fixes)});
        }
        if (answer.entries.size() > mostWaitsWithFixes) {
            answer.notes.push_back(
                {{},
                 phrase("Why", "Fixes are tried for the first %1 applications. Ask about another with --application.")
                     .arg(mostWaitsWithFixes)});
        }
        return std::move(answer);
    });
}

} // namespace

Result<WhyAnswer> answerWhy(const WhyRequest& request)
{
    Result<WhyAnswer> answer;
    const auto read = [&] {
        Reader reader(request.recording);
        answer = answerFrom(reader, request);
    };
    return guarded(request.recording, read).and_then([&] { return std::move(answer); });
}

} // namespace yarnscope
