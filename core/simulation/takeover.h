#pragma once

#include "core/model/workload.h"

namespace yarnscope {

struct RunningTask {
    ContainerId container;
    NodeId node{};
    std::size_t stage = 0;
    /// How long it has run. A stage's running tasks are the first of its listed ones, in order.
    Millis elapsed{};
};

/// An application that an adopted engine already holds. `rest` is what it has still to do, and its running tasks are
/// all in stages that start together with the first.
struct OngoingApplication {
    ApplicationId id;
    ApplicationSpec rest;
    /// None while it waits for one.
    std::optional<ContainerId> master;
    std::vector<RunningTask> running;
};

} // namespace yarnscope
