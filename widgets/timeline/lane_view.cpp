#include "widgets/timeline/lane_view.h"

#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/time_cursors.h"
#include "widgets/common/time_header.h"
#include "widgets/common/time_keys.h"
#include "widgets/common/time_pointer.h"
#include "widgets/common/view_state.h"
#include "widgets/timeline/lane_painter.h"
#include "widgets/timeline/lane_table.h"
#include "widgets/timeline/lane_texts.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace yarnscope {

namespace {

/// Above the first row, for the signs that reach beyond it.
constexpr int lanesPadding = 3;
/// The part of a name that unfolds its group.
constexpr int arrowRoom = 20;

} // namespace

LaneView::LaneView(ViewState& state, QWidget* parent)
    : QAbstractScrollArea(parent), m_state(state), m_keys(new TimeKeys(state, this))
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Container timeline"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(16);
    addKeys();
    updateLayout();

    const auto* pointer = new TimePointer(state, this, viewport());
    connect(pointer, &TimePointer::clicked, this, &LaneView::click);
    connect(pointer, &TimePointer::doubleClicked, this, &LaneView::doubleClick);
    repaintWithTimeCursors(viewport(), state);
    connect(&state, &ViewState::visibleRangeChanged, this, &LaneView::redraw);
    connect(&state, &ViewState::atRiskChanged, this, &LaneView::redraw);
    connect(&state, &ViewState::selectionChanged, this, &LaneView::showSelection);
}

void LaneView::addKeys()
{
    m_keys->add(tr("Previous container"), {Qt::Key_Comma}, [this] { stepAlongRow(-1); });
    m_keys->add(tr("Next container"), {Qt::Key_Period}, [this] { stepAlongRow(1); });
    m_keys->add(tr("Lane above"), {Qt::Key_Up}, [this] { stepAcrossRows(-1); });
    m_keys->add(tr("Lane below"), {Qt::Key_Down}, [this] { stepAcrossRows(1); });
    m_unfold = m_keys->offer(tr("Unfold or fold the lanes"), {Qt::Key_Return, Qt::Key_Enter},
                             [this] { toggleLanes(*current().group); });
    m_keys->offer(tr("Copy the lanes in view as a table"), {Qt::CTRL | Qt::Key_C}, [this] { copyAsTable(); });
    m_keys->offer(tr("Save the timeline as PNG…"), {Qt::CTRL | Qt::Key_P}, [this] { emit pictureWanted(); });
}

void LaneView::copyAsTable() const
{
    if (timeline()) {
        QGuiApplication::clipboard()->setText(tableOf(*timeline(), *m_frame->cluster, rowAt(0),
                                                      rowAt(viewport()->height() - 1),
                                                      markedInView(m_state).value_or(m_state.visibleRange())));
    }
}

void LaneView::setFrame(const FramePtr& frame)
{
    const FramePtr before = std::exchange(m_frame, frame);
    m_keys->setDetails(frame ? frame->details : nullptr);
    if (before && frame && before->timeline == frame->timeline) {
        return;
    }
    if (!frame || (before && frame->recorded.end < before->recorded.end)) {
        m_mostLanes = 0;
        m_expanded.clear();
        m_openRacks.clear();
        m_currentRack.reset();
        m_awaitsSelectedRow = m_state.selection() != Selection();
    }
    const Timeline* previous = before ? before->timeline.get() : nullptr;
    updateScrollRange(previous);
    if (const Timeline* now = timeline()) {
        for (const TimelineGroup& group : now->groups) {
            m_mostLanes = std::max(m_mostLanes, group.lanes);
        }
        const bool moved = !previous || previous->grouping != m_grouping ||
                           previous->onlyPreempted != m_onlyPreempted || previous->selectedRow != now->selectedRow;
        if (m_awaitsSelectedRow && now->selectedRow && moved) {
            m_awaitsSelectedRow = false;
            if (const int top = topOf(*now->selectedRow); top < 0 || top + m_layout.pitch > viewport()->height()) {
                verticalScrollBar()->setValue((*now->selectedRow * m_layout.pitch) - (viewport()->height() / 3));
            }
        }
    }
    updateLayout();
}

