#pragma once

#include "core/simulation/changes.h"
#include "core/simulation/lookahead.h"

namespace yarnscope::simulated {

/// Moves a run through time, one tick (a millisecond in which something is due) after another. Within a tick come
/// changes, arrivals, tasks and masters, heartbeats and the preemption round, in that order.
class Driver {
public:
    enum class Stop : std::uint8_t { AtLimit, AtFirstDecision };
    enum class Refusal : std::uint8_t { LeavesNoTrace, MaySpoil };

    Driver(Run& run, const Observers& observers) : m_run(run), m_link(run, observers), m_changes(run, m_link) {}

    void advance(Millis limit, Stop stop);
    Result<> intervene(const Change& change, Refusal refusal = Refusal::LeavesNoTrace);
    Result<> restartWith(const change::Settings& settings);
    /// In place of the start, for a run whose engine has adopted a cluster.
    void takeOver(const std::vector<OngoingApplication>& ongoing, const Rhythm& rhythm);

private:
    void start();
    void advanceUndisturbed(Millis limit, Stop stop);
    /// After a change from outside.
    void goOn();
    [[nodiscard]] Millis nextInputTime() const;
    [[nodiscard]] Millis nextTickTime() const;
    void tick(Millis time);
    void takeInputs();
    void settle();
    [[nodiscard]] Millis patience() const;
    void checkForStall();

    Run& m_run;
    EngineLink m_link;
    Changes m_changes;
    Lookahead m_lookahead;
};

} // namespace yarnscope::simulated
