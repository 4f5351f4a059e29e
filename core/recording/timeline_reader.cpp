#include "core/recording/timeline_reader.h"

#include "core/model/overloaded.h"
#include "core/recording/index/row_builder.h"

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

    /// For a packed span or a live container.
    [[nodiscard]] bool covers(const auto& span, std::int32_t attempt, std::int64_t number) const
    {
        return m_queues[indexOf(span.queue)] || m_node == span.node ||
               (m_application == span.application && (!m_container || *m_container == std::pair(attempt, number)));
    }

private:
    std::vector<bool> m_queues;
    std::optional<NodeId> m_node;
    std::optional<std::uint32_t> m_application;
    std::optional<std::pair<std::int32_t, std::int64_t>> m_container;
};

/// Lays out the groups of one query, and fills the rows that it asks for.
class TimelineLayout {
public:
    TimelineLayout(const Reader& reader, const SpanIndex& index, const TimelineQuery& query)
        : m_reader(reader),
          m_index(index),
          m_query(query),
          m_grouping(query.rows.grouping),
          m_highlight(query.selection, reader),
          m_builder(query.range, query.pixels),
          m_live(byNode() ? reader.head().nodes.size() : reader.applications().size())
    {
        for (const auto& [id, container] : reader.head().containers) {
            m_live[groupOf(container, m_grouping)].push_back(&container);
        }
    }

    Timeline build(const std::optional<ContainerRecord>& selected)
    {
        Timeline timeline{.range = m_query.range, .grouping = m_grouping};
        const TimelineRows& wanted = m_query.rows;
        for (std::size_t index = 0; index < m_live.size(); ++index) {
            if (!isListed(index)) {
                continue;
            }
            TimelineGroup group = measure(index, timeline.totalRows);
            timeline.totalRows += group.height;
            if (group.subject == m_query.selection) {
                timeline.selectedRow = group.firstRow;
            } else if (selected && groupOf(*selected, m_grouping) == index) {
                timeline.selectedRow = group.firstRow + rowOfLane(group, laneOf(*selected, m_grouping));
            }
            if (wanted.count > 0 && timeline.totalRows > wanted.first && group.firstRow - wanted.first < wanted.count) {
                name(group, index);
                fill(group, index);
                timeline.groups.push_back(std::move(group));
            }
        }
        return timeline;
    }

private:
    [[nodiscard]] bool byNode() const { return m_grouping == Grouping::ByNode; }

    [[nodiscard]] bool isListed(std::size_t index) const
    {
        if (byNode()) {
            return m_reader.head().nodes[index].added.has_value();
        }
        const SpanIndex::Group& ended = m_index.group(m_grouping, index);
        return (!ended.lanes.empty() && m_builder.shows(ended.first, ended.last + Millis(1))) ||
               std::ranges::any_of(m_live[index],
                                   [&](const ContainerRecord* container) { return showsLive(*container); });
    }

    [[nodiscard]] bool showsLive(const ContainerRecord& container) const
    {
        return m_builder.shows(container.start(), m_reader.recorded().end);
    }

    [[nodiscard]] TimelineGroup measure(std::size_t index, int firstRow) const
    {
        const TimelineRows& wanted = m_query.rows;
        TimelineGroup group{.subject = byNode() ? Selection(static_cast<NodeId>(index))
                                                : Selection(m_reader.applications()[index]->id),
                            .firstRow = firstRow,
                            .lanes = static_cast<int>(m_index.group(m_grouping, index).lanes.size())};
        for (const ContainerRecord* container : m_live[index]) {
            group.lanes = std::max(group.lanes, static_cast<int>(laneOf(*container, m_grouping)) + 1);
        }
        int limit = wanted.maxPerGroup;
        if (std::ranges::count(wanted.collapsed, group.subject) > 0) {
            limit = 1;
        } else if (std::ranges::count(wanted.expanded, group.subject) > 0) {
            limit = group.lanes;
        }
        group.rowCount = std::max(std::min(group.lanes, limit), 1);
        group.height = std::max(group.rowCount, wanted.minPerGroup) + std::max(wanted.spacing, 0);
        return group;
    }

    void name(TimelineGroup& group, std::size_t index) const
    {
        if (byNode()) {
            group.label = m_reader.head().nodes[index].name;
            group.detail = m_reader.head().nodes[index].rack;
        } else {
            const ApplicationRecord& application = *m_reader.applications()[index];
            group.label = application.name.empty() ? toString(application.id) : application.name;
            group.detail = application.queuePath;
        }
    }

    static int rowOfLane(const TimelineGroup& group, std::int64_t lane)
    {
        return static_cast<int>(lane * group.rowCount / std::max(group.lanes, 1));
    }

    static std::uint32_t firstLaneOfRow(const TimelineGroup& group, std::int64_t row)
    {
        return static_cast<std::uint32_t>((row * group.lanes + group.rowCount - 1) / group.rowCount);
    }

