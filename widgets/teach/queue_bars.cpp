#include "widgets/teach/queue_bars.h"

#include "core/wording/units.h"
#include "widgets/common/painting.h"

#include <QPaintEvent>
#include <QPainter>

#include <span>

namespace yarnscope {

namespace {

constexpr double gaugeHeight = 92;
constexpr double gaugeMargin = 20;

QString usedOfTotal(const QueueGauge& gauge)
{
    return gauge.type == 0 ? formatMemoryOf(gauge.used, gauge.total)
                           : QStringLiteral("%1 / %2").arg(formatCount(gauge.used), formatCount(gauge.total));
}

} // namespace

QueueBars::QueueBars(const Scene& scene, const StageFacts& facts, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_facts(facts)
{
    setAccessibleName(tr("Queue bars"));
}

void QueueBars::refresh()
{
    constexpr std::size_t mostSpoken = 20;
    m_gauges = m_scene.cluster ? queueGaugesOf(*m_scene.cluster, m_facts) : std::vector<QueueGauge>();
    QStringList lines;
    for (const QueueGauge& gauge : std::span(m_gauges).first(std::min(m_gauges.size(), mostSpoken))) {
        QStringList parts{QString::fromStdString(m_scene.cluster->queues[indexOf(gauge.queue)].name), remarkOn(gauge),
                          usedOfTotal(gauge)};
        for (const auto& [mark, amount] : limitsOf(gauge)) {
            parts += captionOf(mark, amount, gauge.type);
        }
        parts.removeAll(QString());
        lines += parts.join(QStringLiteral(", "));
    }
    setAccessibleDescription(lines.join(u'\n'));
    setFixedHeight(qRound(static_cast<double>(m_gauges.size()) * gaugeHeight * stageScale(*this)));
    update();
}

QueueBars::Limits QueueBars::limitsOf(const QueueGauge& gauge)
{
    Limits limits;
    for (const auto& [mark, amount] : {std::pair{Mark::Guarantee, gauge.guarantee},
                                       {Mark::UserLimit, gauge.userLimit},
                                       {Mark::Maximum, gauge.maximum}}) {
        if (amount) {
            limits.emplace_back(mark, *amount);
        }
    }
    return limits;
}

QString QueueBars::captionOf(Mark mark, std::int64_t amount, std::size_t type)
{
    const std::array captions{tr("guarantee %1"), tr("user limit %1"), tr("maximum %1")};
    return captions.at(indexOf(mark)).arg(formatAmount(amount, type));
}

QString QueueBars::remarkOn(const QueueGauge& gauge) const
{
    const ClusterView& cluster = *m_scene.cluster;
    const QueueRow& queue = cluster.queues[indexOf(gauge.queue)];
    QStringList parts;
    if (gauge.partition != defaultPartition) {
        parts += tr("on %1").arg(QString::fromStdString(cluster.partitions[indexOf(gauge.partition)].name));
    }
    if (cluster.dominant) {
        parts += QStringList{tr("memory"), tr("vcores")}.value(static_cast<qsizetype>(gauge.type),
                                                               QString::fromStdString(cluster.types.names[gauge.type]));
    }
    if (queue.state != QueueState::Running) {
        parts += tr("stopped");
    }
    const bool holdsMastersBack = std::ranges::any_of(m_scene.actors, [&](const auto& actor) {
        const ApplicationRecord& application = *actor.second.application;
        return application.queue == gauge.queue && application.phase == ApplicationPhase::Waiting;
    });
    if (const auto share = queue.shares.find(gauge.partition); holdsMastersBack && gauge.type == 0 &&
                                                               share != queue.shares.end() &&
                                                               share->second.masterLimit && share->second.masterUsed) {
        parts +=
            tr("masters %1")
                .arg(formatMemoryOf(share->second.masterUsed->memoryMiB(), share->second.masterLimit->memoryMiB()));
    }
    return parts.join(QStringLiteral(" · "));
}

void QueueBars::paintMark(QPainter& painter, Mark mark, double x, double top, double bottom)
{
    const QColor ink = theme().text;
    if (mark == Mark::Guarantee) {
        painter.fillRect(QRectF(x - 2.5, top, 5, bottom - top), theme().panel);
        painter.fillRect(QRectF(x - 1.5, top, 3, bottom - top), ink);
        return;
    }
    if (mark == Mark::UserLimit) {
        painter.setPen(QPen(theme().panel, 1));
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({{x - 8, top - 1}, {x + 8, top - 1}, {x, top + 12}}));
        return;
    }
    painter.setPen(QPen(ink, 2.5, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawPolyline(QPolygonF({{x - 7, top}, {x + 1, top}, {x + 1, bottom}, {x - 7, bottom}}));
}

void QueueBars::paintTitle(QPainter& painter, const QRectF& line, const QueueGauge& gauge) const
{
    const QString name = QString::fromStdString(m_scene.cluster->queues[indexOf(gauge.queue)].name);
    const double amount = StageText{20, theme().text, true, Qt::AlignRight}.paint(painter, line, usedOfTotal(gauge));
    const QRectF rest = line.adjusted(0, 0, -amount - 12, 0);
    const double named = StageText{22, theme().text, true}.paint(painter, rest, name);
    StageText{18, theme().muted}.paint(painter, rest.adjusted(named + 10, 3, 0, 0), remarkOn(gauge));
}

void QueueBars::paintBar(QPainter& painter, const QRectF& bar, const QueueGauge& gauge) const
{
    const auto xOf = [&](std::int64_t amount) {
        const double share = static_cast<double>(amount) / static_cast<double>(std::max<std::int64_t>(gauge.total, 1));
        return bar.left() + (bar.width() * std::min(share, 1.0));
    };
    const auto between = [&](std::int64_t from, std::int64_t to) {
        return QRectF(QPointF(xOf(from), bar.top()), QPointF(xOf(to), bar.bottom()));
    };
    paintBox(painter, bar, Qt::transparent, theme().grid, 3);
    paintBox(painter, between(0, gauge.maximum.value_or(gauge.total)), theme().grid, {}, 3);
    std::int64_t filled = 0;
    for (const auto& [application, amount] : gauge.usedBy) {
        const QRectF part = between(filled, filled + amount);
        paintBox(painter, part.adjusted(0, 0, part.width() > 4 ? -1 : 0, 0), m_scene.colourOf(application, gauge.queue),
                 {}, 2);
        filled += amount;
    }
    if (gauge.reserved > 0) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme().queueLine(m_scene.cluster->queues[indexOf(gauge.queue)].colour), 2, Qt::DashLine));
        painter.drawRect(between(filled, filled + gauge.reserved).adjusted(1, 1, -1, -1));
    }
    for (const auto& [mark, amount] : limitsOf(gauge)) {
        if (amount <= gauge.total) {
            paintMark(painter, mark, xOf(amount), bar.top() - 4, bar.bottom() + 4);
        }
    }
}

