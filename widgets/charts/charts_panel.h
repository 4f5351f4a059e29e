#pragma once

#include "core/session/frame.h"
#include "core/session/frame_request.h"

#include <QWidget>

class QComboBox;

namespace yarnscope {

class ChartView;
class Label;
class ViewState;

/// The charts above the timeline. Given the height, pending and reserved get a chart of their own.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(ViewState& state, QWidget* parent = nullptr);

    /// Null clears the charts.
    void setFrame(const FramePtr& frame);
    [[nodiscard]] const SeriesRequest& request() const { return m_request; }

signals:
    void requestChanged();

protected:
    bool event(QEvent* event) override;

private:
    void offerTypes(const ResourceTypes& types);
    void updateTitles();
    void updateRequest();

    ViewState& m_state;
    FramePtr m_frame;
    SeriesRequest m_request;
    ResourceTypes m_types{{}};
    QComboBox* m_type;
    Label* m_waitingTitle;
    Label* m_allocationsTitle;
    ChartView* m_usage;
    ChartView* m_waiting;
    ChartView* m_preemption;
    ChartView* m_allocations;
};

} // namespace yarnscope
