#include "widgets/nodes/node_painter.h"

#include "core/model/overloaded.h"
#include "widgets/common/painting.h"

#include <QPainter>
#include <QVarLengthArray>

namespace yarnscope {

NodePainter::NodePainter(QPainter& painter, const ClusterView& cluster, const Selection& selection)
    : m_painter(painter), m_cluster(cluster), m_selection(selection)
{
    if (const auto* selected = std::get_if<QueueId>(&selection)) {
        for (const QueueRow& queue : cluster.queues) {
            m_litQueues.push_back(cluster.isWithin(queue.id, *selected));
        }
    }
}

bool NodePainter::isLit(const ContainerCell& container) const
{
    return std::visit(Overloaded{[&](QueueId) -> bool { return m_litQueues[indexOf(container.queue)]; },
                                 [&](const ApplicationId& id) { return container.id.application == id; },
                                 [&](const ContainerId& id) { return container.id == id; },
                                 [](const auto&) { return true; }},
                      m_selection);
}

QColor NodePainter::fillOf(QueueId queue, bool lit) const
{
    const QColor fill = theme().queue(m_cluster.queues[indexOf(queue)].colour);
    return lit ? fill : dimmed(fill);
}

void NodePainter::paintContainers(const QRect& tile, const NodeRow& node)
{
    if (node.removed) {
        paintLost(tile);
        return;
    }
    const std::vector<NodeStretch> stretches = stretchesOf(node);
    const auto reservation = std::ranges::find_if(stretches, [](const auto& s) { return s.container->reservation; });
    const double usedUpTo = reservation == stretches.begin() ? 0 : std::prev(reservation)->to;
    for (const QRect& piece : piecesOf(tile, usedUpTo, 1)) {
        m_painter.fillRect(piece.adjusted(0, 0, -1, -1), theme().grid);
    }
    for (const NodeStretch& stretch : stretches) {
        paintStretch(tile, stretch, (stretch.to - stretch.from) * tile.width() >= 1);
    }
    if (reservation != stretches.end()) {
        // A full node has no room left to draw its reservation in.
        const QColor colour = fillOf(reservation->container->queue, isLit(*reservation->container));
        paintBox(m_painter, tile.adjusted(-2, -2, 1, 1), Qt::transparent, colour, 2);
    }
}

void NodePainter::paintStretch(const QRect& tile, const NodeStretch& stretch, bool separate)
{
    const ContainerCell& container = *stretch.container;
    const QColor fill = fillOf(container.queue, isLit(container));
    for (QRect piece : piecesOf(tile, stretch.from, stretch.to)) {
        piece.adjust(0, 0, separate || piece.right() == tile.right() ? -1 : 0, -1);
        if (m_selection == Selection(container.id)) {
            paintBox(m_painter, piece.adjusted(-1, -1, 1, 1), fill, theme().text, 1.5);
        } else if (container.reservation) {
            paintBox(m_painter, piece, Qt::transparent, fill, 1);
        } else if (container.warned) {
            m_painter.fillRect(piece, warningStripes(theme().preemption));
        } else if (separate && piece.height() > 5) {
            paintBox(m_painter, piece, fill, {}, 1.5);
        } else {
            m_painter.fillRect(piece, fill);
        }
    }
}

void NodePainter::paintSummary(const QRect& tile, const NodeRow& node)
{
    if (node.removed) {
        paintLost(tile);
        return;
    }
    QVarLengthArray<std::pair<QueueId, std::int64_t>, 16> held;
    bool lit = false;
    bool warned = false;
    for (const ContainerCell& container : node.containers) {
        auto* entry = std::ranges::find(held, container.queue, &std::pair<QueueId, std::int64_t>::first);
        if (entry == held.end()) {
            entry = &held.emplace_back(container.queue, 0);
        }
        entry->second += container.size.memoryMiB();
        lit = lit || isLit(container);
        warned = warned || container.warned;
    }
    m_painter.fillRect(tile, theme().grid);
    if (held.isEmpty()) {
        return;
    }
    const QColor fill = fillOf(std::ranges::max(held, {}, &std::pair<QueueId, std::int64_t>::second).first, lit);
    paintLevel(tile, node.used.memoryMiB(), node.capacity.memoryMiB(), fill);
    paintBadges(tile, warned, !node.reserved.isZero());
}

void NodePainter::paintRack(const QRect& tile, const FoldedRack& rack)
{
    m_painter.fillRect(tile, theme().grid);
    if (rack.used > 0) {
        paintLevel(tile, rack.used, rack.capacity, blend(theme().grid, theme().other, 0.7));
    }
    const bool selects = !std::holds_alternative<NodeId>(m_selection) && m_selection != Selection() &&
                         m_selection != Selection(rootQueue);
    std::int64_t selected = 0;
    QueueId queue{};
    for (std::size_t at = 0; selects && at < rack.nodes.size(); ++at) {
        for (const ContainerCell& container : m_cluster.nodes[rack.nodes[at]].containers) {
            if (!container.reservation && isLit(container)) {
                selected += container.size.memoryMiB();
                queue = container.queue;
            }
        }
    }
    if (selected > 0) {
        const auto* parent = std::get_if<QueueId>(&m_selection);
        // A sliver would be overlooked.
        paintLevel(tile, std::max(selected, rack.capacity / 5), rack.capacity, fillOf(parent ? *parent : queue, true));
    }
    paintBadges(tile, rack.warnedContainers > 0, rack.reserved);
    if (rack.lostNodes > 0) {
        paintBox(m_painter, tile, Qt::transparent, theme().error, 0);
    }
}

void NodePainter::paintLevel(const QRect& tile, std::int64_t used, std::int64_t capacity, const QColor& fill)
{
    const auto filled =
        std::clamp<std::int64_t>(tile.height() * used / std::max<std::int64_t>(capacity, 1), 1, tile.height());
    m_painter.fillRect(tile.adjusted(0, tile.height() - static_cast<int>(filled), 0, 0), fill);
}

void NodePainter::paintBadges(const QRect& tile, bool warned, bool reserved)
{
    const int mark = std::clamp(tile.width() / 3, 1, 4);
    if (warned) {
        m_painter.fillRect(tile.left(), tile.top(), tile.width(), mark, theme().preemption);
    }
    if (reserved) {
        m_painter.fillRect(tile.right() + 1 - mark, tile.bottom() + 1 - mark, mark, mark, theme().text);
    }
}

void NodePainter::paintRisk(const QRect& tile, const NodeRow& node, const std::set<ContainerId>& atRisk, bool summary)
{
    const auto isAtRisk = [&](const ContainerCell& cell) { return !cell.warned && atRisk.contains(cell.id); };
    if (std::ranges::none_of(node.containers, isAtRisk)) {
        return;
    }
    if (summary) {
        paintRiskOutline(m_painter, tile);
        return;
    }
    for (const NodeStretch& stretch : stretchesOf(node)) {
        if (!isAtRisk(*stretch.container)) {
            continue;
        }
        for (const QRect& piece : piecesOf(tile, stretch.from, stretch.to)) {
            paintRiskOutline(m_painter, piece.adjusted(0, 0, -1, -1));
        }
    }
}

void NodePainter::paintLost(const QRect& tile)
{
    const QRectF box = tile.adjusted(0, 0, -1, -1);
    const double inset = box.width() * 0.32;
    const QRectF cross = box.adjusted(inset, inset, -inset, -inset);
    paintBox(m_painter, box, Qt::transparent, tile.width() < 8 ? theme().error : theme().border, 2);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(theme().error, 1.5));
    m_painter.drawLine(cross.topLeft(), cross.bottomRight());
    m_painter.drawLine(cross.topRight(), cross.bottomLeft());
    m_painter.restore();
}

} // namespace yarnscope
