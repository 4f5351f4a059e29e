#pragma once

#include "widgets/common/time_scale.h"

#include <QObject>
#include <QPoint>

class QMouseEvent;
class QWheelEvent;
class QWidget;

namespace yarnscope {

class ViewState;

/// What mouse, wheel and touchpad do in every view of time: hover, zoom, pan, mark a range and scrub.
class TimePointer : public QObject {
    Q_OBJECT

public:
    /// What a plain drag does. On the playhead, it always scrubs.
    enum class Drag : std::uint8_t { Marks, Scrubs };

    /// `view` gives the scale its width. `surface` gets the events; it is the view, or its viewport.
    TimePointer(ViewState& state, QWidget* view, QWidget* surface, Drag drag = Drag::Marks);

signals:
    /// The left button went down and up in one place.
    void clicked(QPoint position);
    void doubleClicked(QPoint position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Undecided, Mark, Scrub, Pan };

    [[nodiscard]] TimeScale scale() const;
    /// Held within the view and the run.
    [[nodiscard]] Millis timeUnder(int x) const;
    [[nodiscard]] bool isOnPlayhead(int x) const;
    void press(const QMouseEvent& event);
    void move(QPoint position);
    void release(QPoint position);
    bool turnWheel(const QWheelEvent& event);
    void hover(int x);

    ViewState& m_state;
    QWidget* m_view;
    QWidget* m_surface;
    Drag m_drag;
    Gesture m_gesture = Gesture::None;
    QPoint m_pressedAt;
    Millis m_pressedTime{};
    bool m_pressedPlayhead = false;
};

} // namespace yarnscope
