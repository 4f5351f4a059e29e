#include "app/window/debugger.h"
#include "core/session/rounds/round_json.h"
#include "core/session/table_export.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/rounds/step_table_view.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScrollBar>
#include <QSignalSpy>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::WindowDriver;

/// In the small scenario, round 7 (21 s) warns container 16 of hog, and round 12 (36 s) kills it.
class TestDebugger : public QObject {
    Q_OBJECT
    using Kind = Breakpoint::Kind;

    static constexpr ContainerId victim{.application = {0, 1}, .attempt = 1, .number = 16};

    static void debugAt(WindowDriver& driver, Millis time)
    {
        driver.openAt(time);
        driver.click(u"Debug"_qs);
        driver.settle();
    }

    static void pressAndWait(WindowDriver& driver, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        driver.press(key, modifiers);
        driver.settle();
    }

    static Phase phaseOf(WindowDriver& driver)
    {
        const RoundStepper& stepper = driver.window().debugger().stepper();
        return stepper.story()->steps[stepper.step()].phase;
    }

private slots:
    void keysStepThroughARoundAndOnIntoOthers()
    {
        WindowDriver driver;
        debugAt(driver, 22s);
        QCOMPARE(driver.text(u"round"_qs), u"Round 7"_qs);
        QVERIFY(driver.text(u"sentence"_qs).startsWith(u"The round sees 32 GiB of 32 GiB in use"));
        for (const Phase phase : {Phase::Protect, Phase::Share}) {
            driver.press(Qt::Key_F10);
            QCOMPARE(phaseOf(driver), phase);
        }
        driver.press(Qt::Key_F11);
        QVERIFY(driver.text(u"sentence"_qs).startsWith(u"b is the neediest"));
        driver.press(Qt::Key_F10);
        const QModelIndex row = driver.row(u"The round's table"_qs, u"a"_qs);
        QCOMPARE(row.siblingAtColumn(10).data().toString(), u"410"_qs);
        QVERIFY(row.siblingAtColumn(10).data(StepTableView::changedRole).toBool());
        QVERIFY(!row.siblingAtColumn(8).data(StepTableView::changedRole).toBool());
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(phaseOf(driver), Phase::Share);
        driver.press(Qt::Key_F11, Qt::ShiftModifier);
        QCOMPARE(phaseOf(driver), Phase::Aftermath);

        // The simulation has not got to round 8 yet.
        pressAndWait(driver, Qt::Key_F10);
        QCOMPARE(driver.text(u"round"_qs), u"Round 8"_qs);
        QCOMPARE(driver.text(u"roundSummary"_qs), u"Warned, still waiting"_qs);
        QCOMPARE(driver.session().status().recorded.end, 24s);
        pressAndWait(driver, Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.text(u"round"_qs), u"Round 7"_qs);
        QCOMPARE(phaseOf(driver), Phase::Aftermath);
    }

    void theOldRunIsForgottenBeforeTheViewsMoveToTheNewOne()
    {
        WindowDriver driver;
        debugAt(driver, 40s);
        driver.state().setPlayhead(36s);
        driver.settle();
        const RoundStepper& stepper = driver.window().debugger().stepper();
        QVERIFY(!stepper.story()->fates.empty());
        std::optional<bool> knewOldRounds;
        const QObject listener;
        connect(&driver.state(), &ViewState::playheadChanged, &listener,
                [&] { knewOldRounds = knewOldRounds.value_or(!stepper.list()->rounds.empty()); });
        driver.window().open({.example = "limits"}, Session::Start::Paused);
        driver.settle();
        QVERIFY(knewOldRounds.has_value() && !*knewOldRounds);
    }

    void quietRoundsFoldAndThePlayheadChoosesTheRound()
    {
        WindowDriver driver;
        debugAt(driver, 40s);
        QVERIFY(!driver.row(u"Rounds"_qs, u"9 "_qs).isValid());
        driver.state().setPlayhead(10s);
        driver.settle();
        QCOMPARE(driver.text(u"round"_qs), u"Round 3"_qs);
        driver.clickRow(u"Rounds"_qs, u"Rounds 8–11"_qs);
        driver.settle();
        QVERIFY(driver.row(u"Rounds"_qs, u"9 "_qs).isValid());
        QVERIFY(driver.text(u"sentence"_qs).contains(u"was warned 3 s ago"));
        QCOMPARE(driver.state().playhead(), 24s);
    }

