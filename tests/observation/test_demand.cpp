#include "core/formats/inputs/examples.h"
#include "core/formats/inputs/inputs.h"
#include "core/observation/demand/demand_inference.h"
#include "core/recording/state/requested.h"
#include "core/session/import/import.h"
#include "core/simulation/simulation.h"
#include "tests/observation/witness_stand.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace testing;

namespace {

/// The memory that each application wants, over time.
class DemandHistory final : public EventSink {
public:
    void accept(Millis at, const Event& event) override
    {
        if (const auto* sample = std::get_if<event::DemandSampled>(&event)) {
            m_present[sample->application][sample->partition] = sample->pending.memoryMiB();
            note(at, sample->application);
        } else if (const auto* ended = std::get_if<event::AttemptEnded>(&event)) {
            m_present[ended->application].clear();
            note(at, ended->application);
        }
    }

    [[nodiscard]] std::int64_t at(const ApplicationId& application, Millis time) const
    {
        const auto found = changes.find(application);
        if (found == changes.end()) {
            return 0;
        }
        const auto later = found->second.upper_bound(time);
        return later == found->second.begin() ? 0 : std::prev(later)->second;
    }

    std::map<ApplicationId, std::map<Millis, std::int64_t>> changes;

private:
    void note(Millis time, const ApplicationId& application)
    {
        std::int64_t& sum = changes[application][time] = 0;
        for (const auto& [partition, memory] : m_present[application]) {
            sum += memory;
        }
    }

    std::map<ApplicationId, std::map<PartitionId, std::int64_t>> m_present;
};

/// Hides a simulation's demand from the inference, and keeps both.
struct BlindRun final : EventSink {
    explicit BlindRun(const std::string& example)
    {
        inference.accept(0ms, event::SightChanged{{.demandInferred = true}});
        Simulation(loadInputs({.example = example}).value().scenario).runUntil(4min, {.events = this, .samples = true});
        inference.release(4min);
    }

    void accept(Millis at, const Event& event) override
    {
        truth.accept(at, event);
        if (!std::holds_alternative<event::DemandSampled>(event)) {
            inference.accept(at, event);
        }
    }

    DemandHistory truth;
    DemandHistory bound;
    observation::DemandInference inference{bound};
};

/// Sums over applications, in MiB.
struct DemandScore {
    void add(const ApplicationRecord& real, const ApplicationRecord& inferred)
    {
        const auto asked = static_cast<double>(real.pending.amount.memoryMiB());
        const auto proven = static_cast<double>(inferred.pending.amount.memoryMiB());
        const double guessed = std::max(proven, static_cast<double>(requestedBy(inferred).memoryMiB()));
        waiting += asked > 0 ? 1 : 0;
        boundsTooHigh += proven > asked ? 1 : 0;
        estimatesTooHigh += guessed > asked ? 1 : 0;
        truth += asked;
        bound += proven;
        estimate += guessed;
    }

    int waiting = 0;
    int boundsTooHigh = 0;
    int estimatesTooHigh = 0;
    double truth = 0;
    double bound = 0;
    double estimate = 0;
};

} // namespace

class TestDemand : public QObject {
    Q_OBJECT

    static ApplicationRecord wanting(Reader& reader, Millis time)
    {
        return reader.stateAt(time).applications.at(observedApplication);
    }

    static void startAttempt(WitnessStand& stand, Millis time)
    {
        stand.startLog(0s);
        stand.tell(time, fact::Attempt{observedApplication, 1, Milestone::Added});
    }

    static void reach(WitnessStand& stand, Millis time, int number, Milestone milestone)
    {
        stand.tell(time, fact::Container{.id = observedContainer(number), .milestone = milestone});
    }

    static Reader imported(const std::vector<std::string>& files, const std::string& output)
    {
        const InputRequest request{.files = files};
        std::ignore = importFiles(request, findInputs(files).value(), output, {}).value();
        return Reader(output);
    }

private slots:
    void theBoundNeverExceedsASimulationsDemand_data()
    {
        QTest::addColumn<QString>("example");
        for (const Example& example : bundledExamples()) {
            QTest::newRow(example.name.c_str()) << QString::fromStdString(example.name);
        }
    }

    void theBoundNeverExceedsASimulationsDemand()
    {
        QFETCH(QString, example);
        const BlindRun run(example.toStdString());
        QVERIFY(!run.bound.changes.empty());
        for (const DemandHistory* history : {&run.truth, &run.bound}) {
            for (const auto& [application, changes] : history->changes) {
                for (const auto& [time, memory] : changes) {
                    QVERIFY2(run.bound.at(application, time) <= run.truth.at(application, time),
                             (toString(application) + " at " + std::to_string(time.count())).c_str());
                }
            }
        }
    }

