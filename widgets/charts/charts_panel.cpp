#include "widgets/charts/charts_panel.h"

#include "widgets/charts/chart_view.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/common/time_header.h"
#include "widgets/common/view_state.h"

#include <QEvent>
#include <QVBoxLayout>

namespace yarnscope {

ChartsPanel::ChartsPanel(ViewState& state, QWidget* parent)
    : QWidget(parent),
      m_state(state),
      m_type(new HeaderChoice(TextStyle::Strong)),
      m_waitingTitle(new Label({}, TextStyle::Strong)),
      m_allocationsTitle(new Label({}, TextStyle::Strong)),
      m_usage(new ChartView(state, m_type, {ChartKind::Used, ChartKind::Pending, ChartKind::Reserved})),
      m_waiting(new ChartView(state, m_waitingTitle, {ChartKind::Pending, ChartKind::Reserved})),
      m_preemption(new ChartView(state, new Label(tr("Preemption"), TextStyle::Strong),
                                 {ChartKind::Shortfall, ChartKind::IdealAndUsed})),
      m_allocations(new ChartView(state, m_allocationsTitle, {ChartKind::Locality, ChartKind::Acquired}))
{
    fillWith(*this, QPalette::Base);
    m_usage->setObjectName("usageChart");
    m_waiting->setObjectName("waitingChart");
    m_preemption->setObjectName("preemptionChart");
    m_allocations->setObjectName("allocationsChart");
    m_type->setAccessibleName(tr("Resource type"));
    m_type->setToolTip(tr("The resource that the charts show"));

    QVBoxLayout* layout = stackIn(*this, {m_usage, m_waiting, m_preemption, m_allocations});
    layout->setContentsMargins(0, 2, 0, 0);
    for (ChartView* view : {m_usage, m_waiting, m_preemption, m_allocations}) {
        layout->setStretchFactor(view, view == m_usage ? 3 : 2);
    }
    m_waiting->hide();

    connect(m_type, &QComboBox::currentIndexChanged, this, &ChartsPanel::updateRequest);
    connect(m_type, &QComboBox::currentIndexChanged, this, &ChartsPanel::updateTitles);
    connect(&state, &ViewState::visibleRangeChanged, this, &ChartsPanel::updateRequest);
    connect(&state, &ViewState::followsLiveChanged, this, &ChartsPanel::updateRequest);
    connect(&state, &ViewState::selectionChanged, this, &ChartsPanel::updateTitles);
    offerTypes({});
}

void ChartsPanel::setFrame(const FramePtr& frame)
{
    m_frame = frame;
    if (frame) {
        offerTypes(frame->cluster->types);
    }
    for (ChartView* view : {m_usage, m_waiting, m_preemption, m_allocations}) {
        view->setFrame(frame);
    }
    updateTitles();
}

bool ChartsPanel::event(QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        const bool tall = height() >= 26 * fontMetrics().height();
        m_waiting->setVisible(tall);
        m_usage->setKinds(tall ? std::vector{ChartKind::Used}
                               : std::vector{ChartKind::Used, ChartKind::Pending, ChartKind::Reserved});
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        updateRequest();
    }
    return QWidget::event(event);
}

void ChartsPanel::offerTypes(const ResourceTypes& types)
{
    if (types == m_types) {
        return;
    }
    m_types = types;
    QStringList names{tr("Memory"), tr("Vcores")};
    for (std::size_t type = 2; type < types.count(); ++type) {
        names += QString::fromStdString(types.names[type]);
    }
    const QString chosen = m_type->currentText();
    m_type->clear();
    m_type->addItems(names);
    m_type->setCurrentText(chosen);
}

void ChartsPanel::updateTitles()
{
    m_waitingTitle->setText(m_type->currentText());
    const auto* queue = std::get_if<QueueId>(&m_state.selection());
    if (queue && *queue != rootQueue && m_frame && indexOf(*queue) < m_frame->cluster->queues.size()) {
        const QString name = QString::fromStdString(m_frame->cluster->queues[indexOf(*queue)].name);
        m_allocationsTitle->setText(
            tr("Allocations per second in %1").arg(fontMetrics().elidedText(name, Qt::ElideMiddle, 90)));
    } else {
        m_allocationsTitle->setText(tr("Allocations per second"));
    }
}

void ChartsPanel::updateRequest()
{
    // Columns of two pixels or more keep the fills quick.
    const int columns = isVisible() ? TimeScale::across(width(), {}).width / 2 : 0;
    const SeriesRequest request{.viewport = m_state.viewport(columns),
                                .resourceType = static_cast<std::size_t>(std::max(m_type->currentIndex(), 0))};
    if (std::exchange(m_request, request) != request) {
        emit requestChanged();
    }
}

} // namespace yarnscope
