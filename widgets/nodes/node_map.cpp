#include "widgets/nodes/node_map.h"

#include "core/model/known.h"
#include "core/session/cluster_lookup.h"
#include "core/wording/observed.h"
#include "core/wording/units.h"
#include "widgets/common/icons.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/time_header.h"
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
constexpr int trailHeight = 24;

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
        m_racks = cluster ? std::span(cluster->nodeSummary.racks) : std::span<const FoldedRack>();
        m_wantedRack = cluster ? m_wantedRack : std::nullopt;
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
    if (!m_cluster->queues.empty() && !containersAreTold(m_cluster->sight, m_cluster->queues.front())) {
        return tr("use not known");
    }
    const std::optional<std::int64_t> largest = m_cluster->nodeSummary.largestFree;
    if (!largest || m_cluster->sight.untold.has(Aspect::Capacity) || m_cluster->sight.untold.has(Aspect::Usage)) {
        return {};
    }
    return tr("largest free block %1").arg(formatMemory(*largest));
}

QRect NodeMap::tileRect(int index) const
{
    return m_grid.tile(index).translated(origin());
}

int NodeMap::nodeCount() const
{
    return m_cluster ? static_cast<int>(m_cluster->nodes.size()) : 0;
}

int NodeMap::tileCount() const
{
    if (m_racks.empty()) {
        return nodeCount();
    }
    return static_cast<int>(m_unfolded ? m_unfolded->nodes.size() : m_racks.size());
}

const NodeRow& NodeMap::nodeAt(int index) const
{
    return m_cluster->nodes[m_unfolded ? m_unfolded->nodes[index] : index];
}

QRect NodeMap::trail() const
{
    return {0, 0, viewport()->width(), m_racks.empty() ? 0 : trailHeight};
}

QPoint NodeMap::origin() const
{
    return {mapMargins.left(), trail().height() + mapMargins.top() - verticalScrollBar()->value()};
}

void NodeMap::unfold(std::optional<std::string> rack)
{
    m_wantedRack = std::move(rack);
    arrange();
}

void NodeMap::arrange()
{
    const auto wanted = std::ranges::find(m_racks, m_wantedRack, &FoldedRack::name);
    m_unfolded = wanted == m_racks.end() ? nullptr : &*wanted;
    const auto current = m_unfolded ? wanted - m_racks.begin() : m_currentRack;
    m_currentRack = current < std::ssize(m_racks) ? static_cast<int>(current) : 0;
    // The right margin is as wide as the scroll bar, so that the bar's coming and going changes nothing.
    const QSize area = size().shrunkBy(mapMargins) - QSize(0, trail().height());
    m_grid = NodeGrid(area, tileCount());
    verticalScrollBar()->setRange(0, std::max(0, m_grid.height() - area.height()));
    verticalScrollBar()->setPageStep(area.height());
    verticalScrollBar()->setSingleStep(12);
    viewport()->update();
}

const NodeRow* NodeMap::selectedNode() const
{
    const auto* id = std::get_if<NodeId>(&m_state.selection());
    return id && m_cluster ? findNodeIn(*m_cluster, *id) : nullptr;
}

std::optional<int> NodeMap::selectedIndex() const
{
    const NodeRow* node = selectedNode();
    if (!node || showsRacks() || (m_unfolded && m_unfolded->name != node->rack)) {
        return std::nullopt;
    }
    const auto position = static_cast<int>(node - m_cluster->nodes.data());
    return m_unfolded ? static_cast<int>(std::ranges::find(m_unfolded->nodes, position) - m_unfolded->nodes.begin())
                      : position;
}

void NodeMap::showSelection()
{
    if (const NodeRow* node = selectedNode()) {
        unfold(node->rack);
    }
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
    for (int index = first; index < tileCount() && tileRect(index).top() < height(); ++index) {
        if (showsRacks()) {
            paintRack(painter, tiles, index);
        } else {
            paintNode(painter, tiles, index);
        }
    }
    if (!m_racks.empty()) {
        paintTrail(painter);
    }
    if (const auto index = showsRacks() && showsKeyboardFocus(*this) ? m_currentRack : selectedIndex()) {
        paintBox(painter, tileRect(*index).adjusted(-2, -2, 1, 1), Qt::transparent, theme().text, 2);
        paintBox(painter, tileRect(*index).adjusted(-3, -3, 2, 2), Qt::transparent, theme().accent, 3);
    }
    QStyleOption option;
    option.initFrom(this);
    paintFocus(painter, option);
}

