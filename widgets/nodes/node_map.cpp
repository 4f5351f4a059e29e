#include "widgets/nodes/node_map.h"

#include "core/model/known.h"
#include "core/wording/observed.h"
#include "core/wording/units.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/view_state.h"
#include "widgets/nodes/node_painter.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyleOption>
#include <QToolTip>

namespace yarnscope {

namespace {

constexpr QMargins mapMargins(16, 4, 10, 8);

} // namespace

NodeMap::NodeMap(ViewState& state, QWidget* parent) : QAbstractScrollArea(parent), m_state(state)
{
    setAccessibleName(tr("Node map"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&state, &ViewState::atRiskChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&state, &ViewState::selectionChanged, this, &NodeMap::showSelection);
}

void NodeMap::setFrame(const FramePtr& frame)
{
    const auto cluster = frame ? frame->cluster : nullptr;
    if (cluster != m_cluster) {
        m_cluster = cluster;
        arrange();
    }
}

void NodeMap::setAnswers(const Answers& answers)
{
    if (m_fits.setAnswers(answers)) {
        viewport()->update();
    }
}

QString NodeMap::remark() const
{
    if (nodeCount() == 0 || !m_fits.remark().isEmpty()) {
        return m_fits.remark();
    }
    const auto unsized = [](const NodeRow& node) { return !node.removed && node.untold.has(Detail::Size); };
    if (std::ranges::any_of(m_cluster->nodes, unsized) ||
        (!m_cluster->queues.empty() && !containersAreTold(m_cluster->sight, m_cluster->queues.front()))) {
        return {};
    }
    std::int64_t largest = 0;
    if (m_cluster->sight.untold.has(Aspect::Capacity) || m_cluster->sight.untold.has(Aspect::Usage)) {
        return {};
    }
    for (const NodeRow& node : m_cluster->nodes) {
        largest = std::max(largest, node.removed ? 0 : (node.capacity - node.used).memoryMiB());
    }
    return tr("largest free block %1").arg(formatMemory(largest));
}

QRect NodeMap::tileRect(int index) const
{
    return m_grid.tile(index).translated(origin());
}

int NodeMap::nodeCount() const
{
    return m_cluster ? static_cast<int>(m_cluster->nodes.size()) : 0;
}

QPoint NodeMap::origin() const
{
    return {mapMargins.left(), mapMargins.top() - verticalScrollBar()->value()};
}

void NodeMap::arrange()
{
    // The right margin is as wide as the scroll bar, so that the bar's coming and going changes nothing.
    const QSize area = size().shrunkBy(mapMargins);
    m_grid = NodeGrid(area, nodeCount());
    verticalScrollBar()->setRange(0, std::max(0, m_grid.height() - area.height()));
    verticalScrollBar()->setPageStep(area.height());
    verticalScrollBar()->setSingleStep(12);
    viewport()->update();
}

std::optional<int> NodeMap::selectedIndex() const
{
    const auto* id = std::get_if<NodeId>(&m_state.selection());
    if (!id || !m_cluster) {
        return std::nullopt;
    }
    const auto found = std::ranges::lower_bound(m_cluster->nodes, *id, {}, &NodeRow::id);
    if (found == m_cluster->nodes.end() || found->id != *id) {
        return std::nullopt;
    }
    return static_cast<int>(found - m_cluster->nodes.begin());
}

void NodeMap::showSelection()
{
    if (const auto index = selectedIndex(); index && !viewport()->rect().contains(tileRect(*index))) {
        verticalScrollBar()->setValue(m_grid.tile(*index).top() - (height() / 2));
    }
    viewport()->update();
}

void NodeMap::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (nodeCount() == 0) {
        const bool untold = m_cluster && m_cluster->sight.untold.has(Aspect::EveryContainer);
        paintEmptyState(painter, viewport()->rect(), "node",
                        untold ? tr("This source names no node at this time.")
                               : tr("No node has registered at this time."));
        return;
    }
    NodePainter tiles(painter, *m_cluster, m_state.selection());
    const int first = m_grid.indexAt({0, -origin().y()}).value_or(0);
    for (int index = first; index < nodeCount() && tileRect(index).top() < height(); ++index) {
        if (m_grid.showsContainers()) {
            tiles.paintContainers(tileRect(index), m_cluster->nodes[index]);
        } else {
            tiles.paintSummary(tileRect(index), m_cluster->nodes[index]);
        }
        if (!m_state.atRisk().empty()) {
            tiles.paintRisk(tileRect(index), m_cluster->nodes[index], m_state.atRisk(), !m_grid.showsContainers());
        }
        m_fits.paint(painter, tileRect(index), m_cluster->nodes[index], m_grid.showsContainers());
    }
    if (const auto index = selectedIndex()) {
        paintBox(painter, tileRect(*index).adjusted(-2, -2, 1, 1), Qt::transparent, theme().text, 2);
        paintBox(painter, tileRect(*index).adjusted(-3, -3, 2, 2), Qt::transparent, theme().accent, 3);
    }
    QStyleOption option;
    option.initFrom(this);
    paintFocus(painter, option);
}

void NodeMap::resizeEvent(QResizeEvent*)
{
    arrange();
}

const ContainerCell* NodeMap::containerAt(int index, QPoint point) const
{
    if (!m_grid.showsContainers()) {
        return nullptr;
    }
    for (const NodeStretch& stretch : stretchesOf(m_cluster->nodes[index])) {
        for (const QRect& piece : piecesOf(tileRect(index), stretch.from, stretch.to)) {
            if (piece.contains(point)) {
                return stretch.container;
            }
        }
    }
    return nullptr;
}

void NodeMap::mousePressEvent(QMouseEvent* event)
{
    const auto index = m_grid.indexAt(event->pos() - origin());
    if (!index) {
        m_state.select({});
        return;
    }
    const bool again = index == selectedIndex() && event->button() == Qt::LeftButton;
    if (const ContainerCell* container = again ? containerAt(*index, event->pos()) : nullptr) {
        m_state.select(container->id);
    } else {
        m_state.select(m_cluster->nodes[*index].id);
    }
}

void NodeMap::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, int> moves{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -m_grid.columns()}, {Qt::Key_Down, m_grid.columns()}};
    if (!moves.contains(event->key()) || nodeCount() == 0) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const int next = selectedIndex() ? *selectedIndex() + moves[event->key()] : 0;
    if (next >= 0 && next < nodeCount()) {
        m_state.select(m_cluster->nodes[next].id);
    }
}

