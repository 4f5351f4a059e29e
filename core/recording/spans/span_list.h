#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/timeline.h"

#include <span>

namespace yarnscope {

/// What the timeline needs of a container or a reservation.
struct SpanRecord {
    static constexpr std::int32_t never = INT32_MIN;

    Millis start{};
    Millis end{};
    std::int64_t number = 0;
    /// When it was allocated, acquired and running, in milliseconds after `start`; or `never`.
    std::array<std::int32_t, 3> steps{never, never, never};
    std::uint32_t application = 0;
    NodeId node{};
    QueueId queue{};
    std::int32_t attempt = 0;
    std::int32_t epoch = 0;
    std::uint32_t nodeLane = 0;
    std::uint32_t applicationLane = 0;
    /// Its warnings are in its list.
    std::uint32_t firstWarning = 0;
    std::uint32_t warnings = 0;
    /// For summing up racks. The file does not keep it.
    std::int32_t memoryMiB = 0;
    SpanEnd ending = SpanEnd::Unknown;
    bool master = false;
};

/// A node's id or an application's ordinal.
inline std::size_t groupOf(const auto& container, Grouping grouping)
{
    return grouping == Grouping::ByNode ? indexOf(container.node) : container.application;
}

inline std::uint32_t laneOf(const auto& container, Grouping grouping)
{
    return grouping == Grouping::ByNode ? container.nodeLane : container.applicationLane;
}

struct SpanList {
    std::vector<SpanRecord> spans;
    std::vector<Warning> warnings;

    /// `now` ends the span of one that is live.
    void add(const ContainerRecord& container, Millis now);
    void add(const SpanRecord& span, std::span<const Warning> itsWarnings);

    [[nodiscard]] std::span<const Warning> warningsOf(const SpanRecord& span) const
    {
        return std::span(warnings).subspan(span.firstWarning, span.warnings);
    }

    [[nodiscard]] Span unpack(const SpanRecord& span, const ApplicationId& application) const;

    /// Calls `visit(time, kind)` for each of its warnings, reprieves and its kill.
    template <class Visit>
    void forEachMark(const SpanRecord& span, const Visit& visit) const
    {
        for (const Warning& warning : warningsOf(span)) {
            visit(warning.warned, MarkKind::Warned);
            if (warning.spared) {
                visit(*warning.spared, MarkKind::Spared);
            }
        }
        if (span.ending == SpanEnd::Preempted) {
            visit(span.end, MarkKind::Killed);
        }
    }

    /// Those of one group keep their order.
    void sortBy(Grouping grouping);
    /// It must be sorted that way.
    [[nodiscard]] std::span<const SpanRecord> ofGroup(Grouping grouping, std::size_t group) const;

    [[nodiscard]] std::size_t bytesHeld() const
    {
        return spans.capacity() * sizeof(SpanRecord) + warnings.capacity() * sizeof(Warning);
    }
};

} // namespace yarnscope
