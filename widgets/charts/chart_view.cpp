#include "widgets/charts/chart_view.h"

#include "widgets/charts/chart_legend.h"
#include "widgets/charts/chart_picture.h"
#include "widgets/charts/chart_plot.h"
#include "widgets/common/time_cursors.h"
#include "widgets/common/time_header.h"
#include "widgets/common/time_keys.h"
#include "widgets/common/time_pointer.h"
#include "widgets/common/view_state.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTabBar>
#include <QVBoxLayout>

namespace yarnscope {

namespace {

struct KindText {
    QString tab;
    QString description;
};

KindText textOf(ChartKind kind)
{
    switch (kind) {
    case ChartKind::Used:
        return {ChartView::tr("Used"), ChartView::tr("What each queue holds, with the limits of the lowest one")};
    case ChartKind::Pending:
        return {ChartView::tr("Pending"), ChartView::tr("What each queue asks for and does not have yet")};
    case ChartKind::Reserved:
        return {ChartView::tr("Reserved"), ChartView::tr("What each queue has reserved on nodes that are too full")};
    case ChartKind::Shortfall:
        return {ChartView::tr("Short of ideal"),
                ChartView::tr("How far each queue is below its ideal share, and containers warned, killed and spared")};
    case ChartKind::IdealAndUsed:
        return {ChartView::tr("Ideal and used"),
                ChartView::tr("The ideal share and the use of the selected queue, or of the one that was shortest")};
    case ChartKind::Locality:
        return {ChartView::tr("By locality"),
                ChartView::tr("Containers allocated per second: node-local, rack-local and off-switch")};
    case ChartKind::Acquired:
        return {ChartView::tr("Acquired"),
                ChartView::tr("Containers allocated per second, and acquired by their masters")};
    }
    return {};
}

} // namespace

ChartView::ChartView(ViewState& state, QWidget* title, const std::vector<ChartKind>& kinds, QWidget* parent)
    : QWidget(parent),
      m_state(state),
      m_tabs(new QTabBar),
      m_legend(new ChartLegend),
      m_plot(new ChartPlot(state, m_chart, this)),
      m_keys(new TimeKeys(state, m_plot))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createTimeHeader(title, m_tabs, m_legend));
    layout->addWidget(m_plot, 1);
    setTabOrder(m_tabs, m_plot);
    setKinds(kinds);

    m_keys->offer(tr("Copy the chart as a table"), {Qt::CTRL | Qt::Key_C}, [this] {
        QGuiApplication::clipboard()->setText(tableOf(m_chart, markedInView(m_state).value_or(m_state.visibleRange())));
    });
    m_keys->offer(tr("Save the chart as PNG or SVG…"), {Qt::CTRL | Qt::Key_P},
                  [this] { pictureOfCharts(*this).askToSave(*this); });
    const auto* pointer = new TimePointer(state, m_plot, m_plot);
    connect(pointer, &TimePointer::clicked, this, &ChartView::movePlayheadTo);
    connect(pointer, &TimePointer::doubleClicked, m_keys, &TimeKeys::fitSelection);
    connect(m_legend, &ChartLegend::queueClicked, this,
            [this](QueueId queue) { m_state.select(m_state.selection() == Selection(queue) ? Selection() : queue); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_plot->resetAxis();
        rebuild();
    });
    connect(&state, &ViewState::selectionChanged, this, &ChartView::rebuild);
    for (const auto changed : {&ViewState::hoverTimeChanged, &ViewState::playheadChanged,
                               &ViewState::markedRangeChanged, &ViewState::visibleRangeChanged}) {
        connect(&state, changed, this, &ChartView::readAtCursor);
    }
}

void ChartView::setKinds(const std::vector<ChartKind>& kinds)
{
    if (kinds == m_kinds) {
        return;
    }
    m_kinds = kinds;
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > 0) {
        m_tabs->removeTab(0);
    }
    for (const ChartKind kind : kinds) {
        m_tabs->setTabToolTip(m_tabs->addTab(textOf(kind).tab), textOf(kind).description);
    }
    m_plot->resetAxis();
    rebuild();
}

void ChartView::setFrame(const FramePtr& frame)
{
    const FramePtr previous = std::exchange(m_frame, frame);
    m_keys->setDetails(frame ? frame->details : nullptr);
    if (!frame || !previous || frame->series != previous->series) {
        rebuild();
    } else if (frame->cluster != previous->cluster && isVisible()) {
        // Only the playhead has moved: the legend has new values, and the picture stays.
        m_chart = currentChart();
        readAtCursor();
    }
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        rebuild();
    }
}

void ChartView::showEvent(QShowEvent*)
{
    rebuild();
}

ChartData ChartView::currentChart() const
{
    return chartOf(m_kinds[m_tabs->currentIndex()], m_frame ? *m_frame : Frame(), m_state.selection(),
                   TimeScale::across(width(), m_state.visibleRange()));
}

void ChartView::rebuild()
{
    if (!isVisible()) {
        return;
    }
    const auto previousType = m_chart.resourceType;
    m_chart = currentChart();
    if (m_chart.resourceType != previousType) {
        m_plot->resetAxis();
    }
    m_plot->setAccessibleName(textOf(m_kinds[m_tabs->currentIndex()]).description);
    m_plot->setAccessibleDescription(m_chart.emptyText);
    m_plot->chartChanged();
    readAtCursor();
}

void ChartView::readAtCursor()
{
    const TimeRange view = m_state.visibleRange();
    const Millis time = m_state.hoverTime().value_or(m_state.playhead());
    const Millis countedTo = view.contains(time) ? time : view.end;
    m_legend->present(m_chart,
                      {.time = time,
                       .isPlayhead = !m_state.hoverTime(),
                       .summed = markedInView(m_state).value_or(TimeRange{view.start, countedTo + Millis{1}})});
}

void ChartView::movePlayheadTo(QPoint position)
{
    const TimeScale scale = TimeScale::across(m_plot->width(), m_state.visibleRange());
    if (!scale.covers(position.x())) {
        return;
    }
    const Millis time = scale.timeAt(position.x());
    if (m_state.markedRange() && !m_state.markedRange()->contains(time)) {
        m_state.setMarkedRange({});
    }
    m_state.setPlayhead(time);
}

} // namespace yarnscope