QString NodeMap::toolTipAt(QPoint point) const
{
    const auto index = m_grid.indexAt(point - origin());
    if (!index) {
        return {};
    }
    const NodeRow& node = m_cluster->nodes[*index];
    QStringList lines{QString::fromStdString(node.name + " · " + node.rack)};
    if (node.health && node.health != NodeHealth::Healthy) {
        lines += node.healthReport.empty()
                     ? describe(*node.health)
                     : tr("%1: %2").arg(describe(*node.health), QString::fromStdString(node.healthReport));
    }
    if (node.removed) {
        lines += (node.health ? tr("Out of the cluster since %1") : tr("Lost at %1")).arg(formatClock(*node.removed));
    } else if (m_cluster->queues.empty() || containersAreTold(m_cluster->sight, m_cluster->queues.front())) {
        lines += tr("%1 used").arg(node.untold.has(Detail::Size)
                                       ? formatMemory(node.used.memoryMiB())
                                       : formatMemoryOf(node.used.memoryMiB(), node.capacity.memoryMiB()));
    }
    if (!node.reserved.isZero()) {
        lines += tr("%1 reserved").arg(formatMemory(node.reserved.memoryMiB()));
    }
    if (const QString fit = m_fits.describe(node); !fit.isEmpty()) {
        lines += fit;
    }
    if (const ContainerCell* container = containerAt(*index, point)) {
        lines += QString::fromStdString(toString(container->id));
        lines += tr("%1 in %2")
                     .arg(formatResource(container->size, m_cluster->types),
                          QString::fromStdString(m_cluster->queues[indexOf(container->queue)].path));
    }
    return plainToolTip(lines.join(u'\n'));
}

bool NodeMap::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), viewport());
    return true;
}

} // namespace yarnscope
