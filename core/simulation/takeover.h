#pragma once

#include "core/model/workload.h"

#include <map>

namespace yarnscope {

struct RunningTask {
    ContainerId container;
    NodeId node{};
    std::size_t stage = 0;
    /// How long it has run. A stage's running tasks are the first of its listed ones, in order.
    Millis elapsed{};
    /// When the warning was given that it is under.
    std::optional<Millis> warned;
};

/// An application that an adopted engine already holds. `rest` is what it has still to do, and its running tasks are
/// all in stages that start together with the first.
struct OngoingApplication {
    ApplicationId id;
    ApplicationSpec rest;
    /// None while it waits for one.
    std::optional<ContainerId> master;
    std::vector<RunningTask> running;
    /// When its master last called; the next calls keep that beat.
    std::optional<Millis> lastCall;
};

/// The timing of the cluster that a run takes over.
struct Rhythm {
    /// Preemption rounds are at this time, and whole intervals from it.
    Millis round{};
    /// Likewise the heartbeats, by the node's name. The others are spread evenly.
    std::map<std::string, Millis> heartbeats;
    /// A real master hears of a warning or a loss in the reply to one call, and so can act only in the next. Likewise
    /// a real node reports a container that it was told to stop only in its next heartbeat.
    bool newsIsLate = false;
};

} // namespace yarnscope