    void eachBreakpointStopsTheRunAndIsFoundAgainBackwards_data()
    {
        QTest::addColumn<Breakpoint>("breakpoint");
        QTest::addColumn<Millis>("time");
        QTest::newRow("victims") << Breakpoint{} << Millis(21s);
        QTest::newRow("queue") << Breakpoint{.kind = Kind::QueueLoses, .queue = "root.a"} << Millis(36s);
        QTest::newRow("application") << Breakpoint{.kind = Kind::ApplicationLoses, .application = {0, 1}}
                                     << Millis(36s);
        QTest::newRow("starved") << Breakpoint{.kind = Kind::Starved, .queue = "root.b", .time = 10'500ms} << 30'500ms;
        QTest::newRow("time") << Breakpoint{.kind = Kind::Time, .time = 17s} << Millis(17s);
    }

    void eachBreakpointStopsTheRunAndIsFoundAgainBackwards()
    {
        QFETCH(Breakpoint, breakpoint);
        QFETCH(Millis, time);
        WindowDriver driver;
        debugAt(driver, 5s);
        RoundStepper& stepper = driver.window().debugger().stepper();
        stepper.setBreakpoints({breakpoint, {.kind = Kind::QueueLoses, .queue = "root.b"}, {.enabled = false}});
        pressAndWait(driver, Qt::Key_F5);
        QCOMPARE(driver.session().status().recorded.end, time);
        QCOMPARE(driver.state().playhead(), time);
        QVERIFY(driver.text(u"remark"_qs).startsWith(u"Stopped: "));

        driver.session().runUntil(time + 2s);
        driver.settle();
        driver.state().followLive();
        pressAndWait(driver, Qt::Key_Left, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(driver.state().playhead(), time);
        QCOMPARE(std::ranges::count(stepper.hits(), 0, &BreakpointHit::breakpoint), 1);
        pressAndWait(driver, Qt::Key_Left, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(driver.text(u"remark"_qs), u"No breakpoint is hit before this."_qs);
    }

    void aChosenMasterStopsTheRun()
    {
        QByteArray scenario = testing::smallScenario();
        scenario.replace("stages: [{tasks: 15, memory: 2 GiB, duration: 2m}]",
                         "master: {memory: 8 GiB}, stages: {duration: 5m}");
        scenario.replace(
            "applications:\n",
            "applications:\n  - {name: x, queue: a, user: ann, master: {memory: 8 GiB}, stages: {duration: 5m}}\n"
            "  - {name: y, queue: a, user: ann, master: {memory: 8 GiB}, stages: {duration: 5m}}\n");
        scenario.replace(
            "settings:\n",
            "settings:\n  yarn.resourcemanager.monitor.capacity.preemption.total_preemption_per_round: 0.5\n");
        scenario.replace("percent: 0.5", "percent: 1");
        WindowDriver driver;
        driver.openAt(5s, scenario);
        pressAndWait(driver, Qt::Key_3, Qt::ControlModifier);
        driver.clickRow(u"Breakpoints"_qs, u"A round has victims"_qs);
        driver.click(u"Add…"_qs);
        driver.find<QComboBox>(u"Stop when"_qs)->setCurrentIndex(static_cast<int>(Kind::MasterChosen));
        driver.click(u"Add Breakpoint"_qs);
        driver.settle();
        driver.click(u"Continue F5"_qs);
        driver.settle();
        QCOMPARE(driver.text(u"remark"_qs), u"Stopped: A master is chosen"_qs);
        QVERIFY2(driver.text(u"sentence"_qs).contains(u"although it is a master"),
                 qPrintable(driver.text(u"sentence"_qs)));
    }

    void f9TogglesABreakpointForTheSelection()
    {
        WindowDriver driver;
        debugAt(driver, 40s);
        driver.clickRow(u"The round's table"_qs, u"a"_qs);
        driver.settle();
        pressAndWait(driver, Qt::Key_F9);
        QCOMPARE(driver.row(u"Breakpoints"_qs, u"a loses"_qs).data().toString(), u"a loses a container · 1"_qs);
        pressAndWait(driver, Qt::Key_F9);
        QVERIFY(!driver.row(u"Breakpoints"_qs, u"a loses"_qs).isValid());
    }

    void aSettingIsChangedInPlace()
    {
        WindowDriver driver;
        debugAt(driver, 22s);
        const auto change = [&](const QString& value) {
            driver.clickRow(u"Settings in this step"_qs, u"max_ignored_over_capacity"_qs);
            driver.type(u"Value"_qs, value);
            pressAndWait(driver, Qt::Key_Return);
        };
        driver.clickRow(u"Steps"_qs, u"Cap and pace"_qs);
        change(u"lots"_qs);
        QVERIFY(driver.text(u"difference"_qs).startsWith(u"Hadoop would refuse these settings"));
        change(u"1.5"_qs);
        QVERIFY(driver.text(u"difference"_qs).contains(u"a is asked for 0 GiB instead of 410 MiB"));
        QVERIFY(driver.text(u"sentence"_qs).contains(u"inside the dead zone, which ends at 40 GiB"));
        driver.click(u"Undo changes"_qs);
        driver.settle();
        QVERIFY(driver.text(u"sentence"_qs).contains(u"asks for 410 MiB"));
        QVERIFY(driver.text(u"difference"_qs).isEmpty());
    }

    void oneKeyGoesFromAVictimToItsRoundAndBack()
    {
        WindowDriver driver;
        driver.openAt(50s);
        driver.state().select(victim);
        driver.settle();
        for (const QString& start : {u"Preemption killed it at 00:00:36"_qs, u"Round 7 chose it"_qs,
                                     u"b needed the space for owner"_qs, u"The work lost"_qs, u"Its space on"_qs}) {
            QVERIFY2(driver.row(u"Inspector"_qs, start).isValid(), qPrintable(start));
        }
        pressAndWait(driver, Qt::Key_BracketLeft);
        QCOMPARE(driver.text(u"round"_qs), u"Round 7"_qs);
        QVERIFY(driver.text(u"sentence"_qs).contains(u"chooses container 16 of hog"));
        pressAndWait(driver, Qt::Key_BracketLeft);
        QCOMPARE(driver.window().layouts().current(), Layout::Monitor);
        QVERIFY(driver.find(u"Queues"_qs) && !driver.find(u"Steps"_qs));
        QCOMPARE(driver.state().playhead(), 36s);
        QVERIFY(driver.state().selection() == Selection(victim));

        // Outside the Debug layout, F10 is the simulation's again.
        pressAndWait(driver, Qt::Key_F10);
        QVERIFY(driver.session().status().recorded.end > 50s);
    }

    void oneKeyRunsOnToAVictimsEndAndItsHeir_data()
    {
        QTest::addColumn<Millis>("pausedAt");
        QTest::newRow("just warned") << Millis(22s);
        QTest::newRow("just killed") << Millis(36s);
    }

    void oneKeyRunsOnToAVictimsEndAndItsHeir()
    {
        QFETCH(Millis, pausedAt);
        WindowDriver driver;
        debugAt(driver, pausedAt);
        driver.state().select(victim);
        driver.settle();
        pressAndWait(driver, Qt::Key_BracketRight);
        QCOMPARE(driver.state().playhead(), 36s);
        QVERIFY(driver.state().selection() == Selection(victim));
        QVERIFY(driver.row(u"Inspector"_qs, u"Preemption killed it at 00:00:36"_qs).isValid());
        const QString heir = driver.row(u"Inspector"_qs, u"Its space on"_qs).data().toString();
        QVERIFY2(heir.contains(u"owner"), qPrintable(heir));
        // The node's next heartbeat gives the space away.
        QCOMPARE(driver.session().status().playback, Playback::Paused);
        QVERIFY(driver.session().status().recorded.end <= 37s);
    }

    void selectingSomethingElseCallsOffTheJumpToAnEnd()
    {
        WindowDriver driver;
        debugAt(driver, 22s);
        driver.state().select(victim);
        driver.settle();
        QObject user;
        const auto selectOther = [&] { driver.state().select(victim.application); };
        connect(&driver.session(), &Session::statusChanged, &user, [&] {
            if (driver.session().status().playback == Playback::Running) {
                // Queued, so that it comes after the look ahead has set its goal.
                QMetaObject::invokeMethod(&user, selectOther, Qt::QueuedConnection);
            }
        });
        pressAndWait(driver, Qt::Key_BracketRight);
        QVERIFY(driver.session().status().recorded.end > 36s);
        QVERIFY(driver.state().selection() == Selection(victim.application));
        QVERIFY(driver.state().playhead() != 36s);
    }

    void theFormForABreakpointClosesWithItsRun()
    {
        WindowDriver driver;
        debugAt(driver, 22s);
        driver.press(Qt::Key_F9, Qt::ControlModifier);
        QVERIFY(QApplication::activeModalWidget());
        driver.session().close();
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aVictimThatIsGivenBackIsFollowedToItsHeirToo()
    {
        WindowDriver driver;
        driver.window().open({.example = "reclaim"}, Session::Start::Paused);
        driver.settle();
        driver.session().runUntil(66s);
        driver.state().select(ContainerId{.application = {0, 3}, .attempt = 1, .number = 6});
        driver.settle();
        pressAndWait(driver, Qt::Key_BracketRight);
        QVERIFY(driver.state().playhead() > 66s && driver.session().status().recorded.end < 69s);
        const QString heir = driver.row(u"Inspector"_qs, u"Its space on"_qs).data().toString();
        QVERIFY2(heir.contains(u"went back to the same application"), qPrintable(heir));
    }

    void aContainerThatOutlastsTheRunIsFollowedToTheRunsEnd()
    {
        WindowDriver driver;
        driver.openAt(10s, testing::smallScenario() + "until: 15s\n");
        driver.state().select(victim);
        driver.settle();
        pressAndWait(driver, Qt::Key_BracketRight);
        QCOMPARE(driver.state().playhead(), 15s);
        QCOMPARE(driver.session().status().recorded.end, 15s);
    }

    void theMaximumIsTheSameInTheWindowInJsonAndInTheExport()
    {
        WindowDriver driver;
        driver.openAt(21s, testing::smallScenario().replace(
                               "settings:\n", "settings:\n  yarn.scheduler.capacity.root.b.maximum-capacity: 75\n"));
        // It is lost in the round's own millisecond, but after the round.
        driver.session().intervene(change::LoseNode{driver.session().frame()->cluster->nodes.front().name});
        driver.click(u"Debug"_qs);
        driver.settle();
        QCOMPARE(driver.text(u"round"_qs), u"Round 7"_qs);
        const QModelIndex cell = driver.row(u"The round's table"_qs, u"b"_qs).siblingAtColumn(4);
        QCOMPARE(cell.model()->headerData(4, Qt::Horizontal).toString(), u"Maximum\n"_qs);
        QCOMPARE(cell.data().toString(), QLocale().toString(24576));
        QCOMPARE(driver.find<StepTableView>(u"The round's table"_qs)->horizontalScrollBar()->maximum(), 0);

        std::string story;
        JsonObject object(story);
        writeRoundStory(object, *driver.window().debugger().stepper().story());
        object.close();
        const QJsonValue row = QJsonDocument::fromJson(QByteArray::fromStdString(story))[u"steps"][0][u"table"][1];
        QCOMPARE(row[u"queue"], u"root.b"_qs);
        QCOMPARE(row[u"maximum"][u"memory"], 24576);

        QSignalSpy saved(&driver.session(), &Session::saved);
        const std::string recording = driver.folder().path("run.yarnscope");
        driver.session().saveAs(recording);
        QVERIFY(saved.wait(testing::patience));
        const std::string table = driver.folder().path("rounds.json");
        QVERIFY(
            exportTableToFile({.recording = recording, .table = "round-queues", .format = TableFormat::Json}, table));
        QFile file(QString::fromStdString(table));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray rows = QJsonDocument::fromJson(file.readAll()).array();
        QMap<QString, int> maxima;
        for (const QJsonValue exported : rows) {
            maxima[exported[u"queue"].toString()] = exported[u"maximum_memory_mb"].toInt();
        }
        QCOMPARE(maxima.value(u"root.a"_qs), 32768);
        QCOMPARE(maxima.value(u"root.b"_qs), 24576);
    }
};

YARNSCOPE_TEST(TestDebugger)

} // namespace yarnscope

#include "test_debugger.moc"