void QueueBars::paintCaptions(QPainter& painter, QRectF line, const QueueGauge& gauge)
{
    constexpr double markWidth = 19;
    constexpr double smallestType = 12;
    const Limits limits = limitsOf(gauge);
    StageText pen{16, theme().text};
    const auto spare = [&] {
        double width = line.width();
        for (const auto& [mark, amount] : limits) {
            width -= markWidth + pen.widthOf(captionOf(mark, amount, gauge.type));
        }
        return width;
    };
    while (spare() < 12 && pen.pixels > smallestType) {
        --pen.pixels;
    }
    const double gap = std::clamp(spare() / 2, 0.0, 20.0);
    for (const auto& [mark, amount] : limits) {
        paintMark(painter, mark, line.left() + (mark == Mark::Maximum ? 11 : 8), line.top() + 5, line.bottom() - 4);
        line.setLeft(line.left() + markWidth);
        line.setLeft(line.left() + pen.paint(painter, line, captionOf(mark, amount, gauge.type)) + gap);
    }
}

void QueueBars::paintEvent(QPaintEvent* event)
{
    const double scale = stageScale(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    const double width = (this->width() / scale) - (2 * gaugeMargin);
    const auto rowAt = [&](int y) { return static_cast<std::size_t>(std::max(0, y) / scale / gaugeHeight); };
    for (std::size_t row = rowAt(event->rect().top()); row <= rowAt(event->rect().bottom()) && row < m_gauges.size();
         ++row) {
        const double top = static_cast<double>(row) * gaugeHeight;
        paintTitle(painter, {gaugeMargin, top + 2, width, 28}, m_gauges[row]);
        paintBar(painter, {gaugeMargin, top + 36, width, 20}, m_gauges[row]);
        paintCaptions(painter, {gaugeMargin, top + 63, width, 22}, m_gauges[row]);
    }
}

} // namespace yarnscope
