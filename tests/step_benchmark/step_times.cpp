#include "app/window/debugger.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/screenshot.h"
#include "core/wording/notices.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryFile>

#include <cstdio>

/// Times the round stepper in the real window, on a cluster of 800 leaf queues.
namespace yarnscope {
namespace {

/// 20 parents with 40 leaves each, on 800 nodes. Every other leaf borrows all it can, and the rest then ask for their
/// share.
QByteArray scenarioOf800Queues()
{
    const auto names = [](const char* prefix, int count) {
        QByteArrayList list;
        for (int index = 0; index < count; ++index) {
            list << prefix + QByteArray::number(index);
        }
        return list;
    };
    QByteArray text = "version: 1\nnodes: {count: 800, memory: 64 GiB, vcores: 32}\nsettings:\n"
                      "  yarn.resourcemanager.scheduler.monitor.enable: true\n  yarn.scheduler.capacity:\n"
                      "    node-locality-delay: 0\n    per-node-heartbeat.maximum-offswitch-assignments: 16\n"
                      "    root.queues: [" +
                      names("p", 20).join(", ") + "]\n";
    QByteArray applications = "applications:\n";
    int leaves = 0;
    for (const QByteArray& parent : names("p", 20)) {
        text += "    root." + parent + ": {capacity: 5, queues: [" + names("q", 40).join(", ") + "]}\n";
        for (const QByteArray& leaf : names("q", 40)) {
            const QByteArray path = "root." + parent + '.' + leaf;
            const bool borrows = ++leaves % 2 == 0;
            text += "    " + path + ": {capacity: 2.5, user-limit-factor: 4}\n";
            applications +=
                "  - {queue: " + path + (borrows ? "" : ", at: 20s") +
                ", master: {memory: 4 GiB}, stages: {tasks: " + QByteArray::number(borrows ? 48 : 4 + (leaves % 13)) +
                ", memory: 4 GiB, duration: 1h}}\n";
        }
    }
    return text + applications;
}

void reportTimes(const char* name, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("%-28s %5zu times: median %6.1f ms, 95th percentile %6.1f ms\n", name, times.size(),
                times[times.size() / 2], times[times.size() * 95 / 100]);
}

int measureStepTimes()
{
    QTemporaryFile scenario;
    if (!scenario.open() || scenario.write(scenarioOf800Queues()) < 0 || !scenario.flush()) {
        return 2;
    }
    applyTheme(ThemeKind::Light);
    Preferences none;
    MainWindow window(none);
    window.resize(1600, 900);
    window.layouts().show(Layout::Debug);
    if (const auto shown = takeScreenshot(window, InputRequest{.files = {scenario.fileName().toStdString()}},
                                          std::chrono::seconds(45));
        !shown) {
        std::puts(qPrintable(describe(shown.error())));
        return 2;
    }
    RoundStepper& stepper = window.debugger().stepper();
    const auto settle = [&] {
        while (!window.session().isSettled()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
    std::vector<double> unpainted;
    // A posted layout request posts the update, so painting takes a second turn.
    const auto timed = [&](const std::function<void()>& move) {
        QElapsedTimer clock;
        clock.start();
        move();
        unpainted.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        QApplication::processEvents();
        QApplication::processEvents();
        const double took = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        settle();
        return took;
    };
    std::vector<double> rounds;
    std::vector<double> phases;
    std::vector<double> parts;
    for (const RoundEntry& round : std::vector(stepper.list()->rounds)) {
        if (round.time < std::chrono::seconds(20)) {
            continue;
        }
        rounds.push_back(timed([&] {
            stepper.open(round);
            settle();
        }));
        unpainted.pop_back(); // Opening a round is no step.
        const std::shared_ptr<const RoundStory> story = stepper.story();
        while (stepper.step() < story->steps.back().whole) {
            phases.push_back(timed([&] { stepper.nextPhase(); }));
        }
        for (std::size_t step = 1; step < story->steps.size(); step += 101) {
            parts.push_back(timed([&] { stepper.goTo(step); }));
        }
    }
    std::printf("The last round has %zu queues and %zu steps, and chooses %zu containers.\n",
                stepper.story()->trace->queues.size(), stepper.story()->steps.size(),
                stepper.story()->trace->victims().size());
    reportTimes("Any step, before painting", unpainted);
    reportTimes("Next phase, painted", phases);
    reportTimes("Into a part, painted", parts);
    reportTimes("Another round, planned", rounds);
    return 0;
}

} // namespace
} // namespace yarnscope

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return yarnscope::measureStepTimes();
}
