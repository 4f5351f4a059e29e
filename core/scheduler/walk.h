#pragma once

#include "core/scheduler/offer.h"

namespace yarnscope::scheduler {

/// One walk down the queue tree for one node, as far as the first proposal (A23 to A28).
class Walk {
public:
    Walk(Cluster& cluster, NodeId node, WalkKind kind);

    /// Null if nobody takes the node.
    const Proposal* run();

    /// If not, a fruitless walk would go just the same for any other node of the partition, and change nothing.
    [[nodiscard]] bool leftTrace() const { return m_leftTrace; }

private:
    /// These add to `blocked` what later siblings must leave alone (A25).
    bool visit(Queue& queue, const Resource& handedLimit, Resource& blocked);
    bool visitParent(Queue& parent, const Resource& handedLimit, Resource& blocked);
    bool visitLeaf(Queue& leaf, const Resource& handedLimit, Resource& blocked);
    /// What a walk does with an application that has nothing to ask and no reservation.
    void passIdle(Queue& leaf, const Resource& handedLimit);
    void publishLimit(Queue& leaf, const Resource& handedLimit);
    [[nodiscard]] bool hasWork(const Queue& queue) const;
    std::optional<Resource> testUser(Queue& leaf, const Application& application);

    Cluster& m_cluster;
    PartitionId m_partition;
    /// The partition whose demand the node can serve.
    PartitionId m_served;
    Proposal m_proposal;
    bool m_leftTrace = false;
};

} // namespace yarnscope::scheduler
