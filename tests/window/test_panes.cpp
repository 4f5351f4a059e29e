#include "app/window/workspace.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QToolTip>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

class TestPanes : public QObject {
    Q_OBJECT

    static void pressWithBoth(WindowDriver& ui, Qt::Key key)
    {
        ui.press(key, Qt::ControlModifier | Qt::ShiftModifier);
        QCoreApplication::processEvents();
    }

private slots:
    void f7GoesRoundThePanes()
    {
        WindowDriver ui;
        ui.openAt(30s);
        QStringList visited;
        for (int presses = 0; presses < 7; ++presses) {
            ui.press(Qt::Key_F7);
            visited += ui.window().focusWidget()->accessibleName();
        }
        QCOMPARE(visited.first(2), (QStringList{u"Queues"_s, u"Node map"_s}));
        QCOMPARE(visited.sliced(3),
                 (QStringList{u"Container timeline"_s, u"Applications"_s, u"Inspector"_s, u"Queues"_s}));
        ui.press(Qt::Key_F7, Qt::ShiftModifier);
        QCOMPARE(ui.window().focusWidget()->accessibleName(), u"Inspector"_s);
    }

    void aKeyMovesAPaneRoundTheSides()
    {
        WindowDriver ui;
        ui.openAt(30s);
        ui.find(u"Node map"_s)->setFocus();
        for (const auto side : {Qt::BottomDockWidgetArea, Qt::RightDockWidgetArea, Qt::LeftDockWidgetArea}) {
            pressWithBoth(ui, Qt::Key_M);
            QCOMPARE(ui.window().workspace().dockWidgetArea(ui.find<QDockWidget>(u"nodes"_s)), side);
            QVERIFY(ui.find(u"Node map"_s)->hasFocus());
        }
    }

    void aDragEndsWhenThePanesAreRearranged_data()
    {
        QTest::addColumn<QString>("pane");
        QTest::addColumn<QPoint>("grip");
        QTest::addColumn<QString>("action");
        for (const char* action : {"monitorLayout", "teachLayout", "resetLayout", "movePane"}) {
            QTest::addRow("a header, %s", action) << u"rounds"_s << QPoint(100, 10) << QString::fromLatin1(action);
            QTest::addRow("an edge, %s", action) << u"stepSettings"_s << QPoint(-1, 90) << QString::fromLatin1(action);
        }
    }

    void aDragEndsWhenThePanesAreRearranged()
    {
        QFETCH(QString, pane);
        QFETCH(QPoint, grip);
        QFETCH(QString, action);
        WindowDriver ui;
        ui.openAt(30s);
        ui.press(Qt::Key_3, Qt::ControlModifier);
        ui.settle();
        ui.find<QDockWidget>(u"rounds"_s)->findChild<QAbstractItemView*>()->setFocus();
        QWindow* surface = ui.window().windowHandle();
        const QPoint from = ui.find<QDockWidget>(pane)->mapTo(&ui.window(), grip);
        QTest::mousePress(surface, Qt::LeftButton, {}, from);
        QTest::mouseMove(surface, from + QPoint(20, 20));
        QTest::mouseMove(surface, from + QPoint(30, 60));
        ui.window().findChild<QAction*>(action)->trigger();
        QTest::mouseMove(surface, from + QPoint(40, 90));
        QTest::mouseRelease(surface, Qt::LeftButton, {}, from + QPoint(40, 90));

        ui.press(Qt::Key_1, Qt::ControlModifier);
        ui.settle();
        QStringList shown;
        for (const QDockWidget* dock : ui.window().findChildren<QDockWidget*>()) {
            QVERIFY2(!dock->isFloating(), qPrintable(dock->objectName()));
            shown += dock->isVisible() ? QStringList{dock->objectName()} : QStringList();
        }
        shown.sort();
        QCOMPARE(shown, (QStringList{u"inspector"_s, u"nodes"_s, u"queues"_s, u"tables"_s}));
    }

    void thePointerMayRestOnAnEdgeThatGoes_data()
    {
        QTest::addColumn<QString>("action");
        for (const char* action : {"debugLayout", "resetLayout", "movePane"}) {
            QTest::newRow(action) << QString::fromLatin1(action);
        }
    }

