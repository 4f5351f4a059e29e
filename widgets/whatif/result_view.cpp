#include "widgets/whatif/result_view.h"

#include "core/wording/notices.h"
#include "core/wording/whatif/verdict_words.h"
#include "widgets/charts/chart_picture.h"
#include "widgets/common/actions.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/whatif/contrast_table.h"
#include "widgets/whatif/result_pages.h"
#include "widgets/whatif/side_by_side.h"
#include "widgets/whatif/trade_off_chart.h"
#include "widgets/whatif/verdict_panel.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace yarnscope {

ResultView::ResultView(WhatIfRunner& runner, QWidget* parent)
    : QWidget(parent),
      m_notes(new Banner(Banner::Kind::Note)),
      m_verdict(new VerdictPanel),
      m_tabs(new QTabBar),
      m_variants(new QComboBox),
      m_filter(new QLineEdit),
      m_pages(new QStackedWidget),
      m_tradeOff(new TradeOffChart),
      m_sides(new SideBySide),
      m_queues(new ContrastTable(ContrastTable::Rows::Queues)),
      m_applications(new ContrastTable(ContrastTable::Rows::Applications)),
      m_assumptions(new AssumptionsPage),
      m_change(new ChangePage)
{
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    addPage(tr("Trade-off"), m_tradeOff);
    addPage(tr("Side by side"), m_sides);
    addPage(tr("Queues"), m_queues);
    addPage(tr("Applications"), m_applications);
    addPage(tr("Assumptions"), m_assumptions);
    addPage(tr("XML diff"), m_change);
    m_variants->setObjectName("variants");
    m_variants->setAccessibleName(tr("Variant"));
    m_variants->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter by name or queue"));
    m_filter->setMaximumWidth(140);
    m_filter->hide();

    auto* bar = new QWidget;
    auto* barLayout = new QHBoxLayout(bar);
    barLayout->setContentsMargins(8, 0, 16, 2);
    barLayout->addWidget(m_tabs);
    barLayout->addStretch(1);
    barLayout->addWidget(m_filter);
    barLayout->addWidget(m_variants, 8);
    bar->setMinimumHeight(m_filter->sizeHint().height() + 4);
    stackIn(*this, {m_verdict, m_notes, bar, createDivider(), m_pages})->setStretchFactor(m_pages, 1);

    for (QWidget* page : std::initializer_list<QWidget*>{m_tradeOff, m_sides}) {
        QAction* save =
            createAction(page, "saveResultChart", tr("Save the chart as PNG or SVG…"), {Qt::CTRL | Qt::Key_P});
        page->addAction(save);
        connect(save, &QAction::triggered, page, [page] { pictureOfCharts(*page).askToSave(*page); });
    }
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        m_filter->setVisible(m_pages->currentWidget() == m_applications || m_pages->currentWidget() == m_queues);
    });
    for (ContrastTable* table : {m_queues, m_applications}) {
        connect(m_filter, &QLineEdit::textChanged, table, &ContrastTable::setFilter);
    }
    connect(m_variants, &QComboBox::activated, this, &ResultView::showVariant);
    connect(m_tradeOff, &TradeOffChart::variantChosen, this, &ResultView::showVariant);
    connect(m_change, &ChangePage::saveRequested, this,
            [this, &runner](const QString& path) { runner.saveXml(m_shown.variant().plan, path.toStdString()); });
    connect(&runner, &WhatIfRunner::saved, m_change, &ChangePage::showSaved);
}

void ResultView::addPage(const QString& title, QWidget* page)
{
    m_tabs->addTab(title);
    m_pages->addWidget(page);
}

void ResultView::present(ShownVariant shown)
{
    m_shown = std::move(shown);
    const bool sweep = m_shown.comparison->variants.size() > 1;
    m_variants->clear();
    for (const whatif::Variant& variant : m_shown.comparison->variants) {
        m_variants->addItem(whatif::nameOf(variant));
    }
    m_variants->setVisible(sweep);
    const bool kindChanged = m_tabs->isTabVisible(0) != sweep || sweep;
    m_tabs->setTabVisible(0, sweep);
    if (kindChanged) {
        showPage(sweep ? Page::TradeOff : Page::SideBySide);
    }
    showVariant(0);
}

void ResultView::showPage(Page page)
{
    if (m_tabs->isTabVisible(static_cast<int>(page))) {
        m_tabs->setCurrentIndex(static_cast<int>(page));
    }
}

void ResultView::showVariant(std::size_t index)
{
    m_shown.index = index;
    m_variants->setCurrentIndex(static_cast<int>(index));
    const whatif::Variant& variant = m_shown.variant();
    QStringList notes;
    for (const auto* notices : {&variant.plan.notes, &variant.notices}) {
        for (const Notice& notice : *notices) {
            notes += translate(notice.text);
        }
    }
    m_notes->setMessages(notes);
    const auto caveats = static_cast<int>(whatif::caveatsOf(*m_shown.comparison, variant).size());
    m_tabs->setTabText(static_cast<int>(Page::Assumptions),
                       caveats > 0 ? tr("Assumptions (%1)").arg(caveats) : tr("Assumptions"));
    m_verdict->present(m_shown);
    m_tradeOff->present(m_shown);
    m_sides->present(m_shown);
    m_queues->present(m_shown);
    m_applications->present(m_shown);
    m_assumptions->present(m_shown);
    m_change->present(m_shown);
}

} // namespace yarnscope