void NodeMap::paintNode(QPainter& painter, NodePainter& tiles, int index) const
{
    if (m_grid.showsContainers()) {
        tiles.paintContainers(tileRect(index), nodeAt(index));
    } else {
        tiles.paintSummary(tileRect(index), nodeAt(index));
    }
    if (!m_state.atRisk().empty()) {
        tiles.paintRisk(tileRect(index), nodeAt(index), m_state.atRisk(), !m_grid.showsContainers());
    }
    m_fits.paint(painter, tileRect(index), nodeAt(index), m_grid.showsContainers());
}

void NodeMap::paintRack(QPainter& painter, NodePainter& tiles, int index) const
{
    const FoldedRack& rack = m_racks[index];
    tiles.paintRack(tileRect(index), rack);
    if (std::ranges::any_of(rack.nodes, [this](int node) { return m_fits.fitsOn(m_cluster->nodes[node]); })) {
        paintBox(painter, tileRect(index), Qt::transparent, theme().accent, 0);
    }
    for (std::size_t at = 0; !m_state.atRisk().empty() && at < rack.nodes.size(); ++at) {
        tiles.paintRisk(tileRect(index), m_cluster->nodes[rack.nodes[at]], m_state.atRisk(), true);
    }
}

void NodeMap::paintTrail(QPainter& painter) const
{
    painter.fillRect(trail(), theme().panel);
    QRect line = trail().adjusted(mapMargins.left(), 0, -mapMargins.left(), 0);
    int warned = 0;
    for (const FoldedRack& rack : m_racks) {
        warned += rack.warnedContainers;
    }
    if (warned > 0) {
        const int taken = paintText(painter, line, tr("%1 warned in all").arg(formatCount(warned)), TextStyle::Small,
                                    theme().text, Qt::AlignRight);
        painter.fillRect(line.right() - taken - 13, line.center().y() - 1, 9, 4, theme().preemption);
        line.setRight(line.right() - taken - 20);
    }
    if (m_unfolded) {
        lineIcon("chevron-up", QPalette::Link).paint(&painter, line.left() - 2, line.center().y() - 6, 14, 14);
        paintText(painter, line.adjusted(14, 0, 0, 0), QString::fromStdString(m_unfolded->name), TextStyle::SmallStrong,
                  theme().accent);
    } else {
        paintText(painter, line, tr("%Ln rack(s)", nullptr, static_cast<int>(m_racks.size())), TextStyle::Small,
                  theme().muted);
    }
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
    for (const NodeStretch& stretch : stretchesOf(nodeAt(index))) {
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
    if (trail().contains(event->pos())) {
        unfold({});
        return;
    }
    const auto index = m_grid.indexAt(event->pos() - origin());
    if (!index) {
        m_state.select({});
        return;
    }
    if (showsRacks()) {
        unfold(m_racks[*index].name);
        return;
    }
    const bool again = index == selectedIndex() && event->button() == Qt::LeftButton;
    if (const ContainerCell* container = again ? containerAt(*index, event->pos()) : nullptr) {
        m_state.select(container->id);
    } else {
        m_state.select(nodeAt(*index).id);
    }
}

void NodeMap::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, int> moves{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -m_grid.columns()}, {Qt::Key_Down, m_grid.columns()}};
    const int key = event->key();
    if (showsRacks() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        unfold(m_racks[m_currentRack].name);
    } else if (m_unfolded && (key == Qt::Key_Backspace || key == Qt::Key_Escape)) {
        unfold({});
    } else if (!moves.contains(key) || nodeCount() == 0) {
        QAbstractScrollArea::keyPressEvent(event);
    } else if (showsRacks()) {
        m_currentRack = std::clamp(m_currentRack + moves[key], 0, tileCount() - 1);
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        viewport()->update();
    } else if (const int next = selectedIndex() ? *selectedIndex() + moves[key] : 0; next >= 0 && next < tileCount()) {
        m_state.select(nodeAt(next).id);
    }
}

QString NodeMap::toolTipAt(QPoint point) const
{
    if (trail().contains(point)) {
        return m_unfolded ? tr("Click to see all racks (Backspace)") : tr("Click a rack to see its nodes (Enter)");
    }
    const auto index = m_grid.indexAt(point - origin());
    if (!index) {
        return {};
    }
    if (showsRacks()) {
        return plainToolTip(describeRack(m_racks[*index]).join(u'\n'));
    }
    const NodeRow& node = nodeAt(*index);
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
