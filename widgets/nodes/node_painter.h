#pragma once

#include "widgets/nodes/node_layout.h"
#include "widgets/nodes/racks.h"

#include <set>

class QPainter;

namespace yarnscope {

/// Draws the tiles of the node map. What is selected keeps its colour, and the rest is dimmed.
class NodePainter {
public:
    NodePainter(QPainter& painter, const ClusterView& cluster, const Selection& selection);

    /// Each container in its queue's colour: hollow if reserved, hatched if warned.
    void paintContainers(const QRect& tile, const NodeRow& node);
    /// For tiles too small for that: filled as far as it is used, by the queue that holds most of it.
    void paintSummary(const QRect& tile, const NodeRow& node);
    /// Filled as far as the rack is used. What is selected lies at the bottom, in its queue's colour.
    void paintRack(const QRect& tile, const FoldedRack& rack);
    /// Outlines these containers, or the whole tile if it shows only a summary.
    void paintRisk(const QRect& tile, const NodeRow& node, const std::set<ContainerId>& atRisk, bool summary);

private:
    [[nodiscard]] bool isLit(const ContainerCell& container) const;
    [[nodiscard]] QColor fillOf(QueueId queue, bool lit) const;
    void paintStretch(const QRect& tile, const NodeStretch& stretch, bool separate);
    void paintLost(const QRect& tile);
    void paintLevel(const QRect& tile, std::int64_t used, std::int64_t capacity, const QColor& fill);
    void paintBadges(const QRect& tile, bool warned, bool reserved);

    QPainter& m_painter;
    const ClusterView& m_cluster;
    const Selection& m_selection;
    /// Indexed by queue; empty unless one is selected.
    std::vector<bool> m_litQueues;
};

} // namespace yarnscope
