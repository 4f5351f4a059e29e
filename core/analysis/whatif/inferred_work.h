#pragma once

#include "core/analysis/whatif/history.h"
#include "core/model/dice.h"
#include "core/simulation/takeover.h"

namespace yarnscope {

/// What is the same for every application of one fork.
struct InferenceGround {
    /// The latest, for the names of nodes and partitions.
    const ClusterState& names;
    Millis fork{};
    /// Of the recording.
    Millis end{};
    /// From a master's container to its first request, where the cluster had room.
    Millis usualStartup{};
    Resource smallestContainer;
    simulated::Dice dice;
};

struct InferredWork {
    /// Its running tasks are on the recording's nodes.
    OngoingApplication application;
    std::int64_t guessedDurations = 0;
};

/// What the application did after the fork, as stages of tasks with their recorded durations. A container that was cut
/// short is no task, since its work was done again in another.
InferredWork inferWork(const ApplicationHistory& history, const InferenceGround& ground);

/// The quick end of what masters took to get their first task, so that a wait for room is not taken for starting up.
Millis usualStartupOf(const std::vector<ApplicationHistory>& histories);

} // namespace yarnscope
