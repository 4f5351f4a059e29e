// Measures how long answers take for the latest moment of a crowded cluster with 800 leaf queues.
// Usage: answer_times [NODES]

#include "core/analysis/findings/survey.h"
#include "core/analysis/waits/wait_finder.h"
#include "core/session/headless_run.h"
#include "core/session/rewound_recording.h"
#include "core/session/why/why_output.h"
#include "core/wording/notices.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>

#include <ctime>

namespace yarnscope {
namespace {

constexpr int parentQueues = 20;
constexpr int leavesPerParent = 40;

/// Every leaf has two applications. The leaves take turns at being held by each limit, and the last quarter comes late
/// to a full cluster.
std::string crowdedScenario(int nodes)
{
    QString text = QStringLiteral("version: 1\nuntil: 100s\nnodes: {count: %1, racks: 40, memory: 64 GiB, vcores: 16}\n"
                                  "settings:\n  yarn.resourcemanager.scheduler.monitor.enable: true\n"
                                  "  yarn.scheduler.capacity.root:\n")
                       .arg(nodes);
    const QStringList limits{
        QStringLiteral("user-limit-factor: 1"), QStringLiteral("maximum-capacity: 3, user-limit-factor: 9"),
        QStringLiteral("maximum-am-resource-percent: 0.01, user-limit-factor: 1"),
        QStringLiteral("max-parallel-apps: 1, user-limit-factor: 9"), QStringLiteral("user-limit-factor: 9")};
    QString work = QStringLiteral("generators:\n");
    QStringList parents;
    for (int parent = 0; parent < parentQueues; ++parent) {
        parents << QStringLiteral("p%1").arg(parent);
        QStringList leaves;
        for (int leaf = 0; leaf < leavesPerParent; ++leaf) {
            leaves << QStringLiteral("q%1x%2").arg(parent).arg(leaf);
            text += QStringLiteral("    %1.%2: {capacity: 2.5, %3}\n")
                        .arg(parents.last(), leaves.last(), limits[leaf % limits.size()]);
            work += QStringLiteral("  - {name: %1, queue: %1, user: u%1, at: %2, count: 2, every: 1s, "
                                   "stages: {tasks: %3, memory: 4 GiB, duration: 1m..10m}}\n")
                        .arg(leaves.last(), leaf < 30 ? u"0" : u"85s", QString::number(nodes / 10));
        }
        text += QStringLiteral("    %1: {capacity: 5, queues: [%2]}\n").arg(parents.last(), leaves.join(u','));
    }
    return (text + QStringLiteral("    queues: [%1]\n").arg(parents.join(u',')) + work).toStdString();
}

void report(const QString& name, int times, const std::function<void(int)>& work)
{
    std::vector<double> milliseconds;
    const std::clock_t before = std::clock();
    for (int time = 0; time < times; ++time) {
        QElapsedTimer timer;
        timer.start();
        work(time);
        milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    const double ofProcessor = static_cast<double>(std::clock() - before) * 1000 / CLOCKS_PER_SEC;
    std::ranges::sort(milliseconds);
    QTextStream(stdout) << name.leftJustified(52)
                        << QString::asprintf("%8.1f %8.1f %10.1f\n", milliseconds[milliseconds.size() / 2],
                                             milliseconds.back(), ofProcessor / times);
}

Result<> measureAnswers(Rewind& rewind)
{
    constexpr int times = 9;
    const Millis now = rewind.reader().recorded().end;
    QTextStream(stdout) << QStringLiteral("Milliseconds").leftJustified(52) << "  median    worst  processor\n";
    Result<Vantage> vantage = failure(Error{});
    report(QStringLiteral("Run the simulation again, once"), 1, [&](int) { vantage = rewind.at(now); });
    if (!vantage) {
        return failure(vantage.error());
    }
    report(QStringLiteral("Make an engine for the moment"), times, [&](int) { vantage = rewind.at(now); });
    Survey survey;
    report(QStringLiteral("Every wait, and the findings"), times, [&](int) { survey = takeSurvey(rewind, now); });
    std::map<WaitReason, std::vector<ApplicationId>> byReason;
    for (const Wait& wait : survey.waits) {
        byReason[wait.binding().reason].push_back(wait.application);
    }
    for (const auto& [reason, applications] : byReason) {
        const QString name = QStringLiteral("One answer with fixes: %1 (%2 wait)")
                                 .arg(QLatin1String(codeOf(reason)), QString::number(applications.size()));
        report(name, times, [&, &among = applications](int time) {
            whyText(answerWhy(rewind, now, toString(among[among.size() * time / times])).value());
        });
    }
    report(QStringLiteral("Every wait, with fixes for the first 20"), 1,
           [&](int) { whyText(answerWhy(rewind, now, std::nullopt).value()); });
    const ClusterState& state = rewind.reader().head();
    QTextStream(stdout) << state.queues.size() << " queues, " << state.nodes.size() << " nodes, "
                        << state.applications.size() << " applications, " << state.containers.size() << " containers\n";
    return {};
}

Result<> recordAndMeasure(int nodes)
{
    const QTemporaryDir folder;
    const std::string recording = folder.filePath(QStringLiteral("crowded.yarnscope")).toStdString();
    const InputRequest request{.files = {"crowded.yaml"}};
    return loadInputs(request, {{"crowded.yaml", crowdedScenario(nodes)}})
        .and_then([&](const LoadedInputs& inputs) { return runHeadless(request, inputs, {.recording = recording}); })
        .and_then([&](const Simulation&) { return withRewind(recording, measureAnswers); });
}

} // namespace
} // namespace yarnscope

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const auto done =
        yarnscope::recordAndMeasure(QCoreApplication::arguments().value(1, QStringLiteral("1000")).toInt());
    if (!done) {
        QTextStream(stderr) << yarnscope::describe(done.error()) << '\n';
    }
    return done ? 0 : 1;
}
