#include "widgets/charts/chart_legend.h"

#include "core/wording/units.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/shaped_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace yarnscope {

namespace {

constexpr int swatchSize = 9;
constexpr int swatchRoom = swatchSize + 5;
constexpr int entryGap = 12;
constexpr int readingGap = 4;
constexpr int longestName = 110;
constexpr int overflowRoom = 24;

void paintSwatch(QPainter& painter, const QRect& area, Shape shape, const QColor& colour)
{
    switch (shape) {
    case Shape::Line:
        painter.fillRect(area.left(), area.center().y(), area.width(), 2, colour);
        break;
    case Shape::StripedBars:
        painter.fillRect(area, warningStripes(colour));
        break;
    case Shape::HollowBars:
        paintBox(painter, area, Qt::transparent, colour, 2);
        break;
    default:
        paintBox(painter, area, colour, {}, 2);
    }
}

} // namespace

ChartLegend::ChartLegend(QWidget* parent) : QWidget(parent)
{
    setFont(themeFont(TextStyle::Small));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setMouseTracking(true);
    setAccessibleName(tr("Legend"));
}

void ChartLegend::present(const ChartData& chart, const ChartCursor& cursor)
{
    std::vector<Entry> entries;
    QHash<QString, int> widths;
    QStringList lines;
    m_totalsNote.clear();
    for (const ChartSeries& series : chart.series) {
        const QString reading = readingOf(chart, series, cursor);
        lines += tr("%1: %2").arg(series.fullName, reading);
        if (!isGuide(series.shape)) {
            entries.push_back({series.name, reading, series.colour, series.shape, series.queue});
            widths[series.name] = std::max(m_readingWidths.value(series.name), widthOfText(reading, TextStyle::Small));
        }
        if (series.measure == Measure::Total || series.measure == Measure::Share) {
            m_totalsNote = tr("Containers are counted from %1 to %2.")
                               .arg(formatClock(cursor.summed.start), formatClock(cursor.summed.end));
        }
    }
    m_readingWidths = widths;
    setAccessibleDescription(lines.join(u'\n'));
    if (entries != m_entries) {
        m_entries = std::move(entries);
        update();
    }
}

std::vector<QRect> ChartLegend::places() const
{
    std::vector<int> widths;
    widths.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        widths.push_back(entryGap + swatchRoom + std::min(widthOfText(entry.name, TextStyle::Small), longestName) +
                         readingGap + m_readingWidths.value(entry.name));
    }
    // The last queues give way first, since they can be read in the queue tree too.
    int room = width();
    for (const bool ofQueue : {true, false}) {
        for (std::size_t at = widths.size(); at-- > 0 && std::reduce(widths.begin(), widths.end()) > room;) {
            if (!isBars(m_entries[at].shape) && m_entries[at].queue.has_value() == ofQueue) {
                widths[at] = 0;
                room = width() - overflowRoom;
            }
        }
    }
    std::vector<QRect> places;
    int x = room - std::reduce(widths.begin(), widths.end());
    for (const int entryWidth : widths) {
        const bool fits = entryWidth > 0 && x + entryGap >= 0;
        places.push_back(fits ? QRect(x + entryGap, 0, entryWidth - entryGap, height()) : QRect());
        x += entryWidth;
    }
    return places;
}

QRect ChartLegend::placeOf(QueueId queue) const
{
    const auto entry = std::ranges::find(m_entries, queue, &Entry::queue);
    return entry == m_entries.end() ? QRect() : places()[entry - m_entries.begin()];
}

std::optional<QueueId> ChartLegend::queueAt(QPoint position) const
{
    const auto entry = std::ranges::find_if(
        m_entries, [&](const Entry& one) { return one.queue && placeOf(*one.queue).contains(position); });
    return entry == m_entries.end() ? std::nullopt : entry->queue;
}

bool ChartLegend::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_entries.empty()) {
        return QWidget::event(event);
    }
    const QString text = (accessibleDescription() + u'\n' + m_totalsNote).trimmed();
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text), this);
    return true;
}

void ChartLegend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const std::vector<QRect> areas = places();
    for (std::size_t at = 0; at < areas.size(); ++at) {
        const Entry& entry = m_entries[at];
        if (areas[at].isEmpty()) {
            continue;
        }
        paintSwatch(painter, {areas[at].left(), (height() - swatchSize + 1) / 2, swatchSize, swatchSize}, entry.shape,
                    entry.colour);
        const int readingWidth = m_readingWidths.value(entry.name);
        paintText(painter, areas[at].adjusted(swatchRoom, 0, -readingWidth - readingGap + 1, 0), entry.name,
                  TextStyle::Small, theme().muted);
        paintText(painter, areas[at].adjusted(areas[at].width() - readingWidth, 0, 1, 0), entry.reading,
                  TextStyle::Small, theme().text);
    }
    const auto hidden = std::ranges::count_if(areas, &QRect::isEmpty);
    if (hidden > 0 && std::ranges::none_of(areas, [&](const QRect& area) { return area.right() >= width() - 1; })) {
        paintText(painter, rect(), u'+' + formatCount(hidden), TextStyle::Small, theme().muted, Qt::AlignRight);
    }
}

void ChartLegend::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(queueAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ChartLegend::mousePressEvent(QMouseEvent* event)
{
    if (const auto queue = queueAt(event->pos()); queue && event->button() == Qt::LeftButton) {
        emit queueClicked(*queue);
    }
}

} // namespace yarnscope
