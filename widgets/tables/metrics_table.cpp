#include "widgets/tables/metrics_table.h"

#include "widgets/common/theme.h"
#include "widgets/common/view_state.h"
#include "widgets/tables/metrics_model.h"

#include <QHeaderView>

namespace yarnscope {

MetricsTable::MetricsTable(ViewState& state, QWidget* parent)
    : DataTable(parent), m_state(state), m_model(new MetricsModel(this))
{
    setAccessibleName(tr("Metrics"));
    setModel(m_model);
    // As a header, the sources stay in sight while the many columns scroll.
    verticalHeader()->show();
    verticalHeader()->setFixedWidth(210);
    verticalHeader()->setHighlightSections(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight);
    fitColumns();

    connect(m_model, &MetricsModel::modelReset, this, &MetricsTable::fitColumns);
    connect(this, &DataTable::rowChosen, this, [this](int row) {
        const MetricsSource source = m_model->rows()[row];
        m_state.select(source.queue);
        m_chosenUser = source.user;
        markSelection();
    });
    connect(&state, &ViewState::selectionChanged, this, [this] {
        m_chosenUser.reset();
        markSelection();
        if (selectionModel()->hasSelection() && !hasFocus()) {
            scrollTo(m_model->index(currentIndex().row(), std::max(0, columnAt(0))));
        }
    });
}

void MetricsTable::refresh()
{
    const QString wanted = filter().trimmed();
    const auto cluster = frame() ? frame()->cluster : nullptr;
    const bool picksColumns = cluster && !m_model->names().filter(wanted, Qt::CaseInsensitive).empty() &&
                              metricsSources(*cluster, wanted).empty();
    m_model->show(cluster, picksColumns ? QString() : wanted);
    for (int column = 0; const QString& name : m_model->names()) {
        setColumnHidden(column++, picksColumns && !name.contains(wanted, Qt::CaseInsensitive));
    }
    markSelection();
}

QString MetricsTable::emptyText() const
{
    return tr("No queue exists at this time.");
}

void MetricsTable::fitColumns()
{
    const QFontMetrics metrics(themeFont(TextStyle::Small));
    for (int column = 0; const QString& name : m_model->names()) {
        setColumnWidth(column++, std::max(96, metrics.horizontalAdvance(name) + 20));
    }
}

void MetricsTable::markSelection()
{
    const auto* queue = std::get_if<QueueId>(&m_state.selection());
    const auto& rows = m_model->rows();
    const auto found = queue ? std::ranges::find(rows, MetricsSource{*queue, m_chosenUser}) : rows.end();
    markRow(found == rows.end() ? std::nullopt : std::optional(static_cast<int>(found - rows.begin())));
}

} // namespace yarnscope
