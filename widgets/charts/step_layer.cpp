#include "widgets/charts/step_layer.h"

namespace yarnscope {
namespace {

/// Far out of view is as good as any further, and fits an int.
int nearestPixel(double place)
{
    constexpr double farOut = 1e5;
    return qRound(std::clamp(place, -farOut, farOut));
}

} // namespace

QRect StepLayer::clipRect() const
{
    return parentPlot()->axisRect()->rect();
}

void StepLayer::applyDefaultAntialiasingHint(QCPPainter* painter) const
{
    painter->setAntialiasing(false);
}

int StepLayer::xOf(const ChartPoint& point) const
{
    return nearestPixel(parentPlot()->xAxis->coordToPixel(static_cast<double>(point.time.count())));
}

int StepLayer::yOf(double value) const
{
    return nearestPixel(parentPlot()->yAxis->coordToPixel(value));
}

void StepLayer::draw(QCPPainter* painter)
{
    drawFills(*painter);
    for (const Steps& line : m_lines) {
        drawLine(*painter, line);
    }
}

void StepLayer::drawFills(QPainter& painter) const
{
    // An SVG is not clipped, so what leaves the axis would run over the headers.
    const QRect area = clipRect();
    std::vector<int> floors;
    for (const Steps& fill : m_fills) {
        floors.resize(fill.points.size(), yOf(0));
        // Neighbours of one height are painted as one.
        QRect run;
        for (std::size_t at = 0; at + 1 < fill.points.size(); ++at) {
            const int top = std::min(yOf(std::fmax(fill.points[at].value, 0)), floors[at]);
            const QRect step(QPoint(xOf(fill.points[at]), top), QPoint(xOf(fill.points[at + 1]) - 1, floors[at] - 1));
            floors[at] = top;
            if (step.isEmpty()) {
                continue;
            }
            if (step.topLeft() == run.topRight() + QPoint(1, 0) && step.bottom() == run.bottom()) {
                run.setRight(step.right());
            } else {
                painter.fillRect(std::exchange(run, step) & area, fill.colour);
            }
        }
        painter.fillRect(run & area, fill.colour);
    }
}

void StepLayer::drawLine(QPainter& painter, const Steps& line) const
{
    const QRect area = clipRect();
    const int half = line.width / 2;
    for (std::size_t at = 0; at + 1 < line.points.size(); ++at) {
        const ChartPoint& from = line.points[at];
        const ChartPoint& to = line.points[at + 1];
        if (std::isnan(from.value)) {
            continue;
        }
        const int left = xOf(from) - half;
        const int right = xOf(to) - half;
        const int level = yOf(from.value) - half;
        const int next = std::isnan(to.value) ? level : yOf(to.value) - half;
        painter.fillRect(QRect(left, level, right - left + line.width, line.width) & area, line.colour);
        if (next != level) {
            painter.fillRect(QRect(right, std::min(level, next), line.width, std::abs(next - level) + line.width) &
                                 area,
                             line.colour);
        }
    }
}

} // namespace yarnscope