    void theBoundNeverExceedsHadoopsReplies()
    {
        const QString captures = QStringLiteral(YARNSCOPE_TESTS_DIR "/../../shared/hadoop/captures");
        if (!QFileInfo::exists(captures)) {
            QSKIP("../shared/hadoop/captures is not there.");
        }
        const ScratchFolder folder;
        std::map<QString, DemandScore> scores;
        for (QDirIterator replies(captures, {QStringLiteral("apps.json*")}, QDir::Files, QDirIterator::Subdirectories);
             replies.hasNext();) {
            const QFileInfo reply = replies.nextFileInfo();
            const std::string logs = reply.dir().filePath(QStringLiteral("../logs")).toStdString();
            if (!QFileInfo::exists(QString::fromStdString(logs))) {
                continue;
            }
            Reader told = imported({reply.filePath().toStdString()}, folder.path("told"));
            Reader logged = imported({logs}, folder.path("logged"));
            const Millis time = told.recorded().end;
            const ClusterState& inferred = logged.stateAt(time);
            DemandScore& score = scores[QFileInfo(reply.dir().path()).dir().dirName()];
            for (const auto& [id, real] : told.stateAt(time).applications) {
                const auto same = inferred.applications.find(id);
                score.add(real, same == inferred.applications.end() ? ApplicationRecord{} : same->second);
            }
        }
        QVERIFY(!scores.empty());
        for (const auto& [workload, score] : scores) {
            qInfo("%s: %d waiting; of %.0f MiB, the bound has %.0f and the estimate %.0f, which is too high for %d",
                  qPrintable(workload), score.waiting, score.truth, score.bound, score.estimate,
                  score.estimatesTooHigh);
            QCOMPARE(score.boundsTooHigh, 0);
        }
        QVERIFY(scores.at(QStringLiteral("stuck")).bound > 0);
    }

    void aMasterIsWantedThoughItNeverComes()
    {
        WitnessStand stand;
        stand.tell(0s, fact::Settings{{{"yarn.scheduler.minimum-allocation-mb", {"512"}}}});
        startAttempt(stand, 1s);
        stand.tell(20s, fact::Coverage{false});
        Reader& reader = stand.finish();
        QCOMPARE(wanting(reader, 500ms).pending.containers, 0);
        QCOMPARE(wanting(reader, 19s).pending.amount.memoryMiB(), 512);
        QVERIFY(wanting(reader, 19s).demandInferred);
    }

    void anUnmanagedMasterIsNotWanted()
    {
        WitnessStand stand;
        startAttempt(stand, 1s);
        stand.tell(5s, fact::Application{.id = observedApplication, .milestone = Milestone::Running});
        stand.allocate(9s, observedContainer(1));
        Reader& reader = stand.finish();
        QCOMPARE(wanting(reader, 3s).pending.containers, 0);
        QCOMPARE(wanting(reader, 7s).pending.containers, 0);
    }

    void whatOneCallCollectsWasWantedTogether()
    {
        WitnessStand stand;
        startAttempt(stand, 1s);
        stand.allocate(2s, observedContainer(1));
        stand.allocate(10s, observedContainer(2));
        stand.allocate(11s, observedContainer(3));
        stand.allocate(12s, observedContainer(4));
        for (const int number : {2, 3, 4}) {
            reach(stand, 13s, number, Milestone::Acquired);
        }
        stand.allocate(15s, observedContainer(5));
        reach(stand, 16s, 5, Milestone::Acquired);
        Reader& reader = stand.finish();
        QCOMPARE(wanting(reader, 1500ms).pending.amount.memoryMiB(), 1024);
        for (const auto& [time, containers] : {std::pair(9s, 0), {10s, 2}, {11s, 1}, {12s, 0}, {14s, 0}}) {
            QCOMPARE(wanting(reader, time).pending.containers, containers);
        }
    }

    void manyReservationsProveOneRequest()
    {
        WitnessStand stand;
        startAttempt(stand, 1s);
        stand.allocate(2s, observedContainer(1));
        for (const int number : {2, 3}) {
            stand.tell(5s, fact::Container{.id = observedContainer(number),
                                           .milestone = Milestone::Reserved,
                                           .size = fact::Amounts{3072, 1}});
        }
        reach(stand, 20s, 2, Milestone::Unreserved);
        Reader& reader = stand.finish();
        QCOMPARE(wanting(reader, 10s).pending.amount.memoryMiB(), 3072);
        // The request may have been withdrawn a heartbeat before.
        QCOMPARE(wanting(reader, 19s).pending.containers, 0);
    }

    void theEstimateReachesBackWhileTheClusterIsFull()
    {
        WitnessStand stand;
        stand.startLog(0s);
        stand.allocate(2s, observedContainer(1));
        const ApplicationId other{observedApplication.clusterTimestamp, 2};
        for (int number = 1; number <= 3; ++number) {
            stand.allocate(10s, {other, 1, 0, number});
        }
        for (int number = 2; number <= 3; ++number) {
            stand.end(30s, {other, 1, 0, number}, EndCause::Preempted);
            stand.allocate(30s, observedContainer(number));
        }
        Reader& reader = stand.finish();
        QVERIFY(wanting(reader, 1s).requests->at(0).master);
        QVERIFY(!wanting(reader, 9s).requests);
        QCOMPARE(wanting(reader, 10s).requests->at(0).count, 2);
        QCOMPARE(wanting(reader, 10s).pending.containers, 0);
        QVERIFY(wanting(reader, 29s).demandInferred && reader.stateAt(29s).sight.demandInferred);
        QVERIFY(!wanting(reader, 30s).requests);
        QCOMPARE(reader.stateAt(20s).queues.at(0).requested.memoryMiB(), 2048);
        QCOMPARE(stand.series().of(Amount::Estimated).at(20).mean, 2048);
        QCOMPARE(stand.series().of(Amount::Pending).at(20).mean, 0);
    }
};

YARNSCOPE_TEST(TestDemand)

} // namespace yarnscope

#include "test_demand.moc"
