#include "tests/support/registry.h"
#include "tests/teaching/judging.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::loadScenarioText;
using testing::twoQueues;

class TestExpectations : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Scenario> expecting(const std::string& item)
    {
        return loadScenarioText(twoQueues() + "expect:\n  - " + item).value().scenario;
    }

private slots:
    void judges_data()
    {
        QTest::addColumn<QByteArray>("item");
        QTest::addColumn<QByteArray>("found");
        QTest::addColumn<bool>("met");
        const auto row = [](const char* item, const char* found, bool met) {
            QTest::newRow(item) << QByteArray(item) << QByteArray(found) << met;
        };
        row("{at: 15s, queue: a, memory: 32 GiB}", "32 GiB", true);
        row("{at: 15s, queue: root, memory: at most 31 GiB}", "32 GiB", false);
        row("{at: 15s, memory: at most 32767 MiB}", "32,768 MiB", false);
        row("{at: 15s, queue: b, memory: 0}", "0 GiB", true);
        row("{at: 15s, node: node-02, containers: 3..5}", "4", true);
        row("{at: 15s, user: ann, vcores: at least 17}", "16", false);
        row("{at: 15s, queue: root.a, user-limit: 32 GiB}", "32 GiB", true);
        row("{at: 25s, application: owner, waits-on: cluster-full}", "cluster-full", true);
        row("{at: 25s, application: owner, waits-on: user-limit}", "cluster-full", false);
        row("{at: 15s, application: hog, waits-on: cluster-full}", "no wait", false);
        row("{at: 25s, application: owner, starts-after: at most 1h}", "not reached", false);
        row("{application: owner, starts-after: at most 10s}", "16 s", false);
        row("{at: 36s, killed: 1}", "1", true);
        row("{from: 37s, at: 40s, killed: 0}", "0", true);
        row("{queue: b, killed: 0}", "0", true);
        row("{application: late, failed: 2}", "2", true);
        row("{application: late-1, attempts: 2}", "2", true);
        row("{application: late, ends-after: at least 0}", "not reached", false);
        row("{at: 10h, finished: 2}", "2", true);
        row("{application: onwer, killed: 0}", "nothing of that name", false);
        row("{queue: c, killed: 0}", "nothing of that name", false);
        row("{node: node-09, killed: 0}", "nothing of that name", false);
    }

    void judges()
    {
        QFETCH(QByteArray, item);
        QFETCH(QByteArray, found);
        QFETCH(bool, met);
        const auto scenario = expecting(item.toStdString());
        const Judgement judgement = judgeRun(scenario, scenario->expectations).value().at(0);
        QCOMPARE(describeFound(judgement).replace(QChar::Nbsp, u' ').remove(u',').toUtf8(), found.replace(",", ""));
        QCOMPARE(judgement.met, met);
    }

    void countsAsTheSimulationDoesAndChangesNothing()
    {
        const auto scenario = expecting("{allocated: 0, warned: 0, killed: 0}\n  - {at: 25s, waits-on: partition}");
        Simulation judged(scenario);
        Referee referee(scenario->expectations);
        for (Millis time = 7s; !judged.isFinished(); time += 7s) {
            referee.runUntil(judged, time);
        }
        Simulation plain(scenario);
        plain.runUntil(1h);
        const std::vector<Judgement> judgements = referee.judgements(judged);
        QCOMPARE(judged.digest(), plain.digest());
        QCOMPARE(judgements[0].found, plain.totals().containersAllocated);
        QCOMPARE(judgements[1].found, plain.totals().containersWarned);
        QCOMPARE(judgements[2].found, plain.totals().containersKilled);
        QCOMPARE(judgements[3].reason, "cluster-full");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* lines, const char* cause) {
            QTest::newRow(cause) << QByteArray(lines) << QByteArray(cause);
        };
        row("expect: {kiled: 0}", "Did you mean “killed”");
        row("expect: {queue: a}", "needs at least one of");
        row("expect: {killed: <= 3}", "in words");
        row("expect: {killed: 5..3}", "lower end");
        row("expect: {starts-after: 30}", "is not a time");
        row("expect: {user-limit: 1 GiB}", "needs a “queue”");
        row("expect: {node: node-01, finished: 1}", "on one node");
        row("expect: {from: 2m, at: 1m, killed: 0}", "later than “at”");
        row("lesson: {stops: []}", "“introduction” is missing");
        row("lesson: {introduction: a, stops: [{at: 5s, ask: b, reveal: c}, {at: 5s, ask: b, reveal: c}]}",
            "later than the one before");
        row("lesson: {introduction: a, challenge: {at: 5s, until: 9s, task: b, goals: []}}", "at least one goal");
        row("lesson: {introduction: a, challenge: {at: 5s, until: 9s, task: b, goals: {at: 10s, killed: 0}}}",
            "after the challenge");
        row("lesson: {introduction: a, challenge: {at: 5s, until: 9s, task: b, goals: {killed: 0}, allow: all}}",
            "is not one of");
    }

    void refuses()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QByteArray, cause);
        const Result<LoadedInputs> loaded = loadScenarioText(twoQueues() + lines.toStdString());
        QVERIFY(!loaded);
        const QByteArray said = describe(loaded.error()).toUtf8();
        QVERIFY2(said.startsWith("s.yaml:13:") && said.contains(cause), said);
    }
};

YARNSCOPE_TEST(TestExpectations)

} // namespace yarnscope

#include "test_expectations.moc"
