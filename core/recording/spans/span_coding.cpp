#include "core/recording/spans/span_coding.h"

#include "core/recording/state/lane_pool.h"
#include "core/recording/storage/beat.h"

#include <algorithm>
#include <tuple>

namespace yarnscope {

namespace {

enum SpanColumn : std::uint8_t {
    SpanNodeList,
    SpanApplication,
    SpanAttempt,
    SpanEpoch,
    SpanQueue,
    SpanQueueChange,
    SpanNumber,
    SpanNode,
    SpanNodeLane,
    SpanApplicationLane,
    SpanFlags,
    SpanEndTime,
    SpanEndPhase,
    SpanStartTime,
    SpanStartPhase,
    SpanWarnings,
    SpanWarned,
    SpanSpared,
    SpanFirstStep,
};

static_assert(SpanStartTime == SpanEndTime + Beat::columns && SpanWarnings == SpanStartTime + Beat::columns);

constexpr std::size_t spanSteps = std::tuple_size_v<decltype(SpanRecord::steps)>;
constexpr std::size_t spanColumns = SpanFirstStep + spanSteps;

/// SpanFlags has a bit for each step that it lacks, these two, and above them its ending.
constexpr unsigned spanIsMaster = 1U << spanSteps;
constexpr unsigned spanWasWarned = spanIsMaster << 1U;
constexpr unsigned spanEndingShift = spanSteps + 2;

void encodeLife(Encoder& encoder, const SpanRecord& span, std::span<const Warning> warnings)
{
    unsigned flags = (static_cast<unsigned>(span.ending) << spanEndingShift) | (span.master ? spanIsMaster : 0) |
                     (warnings.empty() ? 0 : spanWasWarned);
    // The later steps count from the allocation, since its node reports it a whole number of heartbeats after that.
    std::int64_t allocated = 0;
    for (std::size_t step = 0; step < spanSteps; ++step) {
        if (span.steps[step] == SpanRecord::never) {
            flags |= 1U << step;
        } else {
            encoder.column(SpanFirstStep + step, span.steps[step] - allocated);
            allocated = step == 0 ? span.steps[step] : allocated;
        }
    }
    encoder.column(SpanFlags, flags);
    if (!warnings.empty()) {
        encoder.column(SpanWarnings, warnings.size());
    }
    for (const Warning& warning : warnings) {
        encoder.column(SpanWarned, (span.end - warning.warned).count());
        encoder.column(SpanSpared, warning.spared ? (span.end - *warning.spared).count() : -1);
    }
}

void decodeLife(Decoder& decoder, SpanRecord& span, std::vector<Warning>& warnings)
{
    const auto beforeEnd = [&](std::int64_t length) { return checkedTime(wrappingMinus(span.end.count(), length)); };
    const auto flags = decoder.column<unsigned>(SpanFlags);
    span.ending = checkedValue<SpanEnd>(flags >> spanEndingShift);
    span.master = (flags & spanIsMaster) != 0;
    std::int64_t allocated = 0;
    for (std::size_t step = 0; step < spanSteps; ++step) {
        if ((flags & (1U << step)) == 0) {
            const std::int64_t after = wrappingPlus(allocated, decoder.column(SpanFirstStep + step));
            span.steps[step] = static_cast<std::int32_t>(after);
            allocated = step == 0 ? after : allocated;
        }
    }
    if ((flags & spanWasWarned) == 0) {
        return;
    }
    span.firstWarning = static_cast<std::uint32_t>(warnings.size());
    span.warnings = decoder.column<std::uint32_t>(SpanWarnings);
    for (std::uint32_t left = span.warnings; left > 0; --left) {
        Warning& warning = warnings.emplace_back(Warning{.warned = beforeEnd(decoder.column(SpanWarned))});
        if (const std::int64_t spared = decoder.column(SpanSpared); spared >= 0) {
            warning.spared = beforeEnd(spared);
        }
    }
}

std::vector<NodeId> distinctNodesOf(const std::vector<const SpanRecord*>& spans)
{
    std::vector<NodeId> nodes;
    for (const SpanRecord* span : spans) {
        if (const auto place = std::ranges::lower_bound(nodes, span->node);
            place == nodes.end() || *place != span->node) {
            nodes.insert(place, span->node);
        }
    }
    return nodes;
}

} // namespace

std::string encodeSpans(const SpanList& list, std::vector<const SpanRecord*> spans)
{
    Encoder encoder(spanColumns);
    const Millis origin = spans.empty() ? Millis{} : spans.front()->end;
    encoder(origin);
    const std::vector<NodeId> nodes = distinctNodesOf(spans);
    for (const NodeId node : nodes) {
        encoder.column(SpanNodeList, node);
    }
    std::ranges::stable_sort(spans, {}, &SpanRecord::application);
    std::vector<Beat> beats(nodes.size());
    SpanRecord before;
    for (const SpanRecord* span : spans) {
        const bool sameApplication = span->application == before.application;
        encoder.column(SpanApplication, span->application - before.application);
        encoder.column(SpanAttempt, span->attempt);
        encoder.column(SpanEpoch, span->epoch);
        encoder.column(sameApplication ? SpanQueueChange : SpanQueue,
                       indexOf(span->queue) ^ (sameApplication ? indexOf(before.queue) : 0));
        encoder.column(SpanNumber, wrappingMinus(span->number, sameApplication ? before.number : 0));
        const auto node = static_cast<std::size_t>(std::ranges::lower_bound(nodes, span->node) - nodes.begin());
        encoder.column(SpanNode, node);
        encoder.column(SpanNodeLane, span->nodeLane);
        encoder.column(SpanApplicationLane, span->applicationLane);
        beats[node].encode(encoder, SpanEndTime, span->end, sameApplication ? before.end : origin);
        beats[node].encode(encoder, SpanStartTime, span->start, span->end);
        encodeLife(encoder, *span, list.warningsOf(*span));
        before = *span;
    }
    return encoder.packed();
}

SpanList decodeSpans(std::string_view bytes, const std::function<bool(std::uint32_t)>& stopsAt)
{
    Decoder decoder(bytes, spanColumns);
    const auto origin = decoder.take<Millis>();
    std::vector<NodeId> nodes(decoder.leftIn(SpanNodeList));
    for (NodeId& node : nodes) {
        node = decoder.column<NodeId>(SpanNodeList);
    }
    std::vector<Beat> beats(nodes.size());
    SpanList list;
    list.spans.reserve(stopsAt ? 0 : decoder.leftIn(SpanApplication));
    SpanRecord before;
    while (decoder.leftIn(SpanApplication) > 0) {
        SpanRecord span{.application = before.application + decoder.column<std::uint32_t>(SpanApplication)};
        const bool sameApplication = span.application == before.application;
        if (!sameApplication && stopsAt && stopsAt(span.application)) {
            break;
        }
        span.attempt = decoder.column<std::int32_t>(SpanAttempt);
        span.epoch = decoder.column<std::int32_t>(SpanEpoch);
        span.queue = sameApplication
                         ? static_cast<QueueId>(decoder.column<std::size_t>(SpanQueueChange) ^ indexOf(before.queue))
                         : decoder.column<QueueId>(SpanQueue);
        span.number = wrappingPlus(sameApplication ? before.number : 0, decoder.column(SpanNumber));
        const auto node = decoder.column<std::size_t>(SpanNode);
        span.nodeLane = decoder.column<std::uint32_t>(SpanNodeLane);
        span.applicationLane = decoder.column<std::uint32_t>(SpanApplicationLane);
        requireIntact(node < nodes.size() && std::max(span.nodeLane, span.applicationLane) < maxLanes);
        span.node = nodes[node];
        span.end = beats[node].decode(decoder, SpanEndTime, sameApplication ? before.end : origin);
        span.start = beats[node].decode(decoder, SpanStartTime, span.end);
        decodeLife(decoder, span, list.warnings);
        list.spans.push_back(before = span);
    }
    return list;
}

} // namespace yarnscope
