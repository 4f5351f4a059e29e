#include "core/recording/timeline_reader.h"

#include "core/recording/row_filler.h"

#include <set>

namespace yarnscope {

namespace {

/// Gives the groups of one query their row numbers, and names those in view.
class TimelineLayout {
public:
    TimelineLayout(const Reader& reader, const TimelineQuery& query)
        : m_reader(reader),
          m_query(query),
          m_grouping(query.rows.grouping),
          m_expanded(groupsAmong(query.rows.expanded)),
          m_collapsed(groupsAmong(query.rows.collapsed)),
          m_timeline{.range = query.range, .grouping = m_grouping, .onlyPreempted = query.rows.onlyPreempted}
    {
        if (query.rows.onlyPreempted) {
            m_excerpt.emplace(reader.preemptedSpans(), query.range, m_grouping);
        }
        const auto* id = std::get_if<ContainerId>(&query.selection);
        if (const auto container = id ? reader.findContainer(*id) : std::nullopt) {
            m_selectedGroup = groupOf(*container, m_grouping);
            m_selectedLane = m_excerpt ? laneInExcerpt(*container) : laneOf(*container, m_grouping);
        } else {
            m_selectedGroup = groupWith(query.selection);
        }
    }

    Timeline build()
    {
        m_grouping == Grouping::ByNode ? listNodes() : listApplications();
        fillRows(m_reader, m_query, m_timeline.groups, m_shown, m_excerpt);
        return std::move(m_timeline);
    }

private:
    /// The first, for a container that is left out.
    [[nodiscard]] std::uint32_t laneInExcerpt(const ContainerRecord& container) const
    {
        for (const SpanRecord& span : m_excerpt->of(groupOf(container, m_grouping))) {
            if (span.application == container.application && span.attempt == container.id.attempt &&
                span.number == container.id.number) {
                return laneOf(span, m_grouping);
            }
        }
        return 0;
    }

    [[nodiscard]] std::optional<std::size_t> groupWith(const Selection& subject) const
    {
        if (m_grouping == Grouping::ByNode) {
            const auto* node = std::get_if<NodeId>(&subject);
            return node ? std::optional(indexOf(*node)) : std::nullopt;
        }
        const auto* id = std::get_if<ApplicationId>(&subject);
        const Reader::Application application = id ? m_reader.findApplication(*id) : nullptr;
        return application ? std::optional<std::size_t>(application->ordinal) : std::nullopt;
    }

    [[nodiscard]] std::set<std::size_t> groupsAmong(const std::vector<Selection>& subjects) const
    {
        std::set<std::size_t> groups;
        for (const Selection& subject : subjects) {
            if (const std::optional<std::size_t> group = groupWith(subject)) {
                groups.insert(*group);
            }
        }
        return groups;
    }

    void listApplications()
    {
        for (std::size_t ordinal = 0; ordinal < m_reader.applications().size(); ++ordinal) {
            const GroupExtent& extent = m_reader.spans().extentOf(m_grouping, ordinal);
            const bool shows =
                extent.lanes > 0 && extent.first < m_query.range.end && extent.last >= m_query.range.start;
            if (TimelineGroup* group = shows ? list(ordinal) : nullptr) {
                const ApplicationRecord& application = *m_reader.applications()[ordinal];
                group->subject = application.id;
                group->label = application.name.empty() ? toString(application.id) : application.name;
                group->detail = application.queuePath;
            }
        }
    }

    void listNodes()
    {
        const std::vector<NodeRecord>& nodes = m_reader.head().nodes;
        const NodesByRack& racks = m_reader.spans().racks();
        std::size_t registered = 0;
        for (const auto& [name, members] : racks) {
            registered += members.size();
        }
        if (!m_excerpt && racks.size() > 1 && registered > mostUnfoldedNodes) {
            for (const auto& [name, members] : racks) {
                listRack(name, members);
            }
            return;
        }
        for (const NodeRecord& node : nodes) {
            if (node.added) {
                listNode(node);
            }
        }
    }

    void listRack(std::string_view name, const std::vector<NodeId>& members)
    {
        const bool open =
            std::ranges::count(m_query.rows.openRacks, name) > 0 ||
            (m_selectedGroup && std::ranges::binary_search(members, static_cast<NodeId>(*m_selectedGroup)));
        if (TimelineGroup* group = place(1, 1, 0)) {
            group->label = name;
            group->nodes = static_cast<int>(members.size());
            group->open = open;
        }
        for (std::size_t index = 0; open && index < members.size(); ++index) {
            listNode(m_reader.head().nodes[indexOf(members[index])]);
        }
    }

    void listNode(const NodeRecord& node)
    {
        if (TimelineGroup* group = list(indexOf(node.id))) {
            group->subject = node.id;
            group->label = node.name;
            group->detail = node.rack;
        }
    }

    /// Gives a node or an application the next rows. It is null if they are out of view, or if it is left out.
    TimelineGroup* list(std::size_t index)
    {
        const auto lanes = static_cast<int>(m_excerpt ? m_excerpt->lanesOf(index)
                                                      : m_reader.spans().extentOf(m_grouping, index).lanes);
        if (m_excerpt && lanes == 0) {
            return nullptr;
        }
        const int unlessCollapsed = m_expanded.contains(index) ? lanes : m_query.rows.maxPerGroup;
        const int rows = std::max(std::min(lanes, m_collapsed.contains(index) ? 1 : unlessCollapsed), 1);
        if (m_selectedGroup == index) {
            m_timeline.selectedRow = m_timeline.totalRows + rowOfLane(m_selectedLane, rows, lanes);
        }
        return place(rows, lanes, index);
    }

    TimelineGroup* place(int rows, int lanes, std::size_t index)
    {
        const TimelineRows& wanted = m_query.rows;
        const int firstRow = m_timeline.totalRows;
        const int height = std::max(rows, wanted.minPerGroup) + std::max(wanted.spacing, 0);
        m_timeline.totalRows += std::min(height, INT32_MAX - firstRow);
        if (wanted.count <= 0 || m_timeline.totalRows <= wanted.first || firstRow - wanted.first >= wanted.count) {
            return nullptr;
        }
        m_shown.push_back(index);
        return &m_timeline.groups.emplace_back(
            TimelineGroup{.firstRow = firstRow, .rowCount = rows, .height = height, .lanes = lanes});
    }

    const Reader& m_reader;
    const TimelineQuery& m_query;
    Grouping m_grouping;
    std::set<std::size_t> m_expanded;
    std::set<std::size_t> m_collapsed;
    std::optional<std::size_t> m_selectedGroup;
    std::uint32_t m_selectedLane = 0;
    std::optional<SpanExcerpt> m_excerpt;
    Timeline m_timeline;
    /// The node or application of each of its groups.
    std::vector<std::size_t> m_shown;
};

} // namespace

Timeline readTimeline(const Reader& reader, const TimelineQuery& query)
{
    return TimelineLayout(reader, query).build();
}

} // namespace yarnscope
