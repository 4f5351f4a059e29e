#pragma once

#include "core/preemption/picks.h"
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

/// What is still to be taken from one leaf, by partition.
using Targets = std::map<PartitionId, Resource>;

/// The working state of one round. Taking the snapshot refreshes the user limits' caches, as it does in Hadoop.
class Round {
public:
    Round(Cluster& cluster, Tracer* tracer);

    Row& row(QueueId queue, PartitionId partition) { return m_rows[m_firstRow[indexOf(partition)] + indexOf(queue)]; }
    [[nodiscard]] RoundTable table() const;

    [[nodiscard]] bool isPicked(ContainerSlot slot) const { return picks.selectorOf(slot).has_value(); }
    void pick(const Pick& pick) { picks.add(cluster[pick.slot].id, pick); }

    /// The take test (P22). A pick lowers the target and the budget.
    bool tryToTake(Targets& targets, const Pick& candidate, bool conservative);

    /// The leaf's open targets.
    Targets targetsOf(QueueId leaf);

    /// P21
    void deductEarlierPicks();

    void noteWanting(Row& row);

    /// Tells the tracer, if there is one, of a refusal that has no numbers.
    void noteSkipped(ContainerSlot slot, RoundReason reason) const;

    Cluster& cluster;
    /// Null unless somebody listens.
    Tracer* tracer;
    const PreemptionSettings& settings;
    /// In the order of P38.
    std::vector<PartitionId> partitions;
    const scheduler::QueueOrder& queues;
    /// The queues that have been wanting, in the order of P31.
    scheduler::PerPartition<std::vector<QueueId>> wanting;
    /// B of P8.
    Resource budget;
    Picks picks;
    /// Reservations to cancel at once (P29), and the nodes on which moved ones stood (P25).
    std::vector<ContainerId> cancelled;
    std::map<ContainerId, NodeId> movedFrom;

private:
    /// One user's, in one leaf.
    struct Demand {
        std::uint32_t user = 0;
        Resource limit;
        Resource room;
        Resource pending;
        Resource unreserved;
    };

    void takeSnapshot(QueueId id, PartitionId partition);
    void trimPending(scheduler::Queue& leaf, Row& row);
    void noteUntargeted(const Pick& candidate);

    /// Kept from leaf to leaf only for its memory.
    std::vector<Demand> m_demands;
    std::vector<Row> m_rows;
    std::vector<std::size_t> m_firstRow;
};

} // namespace yarnscope::preemption
