#include "tests/plots/made_frame.h"

#include "widgets/common/time_scale.h"

#include <QApplication>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace yarnscope::testing {

namespace {

using namespace std::chrono_literals;

constexpr TimeRange wholeRun{0s, 10min};

QueueSeries idleSeries(QueueId queue, std::size_t columns)
{
    QueueSeries series{.queue = queue};
    series.amounts.fill(std::vector(columns, AmountColumn{0, 0, 0, 0}));
    series.amounts[indexOf(Amount::Ideal)] = std::vector<AmountColumn>(columns);
    series.tallies.fill(std::vector(columns, 0.0));
    return series;
}

TimelineGroup nodeGroup(int node, int lanes, int rows)
{
    TimelineGroup group{.subject = static_cast<NodeId>(node),
                        .label = "node-" + std::to_string(node) + ".example.org",
                        .detail = "/rack",
                        .firstRow = node * 3,
                        .rowCount = rows,
                        .height = 3,
                        .lanes = lanes};
    for (int row = 0; row < rows; ++row) {
        group.rows.push_back({.row = group.firstRow + row});
    }
    return group;
}

/// Node 0 has a victim and its successor in row 0, and a container that waited long in row 1. Node 1 has a block in
/// row 3, and node 2 is folded.
Timeline madeTimeline()
{
    Timeline timeline{.range = wholeRun, .totalRows = 9};
    timeline.groups = {nodeGroup(0, 2, 2), nodeGroup(1, 1, 1), nodeGroup(2, 3, 2)};
    Span victim = ranSpan(containerNumber(1, 2), batchQueue, NodeId{0}, 10s, 5min);
    victim.warned = 4min;
    victim.ending = SpanEnd::Preempted;
    timeline.groups[0].rows[0].spans = {victim, ranSpan(containerNumber(2, 2), adhocQueue, NodeId{0}, 302s, 9min)};
    timeline.groups[0].rows[0].marks = {{4min, victim.container, MarkKind::Warned},
                                        {5min, victim.container, MarkKind::Killed}};
    Span slow = ranSpan(containerNumber(1, 3), batchQueue, NodeId{0}, 0s, 8min);
    slow.allocated = 2min;
    slow.acquired = 4min;
    slow.running = 6min;
    timeline.groups[0].rows[1].spans = {slow};
    timeline.groups[1].rows[0].blocks = {{.time = {1min, 3min}, .queue = batchQueue, .containers = 500}};
    timeline.groups[2].rows[0].blocks = {{.time = {1min, 3min}, .queue = adhocQueue, .containers = 2}};
    return timeline;
}

class PaintCounter : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void settlePainting()
{
    for (int pass = 0; pass < 5; ++pass) {
        QApplication::processEvents();
    }
}

} // namespace

MadeFrame::MadeFrame() : timeline(madeTimeline())
{
    cluster.demandKnown = true;
    cluster.preemptionEnabled = true;
    cluster.queues.emplace_back().path = "root";
    series = {.range = wholeRun, .step = 2s, .columns = 300};
    series.cluster = idleSeries(rootQueue, series.columns);
    addQueue("root.batch", rootQueue, 60);
    addQueue("root.adhoc", rootQueue, 40);
    setAmount(batchQueue, Amount::Used, [](Millis time) { return time < 5min ? 100 : 60; });
    setAmount(adhocQueue, Amount::Used, [](Millis time) { return time < 5min ? 0 : 40; });
    setAmount(batchQueue, Amount::Guaranteed, [](Millis) { return 60; });
    setAmount(adhocQueue, Amount::Guaranteed, [](Millis) { return 40; });
    setAmount(batchQueue, Amount::Capacity, [](Millis) { return 100; });
}

QueueId MadeFrame::addQueue(const std::string& path, QueueId parent, double used)
{
    const auto id = static_cast<QueueId>(cluster.queues.size());
    QueueRow& row = cluster.queues.emplace_back();
    row.id = id;
    row.path = path;
    row.name = path.substr(path.rfind('.') + 1);
    row.parent = parent;
    row.colour.slot = static_cast<int>(indexOf(id) - 1) % QueueColour::hues;
    row.used[0] = std::llround(used * gibibyte);
    cluster.queues.front().used += row.used;
    cluster.queues[indexOf(parent)].children.push_back(id);
    series.queues.push_back(idleSeries(id, series.columns));
    setAmount(id, Amount::Used, [used](Millis) { return used; });
    return id;
}

void MadeFrame::setAmount(QueueId queue, Amount amount, const std::function<double(Millis)>& gibibytesAt)
{
    for (std::size_t column = 0; column < series.columns; ++column) {
        const double value = gibibytesAt(series.timeOf(column)) * gibibyte;
        series.queues[indexOf(queue) - 1].amounts[indexOf(amount)][column] = {value, value, value, value};
        double sum = 0;
        for (const QueueSeries& each : series.queues) {
            sum += each.of(amount)[column].mean;
        }
        series.cluster.amounts[indexOf(amount)][column] = {sum, sum, sum, sum};
    }
}

void MadeFrame::count(QueueId queue, Tally tally, Millis time, double containers)
{
    for (QueueSeries* each : {&series.cluster, &series.queues[indexOf(queue) - 1]}) {
        each->tallies[indexOf(tally)][time / series.step] += containers;
    }
}

FramePtr MadeFrame::frame() const
{
    const auto set = std::make_shared<const SeriesSet>(series);
    return std::make_shared<const Frame>(Frame{.recorded = wholeRun,
                                               .cursor = wholeRun.end,
                                               .cluster = std::make_shared<const ClusterView>(cluster),
                                               .series = set,
                                               .timeline = std::make_shared<const Timeline>(timeline),
                                               .overview = set,
                                               .details = std::make_shared<const Details>(details)});
}

ContainerId containerNumber(int application, int number)
{
    return {.application = {.number = application}, .attempt = 1, .number = number};
}

Span ranSpan(ContainerId container, QueueId queue, NodeId node, Millis start, Millis end)
{
    return {.container = container,
            .queue = queue,
            .node = node,
            .start = start,
            .end = end,
            .allocated = start,
            .acquired = start,
            .running = start,
            .ending = SpanEnd::Succeeded};
}

int pixelOf(const ViewState& state, Millis time)
{
    return TimeScale::across(850, state.visibleRange()).pixelOf(time);
}

QColor colourAt(QWidget& widget, QPoint point)
{
    return widget.grab().toImage().pixelColor(point);
}

void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(widget, button, modifiers, from);
    for (const QPointF point : {QPointF(from + to) / 2, QPointF(to)}) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, button, modifiers, to);
}

void movePointer(QWidget* widget, QPoint to)
{
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(widget, &move);
}

void turnWheel(QWidget* widget, QPoint at, QPoint notches, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent wheel(at, widget->mapToGlobal(at), {}, notches * QWheelEvent::DefaultDeltasPerStep, Qt::NoButton,
                      modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &wheel);
}

QString toolTipAt(QWidget* widget, QPoint point)
{
    QHelpEvent help(QEvent::ToolTip, point, widget->mapToGlobal(point));
    QApplication::sendEvent(widget, &help);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

int paintsCausedBy(QWidget& widget, const std::function<void()>& change)
{
    settlePainting();
    PaintCounter counter;
    for (QWidget* child : widget.findChildren<QWidget*>()) {
        child->installEventFilter(&counter);
    }
    change();
    settlePainting();
    return counter.paints;
}

} // namespace yarnscope::testing
