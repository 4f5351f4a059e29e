#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/common/source_viewer.h"
#include "widgets/whatif/what_if_form.h"
#include "widgets/whatif/what_if_window.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

namespace {

/// What a user can work in this window now. The parts of Qt's own controls are left to Qt.
QWidgetList controlsIn(const QWidget& window)
{
    QWidgetList controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        const QWidget* parent = widget->parentWidget();
        const bool isPart = qobject_cast<const QComboBox*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent) ||
                            parent->inherits("QLineEdit") || parent->inherits("QTabBar") ||
                            parent->inherits("QAbstractItemView") || widget->focusProxy();
        const bool takesInput = widget->focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(widget);
        return !takesInput || isPart || qobject_cast<const QLabel*>(widget) || widget->window() != &window ||
               !widget->isVisible() || !widget->isEnabled();
    });
    return controls;
}

/// As a screen reader gets it. On Unix, Qt gives a combo box's value in place of its name.
QString spokenNameOf(QWidget* widget)
{
    return qobject_cast<QComboBox*>(widget) ? widget->accessibleName()
                                            : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QString placeOfControl(const QWidget* widget)
{
    QStringList classes;
    for (; widget; widget = widget->parentWidget()) {
        classes.prepend(QString::fromLatin1(widget->metaObject()->className()).section(u':', -1));
    }
    return classes.join(u'/');
}

/// Presses Tab often enough to go round twice.
QSet<QWidget*> stopsOfTab(QWidget& window)
{
    QSet<QWidget*> stops;
    for (qsizetype presses = 2 * controlsIn(window).size() + 8; presses > 0; --presses) {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
        stops.insert(window.focusWidget());
    }
    return stops;
}

/// Arrow keys move within a group of choices, of which Tab stops at one.
bool hasKeyOfItsOwn(const QWidget* widget, const QSet<QWidget*>& stops)
{
    const auto* tool = qobject_cast<const QToolButton*>(widget);
    if (tool && tool->defaultAction() && !tool->defaultAction()->shortcut().isEmpty()) {
        return true;
    }
    const auto* choice = qobject_cast<const QAbstractButton*>(widget);
    return choice && (choice->group() || choice->autoExclusive()) &&
           std::ranges::any_of(stops, [&](const QWidget* stop) { return stop && stop->parent() == widget->parent(); });
}

/// Collects the controls that have no name, or that the keyboard cannot reach.
class AccessAudit {
public:
    /// With each of its tabs in front in turn.
    void examine(QWidget& window)
    {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window, testing::patience));
        for (const QDialogButtonBox* box : window.findChildren<QDialogButtonBox*>()) {
            for (QPushButton* button : box->findChildren<QPushButton*>()) {
                if (box->buttonRole(button) == QDialogButtonBox::AcceptRole && !button->isDefault()) {
                    m_faults += u"Enter does not press: "_s + placeOfControl(button);
                }
            }
        }
        examineAsShown(window);
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            for (int index = tabs->count() - 1; index >= 0 && tabs->isVisible(); --index) {
                tabs->setCurrentIndex(index);
                examineAsShown(window);
            }
        }
    }

    [[nodiscard]] QString faults() const { return m_faults.join(u'\n'); }

private:
    void examineAsShown(QWidget& window)
    {
        QCoreApplication::processEvents();
        const QSet<QWidget*> stops = stopsOfTab(window);
        const QWidgetList controls = controlsIn(window);
        QVERIFY(!controls.isEmpty());
        for (QWidget* control : controls) {
            const QString name = spokenNameOf(control);
            if (name.isEmpty()) {
                m_faults += u"No name: "_s + placeOfControl(control);
            }
            if (!stops.contains(control) && !hasKeyOfItsOwn(control, stops)) {
                m_faults += u"No key: %1 %2"_s.arg(placeOfControl(control), name);
            }
        }
        m_faults.removeDuplicates();
    }

    QStringList m_faults;
};

QList<QAction*> actionsInMenu(const QMenu& menu)
{
    QList<QAction*> actions;
    for (QAction* action : menu.actions()) {
        actions += action->menu() ? actionsInMenu(*action->menu()) : QList{action};
    }
    return actions;
}

QMenu* mainMenuOf(const QWidget& window)
{
    const auto menus = window.findChildren<QMenu*>(Qt::FindDirectChildrenOnly);
    return *std::ranges::find_if(menus, [](const QMenu* menu) { return menu->inherits("yarnscope::MainMenu"); });
}

} // namespace

class TestAccess : public QObject {
    Q_OBJECT

private slots:
    void theAuditFindsANamelessControlAndOneOutOfReach()
    {
        QWidget window;
        (new QToolButton(&window))->setFocusPolicy(Qt::StrongFocus);
        auto* mouseOnly = new QToolButton(&window);
        mouseOnly->setText(u"Go"_s);
        mouseOnly->setFocusPolicy(Qt::NoFocus);
        window.show();
        AccessAudit audit;
        audit.examine(window);
        QCOMPARE(audit.faults(), u"No name: QWidget/QToolButton\nNo key: QWidget/QToolButton Go"_s);
    }

