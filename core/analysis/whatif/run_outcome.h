#pragma once

#include "core/analysis/whatif/figures.h"

#include <string>

namespace yarnscope::whatif {

struct ApplicationOutcome {
    ApplicationId id;
    std::string name;
    std::string user;
    /// The full path.
    std::string queue;
    Millis submitted{};
    /// The what-if added it. Its waits and its duration do not count for its queue.
    bool added = false;
    Figures figures;
};

/// Columns of equal length that start at multiples of `step`.
struct UsageSeries {
    struct Queue {
        /// Means, in MiB.
        std::vector<double> used;
        std::vector<double> pending;
        std::vector<double> killed;
    };

    Millis start{};
    Millis step{1};
    std::size_t columns = 0;
    /// The most memory that the cluster had.
    std::int64_t capacity = 0;
    std::map<std::string, Queue> queues;
};

/// One run, from the fork to its end.
struct RunOutcome {
    Millis end{};
    Figures cluster;
    /// The queues that had applications, by path.
    std::map<std::string, Figures> queues;
    /// Those alive at the fork, then those that arrived, then those added. So with one seed, an index stands for the
    /// same application in every run, although an added one shifts the ids.
    std::vector<ApplicationOutcome> applications;
    /// Empty unless it was asked for.
    UsageSeries series;
};

} // namespace yarnscope::whatif
