#include "core/recording/spans/rack_summary.h"

#include "core/recording/spans/row_builder.h"
#include "core/recording/storage/bytes.h"

#include <algorithm>

namespace yarnscope {

namespace {

enum RackColumn : std::uint8_t {
    RackBlocks,
    RackPause,
    RackLength,
    RackQueue,
    RackFill,
    RackMarks,
    RackMarkTime,
    RackMarkNumber,
    RackMarkApplication,
    RackMarkAttempt,
    RackMarkEpoch,
    RackMarkKind,
    RackColumns,
};

constexpr float fillSteps = 64;

/// A few containers begin or end in each, so that the summary stays far smaller than what it stands for.
int rackCellsFor(std::size_t spans, std::size_t racks)
{
    constexpr std::size_t spansPerCell = 8;
    return static_cast<int>(std::clamp<std::size_t>(spans / racks / spansPerCell, 32, 2048));
}

/// Blocks cover whole cells, which may reach into the neighbouring segments.
std::vector<SpanBlock> clippedBlocks(std::vector<SpanBlock> blocks, TimeRange time)
{
    for (SpanBlock& block : blocks) {
        block.time = {std::max(block.time.start, time.start), std::min(block.time.end, time.end)};
    }
    return blocks;
}

} // namespace

NodesByRack nodesByRack(const std::vector<NodeRecord>& nodes)
{
    NodesByRack racks;
    for (const NodeRecord& node : nodes) {
        if (node.added) {
            racks[node.rack].push_back(node.id);
        }
    }
    return racks;
}

RackSummary RackSummary::of(const SpanList& spans, const std::vector<NodeRecord>& nodes, TimeRange time, bool open,
                            const RackRange& wanted)
{
    RackSummary summary;
    NodesByRack racks = nodesByRack(nodes);
    std::erase_if(racks, [&](const auto& rack) { return !wanted.contains(rack.first); });
    if (racks.empty()) {
        return summary;
    }
    time.end = std::max(time.end, time.start + Millis(1));
    RowBuilder builder(time, rackCellsFor(spans.spans.size(), racks.size()));
    for (const auto& [name, members] : racks) {
        Rack& rack = summary.racks[std::string(name)];
        double room = 0;
        for (const NodeId id : members) {
            const NodeRecord& node = nodes[indexOf(id)];
            room += node.removed && *node.removed < time.start ? 0 : static_cast<double>(node.capacity.memoryMiB());
            for (const SpanRecord& span : spans.ofGroup(Grouping::ByNode, indexOf(id))) {
                // Those that go on fill the first and the last cell wholly, or every segment would end in a dip.
                const bool goesOn = span.ending == SpanEnd::Open;
                builder.addToBlocks({.time = {span.start, goesOn ? time.end + time.length() : span.end},
                                     .queue = span.queue,
                                     .weight = static_cast<double>(std::max(span.memoryMiB, 1)),
                                     .containers = 0});
                if (open || !goesOn) {
                    spans.forEachMark(span, [&](Millis at, MarkKind kind) {
                        rack.marks.push_back({at, span.number, span.application, span.attempt, span.epoch, kind});
                    });
                }
            }
        }
        rack.blocks = clippedBlocks(builder.take(0, room, RowBuilder::Mixture::Root).blocks, time);
    }
    return summary;
}

std::string RackSummary::encode() const
{
    Encoder encoder(RackColumns);
    for (const auto& [name, rack] : racks) {
        encoder(name);
        encoder.column(RackBlocks, rack.blocks.size());
        Millis end{};
        for (const SpanBlock& block : rack.blocks) {
            encoder.column(RackPause, (block.time.start - end).count());
            encoder.column(RackLength, block.time.length().count());
            encoder.column(RackQueue, block.queue);
            encoder.column(RackFill, std::lround(block.fill * fillSteps));
            end = block.time.end;
        }
        encoder.column(RackMarks, rack.marks.size());
        for (const Mark& mark : rack.marks) {
            encoder.row(RackMarkTime, RackColumns - RackMarkTime, mark.time, mark.number, mark.application,
                        mark.attempt, mark.epoch, mark.kind);
        }
    }
    return encoder.packed();
}

RackSummary RackSummary::decode(std::string_view bytes, const RackRange& wanted)
{
    Decoder decoder(bytes, RackColumns);
    RackSummary summary;
    Rack rack;
    while (decoder.leftIn(RackBlocks) > 0) {
        const auto name = decoder.take<std::string>();
        if (wanted.endsBefore(name)) {
            break;
        }
        rack.blocks.clear();
        rack.marks.clear();
        Millis end{};
        for (auto left = decoder.column<std::size_t>(RackBlocks); left > 0; --left) {
            SpanBlock& block = rack.blocks.emplace_back();
            block.time.start = checkedTime(wrappingPlus(end.count(), decoder.column(RackPause)));
            block.time.end = end = checkedTime(wrappingPlus(block.time.start.count(), decoder.column(RackLength)));
            block.queue = decoder.column<QueueId>(RackQueue);
            block.fill = std::clamp(decoder.column<float>(RackFill), 1.0F, fillSteps) / fillSteps;
        }
        for (auto left = decoder.column<std::size_t>(RackMarks); left > 0; --left) {
            Mark& mark = rack.marks.emplace_back();
            decoder.row(RackMarkTime, RackColumns - RackMarkTime, mark.time, mark.number, mark.application,
                        mark.attempt, mark.epoch, mark.kind);
        }
        if (wanted.contains(name)) {
            summary.racks[name] = rack;
        }
    }
    return summary;
}

std::size_t RackSummary::bytesHeld() const
{
    constexpr std::size_t entryBytes = 160;
    std::size_t bytes = 0;
    for (const auto& [name, rack] : racks) {
        bytes += entryBytes + name.size() + rack.blocks.capacity() * sizeof(SpanBlock) +
                 rack.marks.capacity() * sizeof(Mark);
    }
    return bytes;
}

} // namespace yarnscope