void LaneView::setGrouping(Grouping grouping)
{
    m_grouping = grouping;
    m_mostLanes = 0;
    m_awaitsSelectedRow = true;
    verticalScrollBar()->setValue(0);
    updateLayout();
}

void LaneView::setOnlyPreempted(bool only)
{
    m_onlyPreempted = only;
    setGrouping(m_grouping);
}

void LaneView::setRowSize(RowSize size)
{
    m_rowSize = size;
    m_expanded.clear();
    m_awaitsSelectedRow = true;
    updateLayout();
}

TimelineRows LaneView::wantedRows() const
{
    TimelineRows rows = m_layout.rowsFor(verticalScrollBar()->value(), viewport()->height());
    rows.grouping = m_grouping;
    rows.onlyPreempted = m_onlyPreempted;
    rows.expanded = m_expanded;
    rows.openRacks = m_openRacks;
    return rows;
}

QPoint LaneView::pointOf(int row, Millis time) const
{
    return {timeScale().pixelOf(time), topOf(row) + (m_layout.barHeight() / 2)};
}

bool LaneView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const LaneHit hit = hitUnder(help->pos()); hit.group) {
        text = help->x() < timeScale().left ? describeGroup(*hit.group) : describeHit(hit, *m_frame->cluster);
    }
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), viewport(),
                       QRect(help->pos(), QSize(1, 1)).adjusted(-4, -1, 4, 1));
    return true;
}

void LaneView::paintEvent(QPaintEvent*)
{
    if (std::exchange(m_stale, false) || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        drawPicture();
    }
    QPainter painter(viewport());
    painter.drawImage(0, 0, m_picture);
    paintTimeCursors(painter, m_state, timeScale(), 0, viewport()->height());
    if (showsKeyboardFocus(*this)) {
        paintBox(painter, viewport()->rect().adjusted(2, 0, -2, 0), Qt::transparent, theme().accent);
    }
}

void LaneView::resizeEvent(QResizeEvent*)
{
    updateScrollRange(timeline());
    updateLayout();
}

void LaneView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
    QAbstractScrollArea::changeEvent(event);
}

void LaneView::scrollContentsBy(int, int)
{
    redraw();
    emit wantedRowsChanged();
}

const Timeline* LaneView::timeline() const
{
    const Timeline* latest = m_frame ? m_frame->timeline.get() : nullptr;
    return latest && latest->grouping == m_grouping && latest->onlyPreempted == m_onlyPreempted ? latest : nullptr;
}

TimeScale LaneView::timeScale() const
{
    return TimeScale::across(width(), m_state.visibleRange());
}

int LaneView::topOf(int row) const
{
    return lanesPadding + (row * m_layout.pitch) - verticalScrollBar()->value();
}

int LaneView::rowAt(int y) const
{
    return (y - topOf(0)) / m_layout.pitch;
}

LaneHit LaneView::hitUnder(QPoint position) const
{
    if (!timeline() || position.y() < topOf(0)) {
        return {};
    }
    const TimeScale scale = timeScale();
    return hitAt(*timeline(), rowAt(position.y()), scale.timeAt(position.x()), scale.lengthOf(3));
}

LaneHit LaneView::current() const
{
    if (!timeline()) {
        return {};
    }
    return m_currentRack ? locateRack(*timeline(), *m_currentRack) : locate(*timeline(), m_state.selection());
}

QString LaneView::emptyText() const
{
    if (!m_frame) {
        return tr("Nothing has been recorded yet");
    }
    if (!timeline() || timeline()->totalRows > 0) {
        return {};
    }
    if (m_onlyPreempted) {
        return tr("No container is known to have been preempted in this period");
    }
    if (m_frame->cluster && m_frame->cluster->sight.untold.has(Aspect::EveryContainer)) {
        return tr("This source names no container in this period");
    }
    return m_grouping == Grouping::ByNode ? tr("No node has registered yet")
                                          : tr("No application held a container in this period");
}

