#pragma once

#include "core/session/frame.h"
#include "widgets/common/time_scale.h"

#include <QWidget>

namespace yarnscope {

class ViewState;

/// The whole run in small, with a tick for each preemption and a window on the visible part.
/// Drag the window to pan, its edges to zoom, and anywhere else to draw a new one.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit OverviewStrip(ViewState& state, QWidget* parent = nullptr);

    void setFrame(const FramePtr& frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Grip : std::uint8_t { Outside, Start, End, Window };

    [[nodiscard]] TimeScale timeScale() const;
    [[nodiscard]] Grip gripAt(int x) const;
    void paintUsage(QPainter& painter, const SeriesSet& series, const QRect& area) const;
    void paintWindow(QPainter& painter, const QRect& area) const;

    struct Drag {
        Grip grip = Grip::Outside;
        int x = 0;
        Millis time{};
        TimeRange window;
        bool moved = false;
    };

    ViewState& m_state;
    FramePtr m_frame;
    std::optional<Drag> m_drag;
};

} // namespace yarnscope
