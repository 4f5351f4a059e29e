#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QAction>
#include <QDockWidget>
#include <QFile>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

class TestHabits : public QObject {
    Q_OBJECT

private slots:
    void remembersThemeAndLayoutUntilReset()
    {
        const testing::ScratchFolder folder;
        const QString file = QString::fromStdString(folder.path("window.ini"));
        {
            WindowDriver first(file);
            first.openAt(1s);
            first.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
            first.find<QDockWidget>(u"nodes"_s)->toggleViewAction()->trigger();
            QVERIFY(first.window().close());
        }
        WindowDriver second(file);
        QVERIFY(second.find(u"small.yaml"_s));
        second.openAt(1s);
        QCOMPARE(second.window().grab().toImage().pixelColor(2, 2), QColor(0x282C33));
        QVERIFY(!second.find(u"Node map"_s));
        second.window().findChild<QAction*>(u"resetLayout"_s)->trigger();
        QVERIFY(second.find(u"Node map"_s));
    }

    void remembersItsSizeAndTheLayoutThatWasChosen()
    {
        const testing::ScratchFolder folder;
        const QString file = QString::fromStdString(folder.path("window.ini"));
        const QSize size(760, 640);
        {
            WindowDriver first(file);
            first.press(Qt::Key_3, Qt::ControlModifier);
            // As a lesson does.
            first.window().layouts().show(Layout::Teach);
            first.window().setMinimumSize(1, 1);
            first.window().resize(size);
            QVERIFY(first.window().close());
        }
        Preferences preferences(file);
        const MainWindow second(preferences);
        QCOMPARE(second.layouts().current(), Layout::Debug);
        QCOMPARE(second.size(), size);
    }

    void startsFromPreferencesOfVersionOne()
    {
        const testing::ScratchFolder folder;
        const QString file = QString::fromStdString(folder.path("window.ini"));
        QVERIFY(QFile::copy(QStringLiteral(YARNSCOPE_TESTS_DIR "/window/version-1.ini"), file));
        Preferences preferences(file);
        QCOMPARE(preferences.theme(), ThemeKind::Dark);
        QCOMPARE(preferences.language(), u"de");
        QCOMPARE(preferences.recentFiles(), (QStringList{u"/data/night.yarnscope"_s, u"/data/queues.xml"_s}));
        QCOMPARE(MainWindow(preferences).height(), 700);

        WindowDriver ui(file);
        QCOMPARE(ui.window().layouts().current(), Layout::Debug);
        ui.openAt(1s);
        ui.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(ui.find<QDockWidget>(u"queues"_s));
        QVERIFY(!ui.find<QDockWidget>(u"nodes"_s));
    }

    void oneKeyEntersAndLeavesTheFullScreen()
    {
        WindowDriver ui;
        for (const bool full : {true, false}) {
            ui.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(ui.window().isFullScreen(), full);
        }
    }

    void fitsASmallScreen()
    {
        WindowDriver ui;
        ui.openAt(1s);
        ui.state().setPlayhead(0s);
        const QSize least = ui.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1024, QByteArray::number(least.width()));
        QVERIFY2(least.height() <= 600, QByteArray::number(least.height()));
    }

    void leavesTheFileOfANewerVersionAlone()
    {
        const testing::ScratchFolder folder;
        const QByteArray text = "[General]\nrecent=/data/night.yarnscope\nversion=2\n";
        QFile file(QString::fromStdString(folder.write("window.ini", text)));
        {
            Preferences preferences(file.fileName());
            QCOMPARE(preferences.recentFiles(), QStringList());
            preferences.setTheme(ThemeKind::Dark);
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), text);
    }
};

YARNSCOPE_TEST(TestHabits)

} // namespace yarnscope

#include "test_habits.moc"
