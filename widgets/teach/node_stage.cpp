#include "widgets/teach/node_stage.h"

#include "core/wording/units.h"
#include "widgets/common/painting.h"

#include <QPainter>

#include <span>

namespace yarnscope {

namespace {

constexpr double blockMotionMillis = 350;

/// A name on a plate, which can be read over stripes and over other blocks.
void paintPlate(QPainter& painter, const QRectF& area, const QString& text, double pixels, const QColor& outline)
{
    const StageText pen{pixels, theme().text, true, Qt::AlignHCenter};
    QRectF plate(0, 0, std::min(pen.widthOf(text) + pixels, area.width()), std::min(pixels * 1.4, area.height()));
    plate.moveCenter(area.center());
    paintBox(painter, plate, theme().surface, outline, plate.height() / 2);
    pen.paint(painter, plate, text);
}

/// Without its domain and port, which leave no room for what tells it from the others.
QString stageNameOf(const NodeRow& node)
{
    const QString host = QString::fromStdString(node.name).section(u':', 0, 0);
    return !host.isEmpty() && host.front().isLetter() ? host.section(u'.', 0, 0) : host;
}

} // namespace

NodeStage::NodeStage(const Scene& scene, const StageFacts& facts, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_facts(facts)
{
    setAccessibleName(tr("Nodes and their containers"));
    m_ticks.setInterval(std::chrono::milliseconds(25));
    connect(&m_ticks, &QTimer::timeout, this, &NodeStage::tick);
}

void NodeStage::refresh()
{
    const bool wasEmpty = m_nodes.empty();
    const std::span nodes = m_scene.cluster ? std::span(m_scene.cluster->nodes) : std::span<const NodeRow>();
    m_nodes.resize(std::min(nodes.size(), mostNodes));
    QStringList lines{m_scene.cluster ? summary() : QString()};
    m_hasRacks = std::ranges::any_of(nodes, [&](const NodeRow& node) { return node.rack != nodes.front().rack; });
    m_hasKinds = false;
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        m_nodes[index].take(nodes[index], m_scene);
        m_nodes[index].advance(wasEmpty ? 1 : 0);
        m_hasKinds = m_hasKinds || !kindOf(nodes[index]).isEmpty();
        QStringList parts{QString::fromStdString(nodes[index].name), roomOn(nodes[index])};
        for (const ContainerCell& cell : nodes[index].containers) {
            if (cell.warned) {
                parts += tr("%1 warned, %2 left").arg(m_scene.nameOf(cell.id.application), countdownOf(cell.id));
            }
        }
        lines += parts.join(QStringLiteral(", "));
    }
    setAccessibleDescription(lines.join(u'\n'));
    if (!m_ticks.isActive() && std::ranges::any_of(m_nodes, &NodeBlocks::isMoving)) {
        m_sinceTick.start();
        m_ticks.start();
    }
    update();
}

void NodeStage::tick()
{
    const double part = static_cast<double>(m_sinceTick.restart()) / blockMotionMillis;
    for (NodeBlocks& node : m_nodes) {
        node.advance(part);
    }
    if (std::ranges::none_of(m_nodes, &NodeBlocks::isMoving)) {
        m_ticks.stop();
    }
    update();
}

QString NodeStage::countdownOf(const ContainerId& container) const
{
    const auto deadline = m_facts.deadlines.find(container);
    if (deadline == m_facts.deadlines.end()) {
        return {};
    }
    return tr("%1 s").arg(
        std::chrono::ceil<std::chrono::seconds>(std::max(deadline->second - m_scene.now, Millis{})).count());
}

QString NodeStage::summary() const
{
    const ClusterView& cluster = *m_scene.cluster;
    const ContainerTotals totals = cluster.queues.empty() ? ContainerTotals{} : cluster.queues.front().totals;
    QStringList parts;
    if (cluster.nodes.size() > mostNodes) {
        parts += tr("First %1 of %2 nodes").arg(formatCount(mostNodes), formatCount(std::ssize(cluster.nodes)));
    }
    if (totals.nodeLocal + totals.rackLocal > 0) {
        parts += tr("In all: node-local %1 · rack-local %2 · off-switch %3")
                     .arg(formatCount(totals.nodeLocal), formatCount(totals.rackLocal), formatCount(totals.offSwitch));
    }
    if (totals.warned + totals.killed > 0 || cluster.preemptionEnabled == true) {
        const auto countOf = [&](Aspect aspect, std::int64_t count) {
            return cluster.sight.untold.has(aspect) ? tr("unknown", "a count") : formatCount(count);
        };
        parts += tr("Warned %1 · killed %2")
                     .arg(countOf(Aspect::Warnings, totals.warned), countOf(Aspect::Kills, totals.killed));
    }
    if (cluster.preemptionEnabled == false) {
        parts += tr("Preemption is off");
    }
    return parts.join(QStringLiteral("   |   "));
}

QString NodeStage::kindOf(const NodeRow& node) const
{
    if (node.partition == defaultPartition) {
        return m_hasRacks ? QString::fromStdString(node.rack) : QString();
    }
    const PartitionRecord& partition = m_scene.cluster->partitions[indexOf(node.partition)];
    return (partition.exclusive ? tr("%1, exclusive") : tr("%1, shared")).arg(QString::fromStdString(partition.name));
}

QString NodeStage::roomOn(const NodeRow& node) const
{
    if (node.removed) {
        return tr("lost");
    }
    if (node.capacity.isZero()) {
        return tr("size unknown");
    }
    const QString free = formatMemory((node.capacity - node.used).memoryMiB());
    return std::ranges::any_of(node.containers, &ContainerCell::reservation) ? tr("%1 reserved").arg(free)
                                                                             : tr("%1 free").arg(free);
}

void NodeStage::paintBlock(QPainter& painter, QRectF area, const NodeBlocks::Block& block) const
{
    constexpr double drop = 70;
    constexpr double smallestType = 11;
    const double away = 1 - block.presence;
    const double gap = area.height() > 8 ? 1 : 0;
    area.adjust(0, gap, 0, -gap);
    area.translate(0, -drop * away * away);
    painter.setOpacity(block.presence);
    paintBox(painter, area, block.colour, {}, std::min(5.0, area.height() / 3));
    const double pixels = std::min({19.0, area.height() * 0.72, area.width() / 5});
    const QString name = block.cell.master ? QStringLiteral("★ ") + block.name : block.name;
    if (block.cell.warned) {
        painter.setBrush(warningStripes(theme().preemption));
        painter.setPen(QPen(block.colour, 3 * gap));
        painter.drawRoundedRect(area.adjusted(gap, gap, -gap, -gap), 4, 4);
        // The countdown is what the room watches, so it stays legible however small the block is.
        const QString countdown = countdownOf(block.cell.id);
        const bool isRoomy = area.width() >= 120 && area.height() >= 24;
        if (!countdown.isEmpty()) {
            paintPlate(painter, area.adjusted(4, -4, -4, 4), countdown, isRoomy ? 22 : 14, theme().preemption);
        }
    } else if (pixels >= smallestType) {
        StageText pen{pixels, labelColourOn(block.colour), block.cell.master, Qt::AlignHCenter};
        const QRectF room = area.adjusted(3, 0, -3, 0);
        const double fitting = std::floor(pixels * room.width() / std::max(1.0, pen.widthOf(name)));
        pen.pixels = std::clamp(fitting, std::max(smallestType, pixels * 0.75), pixels);
        pen.paint(painter, room, name);
    }
    painter.setOpacity(1);
}

void NodeStage::paintReservation(QPainter& painter, const QRectF& area, double freeHeight,
                                 const ContainerCell& reservation) const
{
    const QColor colour = theme().queueLine(m_scene.cluster->queues[indexOf(reservation.queue)].colour);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 4, Qt::DotLine, Qt::FlatCap));
    painter.drawRoundedRect(area, 5, 5);
    // Below the free room the plate would cover a container's name. The line under the node says it too.
    if (const QRectF plate(area.left(), area.top() + 6, area.width(), 28); plate.bottom() <= area.top() + freeHeight) {
        paintPlate(painter, plate, tr("reserved"), std::min(18.0, area.width() / 6), colour);
    }
}

