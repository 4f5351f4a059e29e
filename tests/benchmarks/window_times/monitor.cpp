#include "tests/benchmarks/window_times/scenes.h"
#include "widgets/tables/application_table.h"
#include "widgets/timeline/lane_view.h"

#include <QWheelEvent>

namespace yarnscope {
namespace {

using namespace std::chrono_literals;

/// One notch of the wheel, and a sixtieth of a second for all that follows.
void turnWheel(QWidget& lanes, int notches, Qt::KeyboardModifier key)
{
    const QPoint point = lanes.rect().center();
    QWheelEvent event(point, lanes.mapToGlobal(point), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, key,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&lanes, &event);
    Stopwatch::waitFor(16ms);
}

/// Zooms from the whole run down to a second and back, and pans at each scale without waiting for the detail.
std::vector<Lap> panAndZoom(const TimedWindow& ui, QWidget& lanes)
{
    const ViewState& state = ui.window.viewState();
    ui.draw();
    ui.clock.watch(&lanes);
    for (const int direction : {1, -1}) {
        do {
            turnWheel(lanes, direction, Qt::ControlModifier);
            turnWheel(lanes, 1, Qt::ShiftModifier);
            turnWheel(lanes, -1, Qt::ShiftModifier);
        } while (direction > 0 ? state.visibleRange().length() > 1s : !state.showsWholeRun());
    }
    ui.draw();
    return ui.clock.frames();
}

/// Waits for the reader, and not for the explanations that follow.
Lap timeUntilShown(const TimedWindow& ui, const std::function<void()>& act,
                   const std::function<bool(const Frame&)>& shows)
{
    return timeOf([&] {
        act();
        Stopwatch::waitUntil([&] { return shows(*ui.window.session().frame()); });
        TimedWindow::paint();
    });
}

/// Twenty moments in an order that jumps both ways.
std::vector<Millis> scatteredOver(TimeRange range)
{
    std::vector<Millis> moments(20);
    for (int index = 0; Millis & moment : moments) {
        moment = range.start + (range.length() * (((++index * 37) % 100) + 1) / 101);
    }
    return moments;
}

void timeJumps(const TimedWindow& ui)
{
    ViewState& state = ui.window.viewState();
    std::vector<Lap> details;
    std::vector<Lap> seeks;
    std::vector<Lap> wholeSeeks;
    Millis length = state.extent().length();
    for (const Millis moment : scatteredOver(state.extent())) {
        length = std::max<Millis>(length * 2 / 3, 1s);
        details.push_back(timeUntilShown(
            ui, [&] { state.setVisibleRange({moment, moment + length}); },
            [&](const Frame& frame) { return frame.timeline && frame.timeline->range == state.visibleRange(); }));
    }
    state.showWholeRun();
    ui.draw();
    for (const Millis moment : scatteredOver(state.extent())) {
        seeks.push_back(timeUntilShown(
            ui, [&] { state.setPlayhead(moment); }, [&](const Frame& frame) { return frame.cursor == moment; }));
        wholeSeeks.push_back(seeks.back() + timeOf([&] { ui.draw(); }));
    }
    report("detail", details);
    report("seek", seeks);
    report("seek, with the charts' queues", wholeSeeks);
}

/// At the end of the run, where the table lists every application.
std::vector<Lap> sortAndFilter(const TimedWindow& ui)
{
    ui.window.viewState().followLive();
    ui.draw();
    auto* table = ui.window.findChild<ApplicationTable*>();
    std::vector<Lap> laps;
    const auto time = [&](const std::function<void()>& act) {
        laps.push_back(timeOf(act) + timeOf(&TimedWindow::paint));
    };
    for (int column = 0; column < table->model()->columnCount(); ++column) {
        time([&] { table->sortByColumn(column, Qt::DescendingOrder); });
    }
    for (const char* filter : {"d", "d1", "d17", "d17.q01", ""}) {
        time([&] { table->setFilter(QLatin1String(filter)); });
    }
    return laps;
}

} // namespace

void exploreRecording(const TimedWindow& ui, const QString& recording)
{
    Session& session = ui.window.session();
    report("open", {timeOf([&] {
               ui.open(recording);
               Stopwatch::waitUntil([&] { return session.frame()->series && session.frame()->timeline; });
               TimedWindow::paint();
           })});
    ui.reportSize();
    auto* lanes = ui.window.findChild<LaneView*>();
    report("pan", panAndZoom(ui, *lanes->viewport()));
    // A selected node opens its rack, so that single containers are drawn.
    ui.window.viewState().select(session.frame()->cluster->nodes.front().id);
    report("pan nodes", panAndZoom(ui, *lanes->viewport()));
    ui.window.viewState().select({});
    lanes->setGrouping(Grouping::ByApplication);
    report("pan applications", panAndZoom(ui, *lanes->viewport()));
    lanes->setGrouping(Grouping::ByNode);
    timeJumps(ui);
    report("table", sortAndFilter(ui));

    ui.settle();
    ui.clock.watch(nullptr);
    Stopwatch::waitFor(2s);
    reportCount("idle paintings", ui.clock.paintings());
}

void runFlatOut(const TimedWindow& ui, const QString& scenario, Millis until)
{
    Session& session = ui.window.session();
    ui.clock.watch(ui.window.findChild<LaneView*>()->viewport());
    ui.open(scenario);
    session.runUntil(until);
    const Lap running = timeOf([&] {
        Stopwatch::waitUntil(
            [&] { return session.frame()->recorded.end >= until || session.status().playback == Playback::Finished; });
        TimedWindow::paint();
    });
    ui.reportSize();
    report("run", {running});
    report("frame", ui.clock.frames());
    report("event", ui.clock.events());
}

} // namespace yarnscope