    void everyLayoutHasNamesAndKeys()
    {
        WindowDriver ui;
        AccessAudit audit;
        audit.examine(ui.window());
        ui.openAt(45s);
        for (QAction* layout : ui.window().layouts().actions()) {
            layout->trigger();
            ui.settle();
            audit.examine(ui.window());
        }
        ui.window().open({.example = "lesson-borrowing"}, Session::Start::Paused);
        ui.settle();
        audit.examine(ui.window());
        // The start page now has a recent file.
        ui.session().close();
        audit.examine(ui.window());
        QVERIFY2(audit.faults().isEmpty(), qPrintable(audit.faults()));
    }

    void everyDialogOfTheMenuHasNamesAndKeys()
    {
        WindowDriver ui;
        AccessAudit audit;
        ui.openAt(45s);
        ui.press(Qt::Key_3, Qt::ControlModifier);
        int examined = 0;
        for (QAction* action : actionsInMenu(*mainMenuOf(ui.window()))) {
            if (!action->isEnabled() || !(action->text().endsWith(u'…') || action->objectName() == u"shortcuts")) {
                continue;
            }
            ui.settle();
            action->trigger();
            QTRY_VERIFY2_WITH_TIMEOUT(ui.find<QDialog>({}), qPrintable(action->text()), testing::patience);
            auto* dialog = ui.find<QDialog>({});
            if (!qobject_cast<QFileDialog*>(dialog)) {
                audit.examine(*dialog);
                ++examined;
            }
            QTest::keyClick(dialog, Qt::Key_Escape);
            QVERIFY2(!ui.find<QDialog>({}), qPrintable(action->text()));
        }
        QVERIFY2(examined >= 11, QByteArray::number(examined));
        QVERIFY2(audit.faults().isEmpty(), qPrintable(audit.faults()));
    }

    void aWhatIfsResultHasNamesAndKeys()
    {
        WindowDriver ui;
        ui.openAt(1s);
        ui.press(Qt::Key_I, Qt::ControlModifier);
        auto* whatIf = ui.find<WhatIfWindow>({});
        QVERIFY(whatIf);
        whatIf->form().setSettings(
            *whatif::parseSettings({"root.b.user-limit-factor=2"}, {"root.a.user-limit-factor=1,1.5"}));
        whatIf->compare();
        QTRY_VERIFY_WITH_TIMEOUT(!whatIf->runner().isBusy(), testing::patience);
        AccessAudit audit;
        audit.examine(*whatIf);
        QVERIFY2(audit.faults().isEmpty(), qPrintable(audit.faults()));
    }

    void anImportItsReportAndItsSourcesHaveNamesAndKeys()
    {
        WindowDriver ui;
        ui.window().open({.files = {YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/stuck/moment"}});
        ui.settle();
        AccessAudit audit;
        audit.examine(ui.window());
        ui.click(u"importReport"_s);
        QVERIFY(ui.find<QDialog>({}));
        audit.examine(*ui.find<QDialog>({}));
        auto* source = new SourceViewer({.file = ui.folder().write("a.log", "A line\n"), .line = 1}, {}, &ui.window());
        source->show();
        audit.examine(*source);
        QVERIFY2(audit.faults().isEmpty(), qPrintable(audit.faults()));
    }

    void tabGoesThroughTheTopBarFromLeftToRight()
    {
        WindowDriver ui;
        ui.openAt(1s);
        ui.find(u"Speed"_s)->setFocus();
        const QWidget* last = ui.find(u"Menu"_s);
        while (ui.window().focusWidget() != last) {
            const int before = ui.window().focusWidget()->mapToGlobal(QPoint()).x();
            ui.press(Qt::Key_Tab);
            QVERIFY(ui.window().focusWidget()->mapToGlobal(QPoint()).x() > before);
        }
    }

    void aNarrowWindowHasTheVersionsInItsMenu()
    {
        WindowDriver ui;
        ui.window().resize(1024, 600);
        ui.openAt(1s);
        QVERIFY(!ui.find(u"Hadoop version"_s));
        const QList<QAction*> actions = actionsInMenu(*mainMenuOf(ui.window()));
        const auto choice = std::ranges::find(actions, u"Hadoop 3.3.6"_s, &QAction::text);
        QVERIFY(choice != actions.end());
        (*choice)->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(ui.session().status().hadoopVersion, "3.3.6", testing::patience);
    }

    void theSheetListsEveryShortcut()
    {
        WindowDriver ui;
        ui.openAt(1s);
        ui.press(Qt::Key_F1);
        const auto* sheet = ui.find<QDialog>({});
        QVERIFY(sheet);
        QString listed;
        for (const QLabel* label : sheet->findChildren<QLabel*>()) {
            listed += label->text() + u'\n';
        }
        for (const QAction* action : ui.window().findChildren<QAction*>()) {
            QString entry = action->iconText() + u'\n';
            for (const QKeySequence& keys : action->shortcuts()) {
                entry += keys.toString(QKeySequence::NativeText) + u'\n';
            }
            QVERIFY2(action->shortcuts().isEmpty() || listed.contains(entry), qPrintable(entry));
        }
    }
};

YARNSCOPE_TEST(TestAccess)

} // namespace yarnscope

#include "test_access.moc"
