#include "widgets/tables/tables_panel.h"

#include "widgets/common/filter_field.h"
#include "widgets/common/layouts.h"
#include "widgets/common/time_header.h"
#include "widgets/tables/application_table.h"
#include "widgets/tables/kill_table.h"
#include "widgets/tables/metrics_table.h"
#include "widgets/tables/settings_table.h"

#include <QHBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace yarnscope {

TablesPanel::TablesPanel(Session& session, ViewState& state, QWidget* parent)
    : QWidget(parent),
      m_tables{new ApplicationTable(state), new MetricsTable(state), new SettingsTable(session),
               new KillTable(session, state)},
      m_tabs(new QTabBar),
      m_choice(new HeaderChoice(TextStyle::Strong)),
      m_filter(new FilterField(tr("Filter"), {})),
      m_stack(new QStackedWidget)
{
    m_tabs->setAccessibleName(tr("Tables"));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    for (DataTable* table : m_tables) {
        m_tabs->addTab(table->accessibleName());
        m_choice->addItem(table->accessibleName());
        m_stack->addWidget(table);
    }
    m_choice->setAccessibleName(tr("Tables"));
    m_choice->hide();
    m_filter->setMaximumWidth(280);
    m_stack->setContentsMargins(6, 0, 0, 0);

    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(6, 6, 12, 0);
    row->addWidget(m_tabs);
    row->addWidget(m_choice);
    row->addStretch();
    row->addWidget(m_filter, 1);
    fillWith(*this, QPalette::Base);
    stackIn(*this, {header, m_stack});

    connect(m_tabs, &QTabBar::currentChanged, this, &TablesPanel::showTable);
    connect(m_choice, &QComboBox::currentIndexChanged, m_tabs, &QTabBar::setCurrentIndex);
    connect(m_filter, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_tables[m_tabs->currentIndex()]->setFilter(text); });
    showTable(0);
}

void TablesPanel::setFrame(const FramePtr& frame)
{
    for (DataTable* table : m_tables) {
        table->setFrame(frame);
        if (!frame) {
            table->setFilter({});
            m_filter->clear();
        }
    }
}

void TablesPanel::setAnswers(const Answers& answers)
{
    findChild<ApplicationTable*>()->setAnswers(answers);
}

void TablesPanel::resizeEvent(QResizeEvent*)
{
    constexpr int forFilterAndMargins = 120;
    const bool fits = width() >= m_tabs->sizeHint().width() + forFilterAndMargins;
    m_tabs->setVisible(fits);
    m_choice->setVisible(!fits);
    // A tab has a padding of its own.
    m_tabs->parentWidget()->layout()->setContentsMargins(fits ? 6 : 14, 6, 12, 0);
}

void TablesPanel::showTable(int index)
{
    const QStringList hints{tr("Filter by name, queue, user or state"), tr("Filter by queue, user or metric"),
                            tr("Filter by queue, setting, value or file"),
                            tr("Filter by application, queue, user or node")};
    m_stack->setCurrentIndex(index);
    m_choice->setCurrentIndex(index);
    m_filter->setPlaceholderText(hints.at(index));
    m_filter->setText(m_tables[index]->filter());
}

} // namespace yarnscope
