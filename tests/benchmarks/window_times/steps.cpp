#include "app/window/debugger.h"
#include "core/model/ensure.h"
#include "tests/benchmarks/window_times/scenes.h"

#include <QTemporaryFile>

#include <numeric>
#include <utility>

namespace yarnscope {
namespace {

/// Parents with 40 leaves each, and a node for each leaf. Every other leaf borrows all it can, and the rest then ask
/// for their share.
QByteArray scenarioOfQueues(int parents)
{
    const auto names = [](const char* prefix, int count) {
        QByteArrayList list;
        for (int index = 0; index < count; ++index) {
            list << prefix + QByteArray::number(index);
        }
        return list;
    };
    QByteArray text = "version: 1\nnodes: {count: " + QByteArray::number(parents * 40) +
                      ", memory: 64 GiB, vcores: 32}\nsettings:\n"
                      "  yarn.resourcemanager.scheduler.monitor.enable: true\n  yarn.scheduler.capacity:\n"
                      "    node-locality-delay: 0\n    per-node-heartbeat.maximum-offswitch-assignments: 16\n"
                      "    root.queues: [" +
                      names("p", parents).join(", ") + "]\n";
    QByteArray applications = "applications:\n";
    int leaves = 0;
    for (const QByteArray& parent : names("p", parents)) {
        text += "    root." + parent + ": {capacity: " + QByteArray::number(100.0 / parents) + ", queues: [" +
                names("q", 40).join(", ") + "]}\n";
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

struct StepLaps {
    /// Until the step's sentence, picture and table are painted.
    std::vector<Lap> painted;
    /// All work of the GUI thread, with that for the inspector and the timeline, which follow a step's container.
    std::vector<Lap> whole;

    void add(const TimedWindow& ui, const std::function<void()>& move)
    {
        const Lap moving = timeOf(move);
        ui.clock.watch(nullptr);
        painted.push_back(moving + timeOf(&TimedWindow::paint));
        ui.settle();
        whole.push_back(std::accumulate(ui.clock.events().begin(), ui.clock.events().end(), moving));
    }
};

Lap timeToOpen(const TimedWindow& ui, const RoundEntry& round)
{
    RoundStepper& stepper = ui.window.debugger().stepper();
    return timeOf([&] {
        stepper.open(round);
        Stopwatch::waitUntil(
            [&] { return stepper.problem() || (stepper.story() && stepper.story()->entry.time == round.time); });
        ENSURE(stepper.story() != nullptr);
        TimedWindow::paint();
    });
}

} // namespace

void openPastRounds(const TimedWindow& ui, const QString& recording)
{
    ui.open(recording);
    ui.reportSize();
    ui.window.layouts().show(Layout::Debug);
    const RoundStepper& stepper = ui.window.debugger().stepper();
    std::vector<Lap> laps{timeOf([&] {
        Stopwatch::waitUntil([&] { return stepper.story() || stepper.problem(); });
        TimedWindow::paint();
    })};
    const std::vector<RoundEntry> rounds = stepper.list()->rounds;
    ENSURE(!rounds.empty());
    const auto openScattered = [&](std::size_t stride) {
        for (std::size_t index = 1; index <= 20; ++index) {
            laps.push_back(timeToOpen(ui, rounds[rounds.size() * (index * stride % 100) / 100]));
        }
    };
    openScattered(37);
    report("past round", std::exchange(laps, {}));
    timeToOpen(ui, rounds.back());
    Stopwatch::waitUntil([&] { return stepper.story()->provenance == Provenance::Simulated; });
    openScattered(41);
    report("past round, with checkpoints", laps);
}

void stepThroughRounds(const TimedWindow& ui, int parents)
{
    QTemporaryFile scenario;
    ENSURE(scenario.open() && scenario.write(scenarioOfQueues(parents)) > 0 && scenario.flush());
    ui.window.layouts().show(Layout::Debug);
    ui.open(scenario.fileName());
    ui.window.session().runUntil(std::chrono::seconds(45));
    ui.settle();

    RoundStepper& stepper = ui.window.debugger().stepper();
    std::vector<Lap> rounds;
    StepLaps phases;
    StepLaps parts;
    for (const RoundEntry& round : std::vector(stepper.list()->rounds)) {
        if (round.time < std::chrono::seconds(20)) {
            continue;
        }
        rounds.push_back(timeToOpen(ui, round));
        ui.settle();
        const std::shared_ptr<const RoundStory> story = stepper.story();
        while (stepper.step() < story->steps.back().whole) {
            phases.add(ui, [&] { stepper.nextPhase(); });
        }
        for (std::size_t step = 1; step < story->steps.size(); step += 307) {
            parts.add(ui, [&] { stepper.goTo(step); });
        }
    }
    report("phase", phases.painted);
    report("part", parts.painted);
    report("phase, with what follows", phases.whole);
    report("part, with what follows", parts.whole);
    report("round", rounds);
}

} // namespace yarnscope