void NodeStage::paintNode(QPainter& painter, const QRectF& cell, std::size_t index, std::int64_t largest) const
{
    const NodeRow& node = m_scene.cluster->nodes[index];
    const double pixels = std::clamp(std::min(cell.width() / 5.4, cell.height() / 9), 11.0, 19.0);
    const double lineHeight = pixels * 1.3;
    const int lines = 2 + (m_hasKinds ? 1 : 0) + (m_scene.cluster->dominant ? 1 : 0);
    QRectF line(cell.left() - 3, cell.bottom() - (lines * lineHeight), cell.width() + 6, lineHeight);
    const double floor = line.top() - 8;
    const auto write = [&](const QString& text, const StageText& pen) {
        StageText fitted = pen;
        fitted.pixels = std::clamp(std::floor(pen.pixels * line.width() / std::max(1.0, pen.widthOf(text))),
                                   pen.pixels * 0.8, pen.pixels);
        fitted.paint(painter, line, text);
        line.translate(0, lineHeight);
    };
    const StageText quiet{pixels - 2, node.removed ? theme().error : theme().muted, false, Qt::AlignHCenter};
    write(stageNameOf(node), {pixels, theme().text, true, Qt::AlignHCenter});
    write(roomOn(node), quiet);
    if (m_scene.cluster->dominant && !node.removed) {
        write(tr("vcores free: %1").arg(formatCount((node.capacity - node.used).vcores())), quiet);
    }
    if (m_hasKinds) {
        write(kindOf(node), {pixels - 2, theme().text, false, Qt::AlignHCenter});
    }

    const double perMiB = (floor - cell.top() - 4) / static_cast<double>(largest);
    const auto areaOf = [&](double from, std::int64_t size) {
        const double height = static_cast<double>(size) * perMiB;
        return QRectF(cell.left() + 4, floor - (from * perMiB) - height, cell.width() - 8, height);
    };
    const QRectF column = areaOf(0, node.capacity.memoryMiB()).adjusted(-4, -3, 4, 3);
    paintBox(painter, column, node.removed ? theme().errorSurface : theme().panel,
             node.removed ? theme().error : theme().border, 7);
    for (const bool warned : {false, true}) {
        for (const NodeBlocks::Block& block : m_nodes[index].blocks()) {
            if (block.cell.warned == warned) {
                paintBlock(painter, areaOf(block.drawnAt, block.cell.size.memoryMiB()), block);
            }
        }
    }
    for (const ContainerCell& held : node.containers) {
        if (held.reservation) {
            const auto from = static_cast<double>((node.capacity - held.size).memoryMiB());
            paintReservation(painter, areaOf(from, held.size.memoryMiB()).adjusted(-3, -2, 3, 0),
                             static_cast<double>((node.capacity - node.used).memoryMiB()) * perMiB, held);
        }
    }
}

