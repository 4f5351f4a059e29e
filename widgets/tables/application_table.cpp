#include "widgets/tables/application_table.h"

#include "widgets/common/view_state.h"
#include "widgets/tables/application_model.h"

#include <QHeaderView>

namespace yarnscope {

ApplicationTable::ApplicationTable(ViewState& state, QWidget* parent)
    : DataTable(parent), m_state(state), m_model(new ApplicationModel(this))
{
    setAccessibleName(tr("Applications"));
    setModel(m_model);
    // In the order of ApplicationModel::Column. The inspector has what is left out.
    setColumnNeeds({{92, 110, 0},
                    {100, 104, 1},
                    {56, 62, 4},
                    {116, 120, 0},
                    {76, 76, 2},
                    {72, 82, 3},
                    {236, 270, 0},
                    {78, 78, 7},
                    {60, 82, 6},
                    {60, 80, 5}});
    sortByColumn(ApplicationModel::State, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &ApplicationTable::markSelection);
    connect(this, &DataTable::rowChosen, this, [this](int row) { m_state.select(m_model->rows()[row].record->id); });
    connect(&state, &ViewState::selectionChanged, this, [this] {
        markSelection();
        if (selectionModel()->hasSelection()) {
            scrollTo(currentIndex());
        }
        viewport()->update();
    });
}

void ApplicationTable::setAnswers(const Answers& answers)
{
    m_model->setSurvey(answers.survey);
    if (isVisible()) {
        refresh();
    }
}

void ApplicationTable::refresh()
{
    m_model->show(frame(), filter().trimmed());
    markSelection();
}

QString ApplicationTable::emptyText() const
{
    const bool partial = frame() && frame()->cluster && frame()->cluster->sight.untold.has(Aspect::EveryContainer);
    return partial ? tr("This source names no application by this time.")
                   : tr("No application has been submitted by this time.");
}

void ApplicationTable::markSelection()
{
    const Selection& selection = m_state.selection();
    const auto* queue = std::get_if<QueueId>(&selection);
    m_model->setLitQueue(queue ? std::optional(*queue) : std::nullopt);
    const auto* container = std::get_if<ContainerId>(&selection);
    const auto* application = container ? &container->application : std::get_if<ApplicationId>(&selection);
    markRow(application ? m_model->rowOf(*application) : std::nullopt);
}

} // namespace yarnscope
