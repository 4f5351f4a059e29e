#include "core/recording/spans/span_list.h"

#include <algorithm>
#include <numeric>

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

void SpanList::add(const ContainerRecord& container, Millis now)
{
    const Millis start = container.start();
    const auto narrowed = [](std::int64_t value) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(value, SpanRecord::never + 1, INT32_MAX));
    };
    const auto after = [&](const std::optional<Millis>& time) {
        return time ? narrowed((*time - start).count()) : SpanRecord::never;
    };
    add({.start = start,
         .end = container.finished.value_or(now),
         .number = container.id.number,
         .steps = {after(container.allocated), after(container.acquired), after(runningOrListed(container))},
         .application = container.application,
         .node = container.node,
         .queue = container.queue,
         .attempt = container.id.attempt,
         .epoch = container.id.epoch,
         .nodeLane = container.nodeLane,
         .applicationLane = container.applicationLane,
         .memoryMiB = narrowed(container.size.memoryMiB()),
         .ending = endingOf(container),
         .master = container.master},
        container.warnings);
}

void SpanList::add(const SpanRecord& span, std::span<const Warning> itsWarnings)
{
    SpanRecord& added = spans.emplace_back(span);
    added.firstWarning = static_cast<std::uint32_t>(warnings.size());
    added.warnings = static_cast<std::uint32_t>(itsWarnings.size());
    warnings.insert(warnings.end(), itsWarnings.begin(), itsWarnings.end());
}

Span SpanList::unpack(const SpanRecord& span, const ApplicationId& application) const
{
    const auto timeOf = [&](std::int32_t after) {
        return after == SpanRecord::never ? std::nullopt : std::optional(span.start + Millis(after));
    };
    Span whole{.container = {application, span.attempt, span.epoch, span.number},
               .queue = span.queue,
               .node = span.node,
               .start = span.start,
               .end = span.end,
               .allocated = timeOf(span.steps[0]),
               .acquired = timeOf(span.steps[1]),
               .running = timeOf(span.steps[2]),
               .ending = span.ending,
               .master = span.master};
    if (span.warnings > 0) {
        whole.warned = warningsOf(span).back().warned;
        whole.spared = warningsOf(span).back().spared;
    }
    return whole;
}

/// By counting, since groups are numbered closely.
void SpanList::sortBy(Grouping grouping)
{
    if (spans.empty()) {
        return;
    }
    const auto group = [&](const SpanRecord& span) { return groupOf(span, grouping); };
    const auto [least, most] = std::ranges::minmax_element(spans, {}, group);
    const std::size_t first = group(*least);
    std::vector<std::uint32_t> places(group(*most) - first + 2);
    for (const SpanRecord& span : spans) {
        ++places[group(span) - first + 1];
    }
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<SpanRecord> sorted(spans.size());
    for (const SpanRecord& span : spans) {
        sorted[places[group(span) - first]++] = span;
    }
    spans = std::move(sorted);
}

std::span<const SpanRecord> SpanList::ofGroup(Grouping grouping, std::size_t group) const
{
    return std::ranges::equal_range(spans, group, {}, [&](const SpanRecord& span) { return groupOf(span, grouping); });
}

} // namespace yarnscope
