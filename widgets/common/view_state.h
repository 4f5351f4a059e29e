#pragma once

#include "core/model/ids.h"
#include "core/model/time.h"

#include <QObject>

#include <optional>
#include <variant>
#include <vector>

namespace yarnscope {

using Selection = std::variant<std::monostate, QueueId, NodeId, ApplicationId, ContainerId>;

/// What all views share: the time they show, the cursor and the selection. Views change it and observe it, and never
/// signal each other. A signal is sent only for a real change.
class ViewState : public QObject {
    Q_OBJECT

public:
    explicit ViewState(QObject* parent = nullptr);

    /// For a new run: whole run in view, live, nothing selected.
    void reset();

    /// What the run covers so far; its end is "now". The window sets it with each frame.
    [[nodiscard]] TimeRange extent() const { return m_extent; }
    void setExtent(TimeRange extent);

    /// Never empty. While the whole run is shown, it grows with the run.
    [[nodiscard]] TimeRange visibleRange() const { return m_visible; }
    [[nodiscard]] bool showsWholeRun() const { return m_wholeRun; }
    /// Leaves live mode. `zoomBack` returns to the range before.
    void setVisibleRange(TimeRange range);
    /// A factor below 1 zooms in. The anchor keeps its place; while live, the right edge does.
    void zoom(double factor, Millis anchor);
    /// Leaves live mode.
    void pan(Millis by);
    void showWholeRun();
    void zoomBack();

    /// While live, the playhead and the right edge stay on "now".
    [[nodiscard]] bool followsLive() const { return m_live; }
    void followLive();

    /// The moment that the tree, the map, the tables and the inspector show.
    [[nodiscard]] Millis playhead() const { return m_playhead; }
    /// Leaves live mode, and brings the time into view.
    void setPlayhead(Millis time);

    [[nodiscard]] std::optional<Millis> hoverTime() const { return m_hover; }
    void setHoverTime(std::optional<Millis> time);

    /// The range that the user dragged out.
    [[nodiscard]] std::optional<TimeRange> markedRange() const { return m_marked; }
    void setMarkedRange(std::optional<TimeRange> range);

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

signals:
    void extentChanged();
    void visibleRangeChanged();
    void followsLiveChanged();
    void playheadChanged();
    void hoverTimeChanged();
    void markedRangeChanged();
    void selectionChanged();

private:
    template <class Value>
    void change(Value& member, const Value& value, void (ViewState::*changed)());
    [[nodiscard]] TimeRange wholeRange() const;
    void show(TimeRange range);
    void rememberRange();

    TimeRange m_extent;
    TimeRange m_visible;
    std::vector<TimeRange> m_earlierRanges;
    bool m_wholeRun = true;
    bool m_live = true;
    Millis m_playhead{};
    std::optional<Millis> m_hover;
    std::optional<TimeRange> m_marked;
    Selection m_selection;
};

} // namespace yarnscope
