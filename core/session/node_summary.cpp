#include "core/session/node_summary.h"

#include "core/model/known.h"

#include <algorithm>
#include <unordered_map>

namespace yarnscope {
namespace {

std::vector<FoldedRack> foldIntoRacks(const std::vector<NodeRow>& nodes)
{
    if (nodes.size() <= FoldedRack::mostUnfoldedNodes) {
        return {};
    }
    std::vector<FoldedRack> racks;
    std::unordered_map<std::string_view, std::size_t> places;
    for (int position = 0; const NodeRow& node : nodes) {
        const auto [place, isNew] = places.try_emplace(node.rack, racks.size());
        FoldedRack& rack = isNew ? racks.emplace_back(FoldedRack{.name = node.rack}) : racks[place->second];
        rack.nodes.push_back(position++);
        rack.lostNodes += node.removed ? 1 : 0;
        rack.capacity += node.removed ? 0 : node.capacity.memoryMiB();
        rack.used += node.removed ? 0 : node.used.memoryMiB();
        rack.reserved = rack.reserved || !node.reserved.isZero();
        rack.warnedContainers += static_cast<int>(std::ranges::count_if(node.containers, &ContainerCell::warned));
    }
    std::ranges::sort(racks, {}, &FoldedRack::name);
    if (racks.size() == 1 || racks.size() > nodes.size() / 2) {
        racks.clear();
    }
    return racks;
}

} // namespace

NodeSummary summarizeNodes(const std::vector<NodeRow>& nodes)
{
    NodeSummary summary{.largestFree = 0, .racks = foldIntoRacks(nodes)};
    for (const NodeRow& node : nodes) {
        if (node.removed) {
            continue;
        }
        summary.present += isStandIn(node.name) ? 0 : 1;
        if (node.untold.has(Detail::Size)) {
            summary.largestFree.reset();
        } else if (summary.largestFree) {
            summary.largestFree = std::max(*summary.largestFree, (node.capacity - node.used).memoryMiB());
        }
    }
    return summary;
}

} // namespace yarnscope
