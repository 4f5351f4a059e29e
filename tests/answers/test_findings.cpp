#include "core/analysis/findings/survey.h"
#include "core/wording/findings/findings.h"
#include "tests/answers/recorded_run.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::RecordedRun;

class TestFindings : public QObject {
    Q_OBJECT

    template <class Kind>
    static std::optional<Kind> found(RecordedRun& run, Millis at)
    {
        for (const RunFinding& finding : takeSurvey(run.rewind(), at).findings) {
            if (const auto* kind = std::get_if<Kind>(&finding.what)) {
                return *kind;
            }
        }
        return std::nullopt;
    }

    /// "hog" borrows all of the cluster, and from 30 s on "owner" asks for its half.
    static std::string borrowed(const std::string& settings, const std::string& more = "")
    {
        return "until: 10m\nnodes: {count: 4, memory: 8 GiB, vcores: 8}\n"
               "settings: {~root: {queues: [a, b], a: {capacity: 50, user-limit-factor: 2}, b.capacity: 50}, " +
               settings +
               "}\napplications:\n"
               "  - {name: hog, queue: a, stages: {tasks: 40, duration: 1h}}\n"
               "  - {name: owner, queue: b, at: 30s, master: {memory: 1 GiB}, stages: {tasks: 14, duration: 1h}}\n" +
               more;
    }

private slots:
    void aQueueIsStarvedOnceItHasWaitedBelowItsGuarantee()
    {
        RecordedRun run(borrowed(""));
        QVERIFY(!found<finding::StarvedQueue>(run, 35s));
        for (const Millis at : {Millis(60s), Millis(9min)}) {
            const finding::StarvedQueue starved = found<finding::StarvedQueue>(run, at).value();
            QCOMPARE(starved.queue, "root.b");
            QCOMPARE(starved.guaranteed.memoryMiB(), 16 * 1024);
            QCOMPARE(starved.used.memoryMiB(), 0);
            QVERIFY2(starved.since >= 30s && starved.since <= 30s + (at / 100),
                     std::to_string(starved.since.count()).c_str());
        }
    }

    void aQueueThatHoldsEverythingIsNotStarved()
    {
        RecordedRun run("until: 2m\nnodes: {count: 4, memory: 8 GiB, vcores: 8}\napplications:\n"
                        "  - {name: all, queue: default, stages: {tasks: 40, memory: 3 GiB, duration: 1h}}\n");
        QVERIFY(run.reader().stateAt(90s).queues.front().used.memoryMiB() < 32L * 1024);
        QVERIFY(!found<finding::StarvedQueue>(run, 90s));
    }

    void preemptionThatHelpsEndsTheStarvationAndIsNoLoop()
    {
        RecordedRun run(borrowed("yarn.resourcemanager.scheduler.monitor.enable: true"));
        QVERIFY(found<finding::StarvedQueue>(run, 44s));
        QVERIFY(run.reader().stateAt(7min).queues.front().totals.killed >= 10);
        QVERIFY(!found<finding::PreemptionLoop>(run, 7min));
        QVERIFY(!found<finding::StarvedQueue>(run, 9min));
    }

    void aQueueThatItsOwnLimitHoldsIsNotStarved()
    {
        RecordedRun run("until: 2m\nnodes: {count: 4, memory: 8 GiB, vcores: 8}\n"
                        "generators: {name: job, count: 5, every: 2s, stages: {duration: 1h}}\n");
        const std::vector<RunFinding> findings = takeSurvey(run.rewind(), 100s).findings;
        QCOMPARE(findings.size(), 1U);
        const auto& held = std::get<finding::HeldByLimit>(findings.front().what);
        QCOMPARE(held.applications.size(), 3U);
        QCOMPARE(held.oldest.name, "job-3");
        QCOMPARE(findings.front().subject, Selection(held.oldest.application));
        QVERIFY(describeFinding(findings.front(), 100s)
                    .endsWith(u"master limit of root.default. The oldest has waited 1 min 36 s."));
    }

    void aRunawayRequestRanksAboveStarvationAndALostNode()
    {
        RecordedRun run(borrowed("~maximum-am-resource-percent: 1",
                                 "  - {name: tez, queue: a, stages: {tasks: 20000000, duration: 1h, delay: 50s}}\n"
                                 "events: {at: 55s, lose-node: node-04}"));
        QVERIFY(!found<finding::RunawayRequest>(run, 45s));
        const std::vector<RunFinding> findings = takeSurvey(run.rewind(), 2min).findings;
        QCOMPARE(findings.size(), 3U);
        QCOMPARE(std::get<finding::RunawayRequest>(findings[0].what).containers, 20'000'000);
        QCOMPARE(std::get<finding::RunawayRequest>(findings[0].what).asker.name, "tez");
        QCOMPARE(findings[1].subject, Selection(QueueId{2}));
        QCOMPARE(std::get<finding::UnusableNodes>(findings[2].what).usable, 3);
    }

    void theLossOfTheLastNodeStandsAlone()
    {
        RecordedRun run("until: 1m\nnodes: {name: only, memory: 8 GiB, vcores: 8}\n"
                        "applications: {name: job, stages: {duration: 1h}}\nevents: {at: 20s, lose-node: only}");
        QVERIFY(takeSurvey(run.rewind(), 19s).findings.empty());
        const std::vector<RunFinding> findings = takeSurvey(run.rewind(), 20s).findings;
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(std::get<finding::NoUsableNodes>(findings.front().what).waiting, 1);
        QVERIFY(describeFinding(findings.front(), 20s).endsWith(u"only was lost at 00:00:20."));
    }

    void aRangeTellsWhatChangedInItAndNothingElse()
    {
        RecordedRun run(borrowed("yarn.resourcemanager.scheduler.monitor.enable: true",
                                 "events:\n  - {at: 10s, set: {~node-locality-delay: 7}}\n"
                                 "  - {at: 25s, set: {~root.b.user-limit-factor: 3}}\n"
                                 "  - {at: 28s, unset: ~root.b.user-limit-factor}\n"
                                 "  - {at: 5m, lose-node: node-02}\n  - {at: 6m, restore-node: node-02}\n"
                                 "  - {at: 7m, restart: manager}\n  - {at: 8m, kill: hog}\n"));
        const RangeChanges early = findChanges(run.reader(), {20s, 4min});
        QCOMPARE(early.settings.size(), 2U);
        QCOMPARE(early.settings[0].time, 25s);
        QCOMPARE(early.settings[0].value.after, "3");
        QCOMPARE(early.settings[1].value.after, std::nullopt);
        QVERIFY(early.nodes.empty() && early.restarts.empty());
        QCOMPARE(early.killed, run.reader().stateAt(4min).queues.front().totals.killed);
        QCOMPARE(early.applications.front().name, "hog");
        QCOMPARE(early.applications.front().preempted, early.killed);

        const QString late = changesText(findChanges(run.reader(), {4min, 9min}));
        for (const char16_t* line :
             {u"What changed from 00:04:00 to 00:09:00 (5 min)\n", u"- 00:06:00  node-02 came back.\n",
              u"- 00:07:00  The ResourceManager restarted.\n", u"- Applications: 1 killed\n",
              u"- hog (application_0_0001, root.a, user): used "}) {
            QVERIFY2(late.contains(QStringView(line)), qPrintable(late));
        }
        QVERIFY(changesText(findChanges(run.reader(), {9min, 10min})).endsWith(u"- Nothing changed."));
    }
};

YARNSCOPE_TEST(TestFindings)

} // namespace yarnscope

#include "test_findings.moc"
