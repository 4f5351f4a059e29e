#include "core/analysis/rounds/trace_lookup.h"

namespace yarnscope {

TraceLookup::TraceLookup(const RoundTrace& round)
    : m_round(round), m_firstRow(round.partitionNames.size()), m_place(round.queues.size())
{
    for (std::size_t index = 0; index < round.snapshot.size(); ++index) {
        const RoundRow& row = round.snapshot[index];
        if (row.queue == rootQueue) {
            m_partitions.push_back(row.partition);
            m_firstRow[indexOf(row.partition)] = index;
        }
        m_place[indexOf(row.queue)] = index - m_firstRow[indexOf(row.partition)];
    }
}

std::size_t TraceLookup::rowOf(QueueId queue, PartitionId partition) const
{
    return m_firstRow[indexOf(partition)] + m_place[indexOf(queue)];
}

const trace::Selection* TraceLookup::selection(Selector selector) const
{
    const auto found = std::ranges::find(m_round.selections, selector, &trace::Selection::selector);
    return found == m_round.selections.end() ? nullptr : &*found;
}

} // namespace yarnscope
