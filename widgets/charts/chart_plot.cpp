#include "widgets/charts/chart_plot.h"

#include "widgets/charts/step_layer.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/shaped_text.h"
#include "widgets/common/time_cursors.h"
#include "widgets/common/time_header.h"
#include "widgets/common/view_state.h"

#include <ranges>

namespace yarnscope {

namespace {

/// Above and below the plot, for half of a tick's label.
constexpr int plotPadding = 7;

constexpr int plateHeight = 15;

int plateWidth(const QString& text)
{
    return std::min(widthOfText(text, TextStyle::Small), 220) + 10;
}

/// Words on the plot, on a ground that keeps them readable over any fill.
void paintPlate(QPainter& painter, QPoint corner, const QString& text)
{
    const QRect plate(corner, QSize(plateWidth(text), plateHeight));
    QColor ground = theme().surface;
    ground.setAlphaF(0.8F);
    paintBox(painter, plate, ground, {}, 3);
    paintText(painter, plate, text, TextStyle::Small, theme().text, Qt::AlignHCenter);
}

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
    : QCustomPlot(parent), m_state(state), m_chart(chart), m_steps(new StepLayer(this))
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
    yAxis->setTickLabels(false);
    yAxis->grid()->setZeroLinePen(Qt::NoPen);

    repaintWithTimeCursors(this, state);
    connect(&state, &ViewState::visibleRangeChanged, this, &ChartPlot::chartChanged);
}

void ChartPlot::chartChanged()
{
    m_stale = true;
    update();
}

void ChartPlot::paintWithoutCursors(QCPPainter& painter)
{
    toPainter(&painter);
    paintValues(painter);
    paintGuideNames(painter);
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
    const QRect area = plotArea();
    if (m_chart.emptyText.isEmpty()) {
        paintValues(painter);
        paintGuideNames(painter);
    }
    paintTimeCursors(painter, m_state, timeScale(), area.top(), area.bottom() + 1);
    paintText(painter, area, m_chart.emptyText, TextStyle::Small, theme().muted, Qt::AlignHCenter);
    if (showsKeyboardFocus(*this)) {
        paintBox(painter, rect().adjusted(2, 0, -2, 0), Qt::transparent, theme().accent);
    }
}

TimeScale ChartPlot::timeScale() const
{
    return TimeScale::across(width(), m_state.visibleRange());
}

QRect ChartPlot::plotArea() const
{
    return {timeScale().left, plotPadding, timeScale().width, height() - (2 * plotPadding)};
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
    m_steps->setFills({});
    m_steps->setLines({});
    m_burst.reset();
    double highest = 0;
    if (m_chart.emptyText.isEmpty()) {
        highest = addFills();
        highest = std::max(highest, addLines());
        addBars();
    }
    setValueAxis(std::max(highest, m_chart.leastReach));
    replot(rpQueuedRefresh);
}

double ChartPlot::addFills()
{
    std::vector<StepLayer::Steps> fills;
    for (const Shape shape : {Shape::Stacked, Shape::Backdrop}) {
        for (const ChartSeries& series : m_chart.series) {
            if (series.shape != shape) {
                continue;
            }
            std::vector<ChartPoint> points = pointsOf(m_chart, series);
            for (std::size_t at = 0; shape == Shape::Stacked && !fills.empty() && at < points.size(); ++at) {
                const double below = fills.back().points[at].value;
                points[at].value = std::fmax(std::fmax(below + points[at].value, below), points[at].value);
            }
            fills.push_back({series.colour, std::move(points)});
        }
    }
    const double highest = fills.empty() ? 0 : reachOf(fills.back().points);
    m_steps->setFills(std::move(fills));
    return highest;
}

double ChartPlot::reachOf(const std::vector<ChartPoint>& points)
{
    const auto burst = m_chart.resourceType ? std::nullopt : burstIn(points);
    if (burst && (!m_burst || burst->peak.value > m_burst->value)) {
        m_burst = burst->peak;
    }
    return burst ? burst->highestElsewhere : highestPoint(points);
}

double ChartPlot::addLines()
{
    double highest = 0;
    std::vector<StepLayer::Steps> lines;
    for (const ChartSeries& series : std::views::reverse(m_chart.series)) {
        if (series.shape == Shape::Line) {
            const std::vector<ChartPoint> points = pointsOf(m_chart, series);
            lines.push_back({series.colour, withoutRepeats(points), series.measure == Measure::Level ? 2 : 1});
            highest = std::max(highest, reachOf(points));
        } else if (isGuide(series.shape)) {
            addGuide(series);
        }
    }
    m_steps->setLines(std::move(lines));
    return highest;
}

void ChartPlot::addBars()
{
    const Millis bin = m_chart.binLength();
    std::vector<std::pair<const ChartSeries*, std::vector<ChartPoint>>> layers;
    std::map<Millis, double> sums{{{}, 0}};
    for (const Shape shape : {Shape::SolidBars, Shape::HollowBars, Shape::StripedBars}) {
        if (const auto series = std::ranges::find(m_chart.series, shape, &ChartSeries::shape);
            series != m_chart.series.end()) {
            std::vector<ChartPoint>& points = layers.emplace_back(&*series, pointsOf(m_chart, *series)).second;
            points.pop_back();
            std::erase_if(points, [](const ChartPoint& point) { return !(point.value > 0); });
            for (const ChartPoint& point : points) {
                sums[point.time] += point.value;
            }
        }
    }
    // Bars keep to the lower part, and a single container still shows beside a thousand.
    const double highest = std::ranges::max_element(sums, {}, [](const auto& sum) { return sum.second; })->second;
    // Where most bins have one, they are a wall that would hide the lines.
    const bool crowded = sums.size() > 50 && bin * std::ssize(sums) * 2 > timeScale().range.length();
    yAxis2->setRange(0, std::max({highest, m_chart.leastBarReach, 1.0}) / (crowded ? 0.35 : 0.7));
    const double least = 3 * yAxis2->range().upper / std::max(1, plotArea().height());
    QCPBars* below = nullptr;
    for (const auto& [series, points] : layers) {
        auto* bars = new QCPBars(xAxis, yAxis2);
        const bool striped = series->shape == Shape::StripedBars;
        bars->moveAbove(std::exchange(below, bars));
        bars->setStackingGap(0);
        bars->setWidthType(QCPBars::wtAbsolute);
        bars->setWidth(std::clamp(std::floor(keyOf(bin) / timeScale().millisPerPixel()), 5.0, 8.0) - (striped ? 1 : 2));
        bars->setPen(striped ? QPen(Qt::NoPen) : QPen(series->colour));
        bars->setBrush(striped ? warningStripes(series->colour)
                               : QBrush(series->shape == Shape::HollowBars ? theme().surface : series->colour));
        for (const ChartPoint& point : points) {
            bars->addData(keyOf(point.time - (point.time % bin) + (bin / 2)), std::max(point.value, least));
        }
    }
}

void ChartPlot::addGuide(const ChartSeries& series)
{
    QList<QCPGraphData> steps;
    for (const ChartPoint& point : withoutRepeats(pointsOf(m_chart, series))) {
        steps.emplace_back(keyOf(point.time), point.value);
    }
    QCPGraph* graph = addGraph();
    graph->setLineStyle(QCPGraph::lsStepLeft);
    graph->setAdaptiveSampling(false);
    graph->data()->set(steps, true);
    // QCustomPlot draws a width of exactly 1 as one pixel of the device, which is faint on a dense screen.
    QPen pen(series.colour, devicePixelRatioF() > 1 ? 1.01 : 1, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern(series.shape == Shape::Dashed ? QList<qreal>{4, 4} : QList<qreal>{1, 3});
    graph->setPen(pen);
}

void ChartPlot::setValueAxis(double highest)
{
    m_axisEnd = axisEnd(m_chart, highest, m_axisEnd);
    m_ticks.clear();
    if (m_chart.emptyText.isEmpty() && highest > 0) {
        m_ticks = {0, m_axisEnd};
    }
    if (!m_ticks.empty() && plotArea().height() > 4 * fontMetrics().height()) {
        m_ticks.push_back(m_axisEnd / 2);
    }
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTick(0, {});
    for (const double tick : m_ticks) {
        ticker->addTick(tick, {});
    }
    yAxis->setTicker(ticker);
    // One pixel below zero, so that a line along it is seen whole.
    yAxis->setRange(-m_axisEnd / std::max(1, plotArea().height() - 1), m_axisEnd);
    yAxis->grid()->setPen(QPen(theme().grid, 0));
}

void ChartPlot::paintValues(QPainter& painter) const
{
    // QCustomPlot would drop the labels at both ends, which reach beyond the plot.
    for (const double tick : m_ticks) {
        const QRect place(0, qRound(yAxis->coordToPixel(tick)) - plotPadding, plotArea().left() - 8, 2 * plotPadding);
        paintText(painter, place.adjusted(0, -1, 0, 1),
                  tick == 0 ? QLocale().toString(0) : formatAxisValue(m_chart, tick), TextStyle::Small, theme().muted,
                  Qt::AlignRight);
    }
    if (m_burst && m_burst->value > m_axisEnd) {
        const QString text =
            QCoreApplication::translate("Charts", "up to %1").arg(formatAxisValue(m_chart, m_burst->value));
        const int from = timeScale().pixelOf(m_burst->time);
        const int to = timeScale().pixelOf(m_burst->time + m_chart.binLength());
        const bool leftHalf = from < plotArea().center().x();
        paintPlate(painter, {leftHalf ? to + 3 : from - 3 - plateWidth(text), plotPadding + 1}, text);
    }
}

void ChartPlot::paintGuideNames(QPainter& painter) const
{
    int x = plotArea().left() + 8;
    for (const ChartSeries& series : m_chart.series) {
        const Millis time = timeScale().timeAt(x + (plateWidth(series.name) / 2.0));
        const auto column = m_chart.columnAt(std::min(time, m_chart.end));
        // A limit of the whole cluster limits nothing.
        if (!isGuide(series.shape) || !column || std::isnan(series.values[*column]) ||
            series.values[*column] > m_axisEnd ||
            (series.shape == Shape::Dotted && series.values[*column] >= m_chart.capacity)) {
            continue;
        }
        const int line = qRound(yAxis->coordToPixel(series.values[*column]));
        const bool fitsBelow = line + 3 + plateHeight <= plotArea().bottom();
        paintPlate(painter, {x, fitsBelow ? line + 3 : line - 2 - plateHeight}, series.name);
        x += plateWidth(series.name) + 12;
    }
}

} // namespace yarnscope
