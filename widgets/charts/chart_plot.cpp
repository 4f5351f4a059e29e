#include "widgets/charts/chart_plot.h"

#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/time_cursors.h"
#include "widgets/common/time_header.h"
#include "widgets/common/view_state.h"

namespace yarnscope {

namespace {

/// Above and below the plot, for half of a tick's label.
constexpr int plotPadding = 7;

double keyOf(Millis time)
{
    return static_cast<double>(time.count());
}

double highestPoint(const std::vector<ChartPoint>& points)
{
    double highest = 0;
    for (const ChartPoint& point : points) {
        highest = std::fmax(highest, point.value);
    }
    return highest;
}

QPen penOf(const ChartSeries& series)
{
    QPen pen(series.colour, 1, Qt::SolidLine, Qt::FlatCap);
    if (isGuide(series.shape)) {
        pen.setDashPattern(series.shape == Shape::Dashed ? QList<qreal>{4, 4} : QList<qreal>{1, 3});
    }
    return pen;
}

/// A step needs no point where it goes on level, and a dashed pen would start anew at each.
std::vector<ChartPoint> withoutRepeats(std::vector<ChartPoint> points)
{
    if (points.size() > 2) {
        const auto repeats = std::ranges::unique(points.begin(), points.end() - 1, {}, &ChartPoint::value);
        points.erase(repeats.begin(), repeats.end());
    }
    return points;
}

} // namespace

ChartPlot::ChartPlot(const ViewState& state, const ChartData& chart, QWidget* parent)
    : QCustomPlot(parent), m_state(state), m_chart(chart)
{
    setAutoAddPlottableToLegend(false);
    setNotAntialiasedElements(QCP::aeAll);
    setPlottingHint(QCP::phFastPolylines);
    // Nothing is drawn on it, and its buffer would be copied in every frame.
    layer(QStringLiteral("overlay"))->setMode(QCPLayer::lmLogical);
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMinimumSize(1, 1);
    xAxis->setVisible(false);
    yAxis->setBasePen(Qt::NoPen);
    yAxis->setTickPen(Qt::NoPen);
    yAxis->setSubTicks(false);
    yAxis->setTickLabelPadding(8);
    yAxis->setTickLabelFont(themeFont(TextStyle::Small));
    yAxis->grid()->setZeroLinePen(Qt::NoPen);

    repaintWithTimeCursors(this, state);
    connect(&state, &ViewState::visibleRangeChanged, this, &ChartPlot::chartChanged);
}

void ChartPlot::chartChanged()
{
    m_stale = true;
    update();
}

void ChartPlot::resetAxis()
{
    m_axisEnd = 0;
}

bool ChartPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QCustomPlot::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Millis time = timeScale().timeAt(help->x());
    const bool onData = timeScale().covers(help->x()) && time <= m_chart.end && !m_chart.series.empty();
    // The tip goes when the pointer leaves its column, so that it never tells of another time.
    QToolTip::showText(help->globalPos(), onData ? plainToolTip(describeAt(m_chart, time)) : QString(), this,
                       QRect(help->x() - 2, 0, 5, height()));
    return true;
}

void ChartPlot::resizeEvent(QResizeEvent*)
{
    chartChanged();
}

void ChartPlot::paintEvent(QPaintEvent* event)
{
    if (std::exchange(m_stale, false) || bufferDevicePixelRatio() != devicePixelRatioF()) {
        rebuild();
    }
    QCustomPlot::paintEvent(event);

    QPainter painter(this);
    const TimeScale scale = timeScale();
    const QRect area(scale.left, plotPadding, scale.width, height() - (2 * plotPadding));
    if (m_chart.emptyText.isEmpty()) {
        paintGuideNames(painter);
    }
    paintTimeCursors(painter, m_state, scale, area.top(), area.bottom() + 1);
    paintText(painter, area, m_chart.emptyText, TextStyle::Small, theme().muted, Qt::AlignHCenter);
    if (showsKeyboardFocus(*this)) {
        paintBox(painter, rect().adjusted(2, 0, -2, 0), Qt::transparent, theme().accent);
    }
}

TimeScale ChartPlot::timeScale() const
{
    return TimeScale::across(width(), m_state.visibleRange());
}

void ChartPlot::rebuild()
{
    const TimeScale scale = timeScale();
    setBufferDevicePixelRatio(devicePixelRatioF());
    setViewport(rect());
    setBackground(theme().surface);
    axisRect()->setMargins({scale.left, plotPadding, width() - scale.right(), plotPadding});
    xAxis->setRange(keyOf(scale.range.start), keyOf(scale.range.end));
    clearPlottables();
    double highest = 0;
    if (m_chart.emptyText.isEmpty()) {
        highest = addFills();
        addBars();
        highest = std::max(highest, addLines());
    }
    setValueAxis(highest);
    replot(rpQueuedRefresh);
}

double ChartPlot::addFills()
{
    // Opaque fills down to zero, painted from the tallest to the lowest, are many times faster than bands.
    std::vector<std::pair<QColor, std::vector<ChartPoint>>> fills;
    for (const Shape shape : {Shape::Stacked, Shape::Backdrop}) {
        for (const ChartSeries& series : m_chart.series) {
            if (series.shape != shape) {
                continue;
            }
            std::vector<ChartPoint> points = pointsOf(m_chart, series);
            for (std::size_t at = 0; shape == Shape::Stacked && !fills.empty() && at < points.size(); ++at) {
                const double below = fills.back().second[at].value;
                points[at].value = std::fmax(std::fmax(below + points[at].value, below), points[at].value);
            }
            fills.emplace_back(series.colour, std::move(points));
        }
    }
    double highest = 0;
    for (; !fills.empty(); fills.pop_back()) {
        const auto& [colour, points] = fills.back();
        QCPGraph* graph = addSteps(points);
        graph->setPen(Qt::NoPen);
        graph->setBrush(colour);
        highest = std::max(highest, highestPoint(points));
    }
    return highest;
}

