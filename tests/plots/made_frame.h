#pragma once

#include "core/session/frame.h"
#include "widgets/common/view_state.h"

#include <QWidget>

#include <functional>

namespace yarnscope::testing {

inline constexpr QueueId batchQueue{1};
inline constexpr QueueId adhocQueue{2};
inline constexpr double gibibyte = 1024;

/// Ten minutes in columns of two seconds, on a cluster of 100 GiB. Batch holds all of it, until adhoc takes 40 GiB
/// at 05:00. Change the parts, then take a frame().
struct MadeFrame {
    MadeFrame();

    /// A leaf that uses so many GiB throughout.
    QueueId addQueue(const std::string& path, QueueId parent, double used);
    /// Also keeps the cluster's sum right.
    void setAmount(QueueId queue, Amount amount, const std::function<double(Millis)>& gibibytesAt);
    void count(QueueId queue, Tally tally, Millis time, double containers);
    [[nodiscard]] FramePtr frame() const;

    ClusterView cluster;
    SeriesSet series;
    Timeline timeline;
    Details details;
};

ContainerId containerNumber(int application, int number);
Span ranSpan(ContainerId container, QueueId queue, NodeId node, Millis start, Millis end);

/// Shows the panel at 850 pixels' width, with the frame's extent and the frame.
template <class Panel>
void present(Panel& panel, ViewState& state, const FramePtr& frame, int height = 300)
{
    panel.resize(850, height);
    panel.show();
    state.setExtent(frame->recorded);
    panel.setFrame(frame);
}

int pixelOf(const ViewState& state, Millis time);
QColor colourAt(QWidget& widget, QPoint point);
void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
          Qt::KeyboardModifiers modifiers = {});
void movePointer(QWidget* widget, QPoint to);
void turnWheel(QWidget* widget, QPoint at, QPoint notches, Qt::KeyboardModifiers modifiers = {});
/// As plain text.
QString toolTipAt(QWidget* widget, QPoint point);
/// How many paint events the widget and its children get from `change`, once all earlier ones are done.
int paintsCausedBy(QWidget& widget, const std::function<void()>& change);

} // namespace yarnscope::testing
