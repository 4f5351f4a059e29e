#pragma once

#include "core/scheduler/cluster.h"

#include <map>

namespace yarnscope::preemption {

class Round;

/// Plans rounds, and warns, waits and kills (P35 to P37).
class Policy {
public:
    void runRound(scheduler::Cluster& cluster, EventSink& events);

    /// When the monitor is switched off, or the manager restarts.
    void forgetWarnings(const scheduler::Cluster& cluster, EventSink& events);

private:
    struct Warning {
        Millis time{};
        /// Whether the master was told.
        bool sent = false;
    };

    void act(Round& round, EventSink& events);
    void forgetOlderThan(Millis time, const scheduler::Cluster& cluster, EventSink& events);

    std::map<ContainerId, Warning> m_warnings;
};

} // namespace yarnscope::preemption
