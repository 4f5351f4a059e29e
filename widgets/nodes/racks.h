#pragma once

#include "core/session/frame.h"

#include <QStringList>

namespace yarnscope {

/// What the node map tells of a rack while its nodes are folded away.
struct FoldedRack {
    /// Beyond so many nodes, tiles get too small to read.
    static constexpr std::size_t mostUnfoldedNodes = 400;

    std::string name;
    /// Positions in ClusterView::nodes.
    std::vector<int> nodes;
    /// In MiB, of the nodes that are not lost.
    std::int64_t capacity = 0;
    std::int64_t used = 0;
    int lostNodes = 0;
    int warnedContainers = 0;
    bool reserved = false;
};

/// By name. It is empty where nodes are few, or where racks would not group them.
std::vector<FoldedRack> foldIntoRacks(const ClusterView& cluster);

/// For a tooltip, one fact a line.
QStringList describeRack(const FoldedRack& rack);

} // namespace yarnscope
