#include "core/recording/row_filler.h"

#include "core/model/overloaded.h"
#include "core/recording/spans/row_builder.h"

#include <algorithm>

namespace yarnscope {

namespace {

/// Tells which spans belong to the selection.
class Highlight {
public:
    Highlight(const Selection& selection, const Reader& reader) : m_queues(reader.head().queues.size())
    {
        const auto ordinalOf = [&](const ApplicationId& id) {
            const auto application = reader.findApplication(id);
            return application ? std::optional(application->ordinal) : std::nullopt;
        };
        std::visit(Overloaded{
                       [](std::monostate) {},
                       [&](QueueId selected) {
                           for (const QueueRecord& queue : reader.head().queues) {
                               m_queues[indexOf(queue.id)] =
                                   queue.id == selected || (queue.parent && m_queues[indexOf(*queue.parent)]);
                           }
                       },
                       [&](NodeId node) { m_node = node; },
                       [&](const ApplicationId& id) { m_application = ordinalOf(id); },
                       [&](const ContainerId& id) {
                           m_application = ordinalOf(id.application);
                           m_container = {id.attempt, id.number};
                       },
                   },
                   selection);
    }

    [[nodiscard]] bool covers(QueueId queue) const { return m_queues[indexOf(queue)]; }

    [[nodiscard]] bool covers(const SpanRecord& span) const
    {
        return covers(span.queue) || m_node == span.node ||
               (m_application == span.application &&
                (!m_container || *m_container == std::pair(span.attempt, span.number)));
    }

private:
    std::vector<bool> m_queues;
    std::optional<NodeId> m_node;
    std::optional<std::uint32_t> m_application;
    std::optional<std::pair<std::int32_t, std::int64_t>> m_container;
};

class RowFiller {
public:
    RowFiller(const Reader& reader, const TimelineQuery& query)
        : m_reader(reader), m_query(query), m_highlight(query.selection, reader)
    {
    }

    void fillGroup(TimelineGroup& group, std::size_t index, std::span<const std::size_t> neighbours,
                   const std::optional<SpanExcerpt>& excerpt)
    {
        const int offset = m_query.rows.first - group.firstRow;
        const int first = std::max(offset, 0);
        const auto end =
            static_cast<int>(std::min<std::int64_t>(group.rowCount, std::int64_t{offset} + m_query.rows.count));
        if (first >= end) {
            return;
        }
        provideBuilders(static_cast<std::size_t>(end - first));
        const Grouping grouping = m_query.rows.grouping;
        const bool folded = group.lanes > group.rowCount;
        const auto add = [&](const SpanList& list, std::span<const SpanRecord> spans) {
            for (const SpanRecord& span : spans) {
                if (span.start >= m_query.range.end || span.end < m_query.range.start) {
                    continue;
                }
                if (const int row = rowOfLane(laneOf(span, grouping), group.rowCount, group.lanes);
                    first <= row && row < end) {
                    addSpan(m_builders[static_cast<std::size_t>(row - first)], list, span, folded);
                }
            }
        };
        if (excerpt) {
            add(excerpt->list(), excerpt->of(index));
        } else {
            m_reader.spans().forEachSpan(grouping, index, m_query.range, neighbours, add);
        }
        for (int row = first; row < end; ++row) {
            const std::int64_t lanes = firstLaneOfRow(group, row + 1) - firstLaneOfRow(group, row);
            group.rows.push_back(m_builders[static_cast<std::size_t>(row - first)].take(group.firstRow + row,
                                                                                        static_cast<double>(lanes)));
        }
    }

    /// All in one pass over the summaries.
    void fillRacks(const std::vector<TimelineGroup*>& groups)
    {
        provideBuilders(groups.size());
        const RackRange wanted{groups.front()->label, groups.back()->label};
        m_reader.spans().forEachRackSummary(m_query.range, wanted, [&](const RackSummary& summary) {
            for (std::size_t index = 0; index < groups.size(); ++index) {
                if (const auto rack = summary.racks.find(groups[index]->label); rack != summary.racks.end()) {
                    addRack(m_builders[index], rack->second);
                }
            }
        });
        for (std::size_t index = 0; index < groups.size(); ++index) {
            groups[index]->rows.push_back(
                m_builders[index].take(groups[index]->firstRow, 1, RowBuilder::Mixture::Root));
        }
    }

private:
    static std::int64_t firstLaneOfRow(const TimelineGroup& group, std::int64_t row)
    {
        return (row * group.lanes + group.rowCount - 1) / group.rowCount;
    }

    void provideBuilders(std::size_t count)
    {
        m_builders.resize(std::max(m_builders.size(), count), RowBuilder(m_query.range, m_query.pixels));
    }

    [[nodiscard]] ContainerId idOf(const auto& span) const
    {
        return {m_reader.applications()[span.application]->id, span.attempt, span.epoch, span.number};
    }

    void addSpan(RowBuilder& builder, const SpanList& list, const SpanRecord& span, bool folded) const
    {
        list.forEachMark(span, [&](Millis time, MarkKind kind) { builder.addMark({time, idOf(span), kind}); });
        if (folded || !builder.isWide(span.start, span.end)) {
            builder.addToBlocks(
                {.time = {span.start, span.end}, .queue = span.queue, .selected = m_highlight.covers(span)});
        } else if (builder.shows(span.start, span.end)) {
            builder.addSpan(list.unpack(span, idOf(span).application));
        }
    }

    void addRack(RowBuilder& builder, const RackSummary::Rack& rack) const
    {
        const auto first = std::ranges::upper_bound(rack.blocks, m_query.range.start - Millis(1), {},
                                                    [](const SpanBlock& block) { return block.time.end; });
        for (const SpanBlock& block : std::ranges::subrange(first, rack.blocks.end())) {
            if (block.time.start >= m_query.range.end) {
                break;
            }
            builder.addToBlocks({.time = block.time,
                                 .queue = block.queue,
                                 .weight = block.fill,
                                 .containers = 0,
                                 .selected = m_highlight.covers(block.queue)});
        }
        for (const RackSummary::Mark& mark : rack.marks) {
            if (m_query.range.contains(mark.time)) {
                builder.addMark({mark.time, idOf(mark), mark.kind});
            }
        }
    }

    const Reader& m_reader;
    const TimelineQuery& m_query;
    Highlight m_highlight;
    /// One for each row that is being filled.
    std::vector<RowBuilder> m_builders;
};

} // namespace

void fillRows(const Reader& reader, const TimelineQuery& query, std::span<TimelineGroup> groups,
              std::span<const std::size_t> indexes, const std::optional<SpanExcerpt>& excerpt)
{
    RowFiller filler(reader, query);
    std::vector<TimelineGroup*> racks;
    for (std::size_t place = 0; place < groups.size(); ++place) {
        TimelineGroup& group = groups[place];
        if (group.nodes == 0) {
            filler.fillGroup(group, indexes[place], indexes, excerpt);
        } else if (group.firstRow >= query.rows.first) {
            racks.push_back(&group);
        }
    }
    if (!racks.empty()) {
        filler.fillRacks(racks);
    }
}

} // namespace yarnscope
