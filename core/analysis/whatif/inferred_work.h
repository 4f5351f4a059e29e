#pragma once

#include "core/analysis/whatif/pulses.h"
#include "core/model/dice.h"
#include "core/simulation/takeover.h"

namespace yarnscope {

/// On average a master hears of a container, and a node reports an exit, half a heartbeat late. The simulation adds
/// both delays again.
inline constexpr Millis halfHeartbeat{500};
/// A shorter gap between containers of one kind is those delays too, and begins no new stage.
inline constexpr Millis shortestPause{3000};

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
    ClusterPulses pulses;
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
