#include "core/recording/spans/span_writer.h"

#include "core/recording/spans/outline.h"
#include "core/recording/spans/rack_summary.h"
#include "core/recording/spans/span_coding.h"

#include <algorithm>

namespace yarnscope {

namespace {

/// Enough to compress well, and few enough that a screen of nodes reads little that it does not show.
constexpr std::uint32_t nodesPerBundle = 256;

} // namespace

/// A rack's nodes stay together, since they are shown together.
void SpanWriter::placeNewNodes(const std::vector<NodeRecord>& nodes)
{
    m_places.resize(nodes.size());
    for (const auto& [rack, members] : nodesByRack(nodes)) {
        for (const NodeId node : members) {
            if (std::optional<std::uint32_t>& place = m_places[indexOf(node)]; !place) {
                place = m_placed++;
            }
        }
    }
}

void SpanWriter::writeSegment(const Database& database, std::int64_t segment, const ClusterState& state, TimeRange time)
{
    placeNewNodes(state.nodes);
    const auto bundleOf = [this](NodeId node) {
        std::optional<std::uint32_t>& place = m_places[indexOf(node)];
        place = place ? place : m_placed++;
        return *place / nodesPerBundle;
    };
    Outline outline;
    std::vector<std::vector<const SpanRecord*>> bundles;
    std::vector<std::uint32_t> nodeLanes(state.nodes.size());
    std::unordered_map<std::uint32_t, GroupExtent> applications;
    for (const SpanRecord& span : m_ended.spans) {
        const std::size_t bundle = bundleOf(span.node);
        bundles.resize(std::max(bundles.size(), bundle + 1));
        outline.bundles.resize(bundles.size());
        bundles[bundle].push_back(&span);
        outline.bundles[bundle] = std::min(outline.bundles[bundle].value_or(span.start), span.start);
        nodeLanes[indexOf(span.node)] = std::max(nodeLanes[indexOf(span.node)], span.nodeLane + 1);
        applications[span.application].add(GroupExtent::of(span, Grouping::ByApplication));
    }
    for (const NodeRecord& node : state.nodes) {
        if (const std::uint32_t lanes = nodeLanes[indexOf(node.id)]; lanes > 0) {
            outline.nodes.push_back({.id = node.id, .bundle = bundleOf(node.id), .lanes = lanes});
        }
    }
    for (const auto& [ordinal, extent] : applications) {
        outline.applications.push_back({.ordinal = ordinal, .extent = extent});
    }
    std::ranges::sort(outline.applications, {}, &Outline::Application::ordinal);

    Statement insert = database.prepare("INSERT INTO spans VALUES (?, ?, ?)");
    for (std::size_t bundle = 0; bundle < bundles.size(); ++bundle) {
        if (!bundles[bundle].empty()) {
            insert.run(segment, bundle, Blob{encodeSpans(m_ended, std::move(bundles[bundle]))});
        }
    }
    for (const auto& [id, container] : state.containers) {
        m_ended.add(container, time.end);
    }
    m_ended.sortBy(Grouping::ByNode);
    database.prepare("INSERT INTO outlines VALUES (?, ?, ?)")
        .run(segment, Blob{outline.encode()}, Blob{RackSummary::of(m_ended, state.nodes, time, false).encode()});
    m_ended.spans.clear();
    m_ended.warnings.clear();
}

} // namespace yarnscope
