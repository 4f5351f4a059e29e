#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QComboBox>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::patience;
using testing::WindowDriver;

class TestTransport : public QObject {
    Q_OBJECT

private slots:
    void oneClickOnTheStartPageLeadsToAPreemption()
    {
        WindowDriver ui;
        ui.click(u"reclaim"_s);
        const auto firstKill = [&]() -> std::optional<Millis> {
            const FramePtr frame = ui.session().frame();
            const bool killed = frame && !frame->cluster->queues.empty() && frame->cluster->queues[0].totals.killed > 0;
            return killed ? std::optional(frame->cursor) : std::nullopt;
        };
        QTRY_VERIFY_WITH_TIMEOUT(firstKill(), patience);
        QCOMPARE(ui.text(u"mode"_s), u"Simulated"_s);
        QVERIFY(ui.row(u"Queues"_s, u"adhoc"_s).isValid());

        // Measured on the run's own clock, so that a slow machine cannot fail it.
        ui.press(Qt::Key_Space);
        ui.state().setPlayhead(std::chrono::duration_cast<Millis>(8s * ui.session().status().speed));
        ui.settle();
        QVERIFY(firstKill());
    }

    void runsPausesAndSteps()
    {
        WindowDriver ui;
        ui.openAt(1s);
        QCOMPARE(ui.text(u"clock"_s), u"00:00:01"_s);

        ui.press(Qt::Key_F10);
        ui.settle();
        const Millis stepped = ui.state().playhead();
        QVERIFY(stepped > 1s && stepped < 10s);
        QCOMPARE(ui.session().status().playback, Playback::Paused);

        ui.click(u"Run"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ui.state().playhead() > stepped, patience);
        QVERIFY(ui.find(u"Pause"_s) && !ui.find(u"Run"_s));
        ui.press(Qt::Key_Space);
        ui.settle();
        QCOMPARE(ui.session().status().playback, Playback::Paused);
    }

    void theFastestSpeedReachesTheEndAndRestartBeginsAgain()
    {
        WindowDriver ui;
        ui.openAt(1s);
        ui.press(Qt::Key_Up, Qt::ControlModifier);
        QTRY_COMPARE(ui.session().status().speed, 2.0);
        QTest::keyClick(ui.find<QComboBox>(u"Speed"_s), Qt::Key_End);
        ui.press(Qt::Key_F5);
        QTRY_COMPARE_WITH_TIMEOUT(ui.session().status().playback, Playback::Finished, patience);
        ui.settle();
        QCOMPARE(ui.row(u"Applications"_s, u"hog"_s).siblingAtColumn(3).data(), u"Finished"_s);

        QTest::keyClick(ui.find<QComboBox>(u"Speed"_s), Qt::Key_Home);
        ui.click(u"Restart"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ui.session().status().playback == Playback::Running && ui.state().playhead() < 2min,
                                 patience);
        QCOMPARE(ui.find<QComboBox>(u"Speed"_s)->currentText(), u"1×"_s);
    }

    void thePlayheadShowsThePastUntilBackToLive()
    {
        WindowDriver ui;
        ui.openAt(60s);
        QVERIFY(!ui.find(u"Back to live"_s));
        ui.state().setPlayhead(10s);
        ui.settle();
        QCOMPARE(ui.text(u"clock"_s), u"00:00:10"_s);
        QVERIFY(!ui.row(u"Applications"_s, u"owner"_s).isValid());

        ui.click(u"Back to live"_s);
        ui.settle();
        QCOMPARE(ui.text(u"clock"_s), u"00:01:00"_s);
        QVERIFY(ui.row(u"Applications"_s, u"owner"_s).isValid());
    }

    void anotherHadoopVersionRestartsTheRun()
    {
        WindowDriver ui;
        ui.openAt(60s);
        auto* version = ui.find<QComboBox>(u"Hadoop version"_s);
        QCOMPARE(version->currentText(), u"Hadoop 3.4.1"_s);
        QTest::keyClick(version, Qt::Key_Up);
        QTRY_COMPARE_WITH_TIMEOUT(ui.session().status().hadoopVersion, "3.3.6", patience);
        QCOMPARE(version->currentText(), u"Hadoop 3.3.6"_s);
    }
};

YARNSCOPE_TEST(TestTransport)

} // namespace yarnscope

#include "test_transport.moc"
