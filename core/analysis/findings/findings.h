#pragma once

#include "core/analysis/waits/wait.h"
#include "core/model/cluster_state.h"
#include "core/recording/timeline.h"

#include <span>

namespace yarnscope {

class Reader;

/// What deserves attention at one moment of a run. The order of the kinds is their rank.
namespace finding {

struct NoUsableNodes {
    /// Applications without a master.
    std::int64_t waiting = 0;
    /// Those that have been there and are not usable now.
    std::vector<NodeRecord> unusable;
};

/// Containers were killed, and the next one on their node went to the same application.
struct PreemptionLoop {
    Holder victim;
    std::int64_t killed = 0;
    std::int64_t returned = 0;
    Millis since{};
};

/// An application that asks for far more than the cluster has.
struct RunawayRequest {
    Holder asker;
    std::int64_t containers = 0;
    Resource capacity;
};

/// A leaf that asks for more and holds less than its guarantee, while others hold the rest.
struct StarvedQueue {
    std::string queue;
    std::string partition;
    Resource used;
    Resource guaranteed;
    Resource pending;
    Millis since{};
};

/// Applications that wait on the same limit.
struct HeldByLimit {
    /// Of the one that has waited longest.
    Wait oldest;
    std::vector<ApplicationId> applications;
};

struct UnusableNodes {
    std::vector<NodeRecord> unusable;
    std::int64_t usable = 0;
};

} // namespace finding

struct RunFinding {
    std::variant<finding::NoUsableNodes, finding::PreemptionLoop, finding::RunawayRequest, finding::StarvedQueue,
                 finding::HeldByLimit, finding::UnusableNodes>
        what;
    /// What to look at.
    Selection subject;
    /// Orders findings of one kind; the heaviest comes first.
    double weight = 0;

    /// Whether work cannot go on at all, or is being wasted.
    [[nodiscard]] bool isSevere() const
    {
        return std::holds_alternative<finding::NoUsableNodes>(what) ||
               std::holds_alternative<finding::PreemptionLoop>(what);
    }
};

/// Ranked. `waits` are those at that moment; without them, as for a Fair Scheduler, what needs the engine is left out.
std::vector<RunFinding> findFindings(Reader& reader, Millis at, std::span<const Wait> waits);

} // namespace yarnscope
