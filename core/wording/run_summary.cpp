#include "core/wording/run_summary.h"

#include "core/wording/names.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

struct RunWords {
    Q_DECLARE_TR_FUNCTIONS(RunWords)

public:
    static QString headline(const Simulation& simulation)
    {
        const QString time = formatDuration(simulation.now());
        if (!simulation.ending()) {
            return tr("Interrupted after %1 of simulated time.").arg(time);
        }
        switch (*simulation.ending()) {
        case Ending::Done:
            return tr("All applications had ended after %1 of simulated time.").arg(time);
        case Ending::TimeUp:
            return tr("Stopped as asked after %1 of simulated time.").arg(time);
        case Ending::Stalled:
            break;
        }
        return tr("Stalled after %1 of simulated time: no application could make progress.").arg(time);
    }

    static std::vector<QStringList> figures(const Simulation& simulation)
    {
        const Totals& totals = simulation.totals();
        const auto ended = [&](Outcome outcome) { return formatCount(totals.applicationsEnded[indexOf(outcome)]); };
        const auto placed = [&](Locality level) { return formatCount(totals.containersByLocality[indexOf(level)]); };
        const QString preemption = tr("warned %1, killed %2, spared %3, rounds %4")
                                       .arg(formatCount(totals.containersWarned), formatCount(totals.containersKilled),
                                            formatCount(totals.containersSpared), formatCount(totals.rounds));
        return {
            {tr("Applications"),
             tr("accepted %1, finished %2, failed %3, killed %4, rejected %5")
                 .arg(formatCount(totals.applicationsAccepted), ended(Outcome::Finished), ended(Outcome::Failed),
                      ended(Outcome::Killed), formatCount(totals.applicationsRejected))},
            {tr("Containers"), tr("allocated %1, reserved %2, given back %3")
                                   .arg(formatCount(totals.containersAllocated), formatCount(totals.containersReserved),
                                        formatCount(totals.containersReleased))},
            {tr("Locality"), tr("node-local %1, rack-local %2, off-switch %3")
                                 .arg(placed(Locality::Node), placed(Locality::Rack), placed(Locality::OffSwitch))},
            {tr("Preemption"), totals.rounds > 0 ? preemption : tr("no rounds")},
            {tr("Digest"),
             tr("%1 (seed %2, Hadoop %3)")
                 .arg(QString::fromStdString(simulation.digest()), QString::number(simulation.scenario().seed),
                      QString::fromStdString(std::string(toString(simulation.scenario().rules.version))))},
        };
    }

    static std::vector<QStringList> queues(const Totals& totals)
    {
        std::vector<QStringList> rows;
        for (const Totals::Queue& queue : totals.queuesInUse()) {
            QStringList& row = rows.emplace_back(QStringList{inOneLine(queue.path), formatCount(queue.applications),
                                                             formatCount(queue.containersAllocated),
                                                             formatCount(queue.containersKilled)});
            if (queue.applicationsStarted > 0) {
                row << formatDuration(queue.totalWait / queue.applicationsStarted) << formatDuration(queue.longestWait);
            }
        }
        if (!rows.empty()) {
            rows.insert(rows.begin(), {tr("Queue"), tr("Applications"), tr("Containers"), tr("Killed"),
                                       tr("Mean wait to start"), tr("Longest")});
        }
        return rows;
    }

    static QString progress(const Simulation& simulation)
    {
        return tr("%1 done; simulated time %2; containers allocated: %3")
            .arg(formatPercent(simulation.progress()), formatClock(simulation.now()),
                 formatCount(simulation.totals().containersAllocated));
    }
};

} // namespace

RunSummary summarizeRun(const Simulation& simulation)
{
    return {RunWords::headline(simulation), RunWords::figures(simulation), RunWords::queues(simulation.totals())};
}

QString describeProgress(const Simulation& simulation)
{
    return RunWords::progress(simulation);
}

} // namespace yarnscope
