#include "core/analysis/whatif/fork.h"

#include "core/analysis/rewind.h"
#include "core/analysis/whatif/inferred_run.h"

namespace yarnscope {

namespace {

constexpr Millis longestFork = std::chrono::years(10);

} // namespace

/// A log begins before its settings and nodes are known.
Millis forkTimeOf(Rewind& rewind, Millis time)
{
    const Reader& reader = rewind.reader();
    if (rewind.isSimulated()) {
        return time;
    }
    Millis first = reader.recorded().end + Millis(1);
    for (const Reader::Application& application : reader.applications()) {
        first = std::min(first, application->submitted.value_or(reader.recorded().start));
    }
    return std::clamp(std::max(time, first - Millis(1)), reader.recorded().start, reader.recorded().end);
}

Result<Fork> forkAt(Rewind& rewind, Millis time, std::uint64_t seed)
{
    if (rewind.isSimulated()) {
        return rewind.resumeAt(time).map([&](Simulation run) { return Fork{std::move(run), rewind.notesOnRerun()}; });
    }
    if (rewind.reader().recorded().end - time > longestFork) {
        return failure({.file = rewind.reader().path()},
                       phrase("Fork", "More than ten years would have to be simulated. A line of the log may have a "
                                      "wrong date."));
    }
    return inferRun(rewind, time, seed).map([](InferredRun run) {
        CompletedMoment& moment = run.moment;
        Engine engine =
            Engine::adopt(moment.state, std::move(moment.settings), moment.rules, moment.time, moment.notes);
        return Fork{Simulation(std::make_shared<const Scenario>(std::move(run.scenario)), std::move(engine),
                               run.ongoing, run.rhythm),
                    std::move(moment.notes), run.guessedDurations > 0, 2 * run.guessedDurations > run.durations,
                    std::move(run.arrivals)};
    });
}

} // namespace yarnscope
