#pragma once

#include "core/analysis/waits/asker.h"

namespace yarnscope::waiting {

/// The order in which a walk for a node of one partition meets the applications, and the room that it leaves each leaf
/// (A18 to A28, A45), if nobody takes anything.
class WaitingLine {
public:
    /// Reading the order brings it up to date, so `cluster` must be a copy.
    WaitingLine(scheduler::Cluster& cluster, PartitionId partition, scheduler::WalkKind kind);

    /// W9, W11, W12, W21, W24: why the walk would not give the request even a node that has room for it.
    [[nodiscard]] std::optional<Obstacle> refusal(const Asker& asker) const;

    /// W10: who gets the next free room before it, in its own leaf or else anywhere.
    [[nodiscard]] std::optional<Obstacle> rival(const Asker& asker) const;

private:
    /// A request that is too large for its leaf's room.
    struct Block {
        const scheduler::Application* application = nullptr;
        Resource size;
    };

    /// A queue that the walk does not enter, and what it may hold.
    struct Closed {
        const scheduler::Queue* queue = nullptr;
        Resource cap;
    };

    struct Leaf {
        Resource room;
        /// The leaf itself or an ancestor.
        Closed closed;
        /// Those that ask for something and that no limit holds back, in order.
        std::vector<const scheduler::Application*> contenders;
        Block block;
        /// The first block in a queue that is visited earlier.
        Block earlierBlock;
    };

    /// Returns what later siblings must leave alone (A25).
    Resource visit(QueueId id, const Resource& handedLimit, Closed closed);
    void lineUp(scheduler::Queue& queue, Leaf& leaf);
    [[nodiscard]] bool passesRoomTest(const Asker& asker, const Resource& room) const;
    [[nodiscard]] std::optional<Resource> excessOf(const Asker& asker) const;
    [[nodiscard]] Obstacle behind(const Block& block, WaitDetail detail, const Asker& asker) const;
    [[nodiscard]] Obstacle lackOfQueueRoom(const Asker& asker, const Leaf& leaf) const;
    [[nodiscard]] std::optional<Obstacle> refusalAtCommit(const Asker& asker, const Resource& released) const;
    [[nodiscard]] Obstacle overCap(const Asker& asker, const scheduler::Queue& queue, const Resource& cap) const;

    scheduler::Cluster& m_cluster;
    PartitionId m_partition;
    scheduler::WalkKind m_kind;
    /// The partition whose demand the node can serve.
    PartitionId m_served;
    std::unordered_map<QueueId, Leaf> m_leaves;
    const scheduler::Application* m_first = nullptr;
    Block m_firstBlock;
};

/// W10, for a rival that is known.
Obstacle behindRival(const Asker& asker, const scheduler::Application& rival);

} // namespace yarnscope::waiting
