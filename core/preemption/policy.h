#pragma once

#include "core/preemption/round_trace.h"
#include "core/scheduler/cluster.h"

namespace yarnscope::preemption {

class Round;
class Tracer;

/// Plans rounds, and warns, waits and kills (P35 to P37).
class Policy {
public:
    /// A tracer hears of each step, and changes no decision.
    void runRound(scheduler::Cluster& cluster, EventSink& events, Tracer* tracer = nullptr);

    /// Runs a round on copies. If the monitor is off, it only takes the snapshot.
    [[nodiscard]] RoundTrace plan(scheduler::Cluster cluster) const;

    /// A warning that Hadoop gave before the engine took over.
    void recallWarning(const ContainerId& container, Millis time) { m_warnings.add(container, {time, true}); }

    /// When the monitor is switched off, or the manager restarts.
    void forgetWarnings(const scheduler::Cluster& cluster, EventSink& events);

private:
    struct Warning {
        Millis time{};
        /// Whether the master was told.
        bool sent = false;
    };

    void act(Round& round, EventSink& events);
    void forgetOlderThan(Millis time, const scheduler::Cluster& cluster, EventSink& events, Tracer* tracer = nullptr);

    scheduler::DenseMap<ContainerId, Warning> m_warnings;
};

} // namespace yarnscope::preemption
