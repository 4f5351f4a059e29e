#include "widgets/timeline/time_ruler.h"

#include "core/wording/units.h"
#include "widgets/common/painting.h"
#include "widgets/common/shaped_text.h"
#include "widgets/common/time_cursors.h"
#include "widgets/common/time_pointer.h"
#include "widgets/common/view_state.h"

#include <QPainter>

namespace yarnscope {

namespace {

/// By the columns whose middle lies in the range, so to within a few pixels at either end.
double allocatedWithin(const SeriesSet& series, TimeRange range)
{
    if (range.start < series.start || range.end > series.timeOf(series.columns)) {
        return unknownValue;
    }
    double sum = 0;
    for (std::size_t column = 0; column < series.columns; ++column) {
        if (range.contains(series.timeOf(column) + (series.step / 2))) {
            sum += series.cluster.of(Tally::Allocated)[column];
        }
    }
    return sum;
}

} // namespace

TimeRuler::TimeRuler(ViewState& state, QWidget* parent) : QWidget(parent), m_state(state)
{
    setFont(themeFont(TextStyle::Small));
    setFixedHeight(fontMetrics().height() + 5);
    setAccessibleName(tr("Time ruler"));
    setToolTip(tr("Click or drag to move the playhead"));
    new TimePointer(state, this, this, TimePointer::Drag::Scrubs);
    repaintWithTimeCursors(this, state);
}

void TimeRuler::setSeries(const std::shared_ptr<const SeriesSet>& series)
{
    if (std::exchange(m_series, series) != series && m_state.markedRange()) {
        update();
    }
}

QString TimeRuler::markedText() const
{
    const auto marked = m_state.markedRange();
    if (!marked) {
        return {};
    }
    QString duration = formatDuration(marked->length());
    const double allocated = m_series ? allocatedWithin(*m_series, *marked) : unknownValue;
    if (std::isnan(allocated)) {
        return duration;
    }
    return tr("%1 · about %Ln container(s) allocated", nullptr, qRound(allocated)).arg(duration);
}

void TimeRuler::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const TimeScale scale = TimeScale::across(width(), m_state.visibleRange());
    const int lineHeight = fontMetrics().height();
    const auto placeOf = [&](const QString& text, int x, int padding) {
        const int textWidth = widthOfText(text, TextStyle::Small) + (2 * padding);
        return QRect(std::min(std::max(x - (textWidth / 2), 0), width() - textWidth), 1, textWidth, lineHeight);
    };

    QString flag;
    QRect flagPlace;
    if (const auto hover = m_state.hoverTime()) {
        flag = scale.millisPerPixel() < 100 ? formatPreciseClock(*hover) : formatClock(*hover);
        flagPlace = placeOf(flag, scale.pixelOf(*hover), 5);
    } else if (const auto marked = markedInView(m_state)) {
        flag = markedText();
        flagPlace = placeOf(flag, (scale.pixelOf(marked->start) + scale.pixelOf(marked->end)) / 2, 5);
    }

    const int widest = widthOfText(formatTick(scale.range.end, scale.lengthOf(80), scale.range.end), TextStyle::Small);
    for (const TimeTick& tick : timeTicks(scale, widest + 32)) {
        const int x = scale.pixelOf(tick.time);
        painter.fillRect(x, height() - 3, 1, 3, theme().border);
        if (const QRect place = placeOf(tick.label, x, 1); !place.intersects(flagPlace)) {
            paintText(painter, place, tick.label, TextStyle::Small, theme().muted, Qt::AlignHCenter);
        }
    }
    paintTimeCursors(painter, m_state, scale, height() - 4, height());
    if (const double x = scale.pixelOf(m_state.playhead()); scale.covers(x)) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawPolygon(QPolygonF({{x - 5, height() - 6.0}, {x + 5, height() - 6.0}, {x, height() + 1.0}}));
    }
    if (!flag.isEmpty()) {
        const bool hovers = m_state.hoverTime().has_value();
        paintBox(painter, flagPlace, hovers ? theme().grid : theme().accent, {}, 3);
        paintText(painter, flagPlace, flag, TextStyle::Small, hovers ? theme().text : theme().onAccent,
                  Qt::AlignHCenter);
    }
}

} // namespace yarnscope
