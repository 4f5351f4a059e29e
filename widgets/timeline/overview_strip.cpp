#include "widgets/timeline/overview_strip.h"

#include "widgets/common/painting.h"
#include "widgets/common/view_state.h"

#include <QMouseEvent>
#include <QPainter>

namespace yarnscope {

OverviewStrip::OverviewStrip(ViewState& state, QWidget* parent) : QWidget(parent), m_state(state)
{
    setFixedHeight(20);
    setMouseTracking(true);
    setAccessibleName(tr("Overview of the whole run"));
    setToolTip(
        tr("Memory in use, and a tick for each preemption.\nDrag to choose what is shown; double-click for all."));
    for (const auto changed :
         {&ViewState::extentChanged, &ViewState::visibleRangeChanged, &ViewState::playheadChanged}) {
        connect(&state, changed, this, qOverload<>(&QWidget::update));
    }
}

void OverviewStrip::setFrame(const FramePtr& frame)
{
    const FramePtr previous = std::exchange(m_frame, frame);
    if (!frame || !previous || frame->overview != previous->overview) {
        update();
    }
}

TimeScale OverviewStrip::timeScale() const
{
    return TimeScale::across(width(), m_state.wholeRange());
}

OverviewStrip::Grip OverviewStrip::gripAt(int x) const
{
    constexpr int reach = 4;
    const int left = timeScale().pixelOf(m_state.visibleRange().start);
    const int right = timeScale().pixelOf(m_state.visibleRange().end);
    if (m_state.showsWholeRun() || x < left - reach || x > right + reach) {
        return Grip::Outside;
    }
    // A narrow window is all handle, or it could never be moved.
    if (right - left < 4 * reach || (x > left + reach && x < right - reach)) {
        return Grip::Window;
    }
    return x <= left + reach ? Grip::Start : Grip::End;
}

void OverviewStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const TimeScale scale = timeScale();
    const QRect area(scale.left, 3, scale.width, height() - 4);
    paintText(painter, {8, area.top(), scale.left - 16, area.height()}, tr("Whole run"), TextStyle::Small,
              theme().muted, Qt::AlignRight);
    painter.fillRect(area, theme().panel);
    if (m_frame && m_frame->overview) {
        painter.setClipRect(area);
        paintUsage(painter, *m_frame->overview, area);
        painter.setClipping(false);
    }
    if (!m_state.showsWholeRun()) {
        paintWindow(painter, area);
    }
    painter.fillRect(scale.pixelOf(m_state.playhead()) - 1, area.top(), 2, area.height(), theme().accent);
}

void OverviewStrip::paintUsage(QPainter& painter, const SeriesSet& series, const QRect& area) const
{
    const TimeScale scale = timeScale();
    const std::vector<AmountColumn>& used = series.cluster.of(Amount::Used);
    double highest = 1;
    for (const AmountColumn& column : used) {
        highest = std::fmax(highest, column.mean);
    }
    const QColor fill = blend(theme().panel, theme().muted, 0.35);
    for (std::size_t column = 0; column < series.columns; ++column) {
        const int left = scale.pixelOf(series.timeOf(column));
        const int right = scale.pixelOf(std::min(series.timeOf(column + 1), m_frame->recorded.end));
        if (used[column].mean > 0 && right > left) {
            const int rise = static_cast<int>(std::ceil(used[column].mean / highest * (area.height() - 3)));
            painter.fillRect(left, area.bottom() + 1 - rise, right - left, rise, fill);
        }
    }
    const std::vector<double>& kills = series.cluster.of(Tally::Killed);
    double most = 1;
    for (const double count : kills) {
        most = std::fmax(most, count);
    }
    // Equal ticks that touch would only say that there were kills.
    const bool crowded = std::ranges::count_if(kills, [](double count) { return count > 0; }) * 8 > area.width();
    const int longest = area.height() / 2;
    for (std::size_t column = 0; column < series.columns; ++column) {
        if (kills[column] > 0) {
            const int length = crowded ? std::max(qRound(kills[column] / most * longest), 2) : longest;
            painter.fillRect(scale.pixelOf(series.timeOf(column)), area.top(), 2, length, theme().preemption);
        }
    }
}

void OverviewStrip::paintWindow(QPainter& painter, const QRect& area) const
{
    const int left = timeScale().pixelOf(m_state.visibleRange().start);
    const int right = timeScale().pixelOf(m_state.visibleRange().end);
    const QRect window = QRect(left, area.top(), right - left, area.height()).adjusted(-2, -1, 2, 1);
    QColor tint = theme().accent;
    tint.setAlphaF(0.2F);
    paintBox(painter, window, tint, theme().accent, 3);
    for (const int x : {window.left() - 1, window.right() - 1}) {
        paintBox(painter, QRect(x, area.top() + 3, 3, area.height() - 6), theme().accent, {}, 1);
    }
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    const int x = event->pos().x();
    if (event->button() == Qt::LeftButton && (timeScale().covers(x) || gripAt(x) != Grip::Outside)) {
        m_drag = Drag{.grip = gripAt(x), .x = x, .time = timeScale().timeAt(x), .window = m_state.visibleRange()};
    }
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    const TimeScale scale = timeScale();
    const int x = event->pos().x();
    if (!m_drag) {
        constexpr std::array cursors{Qt::ArrowCursor, Qt::SizeHorCursor, Qt::SizeHorCursor, Qt::OpenHandCursor};
        setCursor(cursors[indexOf(gripAt(x))]);
        return;
    }
    if (!m_drag->moved && std::abs(x - m_drag->x) < 3) {
        return;
    }
    const Millis time = scale.timeAt(std::clamp(x, scale.left, scale.right()));
    const Millis by = time - m_drag->time;
    TimeRange window{m_drag->window.start + by, m_drag->window.end + by};
    if (m_drag->grip != Grip::Window) {
        const Millis otherEdge = m_drag->grip == Grip::Start ? m_drag->window.end : m_drag->window.start;
        const Millis fixed = m_drag->grip == Grip::Outside ? m_drag->time : otherEdge;
        window = {std::min(fixed, time), std::max(fixed, time)};
    }
    if (std::exchange(m_drag->moved, true)) {
        m_state.adjustVisibleRange(window);
    } else {
        m_state.setVisibleRange(window);
    }
}

void OverviewStrip::mouseReleaseEvent(QMouseEvent*)
{
    const auto drag = std::exchange(m_drag, {});
    if (drag && !drag->moved && m_state.showsWholeRun()) {
        m_state.setPlayhead(drag->time);
    } else if (drag && !drag->moved && drag->grip == Grip::Outside) {
        const Millis start = drag->time - (drag->window.length() / 2);
        m_state.setVisibleRange({start, start + drag->window.length()});
    }
}

void OverviewStrip::mouseDoubleClickEvent(QMouseEvent*)
{
    m_state.showWholeRun();
}

} // namespace yarnscope
