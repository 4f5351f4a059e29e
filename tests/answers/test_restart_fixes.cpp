#include "core/analysis/waits/wait_fixes.h"
#include "core/wording/waits/fixes.h"
#include "tests/answers/situation.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;

class TestRestartFixes : public QObject {
    Q_OBJECT

private slots:
    void areTriedAndSayThatTheyNeedOne_data()
    {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("standsStill");
        QTest::newRow("tasks that are rounded up")
            << QByteArray("nodes: {count: 2, memory: 10 GiB, vcores: 16}\n"
                          "settings: {yarn.scheduler.minimum-allocation-mb: 4096}\n"
                          "applications: {name: asked, stages: {tasks: 9, memory: 1 GiB, duration: 1h}}")
            << "minimum-allocation-mb from 4096 to 2048" << false;
        const QByteArray cores =
            "nodes: {count: 2, memory: 32 GiB, vcores: 8}\n"
            "settings: {~resource-calculator: org.apache.hadoop.yarn.util.resource.DominantResourceCalculator}\n"
            "applications: {name: asked, stages: {tasks: 9, memory: 2 GiB, vcores: 4, duration: 1h}}";
        QTest::newRow("cores run out") << cores << "DefaultResourceCalculator" << false;
        QTest::newRow("cores run out on a real cluster") << cores << "DefaultResourceCalculator" << true;
        QTest::newRow("a master may not borrow")
            << QByteArray("nodes: [{name: plain, memory: 4 GiB, vcores: 8}, "
                          "{name: big, count: 3, memory: 8 GiB, vcores: 8, partition: x}]\n"
                          "partitions: {name: x, exclusive: false}\n"
                          "settings: {~maximum-am-resource-percent: 1}\napplications:\n"
                          "  - {name: a, stages: {tasks: 2, duration: 1h, "
                          "locality: {hosts: plain, replicas: 1, relax-to: node}}}\n"
                          "  - {name: asked, at: 20s, master: {memory: 1 GiB}, stages: {duration: 1h}}")
            << "allow-non-exclusive-allocation from false to true" << false;
    }

    void areTriedAndSayThatTheyNeedOne()
    {
        QFETCH(const QByteArray, scenario);
        QFETCH(const QString, change);
        QFETCH(const bool, standsStill);
        const Vantage simulated = testing::simulatedUntil(scenario.toStdString(), 60s);
        const Vantage vantage = standsStill ? Vantage(simulated.engine(), Provenance::Reconstructed) : simulated;
        const FixTrials trials = findFixes(vantage, testing::waitOf(vantage, "asked").value());
        QVERIFY(!trials.servedUnchanged);
        const auto fix = std::ranges::find(trials.fixes, true, &Fix::needsRestart);
        QVERIFY(fix != trials.fixes.end());
        const QString offered = describeRemedy(fix->change, vantage.types());
        QVERIFY2(offered.contains(change), qPrintable(offered));
        QVERIFY(describeTrial(*fix, trials, vantage.types()).contains(u"needs a restart"));
        // Nothing is scheduled during the recovery wait.
        QVERIFY(fix->servedAfter > 10s && fix->servedAfter < 20s);
    }
};

YARNSCOPE_TEST(TestRestartFixes)

} // namespace yarnscope

#include "test_restart_fixes.moc"
