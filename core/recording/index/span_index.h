#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/timeline.h"

#include <deque>

namespace yarnscope {

/// `now` ends the span of one that is live.
Span spanOf(const ContainerRecord& container, Millis now);

/// The containers and reservations that have ended, by node and by application, in about 70 bytes each.
class SpanIndex {
public:
    struct Packed {
        Millis start{};
        Millis end{};
        std::int64_t number = 0;
        /// Times after `start`, or `never`.
        std::uint32_t allocated = 0;
        std::uint32_t acquired = 0;
        std::uint32_t running = 0;
        std::uint32_t row = 0;
        std::uint32_t application = 0;
        NodeId node{};
        QueueId queue{};
        std::int32_t attempt = 0;
        std::int32_t epoch = 0;
        SpanEnd ending = SpanEnd::Unknown;
        bool master = false;
        bool warned = false;
    };

    struct Mark {
        Millis time{};
        std::uint32_t span = 0;
        std::uint32_t lane = 0;
        MarkKind kind = MarkKind::Warned;
    };

    struct Group {
        /// Each is in order of time, and free of overlaps.
        std::vector<std::vector<std::uint32_t>> lanes;
        std::vector<Mark> marks;
        Millis first = Millis::max();
        Millis last = Millis::min();
    };

    /// They must come in the order of their ends.
    void add(std::int64_t row, const ContainerRecord& container);

    /// `index` is a node's id or an application's ordinal.
    [[nodiscard]] const Group& group(Grouping grouping, std::size_t index) const;
    [[nodiscard]] const Packed& packed(std::uint32_t span) const { return m_spans[span]; }
    [[nodiscard]] Span unpack(std::uint32_t span) const;
    /// Its row. A reservation that was moved has several, and this is the last.
    [[nodiscard]] std::optional<std::int64_t> rowOf(const ContainerId& id, std::uint32_t application) const;
    /// The latest epoch that has a container of this attempt and number.
    [[nodiscard]] std::optional<std::int32_t> epochOf(const ContainerId& id, std::uint32_t application) const;

private:
    static constexpr std::uint32_t never = UINT32_MAX;

    std::deque<Packed> m_spans;
    std::unordered_map<std::uint32_t, Warning> m_lastWarnings;
    std::vector<ApplicationId> m_applicationIds;
    std::array<std::vector<Group>, 2> m_groups;
};

/// Calls `visit(time, kind)` for each of a container's warnings, reprieves and its kill.
template <class Visit>
void forEachMark(const ContainerRecord& container, const Visit& visit)
{
    for (const Warning& warning : container.warnings) {
        visit(warning.warned, MarkKind::Warned);
        if (warning.spared) {
            visit(*warning.spared, MarkKind::Spared);
        }
    }
    if (container.wasPreempted()) {
        visit(*container.finished, MarkKind::Killed);
    }
}

inline std::size_t groupOf(const ContainerRecord& container, Grouping grouping)
{
    return grouping == Grouping::ByNode ? indexOf(container.node) : container.application;
}

inline std::uint32_t laneOf(const ContainerRecord& container, Grouping grouping)
{
    return grouping == Grouping::ByNode ? container.nodeLane : container.applicationLane;
}

} // namespace yarnscope
