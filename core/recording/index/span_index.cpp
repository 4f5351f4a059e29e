#include "core/recording/index/span_index.h"

#include <algorithm>

namespace yarnscope {

namespace {

SpanEnd endingOf(const ContainerRecord& container)
{
    if (!container.finished) {
        return SpanEnd::Open;
    }
    if (container.wasPreempted()) {
        return SpanEnd::Preempted;
    }
    if (container.isReservation()) {
        return SpanEnd::Unreserved;
    }
    switch (container.cause.value_or(EndCause::Exited)) {
    case EndCause::Released:
        return SpanEnd::Released;
    case EndCause::NodeLost:
        return SpanEnd::NodeLost;
    case EndCause::AttemptEnded:
    case EndCause::ManagerRestarted:
        return SpanEnd::Aborted;
    case EndCause::Preempted:
    case EndCause::Exited:
        break;
    }
    if (container.exitStatus.value_or(exit_status::invalid) == exit_status::invalid) {
        return SpanEnd::Unknown;
    }
    return container.exitStatus == exit_status::success ? SpanEnd::Succeeded : SpanEnd::Failed;
}

/// Replies and Timeline entities do not tell the steps after an allocation, so such a container runs from that.
std::optional<Millis> runningOrListed(const ContainerRecord& container)
{
    const bool stepsUntold = !container.sources.empty() && !container.locality && !container.acquired;
    return container.running || !stepsUntold ? container.running : container.allocated;
}

} // namespace

Span spanOf(const ContainerRecord& container, Millis now)
{
    Span span{.container = container.id,
              .queue = container.queue,
              .node = container.node,
              .start = container.start(),
              .end = container.finished.value_or(now),
              .allocated = container.allocated,
              .acquired = container.acquired,
              .running = runningOrListed(container),
              .ending = endingOf(container),
              .master = container.master};
    if (!container.warnings.empty()) {
        span.warned = container.warnings.back().warned;
        span.spared = container.warnings.back().spared;
    }
    return span;
}

void SpanIndex::add(std::int64_t row, const ContainerRecord& container)
{
    const auto span = static_cast<std::uint32_t>(m_spans.size());
    const Millis start = container.start();
    const auto after = [&](const std::optional<Millis>& time) {
        return time ? static_cast<std::uint32_t>(std::min<std::int64_t>((*time - start).count(), never - 1)) : never;
    };
    m_spans.push_back({.start = start,
                       .end = *container.finished,
                       .number = container.id.number,
                       .allocated = after(container.allocated),
                       .acquired = after(container.acquired),
                       .running = after(runningOrListed(container)),
                       .row = static_cast<std::uint32_t>(row),
                       .application = container.application,
                       .node = container.node,
                       .queue = container.queue,
                       .attempt = container.id.attempt,
                       .epoch = container.id.epoch,
                       .ending = endingOf(container),
                       .master = container.master,
                       .warned = !container.warnings.empty()});
    if (!container.warnings.empty()) {
        m_lastWarnings[span] = container.warnings.back();
    }
    m_applicationIds.resize(std::max<std::size_t>(m_applicationIds.size(), container.application + 1));
    m_applicationIds[container.application] = container.id.application;

    for (const Grouping grouping : {Grouping::ByNode, Grouping::ByApplication}) {
        std::vector<Group>& groups = m_groups[indexOf(grouping)];
        groups.resize(std::max(groups.size(), groupOf(container, grouping) + 1));
        Group& group = groups[groupOf(container, grouping)];
        const std::uint32_t lane = laneOf(container, grouping);
        group.lanes.resize(std::max<std::size_t>(group.lanes.size(), lane + 1));
        group.lanes[lane].push_back(span);
        group.first = std::min(group.first, start);
        group.last = std::max(group.last, *container.finished);
        forEachMark(container, [&](Millis time, MarkKind kind) { group.marks.push_back({time, span, lane, kind}); });
    }
}

const SpanIndex::Group& SpanIndex::group(Grouping grouping, std::size_t index) const
{
    static const Group empty;
    const std::vector<Group>& groups = m_groups[indexOf(grouping)];
    return index < groups.size() ? groups[index] : empty;
}

Span SpanIndex::unpack(std::uint32_t span) const
{
    const Packed& packed = m_spans[span];
    const auto time = [&](std::uint32_t after) {
        return after == never ? std::nullopt : std::optional(packed.start + Millis(after));
    };
    Span whole{.container = {m_applicationIds[packed.application], packed.attempt, packed.epoch, packed.number},
               .queue = packed.queue,
               .node = packed.node,
               .start = packed.start,
               .end = packed.end,
               .allocated = time(packed.allocated),
               .acquired = time(packed.acquired),
               .running = time(packed.running),
               .ending = packed.ending,
               .master = packed.master};
    if (packed.warned) {
        const Warning& warning = m_lastWarnings.at(span);
        whole.warned = warning.warned;
        whole.spared = warning.spared;
    }
    return whole;
}

std::optional<std::int64_t> SpanIndex::rowOf(const ContainerId& id, std::uint32_t application) const
{
    std::optional<std::int64_t> row;
    for (const auto& lane : group(Grouping::ByApplication, application).lanes) {
        for (const std::uint32_t span : lane) {
            const Packed& packed = m_spans[span];
            if (packed.number == id.number && packed.attempt == id.attempt && packed.epoch == id.epoch) {
                row = std::max<std::int64_t>(row.value_or(0), packed.row);
            }
        }
    }
    return row;
}

std::optional<std::int32_t> SpanIndex::epochOf(const ContainerId& id, std::uint32_t application) const
{
    std::optional<std::int32_t> epoch;
    for (const auto& lane : group(Grouping::ByApplication, application).lanes) {
        for (const std::uint32_t span : lane) {
            if (const Packed& packed = m_spans[span]; packed.number == id.number && packed.attempt == id.attempt) {
                epoch = std::max<std::int32_t>(epoch.value_or(0), packed.epoch);
            }
        }
    }
    return epoch;
}

} // namespace yarnscope