    void fill(TimelineGroup& group, std::size_t index)
    {
        const SpanIndex::Group& ended = m_index.group(m_grouping, index);
        const bool folded = group.lanes > group.rowCount;
        const int offset = m_query.rows.first - group.firstRow;
        for (int row = std::max(offset, 0); row < group.rowCount && row - offset < m_query.rows.count; ++row) {
            const std::uint32_t first = firstLaneOfRow(group, row);
            const std::uint32_t end = firstLaneOfRow(group, row + 1);
            for (std::size_t lane = first; lane < std::min<std::size_t>(end, ended.lanes.size()); ++lane) {
                addEnded(ended.lanes[lane], folded);
            }
            for (const SpanIndex::Mark& mark : ended.marks) {
                if (first <= mark.lane && mark.lane < end && m_query.range.contains(mark.time)) {
                    m_builder.addMark({mark.time, m_index.unpack(mark.span).container, mark.kind});
                }
            }
            for (const ContainerRecord* container : m_live[index]) {
                if (const std::uint32_t lane = laneOf(*container, m_grouping); first <= lane && lane < end) {
                    addLive(*container, folded);
                }
            }
            group.rows.push_back(m_builder.take(group.firstRow + row, static_cast<int>(end - first)));
        }
    }

    void addEnded(const std::vector<std::uint32_t>& lane, bool folded)
    {
        const auto endOf = [&](std::uint32_t span) { return m_index.packed(span).end; };
        for (auto span = std::ranges::lower_bound(lane, m_query.range.start, {}, endOf); span != lane.end(); ++span) {
            const SpanIndex::Packed& packed = m_index.packed(*span);
            if (packed.start >= m_query.range.end) {
                return;
            }
            if (!m_builder.shows(packed.start, packed.end)) {
                continue;
            }
            if (!folded && m_builder.isWide(packed.start, packed.end)) {
                m_builder.addSpan(m_index.unpack(*span));
            } else {
                m_builder.addToBlocks(packed.start, packed.end, packed.queue,
                                      m_highlight.covers(packed, packed.attempt, packed.number));
            }
        }
    }

    void addLive(const ContainerRecord& container, bool folded)
    {
        forEachMark(container, [&](Millis time, MarkKind kind) { m_builder.addMark({time, container.id, kind}); });
        if (!showsLive(container)) {
            return;
        }
        const Millis now = m_reader.recorded().end;
        if (!folded && m_builder.isWide(container.start(), now)) {
            m_builder.addSpan(spanOf(container, now));
        } else {
            m_builder.addToBlocks(container.start(), now, container.queue,
                                  m_highlight.covers(container, container.id.attempt, container.id.number));
        }
    }

    const Reader& m_reader;
    const SpanIndex& m_index;
    const TimelineQuery& m_query;
    Grouping m_grouping;
    Highlight m_highlight;
    RowBuilder m_builder;
    /// By group.
    std::vector<std::vector<const ContainerRecord*>> m_live;
};

} // namespace

bool TimelineReader::load(std::int64_t rows)
{
    if (isComplete()) {
        return false;
    }
    if (m_firstSegment != m_reader.firstSegment()) {
        m_firstSegment = m_reader.firstSegment();
        m_index = {};
        m_loadedRow = m_reader.firstContainerRow() - 1;
    }
    const std::int64_t last = m_loadedRow + std::min(rows, m_reader.lastContainerRow() - m_loadedRow);
    m_reader.forEachContainer(m_loadedRow + 1, last, [this](std::int64_t row, const ContainerRecord& container) {
        m_index.add(row, container);
    });
    m_loadedRow = last;
    return true;
}

Timeline TimelineReader::timeline(const TimelineQuery& query) const
{
    const auto* id = std::get_if<ContainerId>(&query.selection);
    Timeline timeline = TimelineLayout(m_reader, m_index, query).build(id ? findContainer(*id) : std::nullopt);
    timeline.complete = isComplete();
    return timeline;
}

std::optional<ContainerRecord> TimelineReader::findContainer(const ContainerId& id) const
{
    const auto& live = m_reader.head().containers;
    if (const auto found = live.find(id); found != live.end()) {
        return found->second;
    }
    std::optional<ContainerRecord> ended;
    const auto application = m_reader.findApplication(id.application);
    if (const auto row = application ? m_index.rowOf(id, application->ordinal) : std::nullopt) {
        m_reader.forEachContainer(*row, *row,
                                  [&](std::int64_t, const ContainerRecord& container) { ended = container; });
    }
    return ended;
}

std::optional<ContainerRecord> TimelineReader::findInAnyEpoch(ContainerId id) const
{
    const auto application = m_reader.findApplication(id.application);
    if (auto exact = findContainer(id); exact || !application) {
        return exact;
    }
    std::optional<std::int32_t> epoch = m_index.epochOf(id, application->ordinal);
    for (const auto& [live, container] : m_reader.head().containers) {
        if (live.application == id.application && live.attempt == id.attempt && live.number == id.number) {
            epoch = std::max(epoch.value_or(0), live.epoch);
        }
    }
    id.epoch = epoch.value_or(id.epoch);
    return epoch ? findContainer(id) : std::nullopt;
}

} // namespace yarnscope