    void thePointerMayRestOnAnEdgeThatGoes()
    {
        QFETCH(QString, action);
        WindowDriver ui;
        ui.openAt(30s);
        auto* workspace = ui.window().findChild<Workspace*>();
        auto* nodes = ui.find<QDockWidget>(u"nodes"_s);
        auto* inspector = ui.find<QDockWidget>(u"inspector"_s);
        workspace->splitDockWidget(nodes, inspector, Qt::Horizontal);
        workspace->layout()->activate();
        inspector->findChild<QAbstractItemView*>()->setFocus();
        QWindow* surface = ui.window().windowHandle();
        QTest::mouseMove(surface, inspector->mapTo(&ui.window(), QPoint(-1, 40)));
        QCOMPARE(workspace->cursor().shape(), Qt::SplitHCursor);

        ui.window().findChild<QAction*>(action)->trigger();
        QTest::mouseMove(surface, ui.window().rect().center());
        QCOMPARE(workspace->cursor().shape(), Qt::ArrowCursor);
    }

    void keysResizeAPane_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<QSize>("change");
        QTest::newRow("wider") << u"Node map"_s << Qt::Key_Right << QSize(32, 0);
        QTest::newRow("narrower") << u"Node map"_s << Qt::Key_Left << QSize(-32, 0);
        QTest::newRow("taller than its neighbour") << u"Node map"_s << Qt::Key_Up << QSize(0, 32);
        QTest::newRow("at the bottom") << u"Applications"_s << Qt::Key_Up << QSize(0, 32);
        QTest::newRow("in the middle") << u"Container timeline"_s << Qt::Key_Down << QSize(0, -32);
    }

    void keysResizeAPane()
    {
        QFETCH(QString, name);
        QFETCH(Qt::Key, key);
        QFETCH(QSize, change);
        WindowDriver ui;
        ui.openAt(30s);
        QWidget* control = ui.find(name);
        control->setFocus();
        const QSize before = control->size();
        pressWithBoth(ui, key);
        QTRY_COMPARE(control->size() - before, change);
    }

    void aHiddenPaneWithTheKeyboardIsNeitherResizedNorMoved()
    {
        WindowDriver ui;
        ui.openAt(30s);
        QWidget* map = ui.find(u"Node map"_s);
        auto* nodes = ui.find<QDockWidget>(u"nodes"_s);
        nodes->hide();
        ui.settle();
        map->setFocus();
        QCOMPARE(ui.window().focusWidget(), map);
        const int before = ui.find<QDockWidget>(u"queues"_s)->width();
        pressWithBoth(ui, Qt::Key_Down);
        pressWithBoth(ui, Qt::Key_Right);
        QCOMPARE(ui.find<QDockWidget>(u"queues"_s)->width(), before);
        const auto* docks = qobject_cast<QMainWindow*>(nodes->parentWidget());
        const Qt::DockWidgetArea side = docks->dockWidgetArea(nodes);
        pressWithBoth(ui, Qt::Key_M);
        QCOMPARE(docks->dockWidgetArea(nodes), side);
    }

    void aMenuKeepsItsMnemonicsOverAViewWithKeysOfItsOwn()
    {
        WindowDriver ui;
        ui.openAt(30s);
        ui.find(u"Container timeline"_s)->setFocus();
        ui.press(Qt::Key_M, Qt::AltModifier);
        // Share, and Anonymised. In the timeline, A pans.
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_A}) {
            QVERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
        ui.chooseFile(ui.folder().path("ticket.yarnscope"));
        QTRY_VERIFY_WITH_TIMEOUT(QToolTip::text().contains(u"Saved as ticket.yarnscope"), testing::patience);
        QVERIFY(QFile::exists(QString::fromStdString(ui.folder().path("ticket.yarnscope"))));
    }

    void keysMarkARange()
    {
        WindowDriver ui;
        ui.openAt(60s);
        ui.find(u"Container timeline"_s)->setFocus();
        const auto markAt = [&ui](Millis time, Qt::Key key) {
            ui.state().setPlayhead(time);
            ui.press(key);
            return ui.state().markedRange();
        };
        QVERIFY(markAt(10s, Qt::Key_I) == (TimeRange{10s, 60s}));
        QVERIFY(markAt(40s, Qt::Key_O) == (TimeRange{10s, 40s}));
        QVERIFY(markAt(20s, Qt::Key_I) == (TimeRange{20s, 40s}));
        QVERIFY(markAt(5s, Qt::Key_O) == (TimeRange{0s, 5s}));
        QVERIFY(!markAt(60s, Qt::Key_I));
    }
};

YARNSCOPE_TEST(TestPanes)

} // namespace yarnscope

#include "test_panes.moc"
