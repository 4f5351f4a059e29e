#pragma once

#include "widgets/charts/chart_data.h"

#include <qcustomplot.h>

namespace yarnscope {

/// A plot's fills and solid lines. Steps are all rectangles, which are painted many times faster than the polygons
/// and strokes of a QCPGraph.
class StepLayer : public QCPLayerable {
public:
    struct Steps {
        QColor colour;
        std::vector<ChartPoint> points;
        /// Of a line, in pixels.
        int width = 1;
    };

    explicit StepLayer(QCustomPlot* plot) : QCPLayerable(plot) {}

    /// From the lowest to the tallest, all at the same times. Each shows above those before it.
    void setFills(std::vector<Steps> fills) { m_fills = std::move(fills); }
    /// The last lies on top.
    void setLines(std::vector<Steps> lines) { m_lines = std::move(lines); }

protected:
    [[nodiscard]] QRect clipRect() const override;
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override;
    void draw(QCPPainter* painter) override;

private:
    [[nodiscard]] int xOf(const ChartPoint& point) const;
    [[nodiscard]] int yOf(double value) const;
    void drawFills(QPainter& painter) const;
    void drawLine(QPainter& painter, const Steps& line) const;

    std::vector<Steps> m_fills;
    std::vector<Steps> m_lines;
};

} // namespace yarnscope
