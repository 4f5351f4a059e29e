#pragma once

#include "core/analysis/waits/asker.h"

namespace yarnscope::waiting {

/// The order in which a walk meets the applications of one partition, and the room that it leaves each leaf (A18 to
/// A28), if nobody takes anything.
class WaitingLine {
public:
    /// Reading the order brings it up to date, so `cluster` must be a copy.
    WaitingLine(scheduler::Cluster& cluster, PartitionId partition);

    /// W9, W12: why the walk gives up on the leaf before it tries this request, although no maximum is in its way.
    [[nodiscard]] std::optional<Obstacle> blockage(const Asker& asker) const;

    /// W10: who gets the next free room before it, in its own leaf or else anywhere.
    [[nodiscard]] std::optional<Obstacle> rival(const Asker& asker) const;

private:
    /// A request that is too large for its leaf's room.
    struct Block {
        const scheduler::Application* application = nullptr;
        Resource size;
    };

    struct Leaf {
        Resource room;
        /// Those that ask for something and that no limit holds back, in order.
        std::vector<const scheduler::Application*> contenders;
        Block block;
        /// The first block in a queue that is visited earlier.
        Block earlierBlock;
    };

    /// Returns what later siblings must leave alone (A25).
    Resource visit(QueueId id, const Resource& handedLimit);
    void lineUp(scheduler::Queue& queue, Leaf& leaf);
    [[nodiscard]] Obstacle behind(const Block& block, WaitDetail detail, const Asker& asker) const;

    scheduler::Cluster& m_cluster;
    PartitionId m_partition;
    std::unordered_map<QueueId, Leaf> m_leaves;
    const scheduler::Application* m_first = nullptr;
    Block m_firstBlock;
};

/// W10, for a rival that is known.
Obstacle behindRival(const Asker& asker, const scheduler::Application& rival);

} // namespace yarnscope::waiting
