// Times the real main window at 1920x1080. rows_window.py runs it under Xvfb.

#include "app/window/preferences.h"
#include "core/wording/notices.h"
#include "tests/benchmarks/window_times/scenes.h"
#include "widgets/common/theme.h"

#include <cstdio>

namespace yarnscope {

void TimedWindow::paint()
{
    // A posted layout request posts the update, so painting takes a second turn.
    QApplication::processEvents();
    QApplication::processEvents();
}

void TimedWindow::draw() const
{
    do {
        Stopwatch::waitUntil([this] { return window.session().isFrameUpToDate(); });
        paint();
    } while (!window.session().isFrameUpToDate());
}

void TimedWindow::settle() const
{
    do {
        Stopwatch::waitUntil([this] { return window.session().isSettled(); });
        paint();
    } while (!window.session().isSettled());
}

void TimedWindow::open(const QString& path, Session::Start start) const
{
    const auto giveUp = [](const Notice& error) {
        std::fprintf(stderr, "%s\n", qPrintable(describe(error)));
        std::_Exit(2);
    };
    QObject::connect(&window.session(), &Session::openFailed, giveUp);
    QObject::connect(&window.session(), &Session::failed, giveUp);
    window.open({.files = {path.toStdString()}}, start);
    Stopwatch::waitUntil([this] { return window.session().frame() != nullptr; });
    paint();
}

void TimedWindow::reportSize() const
{
    const ClusterView& cluster = *window.session().frame()->cluster;
    reportCount("containers", cluster.queues.at(0).totals.allocated);
    reportCount("nodes", std::ssize(cluster.nodes));
    reportCount("queues", std::ranges::count_if(cluster.queues, &QueueRow::isLeaf));
}

namespace {

int timeWindow(Stopwatch& clock, const QStringList& words)
{
    applyTheme(ThemeKind::Light);
    Preferences none;
    MainWindow window(none);
    window.resize(1920, 1080);
    clock.watch(nullptr);
    window.show();
    Stopwatch::waitUntil([&] { return !clock.frames().empty(); });

    const TimedWindow ui{clock, window};
    const QString scene = words.value(1);
    if (scene == u"explore" && words.size() == 3) {
        exploreRecording(ui, words[2]);
    } else if (scene == u"run" && words.size() == 4) {
        runFlatOut(ui, words[2], std::chrono::seconds(words[3].toInt()));
    } else if (scene == u"rounds" && words.size() == 3) {
        openPastRounds(ui, words[2]);
    } else if (scene == u"steps" && words.value(2).toInt() > 0) {
        stepThroughRounds(ui, words[2].toInt());
    } else if (scene != u"start") {
        std::fputs("usage: window_times start | explore RECORDING | run SCENARIO SECONDS | rounds RECORDING | "
                   "steps PARENTS\n",
                   stderr);
        return 2;
    }
    return 0;
}

} // namespace
} // namespace yarnscope

int main(int argc, char** argv)
{
    yarnscope::Stopwatch clock(argc, argv);
    return yarnscope::timeWindow(clock, QCoreApplication::arguments());
}