void LaneView::redraw()
{
    const TimelineGroup* group = current().group;
    m_unfold->setEnabled(group && canToggle(*group, m_expanded));
    m_stale = true;
    viewport()->update();
}

void LaneView::drawPicture()
{
    const QSize pixels = (QSizeF(viewport()->size()) * devicePixelRatioF()).toSize();
    if (m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
    }
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(theme().surface);
    QPainter painter(&m_picture);
    setAccessibleDescription(emptyText());
    if (!emptyText().isEmpty()) {
        paintEmptyState(painter, viewport()->rect(), "node", emptyText());
    } else if (timeline()) {
        paintLanes(painter, {.timeline = *timeline(),
                             .cluster = *m_frame->cluster,
                             .selection = m_state.selection(),
                             .expanded = m_expanded,
                             .layout = m_layout,
                             .scale = timeScale(),
                             .top = topOf(0),
                             .height = viewport()->height(),
                             .atRisk = m_state.atRisk(),
                             .playhead = m_state.playhead(),
                             .currentRack = m_currentRack ? current().group : nullptr});
    }
}

void LaneView::updateLayout()
{
    const LaneLayout layout = LaneLayout::of(m_rowSize, m_grouping, m_mostLanes, viewport()->height());
    if (layout != m_layout && timeline() && timeline()->totalRows > 0) {
        m_scrolledShare = verticalScrollBar()->value() / static_cast<double>(timeline()->totalRows * m_layout.pitch);
        // Among thousands of rows, that share is too coarse to keep the selection in view.
        const int selectedTop = timeline()->selectedRow ? topOf(*timeline()->selectedRow) : -1;
        m_awaitsSelectedRow = m_awaitsSelectedRow || (selectedTop >= 0 && selectedTop < viewport()->height());
    }
    m_layout = layout;
    redraw();
    emit wantedRowsChanged();
}

void LaneView::updateScrollRange(const Timeline* previous)
{
    QScrollBar* bar = verticalScrollBar();
    const int height = timeline() ? timeline()->totalRows * m_layout.pitch : 0;
    int scrolled = bar->value();
    if (m_scrolledShare && previous != timeline()) {
        scrolled = qRound(*std::exchange(m_scrolledShare, {}) * height);
    } else if (previous && timeline() && scrolled > 0) {
        // Groups above the view come, go and grow; the one at its top stays where it is.
        const TimelineGroup* was = hitAt(*previous, scrolled / m_layout.pitch, {}, {}).group;
        const auto again = [this](const TimelineGroup& group) {
            return (isRack(group) ? locateRack(*timeline(), group.label) : locate(*timeline(), group.subject)).group;
        };
        if (const TimelineGroup* is = was ? again(*was) : nullptr) {
            scrolled += (is->firstRow - was->firstRow) * m_layout.pitch;
        }
    }
    bar->setRange(0, std::max(0, height + lanesPadding - viewport()->height()));
    bar->setPageStep(viewport()->height());
    bar->setValue(scrolled);
}

void LaneView::showSelection()
{
    m_currentRack.reset();
    const LaneHit hit = timeline() ? locate(*timeline(), m_state.selection()) : LaneHit();
    m_awaitsSelectedRow = !hit.group;
    if (!hit.group && std::holds_alternative<ContainerId>(m_state.selection())) {
        // The frame that brings its row draws all afresh.
        m_unfold->setEnabled(false);
        return;
    }
    if (hit.row) {
        reveal(hit.row->row);
    } else if (hit.group) {
        // Enough of it for its name, at whichever end is nearer.
        const int first = hit.group->firstRow;
        const int last = first + hit.group->height - 1;
        const int forName = std::min(m_layout.minPerGroup, last - first);
        if (topOf(last - forName) < 0) {
            reveal(last - forName);
        } else if (topOf(first + forName + 1) > viewport()->height()) {
            reveal(first + forName);
        }
    }
    redraw();
}

void LaneView::reveal(int row)
{
    const int above = std::min(0, topOf(row) - lanesPadding);
    const int below = std::max(0, topOf(row + 1) + lanesPadding - viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + above + below);
}