void NodeStage::paintEvent(QPaintEvent*)
{
    if (!m_scene.cluster) {
        return;
    }
    const double scale = stageScale(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    const QRectF heading(20, 6, (width() / scale) - 40, 30);
    const double taken = StageText{17, theme().text, false, Qt::AlignRight}.paint(painter, heading, summary());
    const QString key = m_nodes.empty() ? tr("The cluster has no nodes.") : tr("A block is a container, ★ a master");
    if (const StageText pen{17, theme().muted}; pen.widthOf(key) < heading.width() - taken - 16) {
        pen.paint(painter, heading, key);
    }

    constexpr std::size_t mostInRow = 10;
    constexpr double widest = 190;
    const std::size_t rows = (m_nodes.size() + mostInRow - 1) / mostInRow;
    if (rows == 0) {
        return;
    }
    const std::size_t columns = (m_nodes.size() + rows - 1) / rows;
    const double gap = columns > 6 ? 8 : 14;
    const QSizeF pitch(std::min(widest, (heading.width() + gap) / static_cast<double>(columns)),
                       ((height() / scale) - heading.bottom() - 4) / static_cast<double>(rows));
    const double left = heading.center().x() - (((pitch.width() * static_cast<double>(columns)) - gap) / 2);
    std::int64_t largest = 1;
    for (const NodeRow& node : std::span(m_scene.cluster->nodes).first(m_nodes.size())) {
        largest = std::max(largest, node.capacity.memoryMiB());
    }
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        const std::size_t row = index / columns;
        const QPointF corner(left + (pitch.width() * static_cast<double>(index % columns)),
                             heading.bottom() + 4 + (pitch.height() * static_cast<double>(row)));
        paintNode(painter, {corner, pitch - QSizeF(gap, 8)}, index, largest);
    }
}

} // namespace yarnscope
