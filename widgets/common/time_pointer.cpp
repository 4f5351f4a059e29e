#include "widgets/common/time_pointer.h"

#include "widgets/common/view_state.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

#include <cmath>

namespace yarnscope {

TimePointer::TimePointer(ViewState& state, QWidget* view, QWidget* surface, Drag drag)
    : QObject(view), m_state(state), m_view(view), m_surface(surface), m_drag(drag)
{
    surface->setMouseTracking(true);
    surface->installEventFilter(this);
}

bool TimePointer::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent*>(event)->pos());
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent*>(event)->pos());
        return true;
    case QEvent::MouseButtonDblClick:
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->button() == Qt::LeftButton) {
            emit doubleClicked(mouse->pos());
        }
        return true;
    case QEvent::Wheel:
        return turnWheel(*static_cast<QWheelEvent*>(event));
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            m_state.zoom(std::exp(-pinch->value()), timeUnder(qRound(pinch->position().x())));
            return true;
        }
        return false;
    case QEvent::Leave:
        m_state.setHoverTime({});
        return false;
    default:
        return false;
    }
}

TimeScale TimePointer::scale() const
{
    return TimeScale::across(m_view->width(), m_state.visibleRange());
}

Millis TimePointer::timeUnder(int x) const
{
    const TimeScale now = scale();
    return std::min(now.timeAt(std::clamp(x, now.left, now.right())), m_state.extent().end);
}

bool TimePointer::isOnPlayhead(int x) const
{
    constexpr int reach = 3;
    return scale().covers(x) && std::abs(scale().pixelOf(m_state.playhead()) - x) <= reach;
}

void TimePointer::press(const QMouseEvent& event)
{
    m_pressedAt = event.pos();
    m_pressedTime = scale().timeAt(m_pressedAt.x());
    m_pressedPlayhead = isOnPlayhead(m_pressedAt.x());
    const bool left = event.button() == Qt::LeftButton;
    if (event.button() == Qt::MiddleButton || (left && event.modifiers().testFlag(Qt::ShiftModifier))) {
        m_gesture = Gesture::Pan;
        m_surface->setCursor(Qt::ClosedHandCursor);
    } else if (left && m_drag == Drag::Scrubs && m_pressedAt.x() >= scale().left) {
        m_gesture = Gesture::Scrub;
        move(m_pressedAt);
    } else if (left) {
        m_gesture = Gesture::Undecided;
    }
}

void TimePointer::move(QPoint position)
{
    const int x = position.x();
    if (m_gesture == Gesture::Undecided && scale().covers(m_pressedAt.x()) &&
        std::abs(x - m_pressedAt.x()) >= QApplication::startDragDistance() / 2) {
        m_gesture = m_pressedPlayhead ? Gesture::Scrub : Gesture::Mark;
    }
    switch (m_gesture) {
    case Gesture::Pan:
        m_state.pan(m_pressedTime - scale().timeAt(x));
        break;
    case Gesture::Scrub:
        m_state.setHoverTime({});
        m_state.setPlayhead(timeUnder(x));
        break;
    case Gesture::Mark: {
        const auto [start, end] = std::minmax({std::min(m_pressedTime, m_state.extent().end), timeUnder(x)});
        m_state.setMarkedRange(start < end ? std::optional(TimeRange{start, end}) : std::nullopt);
        m_state.setHoverTime({});
        break;
    }
    default:
        hover(x);
    }
}

void TimePointer::release(QPoint position)
{
    const Gesture ended = std::exchange(m_gesture, Gesture::None);
    m_surface->unsetCursor();
    if (ended == Gesture::Undecided) {
        emit clicked(position);
    }
}

bool TimePointer::turnWheel(const QWheelEvent& event)
{
    constexpr double zoomPerNotch = 0.8;
    constexpr double pixelsPerNotch = 80;
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const bool sideways = std::abs(notches.x()) > std::abs(notches.y());
    const int x = qRound(event.position().x());
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_state.zoom(std::pow(zoomPerNotch, notches.y()), timeUnder(x));
    } else if (sideways || event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_state.pan(scale().lengthOf(-pixelsPerNotch * (sideways ? notches.x() : notches.y())));
    } else {
        return false;
    }
    hover(x);
    return true;
}

void TimePointer::hover(int x)
{
    const Millis time = scale().timeAt(x);
    m_state.setHoverTime(scale().covers(x) && time <= m_state.extent().end ? std::optional(time) : std::nullopt);
    m_surface->setCursor(isOnPlayhead(x) ? Qt::SplitHCursor : Qt::ArrowCursor);
}

} // namespace yarnscope
