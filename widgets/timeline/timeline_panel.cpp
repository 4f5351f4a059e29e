#include "widgets/timeline/timeline_panel.h"

#include "widgets/common/layouts.h"
#include "widgets/common/time_header.h"
#include "widgets/common/view_picture.h"
#include "widgets/common/view_state.h"
#include "widgets/timeline/lane_view.h"
#include "widgets/timeline/overview_strip.h"
#include "widgets/timeline/shape_key.h"
#include "widgets/timeline/time_ruler.h"

#include <QEvent>
#include <QTabBar>
#include <QVBoxLayout>

namespace yarnscope {

TimelinePanel::TimelinePanel(ViewState& state, QWidget* parent)
    : QWidget(parent),
      m_state(state),
      m_overview(new OverviewStrip(state)),
      m_ruler(new TimeRuler(state)),
      m_lanes(new LaneView(state))
{
    fillWith(*this, QPalette::Base);
    auto* shown = new HeaderChoice(TextStyle::Strong);
    shown->addItems({tr("Containers"), tr("Preempted")});
    shown->setAccessibleName(tr("Containers shown"));
    shown->setToolTip(tr("All containers, or only those that preemption killed"));
    auto* grouping = new QTabBar;
    grouping->addTab(tr("By node"));
    grouping->addTab(tr("By application"));
    auto* rowSize = new HeaderChoice(TextStyle::Small);
    rowSize->addItems({tr("Summary"), tr("Compact"), tr("Large")});
    rowSize->setCurrentIndex(static_cast<int>(RowSize::Compact));
    rowSize->setObjectName("rowSize");
    rowSize->setAccessibleName(tr("Row size"));
    rowSize->setToolTip(tr("How much room the lanes get"));

    auto* key = new ShapeKey;
    QHBoxLayout* header = createTimeHeader(shown, grouping, key);
    header->insertWidget(header->indexOf(key), rowSize);
    stackIn(*this, {m_overview, m_ruler, m_lanes})->insertLayout(0, header);
    setTabOrder(shown, grouping);
    setTabOrder(grouping, rowSize);
    setTabOrder(rowSize, key);
    setTabOrder(key, m_lanes);

    connect(shown, &QComboBox::currentIndexChanged, this, [this](int index) { m_lanes->setOnlyPreempted(index == 1); });
    connect(m_lanes, &LaneView::pictureWanted, this, [this] { ViewPicture::of(*this).askToSave(*this); });
    connect(grouping, &QTabBar::currentChanged, this,
            [this](int index) { m_lanes->setGrouping(static_cast<Grouping>(index)); });
    connect(rowSize, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_lanes->setRowSize(static_cast<RowSize>(index)); });
    connect(m_lanes, &LaneView::wantedRowsChanged, this, &TimelinePanel::updateRequest);
    connect(&state, &ViewState::visibleRangeChanged, this, &TimelinePanel::updateRequest);
    connect(&state, &ViewState::followsLiveChanged, this, &TimelinePanel::updateRequest);
}

void TimelinePanel::setFrame(const FramePtr& frame)
{
    m_overview->setFrame(frame);
    m_ruler->setSeries(frame ? frame->series : nullptr);
    m_lanes->setFrame(frame);
}

bool TimelinePanel::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        updateRequest();
    }
    return QWidget::event(event);
}

void TimelinePanel::updateRequest()
{
    const int pixels = isVisible() ? TimeScale::across(width(), {}).width : 0;
    const TimelineRequest request{.viewport = m_state.viewport(pixels), .rows = m_lanes->wantedRows()};
    if (std::exchange(m_request, request) != request) {
        emit requestChanged();
    }
}

} // namespace yarnscope
