#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>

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

    void readsPreferencesOfVersionOne()
    {
        const Preferences preferences(QStringLiteral(YARNSCOPE_TESTS_DIR "/window/version-1.ini"));
        QCOMPARE(preferences.theme(), ThemeKind::Dark);
        QCOMPARE(preferences.recentFiles(), (QStringList{u"/data/night.yarnscope"_s, u"/data/queues.xml"_s}));
    }

    void fitsASmallScreen()
    {
        WindowDriver ui;
        ui.openAt(1s);
        ui.state().setPlayhead(0s);
        const QSize least = ui.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1024 && least.height() <= 600, QTest::toString(least));
    }

    void everyControlHasAName()
    {
        WindowDriver ui;
        ui.openAt(1s);
        for (const QWidget* widget : ui.window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool control =
                button || qobject_cast<const QComboBox*>(widget) || qobject_cast<const QLineEdit*>(widget);
            if (control && widget->isVisible()) {
                QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                         widget->metaObject()->className());
            }
        }
    }

    void theSheetListsEveryShortcut()
    {
        WindowDriver ui;
        ui.press(Qt::Key_F1);
        const auto* sheet = ui.find<QDialog>({});
        QVERIFY(sheet);
        QStringList listed;
        for (const QLabel* label : sheet->findChildren<QLabel*>()) {
            listed += label->text();
        }
        for (const QAction* action : ui.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(listed.contains(keys.toString(QKeySequence::NativeText)), qPrintable(action->text()));
            }
        }
    }
};

YARNSCOPE_TEST(TestHabits)

} // namespace yarnscope

#include "test_habits.moc"
