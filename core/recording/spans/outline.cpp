#include "core/recording/spans/outline.h"

#include "core/recording/state/lane_pool.h"
#include "core/recording/storage/bytes.h"

namespace yarnscope {

namespace {

enum OutlineColumn : std::uint8_t {
    OutlineNode,
    OutlineBundle,
    OutlineNodeLanes,
    OutlineApplication,
    OutlineApplicationLanes,
    OutlineLast,
    OutlineLength,
    OutlineColumns,
};

} // namespace

std::string Outline::encode() const
{
    Encoder encoder(OutlineColumns);
    encoder(bundles);
    for (const Node& node : nodes) {
        encoder.column(OutlineNode, node.id);
        encoder.column(OutlineBundle, node.bundle);
        encoder.column(OutlineNodeLanes, node.lanes);
    }
    for (const auto& [ordinal, extent] : applications) {
        encoder.column(OutlineApplication, ordinal);
        encoder.column(OutlineApplicationLanes, extent.lanes);
        encoder.column(OutlineLast, extent.last.count());
        encoder.column(OutlineLength, (extent.last - extent.first).count());
    }
    return encoder.packed();
}

Outline Outline::decode(std::string_view bytes)
{
    Decoder decoder(bytes, OutlineColumns);
    Outline outline;
    decoder(outline.bundles);
    outline.nodes.resize(decoder.leftIn(OutlineNode));
    for (Node& node : outline.nodes) {
        node.id = decoder.column<NodeId>(OutlineNode);
        node.bundle = decoder.column<std::uint32_t>(OutlineBundle);
        node.lanes = decoder.column<std::uint32_t>(OutlineNodeLanes);
        requireIntact(node.lanes <= maxLanes);
    }
    outline.applications.resize(decoder.leftIn(OutlineApplication));
    for (auto& [ordinal, extent] : outline.applications) {
        ordinal = decoder.column<std::uint32_t>(OutlineApplication);
        extent.lanes = decoder.column<std::uint32_t>(OutlineApplicationLanes);
        extent.last = checkedTime(decoder.column(OutlineLast));
        extent.first = checkedTime(wrappingMinus(extent.last.count(), decoder.column(OutlineLength)));
        requireIntact(extent.lanes <= maxLanes);
    }
    return outline;
}

} // namespace yarnscope