void LaneView::click(QPoint position)
{
    const TimeScale scale = timeScale();
    const LaneHit hit = hitUnder(position);
    if (hit.group && !isRack(*hit.group)) {
        keepRackOpen(*hit.group);
    }
    const bool onLabel = position.x() < scale.left;
    const bool onRack = hit.group && isRack(*hit.group) && (!hit.mark || onLabel);
    if (onRack || (hit.block && !onLabel && isFolded(*hit.group))) {
        toggleLanes(*hit.group);
    } else if (hit.group && onLabel) {
        if (canToggle(*hit.group, m_expanded) && position.x() < arrowRoom) {
            toggleLanes(*hit.group);
        } else {
            m_state.select(hit.group->subject);
        }
    } else if (hit.block) {
        const Millis time = scale.timeAt(position.x());
        m_state.setVisibleRange({time - ((time - scale.range.start) / 8), time + ((scale.range.end - time) / 8)});
    } else {
        m_state.setMarkedRange({});
        m_state.select(containerOf(hit));
    }
}

void LaneView::doubleClick(QPoint position)
{
    if (const LaneHit hit = hitUnder(position); hit.span && position.x() >= timeScale().left) {
        m_keys->fit({hit.span->start, hit.span->end});
    } else {
        m_keys->fitSelection();
    }
}

void LaneView::toggleLanes(const TimelineGroup& group)
{
    if (isRack(group) && group.open) {
        foldRack(group.label);
    } else if (isRack(group)) {
        m_openRacks.push_back(group.label);
    } else if (std::erase(m_expanded, group.subject) == 0) {
        m_expanded.push_back(group.subject);
    }
    updateLayout();
}

void LaneView::foldRack(const std::string& name)
{
    std::erase(m_openRacks, name);
    // A selection within it would hold it open.
    const auto* node = std::get_if<NodeDetails>(m_frame->details.get());
    const auto* container = std::get_if<ContainerDetails>(m_frame->details.get());
    if ((node && node->node.rack == name) || (container && container->rack == name)) {
        m_state.select({});
    }
}

/// A rack that only the selection has opened must not fold while the user works in it.
void LaneView::keepRackOpen(const TimelineGroup& group)
{
    if (m_grouping == Grouping::ByNode && std::ranges::count(m_openRacks, group.detail) == 0) {
        m_openRacks.push_back(group.detail);
        emit wantedRowsChanged();
    }
}

void LaneView::goTo(const LaneHit& stop)
{
    if (stop.group && isRack(*stop.group)) {
        m_state.select({});
        m_currentRack = stop.group->label;
        reveal(stop.group->firstRow + stop.group->height - 1);
        reveal(stop.group->firstRow);
        redraw();
    } else if (stop.group) {
        keepRackOpen(*stop.group);
        m_state.select(stop.span ? Selection(stop.span->container) : stop.group->subject);
    }
}

void LaneView::stepAlongRow(int direction)
{
    const LaneHit from = timeline() ? locate(*timeline(), m_state.selection()) : LaneHit();
    if (!from.span) {
        stepAcrossRows(1);
    } else if (const Span* span = neighbourOf(from, direction)) {
        m_state.select(span->container);
    } else {
        // The next one may lie out of view, so bring this one's far edge close to the near side.
        const TimeRange view = m_state.visibleRange();
        const Millis room = view.length() / 10;
        m_state.pan(direction > 0 ? from.span->end - room - view.start : from.span->start + room - view.end);
    }
}

void LaneView::stepAcrossRows(int direction)
{
    if (!timeline()) {
        return;
    }
    const TimeRange view = m_state.visibleRange();
    const LaneHit from = current();
    if (!from.group) {
        goTo({.group = hitUnder({0, lanesPadding}).group});
        return;
    }
    if (!isRack(*from.group)) {
        keepRackOpen(*from.group);
    }
    const Millis time = from.span ? (std::max(from.span->start, view.start) + std::min(from.span->end, view.end)) / 2
                                  : m_state.playhead();
    goTo(nextStop(*timeline(), from, direction, time));
}

} // namespace yarnscope
