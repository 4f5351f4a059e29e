#pragma once

#include "widgets/charts/chart_data.h"
#include "widgets/common/time_scale.h"

#include <qcustomplot.h>

namespace yarnscope {

class StepLayer;
class ViewState;

/// Draws a chart over the shared time axis. Cursors are painted on top of the kept picture, so they cost no replot.
class ChartPlot : public QCustomPlot {
public:
    /// It draws `chart` as that is at the time, and keeps no copy.
    ChartPlot(const ViewState& state, const ChartData& chart, QWidget* parent);

    void chartChanged();
    /// Draws afresh rather than from the kept picture, so that a vector format gets shapes.
    void paintWithoutCursors(QCPPainter& painter);
    /// Lets the value axis start afresh, for values of another kind.
    void resetAxis();

    [[nodiscard]] QSize sizeHint() const override { return {400, 64}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 36}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] TimeScale timeScale() const;
    [[nodiscard]] QRect plotArea() const;
    void rebuild();
    /// These three return the highest value that the axis must show.
    double addFills();
    double addLines();
    double reachOf(const std::vector<ChartPoint>& points);
    void addBars();
    void addGuide(const ChartSeries& series);
    void setValueAxis(double highest);
    void paintValues(QPainter& painter) const;
    void paintGuideNames(QPainter& painter) const;

    const ViewState& m_state;
    const ChartData& m_chart;
    StepLayer* m_steps;
    double m_axisEnd = 0;
    std::vector<double> m_ticks;
    /// The axis may cut it off, and then its value is written beside it.
    std::optional<ChartPoint> m_burst;
    bool m_stale = true;
};

} // namespace yarnscope
