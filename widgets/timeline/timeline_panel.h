#pragma once

#include "core/session/frame.h"
#include "core/session/frame_request.h"

#include <QWidget>

namespace yarnscope {

class LaneView;
class OverviewStrip;
class TimeRuler;
class ViewState;

/// The containers over time, by node or by application, under an overview of the whole run and a ruler.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(ViewState& state, QWidget* parent = nullptr);

    /// Null clears the timeline.
    void setFrame(const FramePtr& frame);
    [[nodiscard]] const TimelineRequest& request() const { return m_request; }
    [[nodiscard]] int overviewPixels() const { return m_request.viewport.pixels / 2; }

signals:
    /// Also for overviewPixels.
    void requestChanged();

protected:
    bool event(QEvent* event) override;

private:
    void updateRequest();

    ViewState& m_state;
    TimelineRequest m_request;
    OverviewStrip* m_overview;
    TimeRuler* m_ruler;
    LaneView* m_lanes;
};

} // namespace yarnscope