double ChartPlot::addLines()
{
    double highest = 0;
    for (auto series = m_chart.series.rbegin(); series != m_chart.series.rend(); ++series) {
        if (series->shape == Shape::Line || isGuide(series->shape)) {
            const std::vector<ChartPoint> points = pointsOf(m_chart, *series);
            addSteps(points)->setPen(penOf(*series));
            highest = std::max(highest, series->shape == Shape::Line ? highestPoint(points) : 0);
        }
    }
    return highest;
}

void ChartPlot::addBars()
{
    const TimeScale scale = timeScale();
    const Millis bin = m_chart.step * static_cast<std::int64_t>(m_chart.columnsPerBin);
    const double third = keyOf(bin) / 3;
    double highest = 1;
    for (const ChartSeries& series : m_chart.series) {
        if (!isBars(series.shape)) {
            continue;
        }
        auto* bars = new QCPBars(xAxis, yAxis2);
        const bool hollow = series.shape == Shape::HollowBars;
        bars->setWidthType(QCPBars::wtAbsolute);
        bars->setWidth(std::clamp(std::floor(third / scale.millisPerPixel()), 3.0, 8.0) - 1);
        bars->setPen(series.shape == Shape::StripedBars ? QPen(Qt::NoPen) : QPen(series.colour));
        bars->setBrush(series.shape == Shape::StripedBars ? warningStripes(series.colour)
                                                          : QBrush(hollow ? theme().surface : series.colour));
        const double place = static_cast<double>(series.shape) - static_cast<double>(Shape::StripedBars) + 0.5;
        const std::vector<ChartPoint> points = pointsOf(m_chart, series);
        for (std::size_t at = 0; at + 1 < points.size(); ++at) {
            if (points[at].value > 0) {
                bars->addData(keyOf(points[at].time - (points[at].time % bin)) + (place * third), points[at].value);
            }
        }
        highest = std::max(highest, highestPoint(points));
    }
    // Bars keep to the lower part, and a single container still shows beside a thousand.
    yAxis2->setRange(0, highest / 0.6);
    const double least = 3 * yAxis2->range().upper / std::max(1, height() - (2 * plotPadding));
    for (QCPAbstractPlottable* plottable : yAxis2->plottables()) {
        for (QCPBarsData& bar : *static_cast<QCPBars*>(plottable)->data()) {
            bar.value = std::max(bar.value, least);
        }
    }
}

QCPGraph* ChartPlot::addSteps(const std::vector<ChartPoint>& points)
{
    QList<QCPGraphData> steps;
    for (const ChartPoint& point : withoutRepeats(points)) {
        steps.emplace_back(keyOf(point.time), point.value);
    }
    QCPGraph* graph = addGraph();
    graph->setLineStyle(QCPGraph::lsStepLeft);
    graph->setAdaptiveSampling(false);
    graph->data()->set(steps, true);
    return graph;
}

void ChartPlot::setValueAxis(double highest)
{
    m_axisEnd = axisEnd(m_chart, highest, m_axisEnd);
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    const bool labelled = m_chart.emptyText.isEmpty() && highest > 0;
    ticks->addTick(0, labelled ? QLocale().toString(0) : QString());
    if (labelled) {
        ticks->addTick(m_axisEnd, formatAxisValue(m_chart, m_axisEnd));
    }
    if (labelled && height() > 5 * fontMetrics().height()) {
        ticks->addTick(m_axisEnd / 2, formatAxisValue(m_chart, m_axisEnd / 2));
    }
    yAxis->setTicker(ticks);
    yAxis->setRange(0, m_axisEnd);
    yAxis->setTickLabelColor(theme().muted);
    yAxis->grid()->setPen(QPen(theme().grid, 0));
}

void ChartPlot::paintGuideNames(QPainter& painter) const
{
    const TimeScale scale = timeScale();
    const QFontMetrics metrics(themeFont(TextStyle::Small));
    int x = scale.left + 8;
    for (const ChartSeries& series : m_chart.series) {
        const int textWidth = std::min(metrics.horizontalAdvance(series.name), scale.width / 3);
        const auto column = m_chart.columnAt(std::min(scale.timeAt(x + (textWidth / 2.0)), m_chart.end));
        // A limit of the whole cluster limits nothing.
        if (!isGuide(series.shape) || !column || std::isnan(series.values[*column]) ||
            series.values[*column] >= std::min(m_axisEnd, m_chart.capacity)) {
            continue;
        }
        const int line = qRound(yAxis->coordToPixel(series.values[*column]));
        const bool fitsBelow = line + 3 + metrics.height() <= height() - plotPadding;
        const QRect plate(x, fitsBelow ? line + 3 : line - 2 - metrics.height(), textWidth + 10, metrics.height());
        QColor ground = theme().surface;
        ground.setAlphaF(0.8F);
        paintBox(painter, plate, ground, {}, 3);
        paintText(painter, plate, series.name, TextStyle::Small, theme().text, Qt::AlignHCenter);
        x = plate.right() + 12;
    }
}

} // namespace yarnscope
