#include "core/recording/reader.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

/// Settings, queues, nodes and applications in mid-run, undo, and scenarios made in the window.
class TestChanges : public QObject {
    Q_OBJECT

    static void choose(WindowDriver& ui, const QString& action)
    {
        auto* found = ui.window().findChild<QAction*>(action);
        QVERIFY(found && found->isEnabled());
        found->trigger();
    }

    static void confirm(WindowDriver& ui, const QString& button)
    {
        ui.click(button);
        ui.settle();
    }

    static void runTo(WindowDriver& ui, Millis time)
    {
        ui.session().runUntil(time);
        ui.settle();
    }

    static const ClusterView& clusterOf(WindowDriver& ui) { return *ui.session().frame()->cluster; }

    static const QueueRow& queueOf(WindowDriver& ui, const std::string& path)
    {
        return *std::ranges::find(clusterOf(ui).queues, path, &QueueRow::path);
    }

    static void saveThrough(WindowDriver& ui, const std::string& path)
    {
        QSignalSpy opened(&ui.session(), &Session::opened);
        ui.chooseFile(path);
        QVERIFY(opened.wait(testing::patience));
    }

private slots:
    void aSettingTakesEffectAndAWrongOneIsRefusedAtItsField()
    {
        WindowDriver ui;
        ui.openAt(15s);
        ui.press(Qt::Key_Comma, Qt::ControlModifier);
        ui.type(u"Wait before a kill, in ms"_s, u"soon"_s);
        confirm(ui, u"Apply"_s);
        QVERIFY(ui.find(u"Wait before a kill, in ms"_s)->accessibleDescription().contains(u"soon"_s));
        ui.type(u"Wait before a kill, in ms"_s, u"1000"_s);
        auto* other = ui.find<QPlainTextEdit>(u"Other settings"_s);
        other->setPlainText(u"yarn.scheduler.capacity.root.a.user-limit-facter=1"_s);
        confirm(ui, u"Apply"_s);
        QVERIFY(other->accessibleDescription().contains(u"user-limit-factor"_s));
        QVERIFY(ui.session().status().changes->empty());

        other->clear();
        confirm(ui, u"Apply"_s);
        QVERIFY(!ui.find(u"Apply"_s));
        runTo(ui, 25s);
        QCOMPARE(queueOf(ui, "root.a").totals.killed, 1);
    }

    void aQueueIsAddedOnceTheCapacitiesAddUp()
    {
        WindowDriver ui;
        ui.openAt(5s);
        ui.press(Qt::Key_U, Qt::ControlModifier);
        ui.click(u"Add a Queue"_s);
        ui.type(u"Queue, row 3"_s, u"c"_s);
        ui.type(u"Capacity %, row 3"_s, u"25"_s);
        confirm(ui, u"Apply"_s);
        QVERIFY(ui.session().status().changes->empty());
        ui.type(u"Capacity %, row 2"_s, u"25"_s);
        confirm(ui, u"Apply"_s);
        QCOMPARE(queueOf(ui, "root.c").share.guaranteed->memoryMiB(), 8192);

        ui.press(Qt::Key_U, Qt::ControlModifier);
        ui.find<QComboBox>(u"State, row 3"_s)->setCurrentText(u"STOPPED"_s);
        confirm(ui, u"Apply"_s);
        ui.press(Qt::Key_U, Qt::ControlModifier);
        ui.click(u"Remove, row 3"_s);
        ui.type(u"Capacity %, row 2"_s, u"50"_s);
        confirm(ui, u"Apply"_s);
        QVERIFY(queueOf(ui, "root.c").removed);
    }

    void eachChangeIsUndoneAndLeavesTheRecording()
    {
        WindowDriver ui;
        ui.openAt(10s);
        choose(ui, u"addNodes"_s);
        ui.type(u"Nodes"_s, u"2"_s);
        confirm(ui, u"Add"_s);
        ui.session().intervene(change::LoseNode{"node-04"});
        runTo(ui, 12s);
        choose(ui, u"restoreNode"_s);
        confirm(ui, u"Restore"_s);
        QCOMPARE(clusterOf(ui).capacity.memoryMiB(), 6 * 8192);
        runTo(ui, 14s);
        choose(ui, u"kill"_s);
        confirm(ui, u"Kill"_s);
        choose(ui, u"restartManager"_s);
        runTo(ui, 30s);
        QCOMPARE(clusterOf(ui).applications[0]->phase, ApplicationPhase::Killed);

        for (int undone = 0; undone < 2; ++undone) {
            ui.press(Qt::Key_Z, Qt::ControlModifier);
            ui.settle();
        }
        QCOMPARE(ui.session().frame()->cursor, 14s);
        QCOMPARE(clusterOf(ui).applications[0]->phase, ApplicationPhase::Running);
        QCOMPARE(clusterOf(ui).capacity.memoryMiB(), 6 * 8192);
        QVERIFY(ui.window().isWindowModified());

        const std::string path = ui.folder().path("undone.yarnscope");
        QSignalSpy saved(&ui.session(), &Session::saved);
        ui.session().saveAs(path);
        QVERIFY(saved.wait(testing::patience));
        const Reader recording(path);
        QCOMPARE(recording.interventions().size(), 3U);
        QCOMPARE(recording.recorded().end, 14s);

        for (int undone = 0; undone < 3; ++undone) {
            ui.press(Qt::Key_Z, Qt::ControlModifier);
            ui.settle();
        }
        QCOMPARE(clusterOf(ui).nodes.size(), 4U);
        QVERIFY(!ui.window().isWindowModified() && !ui.window().findChild<QAction*>(u"undo"_s)->isEnabled());
    }

    void aScenarioIsMadeChangedAndSavedWithoutYaml()
    {
        WindowDriver ui;
        ui.click(u"New Scenario…"_s);
        ui.type(u"Title"_s, u"Ours: #1"_s);
        ui.type(u"Nodes, row 1"_s, u"3"_s);
        ui.type(u"In queue, row 2"_s, u"nowhere"_s);
        ui.click(u"Save and Run…"_s);
        QVERIFY(!ui.find(u"In queue, row 2"_s)->accessibleDescription().isEmpty());
        ui.type(u"In queue, row 2"_s, u"adhoc"_s);
        ui.click(u"Save and Run…"_s);
        const std::string path = ui.folder().path("ours.yaml");
        saveThrough(ui, path);
        runTo(ui, 40s);
        QCOMPARE(ui.session().status().title, "Ours: #1");
        QCOMPARE(clusterOf(ui).capacity.memoryMiB(), 3 * 20480);
        QCOMPARE(clusterOf(ui).applications.size(), 2U);

        ui.press(Qt::Key_K, Qt::ControlModifier);
        confirm(ui, u"Lose Node"_s);
        ui.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        const std::string second = ui.folder().path("second.yaml");
        saveThrough(ui, second);
        ui.settle();
        QCOMPARE(loadInputs({.files = {second}})->scenario->changes.size(), 1U);
        QCOMPARE(clusterOf(ui).capacity.memoryMiB(), 2 * 20480);
        QVERIFY(!ui.window().isWindowModified());
    }
};

YARNSCOPE_TEST(TestChanges)

} // namespace yarnscope

#include "test_changes.moc"
