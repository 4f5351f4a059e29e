#pragma once

#include "widgets/charts/chart_content.h"

#include <QWidget>

class QTabBar;

namespace yarnscope {

class ChartLegend;
class ChartPlot;
class TimeKeys;
class ViewState;

/// One chart: a header with title, tabs and legend, above the plot of the chosen tab.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView(ViewState& state, QWidget* title, const std::vector<ChartKind>& kinds, QWidget* parent = nullptr);

    void setKinds(const std::vector<ChartKind>& kinds);
    void setFrame(const FramePtr& frame);

    [[nodiscard]] const ChartData& chart() const { return m_chart; }

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] ChartData currentChart() const;
    void rebuild();
    void readAtCursor();
    void movePlayheadTo(QPoint position);

    ViewState& m_state;
    FramePtr m_frame;
    std::vector<ChartKind> m_kinds;
    ChartData m_chart;
    QTabBar* m_tabs;
    ChartLegend* m_legend;
    ChartPlot* m_plot;
    TimeKeys* m_keys;
};

} // namespace yarnscope
