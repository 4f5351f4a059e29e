#pragma once

#include "widgets/whatif/shown_variant.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace yarnscope {

class AssumptionsPage;
class Banner;
class ChangePage;
class ContrastTable;
class SideBySide;
class TradeOffChart;
class VerdictPanel;

/// The answer to a what-if: the verdict, above tabs with its grounds.
class ResultView : public QWidget {
    Q_OBJECT

public:
    /// In the order of the tabs.
    enum class Page : std::uint8_t { TradeOff, SideBySide, Queues, Applications, Assumptions, Change };

    explicit ResultView(WhatIfRunner& runner, QWidget* parent = nullptr);

    void present(ShownVariant shown);
    void showPage(Page page);

private:
    void addPage(const QString& title, QWidget* page);
    void showVariant(std::size_t index);

    ShownVariant m_shown;
    Banner* m_notes;
    VerdictPanel* m_verdict;
    QTabBar* m_tabs;
    QComboBox* m_variants;
    QLineEdit* m_filter;
    QStackedWidget* m_pages;
    TradeOffChart* m_tradeOff;
    SideBySide* m_sides;
    ContrastTable* m_queues;
    ContrastTable* m_applications;
    AssumptionsPage* m_assumptions;
    ChangePage* m_change;
};

} // namespace yarnscope
