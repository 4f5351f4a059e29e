#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/interventions/change_dialog.h"
#include "widgets/nodes/node_map.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QLineEdit>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

class TestInterventions : public QObject {
    Q_OBJECT

private slots:
    void submitsToTheSelectedQueue()
    {
        WindowDriver ui;
        ui.openAt(2s);
        ui.clickRow(u"Queues"_s, u"b"_s);
        ui.click(u"Submit an Application…"_s);
        ui.type(u"Name"_s, u"mine"_s);
        ui.type(u"Containers"_s, u"2"_s);
        ui.type(u"Memory of each"_s, u"3g"_s);
        ui.click(u"Submit"_s);
        ui.session().runUntil(15s);
        ui.settle();

        const QModelIndex mine = ui.row(u"Applications"_s, u"mine"_s);
        QCOMPARE(mine.siblingAtColumn(1).data(), u"b"_s);
        QCOMPARE(mine.siblingAtColumn(7).data(), u"00:00:02"_s);
        const ApplicationRecord& record = *ui.session().frame()->cluster->applications[1];
        QCOMPARE((record.used + record.pending.amount).memoryMiB(), 2048 + (2 * 3072));
    }

    void theRunWaitsForAnOpenForm()
    {
        WindowDriver ui;
        ui.openAt(2s);
        for (const Playback before : {Playback::Paused, Playback::Running}) {
            ui.press(Qt::Key_N, Qt::ControlModifier);
            QCOMPARE(ui.session().status().playback, Playback::Paused);
            ui.click(u"Submit"_s);
            QTRY_VERIFY_WITH_TIMEOUT(!ui.find(u"Submit"_s), testing::patience);
            QCOMPARE(ui.session().status().playback, before);
            ui.session().run();
        }
    }

    void aFormClosesWithItsRunAndLeavesTheNextOnePaused()
    {
        WindowDriver ui;
        ui.openAt(2s);
        ui.session().run();
        ui.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(ui.find(u"Submit"_s));
        ui.session().open({.example = "limits"}, Session::Start::Paused);
        QVERIFY(!ui.window().findChild<QAction*>(u"restartManager"_s)->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(!ui.session().status().loading, testing::patience);
        QVERIFY(!ui.find(u"Submit"_s));
        QCOMPARE(ui.session().status().playback, Playback::Paused);
    }

    void aFormThatWaitsForThePresentOpensOnceAndOnlyOnItsRun()
    {
        for (const bool isReplaced : {false, true}) {
            WindowDriver ui;
            ui.openAt(10s);
            auto* submit = ui.window().findChild<QAction*>(u"submit"_s);
            ui.state().setPlayhead(2s);
            QTRY_VERIFY_WITH_TIMEOUT(!ui.session().frame()->live, testing::patience);
            submit->trigger();
            submit->trigger();
            if (isReplaced) {
                ui.session().close();
                ui.session().open({.example = "limits"}, Session::Start::Paused);
            }
            ui.settle();
            QCOMPARE(ui.window().findChildren<ChangeDialog*>().size(), isReplaced ? 0 : 1);
        }
    }

    void aWrongFieldSaysWhyAndSubmitsNothing_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no user") << u"User"_s << u" "_s << u"empty"_s;
        QTest::newRow("not a number") << u"Containers"_s << u"many"_s << u"many"_s;
        QTest::newRow("above the maximum") << u"Memory of each"_s << u"9 GiB"_s << u"8 GiB"_s;
        QTest::newRow("not a time") << u"Each runs for"_s << u"soon"_s << u"soon"_s;
    }

    void aWrongFieldSaysWhyAndSubmitsNothing()
    {
        QFETCH(QString, field);
        QFETCH(QString, text);
        QFETCH(QString, cause);
        WindowDriver ui;
        ui.openAt(2s);
        ui.press(Qt::Key_N, Qt::ControlModifier);
        ui.type(field, text);
        ui.click(u"Submit"_s);
        QVERIFY(ui.find<QLineEdit>(field));
        const QString said = ui.find<QLineEdit>(field)->accessibleDescription();
        QVERIFY2(said.contains(cause), qPrintable(said));
        ui.click(u"Cancel"_s);
        ui.settle();
        QCOMPARE(ui.session().frame()->cluster->applications.size(), 1U);
    }

    void losesTheSelectedNodeOnlyOnce()
    {
        WindowDriver ui;
        ui.openAt(15s);
        auto* map = ui.find<NodeMap>(u"Node map"_s);
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->tileRect(3).center());
        ui.click(u"Lose a Node…"_s);
        const QString name = ui.find<QLineEdit>(u"Node"_s)->text();
        ui.click(u"Lose Node"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), name);
        QVERIFY(ui.row(u"Inspector"_s, u"Lost: 00:00:15"_s).isValid());
        QCOMPARE(ui.session().frame()->cluster->capacity.memoryMiB(), 3 * 8192);

        ui.click(u"Lose a Node…"_s);
        ui.type(u"Node"_s, name.chopped(1));
        const QWidget* offers = ui.find<QLineEdit>(u"Node"_s)->completer()->popup();
        QVERIFY(offers->isVisible());
        ui.type(u"Node"_s, name);
        QTRY_VERIFY(!offers->isVisible());
        ui.click(u"Lose Node"_s);
        QCOMPARE(ui.find<QLineEdit>(u"Node"_s)->accessibleDescription(), u"This node is already lost."_s);
    }
};

YARNSCOPE_TEST(TestInterventions)

} // namespace yarnscope

#include "test_interventions.moc"
