#include "app/window/workspace.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QApplication>
#include <QDockWidget>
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
