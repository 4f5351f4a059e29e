#pragma once

#include "core/config/settings.h"
#include "core/preemption/round_trace.h"

namespace yarnscope {

/// Finds things in a round's trace, which must outlive it.
class TraceLookup {
public:
    explicit TraceLookup(const RoundTrace& round);

    /// The same in the snapshot, its extras and every later table.
    [[nodiscard]] std::size_t rowOf(QueueId queue, PartitionId partition) const;
    [[nodiscard]] const RoundRow& before(QueueId queue, PartitionId partition) const
    {
        return m_round.snapshot[rowOf(queue, partition)];
    }
    /// In the order in which the round visits them.
    [[nodiscard]] const std::vector<PartitionId>& partitions() const { return m_partitions; }

    [[nodiscard]] const QueueSettings& queue(QueueId id) const { return *m_round.queues[indexOf(id)].settings; }
    [[nodiscard]] bool isLeaf(QueueId id) const { return queue(id).leaf; }
    /// Compares as the round does.
    [[nodiscard]] Scale scale() const { return m_round.settings->start.calculator.scale(m_round.total); }
    /// Null if the selector did not run.
    [[nodiscard]] const trace::Selection* selection(Selector selector) const;

private:
    const RoundTrace& m_round;
    std::vector<PartitionId> m_partitions;
    std::vector<std::size_t> m_firstRow;
    std::vector<std::size_t> m_place;
};

} // namespace yarnscope
