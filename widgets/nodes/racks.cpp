#include "widgets/nodes/racks.h"

#include "core/wording/units.h"

#include <QCoreApplication>

#include <algorithm>
#include <unordered_map>

namespace yarnscope {
namespace {

struct RackWords {
    Q_DECLARE_TR_FUNCTIONS(NodeMap)
};

} // namespace

std::vector<FoldedRack> foldIntoRacks(const ClusterView& cluster)
{
    if (cluster.nodes.size() <= FoldedRack::mostUnfoldedNodes) {
        return {};
    }
    std::vector<FoldedRack> racks;
    std::unordered_map<std::string_view, std::size_t> places;
    for (int position = 0; const NodeRow& node : cluster.nodes) {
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
    if (racks.size() == 1 || racks.size() > cluster.nodes.size() / 2) {
        racks.clear();
    }
    return racks;
}

QStringList describeRack(const FoldedRack& rack)
{
    QStringList lines{RackWords::tr("%1 · %Ln node(s)", nullptr, static_cast<int>(rack.nodes.size()))
                          .arg(QString::fromStdString(rack.name))};
    if (rack.capacity > 0) {
        lines += RackWords::tr("%1 used").arg(formatMemoryOf(rack.used, rack.capacity));
    }
    if (rack.warnedContainers > 0) {
        lines += RackWords::tr("%Ln container(s) warned", nullptr, rack.warnedContainers);
    }
    if (rack.lostNodes > 0) {
        lines += RackWords::tr("%Ln node(s) lost", nullptr, rack.lostNodes);
    }
    return lines;
}

} // namespace yarnscope
