#include "core/recording/file/container_rows.h"
#include "core/recording/reader.h"
#include "core/recording/state/sorted_records.h"

#include <tuple>

namespace yarnscope {

void Reader::readContainers(std::int64_t firstRow, std::int64_t lastRow, const std::string& clause,
                            const ContainerVisitor& visit) const
{
    const ClusterState& state = head();
    const std::string rows = "WHERE id BETWEEN " + std::to_string(std::max(firstRow, m_firstContainerRow)) + " AND " +
                             std::to_string(std::min(lastRow, m_lastContainerRow)) + ' ';
    readContainerRows(m_database, rows + clause, [&](std::int64_t row, ContainerRecord& container) {
        container.application = m_segments.renumbered(container.application);
        requireIntact(container.finished && container.application < m_applications.size() &&
                      indexOf(container.node) < state.nodes.size() && indexOf(container.queue) < state.queues.size() &&
                      indexOf(container.partition) < state.partitions.size());
        // A what-if would run for as long as such a container is said to.
        requireIntact(std::max({container.reserved, container.allocated, container.finished}) <= m_recorded.end);
        container.id.application = m_applications[container.application]->id;
        visit(row, container);
    });
}

std::int64_t Reader::firstRowFrom(Millis time) const
{
    return m_segments.rowsBefore(m_segments.at(time - Millis(1))) + 1;
}

void Reader::forEachContainer(std::int64_t firstRow, std::int64_t lastRow, const ContainerVisitor& visit) const
{
    readContainers(firstRow, lastRow, "ORDER BY id", visit);
}

const SpanList& Reader::preemptedSpans() const
{
    if (m_lastPreemptedRow < m_lastContainerRow) {
        forEachVictim(m_lastPreemptedRow + 1, [this](std::int64_t row, const ContainerRecord& container) {
            if (container.finished && container.wasPreempted()) {
                m_preempted.add(container, Millis{});
            }
            m_lastPreemptedRow = row;
        });
        m_lastPreemptedRow = m_lastContainerRow;
    }
    return m_preempted;
}

void Reader::forEachVictim(std::int64_t firstRow, const ContainerVisitor& visit) const
{
    readContainers(firstRow, m_lastContainerRow,
                   "AND id IN (SELECT container_row FROM container_details WHERE victim AND container_row >= " +
                       std::to_string(firstRow) + ") ORDER BY id",
                   visit);
}

void Reader::forEachAllocation(const std::function<void(const ContainerRecord&)>& visit) const
{
    const auto order = [](const ContainerRecord& container) {
        return std::tuple(container.allocated, container.application, container.id.attempt, container.id.number);
    };
    auto live = sortedBy(head().containers, [&](const ContainerRecord* container) { return order(*container); });
    std::erase_if(live, [](const ContainerRecord* container) { return container->isReservation(); });
    auto next = live.begin();
    readContainers(m_firstContainerRow, m_lastContainerRow,
                   std::string("ORDER BY ") + allocationTimeSql +
                       ", application_id, (SELECT attempt FROM container_kinds k WHERE k.id = kind), number",
                   [&](std::int64_t, const ContainerRecord& ended) {
                       if (ended.isReservation()) {
                           return;
                       }
                       for (; next != live.end() && order(**next) < order(ended); ++next) {
                           visit(**next);
                       }
                       visit(ended);
                   });
    for (; next != live.end(); ++next) {
        visit(**next);
    }
}

std::vector<ContainerRecord> Reader::allocationsIn(TimeRange times) const
{
    std::vector<ContainerRecord> found;
    const auto offer = [&](std::int64_t, const ContainerRecord& container) {
        if (container.allocated && times.contains(*container.allocated)) {
            found.push_back(container);
        }
    };
    const std::string first = std::to_string(times.start.count());
    readContainers(firstRowFrom(times.start), m_lastContainerRow,
                   "AND start_ms < " + std::to_string(times.end.count()) + " AND (start_ms >= " + first + " OR " +
                       allocationTimeSql + " >= " + first + ')',
                   offer);
    for (const auto& [id, container] : head().containers) {
        offer(0, container);
    }
    std::ranges::sort(found, {},
                      [](const ContainerRecord& container) { return std::tie(container.allocated, container.id); });
    return found;
}

std::optional<SpanRecord> Reader::findSpan(const ContainerId& id) const
{
    std::optional<SpanRecord> best;
    const Application application = findApplication(id.application);
    if (!application) {
        return best;
    }
    // A moved reservation has a span for each node, and the last tells how it ended.
    const auto rank = [&](const SpanRecord& span) {
        return std::tuple(span.epoch == id.epoch, span.epoch, span.end, span.start, span.steps[0] != SpanRecord::never);
    };
    const TimeRange always{Millis::min() + Millis(1), Millis::max()};
    m_spans.forEachSpan(Grouping::ByApplication, application->ordinal, always, {},
                        [&](const SpanList&, std::span<const SpanRecord> spans) {
                            for (const SpanRecord& span : spans) {
                                if (span.number == id.number && span.attempt == id.attempt &&
                                    (!best || rank(span) >= rank(*best))) {
                                    best = span;
                                }
                            }
                        });
    return best;
}

std::optional<ContainerRecord> Reader::findContainer(const ContainerId& id) const
{
    if (const auto live = head().containers.find(id); live != head().containers.end()) {
        return live->second;
    }
    std::optional<ContainerRecord> found;
    const std::optional<SpanRecord> span = findSpan(id);
    if (!span || span->epoch != id.epoch) {
        return found;
    }
    const std::int64_t next = m_segments.at(span->end) + 1;
    readContainers(firstRowFrom(span->end),
                   next <= m_segments.open() ? m_segments.rowsBefore(next) : m_lastContainerRow,
                   "AND start_ms = " + std::to_string(span->start.count()) +
                       " AND number = " + std::to_string(id.number) + " ORDER BY id",
                   [&](std::int64_t, const ContainerRecord& container) {
                       if (container.id == id) {
                           found = container;
                           found->nodeLane = span->nodeLane;
                           found->applicationLane = span->applicationLane;
                       }
                   });
    return found ? found : m_segments.replayUntilEnd(id, span->end);
}

std::optional<ContainerRecord> Reader::findInAnyEpoch(const ContainerId& id) const
{
    const std::optional<SpanRecord> span = findSpan(id);
    return span ? findContainer({id.application, id.attempt, span->epoch, id.number}) : std::nullopt;
}

} // namespace yarnscope
