#pragma once

#include "core/preemption/tracer.h"

#include <map>

namespace yarnscope::preemption {

using scheduler::Cluster;
using scheduler::ContainerSlot;

/// A row of the table, with the rest of the snapshot (P6).
struct Row : RoundRow {
    /// P' of P7.
    Resource unreservedPending;
    Resource killable;
    Resource maximum;
    float absolute = 0;
    /// 0 unless the parent orders by priority (P4).
    int priority = 0;
    bool wasWanting = false;
};

struct Pick {
    ContainerSlot slot{};
    Selector selector = Selector::BetweenQueues;
    /// Hadoop lists a borrower under the record of its reservation, even after that is fulfilled. Such a pick is
    /// never heard of by the master, and never dies.
    bool asReservation = false;
};

/// What is still to be taken from one leaf, by partition.
using Targets = std::map<PartitionId, Resource>;

/// The working state of one round. Taking the snapshot refreshes the user limits' caches, as it does in Hadoop.
class Round {
public:
    Round(Cluster& cluster, Tracer* tracer);

    Row& row(QueueId queue, PartitionId partition) { return m_rows[m_firstRow[indexOf(partition)] + indexOf(queue)]; }
    [[nodiscard]] RoundTable table() const;

    [[nodiscard]] bool isPicked(ContainerSlot slot) const { return picks.contains(cluster[slot].id); }
    void pick(const Pick& pick) { picks.emplace(cluster[pick.slot].id, pick); }

    /// The take test (P22). A pick lowers the target and the budget.
    bool tryToTake(Targets& targets, const Pick& candidate, bool conservative);

    /// The leaf's open targets.
    Targets targetsOf(QueueId leaf);

    /// P21
    void deductEarlierPicks();

    /// An attempt's containers, the first to go first (P23), without the killable ones.
    [[nodiscard]] std::vector<ContainerSlot> victimOrder(const scheduler::Attempt& attempt) const;

    void noteWanting(Row& row);

    /// Tells the tracer, if there is one, of a refusal that has no numbers.
    void noteSkipped(ContainerSlot slot, RoundReason reason) const;

    Cluster& cluster;
    /// Null unless somebody listens.
    Tracer* tracer;
    const PreemptionSettings& settings;
    /// In the order of P38.
    std::vector<PartitionId> partitions;
    std::vector<QueueId> leaves;
    /// Each parent's children by path, which is how they enter the heap of P13.
    std::vector<std::vector<QueueId>> siblings;
    /// The queues that have been wanting, in the order of P31.
    scheduler::PerPartition<std::vector<QueueId>> wanting;
    /// B of P8.
    Resource budget;
    std::map<ContainerId, Pick> picks;
    /// Reservations to cancel at once (P29), and the nodes on which moved ones stood (P25).
    std::vector<ContainerId> cancelled;
    std::map<ContainerId, NodeId> movedFrom;

private:
    void collectQueues(QueueId id);
    void takeSnapshot(QueueId id, PartitionId partition);
    void trimPending(scheduler::Queue& leaf, Row& row);
    void noteUntargeted(const Pick& candidate);

    std::vector<Row> m_rows;
    std::vector<std::size_t> m_firstRow;
    std::vector<QueueId> m_queues;
};

} // namespace yarnscope::preemption
