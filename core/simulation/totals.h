#pragma once

#include "core/model/time.h"

#include <array>
#include <string>
#include <vector>

namespace yarnscope {

/// What has happened in a run so far. Unlike Hadoop's counters, these go on through a restart.
struct Totals {
    /// What happened in the queue itself, so a parent's figures are 0.
    struct Queue {
        std::string path;
        std::int64_t applications = 0;
        std::int64_t containersAllocated = 0;
        std::int64_t containersKilled = 0;
        /// The applications that got a master, and how long they waited for their first.
        std::int64_t applicationsStarted = 0;
        Millis totalWait{};
        Millis longestWait{};

        friend bool operator==(const Queue&, const Queue&) = default;
    };

    std::int64_t applicationsAccepted = 0;
    std::int64_t applicationsRejected = 0;
    /// By Outcome.
    std::array<std::int64_t, 3> applicationsEnded{};

    std::int64_t containersAllocated = 0;
    /// By Locality.
    std::array<std::int64_t, 3> containersByLocality{};
    std::int64_t containersReserved = 0;
    std::int64_t containersWarned = 0;
    std::int64_t containersSpared = 0;
    /// By preemption.
    std::int64_t containersKilled = 0;
    /// By their masters: after a warning, or because no task could use them.
    std::int64_t containersReleased = 0;
    std::int64_t rounds = 0;

    /// By QueueId.
    std::vector<Queue> queues;

    /// Those that have accepted an application, in order of path.
    [[nodiscard]] std::vector<Queue> queuesInUse() const;

    friend bool operator==(const Totals&, const Totals&) = default;
};

} // namespace yarnscope
