#pragma once

#include "core/session/frame_request.h"

#include <QObject>

#include <optional>
#include <set>
#include <vector>

namespace yarnscope {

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
    /// The widest view: the extent, or the first minute.
    [[nodiscard]] TimeRange wholeRange() const;

    /// Never empty. While the whole run is shown, it grows with the run.
    [[nodiscard]] TimeRange visibleRange() const { return m_visible; }
    [[nodiscard]] bool showsWholeRun() const { return m_wholeRun; }
    /// Leaves live mode. `zoomBack` returns to the range before.
    void setVisibleRange(TimeRange range);
    /// The same for a drag under way, whose steps are not worth returning to.
    void adjustVisibleRange(TimeRange range);
    /// A factor below 1 zooms in. The anchor keeps its place; while live and running, the right edge does.
    void zoom(double factor, Millis anchor);
    /// Leaves live mode.
    void pan(Millis by);
    void showWholeRun();
    void zoomBack();
    /// Asks for the visible range in a way that stays the same while the view follows the run.
    [[nodiscard]] Viewport viewport(int pixels) const;

    /// Whether "now" moves on.
    void setRunning(bool running) { m_running = running; }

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
    /// Each puts one end of that range on the playhead. The other stays if it can, and else goes to the run's edge.
    void markFromPlayhead();
    void markToPlayhead();

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    /// What our engine expects the coming preemption round of a real cluster to choose.
    [[nodiscard]] const std::set<ContainerId>& atRisk() const { return m_atRisk; }
    void setAtRisk(const std::set<ContainerId>& containers);

signals:
    void extentChanged();
    void visibleRangeChanged();
    void followsLiveChanged();
    void playheadChanged();
    void hoverTimeChanged();
    void markedRangeChanged();
    void selectionChanged();
    void atRiskChanged();

private:
    template <class Value>
    void change(Value& member, const Value& value, void (ViewState::*changed)());
    void show(TimeRange range);
    void rememberRange();

    TimeRange m_extent;
    TimeRange m_visible;
    std::vector<TimeRange> m_earlierRanges;
    bool m_wholeRun = true;
    bool m_live = true;
    bool m_running = false;
    Millis m_playhead{};
    std::optional<Millis> m_hover;
    std::optional<TimeRange> m_marked;
    Selection m_selection;
    std::set<ContainerId> m_atRisk;
};

} // namespace yarnscope
