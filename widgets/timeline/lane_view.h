#pragma once

#include "core/session/frame.h"
#include "widgets/common/time_scale.h"
#include "widgets/timeline/lane_layout.h"

#include <QAbstractScrollArea>
#include <QImage>

namespace yarnscope {

class TimeKeys;
class ViewState;

/// The timeline's rows. It keeps their picture, so that a cursor that moves costs only a copy.
class LaneView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LaneView(ViewState& state, QWidget* parent = nullptr);

    void setFrame(const FramePtr& frame);
    void setGrouping(Grouping grouping);
    void setOnlyPreempted(bool only);
    void setRowSize(RowSize size);

    [[nodiscard]] TimelineRows wantedRows() const;
    /// The middle of a row at a time, in the viewport.
    [[nodiscard]] QPoint pointOf(int row, Millis time) const;

signals:
    void wantedRowsChanged();
    void pictureWanted();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// Null until there is one in the chosen grouping, and of the chosen containers.
    [[nodiscard]] const Timeline* timeline() const;
    [[nodiscard]] TimeScale timeScale() const;
    [[nodiscard]] int topOf(int row) const;
    [[nodiscard]] int rowAt(int y) const;
    [[nodiscard]] LaneHit hitUnder(QPoint position) const;
    [[nodiscard]] QString emptyText() const;
    /// What is selected, or else the rack that the keyboard is on.
    [[nodiscard]] LaneHit current() const;
    void addKeys();
    void copyAsTable() const;
    void redraw();
    void drawPicture();
    void updateLayout();
    void updateScrollRange(const Timeline* previous);
    void showSelection();
    void reveal(int row);
    void click(QPoint position);
    void doubleClick(QPoint position);
    void toggleLanes(const TimelineGroup& group);
    void foldRack(const std::string& name);
    void keepRackOpen(const TimelineGroup& group);
    void goTo(const LaneHit& stop);
    void stepAlongRow(int direction);
    void stepAcrossRows(int direction);

    ViewState& m_state;
    TimeKeys* m_keys;
    QAction* m_unfold = nullptr;
    FramePtr m_frame;
    Grouping m_grouping = Grouping::ByNode;
    bool m_onlyPreempted = false;
    RowSize m_rowSize = RowSize::Compact;
    /// It never falls during a run, so that rows do not change height back and forth.
    int m_mostLanes = 0;
    LaneLayout m_layout;
    std::vector<Selection> m_expanded;
    std::vector<std::string> m_openRacks;
    std::optional<std::string> m_currentRack;
    /// How far down the view was when its layout changed, until rows in the new layout have come.
    std::optional<double> m_scrolledShare;
    /// Another view has selected something, whose row a coming frame will tell.
    bool m_awaitsSelectedRow = false;
    QImage m_picture;
    bool m_stale = true;
};

} // namespace yarnscope
