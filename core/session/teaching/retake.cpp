#include "core/session/teaching/retake.h"

#include "core/session/open_run.h"

namespace yarnscope {

Result<> catchUp(OpenRun& run, const Retake& retake, const std::function<bool()>& isWanted)
{
    if (!run.simulation) {
        return {};
    }
    SimulatedRun& simulation = *run.simulation;
    SessionStatus& status = run.initialStatus;
    const auto runTo = [&](Millis time) {
        Result<> advanced;
        for (simulation.run(time); advanced && simulation.nextAdvance() && isWanted();) {
            advanced = simulation.advance();
        }
        return advanced;
    };
    for (const TimedChange& timed : retake.changes) {
        if (timed.at > retake.until) {
            break;
        }
        if (Result<> reached = runTo(timed.at); !reached) {
            return reached;
        }
        if (const Result<> made = simulation.intervene(timed.change); !made) {
            status.notes.push_back({.text = phrase("Session", "A change that you had made no longer fits the scenario, "
                                                              "and was left out.")});
            status.notes.push_back(made.error());
        }
    }
    return runTo(retake.until).map([&] {
        const SimulatedRun::Report report = simulation.report();
        status.playback = report.playback;
        status.recorded.end = report.now;
        status.changes = report.changes;
    });
}

} // namespace yarnscope
