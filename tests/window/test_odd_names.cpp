#include "app/window/layouts.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/whatif/result_view.h"
#include "widgets/whatif/what_if_form.h"
#include "widgets/whatif/what_if_window.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QToolTip>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

/// Every name of the scenario holds "=<i>". No view may hand that to Qt as markup, or to a spreadsheet as a formula.
class TestOddNamesInViews : public QObject {
    Q_OBJECT

    int m_escapedTips = 0;
    int m_copiedNames = 0;
    /// In labels and lists of choices.
    int m_shownNames = 0;

    static void openOddNames(WindowDriver& ui, Millis time)
    {
        QFile scenario(QStringLiteral(YARNSCOPE_TESTS_DIR "/commands/fixtures/odd-names.yaml"));
        QVERIFY(scenario.open(QIODevice::ReadOnly));
        ui.openAt(time, scenario.readAll());
    }

    void checkTip(const QString& tip)
    {
        m_escapedTips += tip.contains(u"&lt;i&gt;"_s) ? 1 : 0;
        QVERIFY2(!tip.contains(u"<i>"_s), qPrintable(tip));
    }

    void checkTipsOf(const QAbstractItemModel& model, const QModelIndex& parent = {})
    {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column) {
                checkTip(model.index(row, column, parent).data(Qt::ToolTipRole).toString());
            }
            if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first)) {
                checkTipsOf(model, first);
            }
        }
    }

    void hoverAllOver(QWidget& widget)
    {
        constexpr int pointsEachWay = 6;
        for (int point = 0; point < pointsEachWay * pointsEachWay; ++point) {
            const QPoint at(widget.width() * (2 * (point % pointsEachWay) + 1) / (2 * pointsEachWay),
                            widget.height() * (2 * (point / pointsEachWay) + 1) / (2 * pointsEachWay));
            QHelpEvent help(QEvent::ToolTip, at, widget.mapToGlobal(at));
            QApplication::sendEvent(&widget, &help);
            checkTip(QToolTip::text());
        }
    }

    void checkCopyOf(QAction& action)
    {
        QApplication::clipboard()->clear();
        action.trigger();
        const QString copied = QApplication::clipboard()->text();
        m_copiedNames += copied.contains(u"=<i>"_s) ? 1 : 0;
        QVERIFY2(!copied.contains(QRegularExpression(u"(^|[\t\n])([=\"]|%1)"_s)), qPrintable(copied));
    }

    void checkLabel(const QLabel& label)
    {
        m_shownNames += label.text().contains(u"=<i>"_s) ? 1 : 0;
        if (label.textFormat() != Qt::PlainText) {
            checkTip(label.text());
        }
    }

    void checkChoicesOf(const QComboBox& list)
    {
        checkTipsOf(*list.model());
        for (int row = 0; row < list.count(); ++row) {
            m_shownNames += list.itemText(row).contains(u"=<i>"_s) ? 1 : 0;
            QVERIFY2(!list.itemText(row).contains(u'\n'), qPrintable(list.itemText(row)));
        }
    }

    void checkAllThatIsShown(WindowDriver& ui, const QWidget& window)
    {
        ui.settle();
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->isWindow()) {
                continue;
            }
            checkTip(widget->toolTip());
            if (const auto* label = qobject_cast<QLabel*>(widget)) {
                checkLabel(*label);
            } else if (const auto* list = qobject_cast<QComboBox*>(widget)) {
                checkChoicesOf(*list);
            } else if (const auto* view = qobject_cast<QAbstractItemView*>(widget); view && view->model()) {
                checkTipsOf(*view->model());
            } else if (widget->height() > 60 && !widget->childAt(widget->rect().center())) {
                hoverAllOver(*widget);
            }
            for (QAction* action : widget->actions()) {
                if (action->text().remove(u'&').startsWith(u"Copy"_s)) {
                    checkCopyOf(*action);
                }
            }
        }
    }

private slots:
    void init() { m_escapedTips = m_copiedNames = m_shownNames = 0; }

    void theyStayTextEverywhere()
    {
        WindowDriver ui;
        openOddNames(ui, 30s);
        const ApplicationId hog{0, 1};
        const std::vector<Selection> selections{QueueId{1}, NodeId{3}, ApplicationId{0, 2}, ContainerId{hog, 1, 0, 16}};
        const int tabs = ui.find<QTabBar>(u"Tables"_s)->count();
        for (int turn = 0; turn < std::max(tabs, static_cast<int>(selections.size())); ++turn) {
            ui.clickTab(turn % tabs);
            ui.state().select(selections[turn % selections.size()]);
            checkAllThatIsShown(ui, ui.window());
        }
        for (const Layout layout : {Layout::Teach, Layout::Debug}) {
            ui.window().layouts().show(layout);
            checkAllThatIsShown(ui, ui.window());
        }
        QVERIFY(m_escapedTips > 0 && m_copiedNames > 0);
    }

    void theyStayTextInDialogs()
    {
        WindowDriver ui;
        openOddNames(ui, 30s);
        ui.session().intervene(change::LoseNode{"=<i>n\"%1"});
        ui.press(Qt::Key_3, Qt::ControlModifier);
        for (const char* name : {"changeQueues", "changeSettings", "submit", "kill", "addNodes", "loseNode",
                                 "restoreNode", "addBreakpoint"}) {
            ui.settle();
            auto* action = ui.window().findChild<QAction*>(QString::fromLatin1(name));
            QVERIFY2(action, name);
            action->trigger();
            QTRY_VERIFY2_WITH_TIMEOUT(ui.find<QDialog>({}), name, testing::patience);
            auto* dialog = ui.find<QDialog>({});
            checkAllThatIsShown(ui, *dialog);
            // Refusals quote what was typed.
            const QList<QLineEdit*> fields = dialog->findChildren<QLineEdit*>();
            for (QLineEdit* field : fields) {
                field->setText(u"=<i>typed"_s);
            }
            if (!fields.isEmpty()) {
                dialog->accept();
                checkAllThatIsShown(ui, *dialog);
                QVERIFY2(dialog->isVisible(), name);
            }
            dialog->reject();
        }
        QVERIFY(m_shownNames > 0);
    }

    void theyStayTextInAWhatIf()
    {
        WindowDriver ui;
        openOddNames(ui, 1s);
        ui.press(Qt::Key_I, Qt::ControlModifier);
        auto* window = ui.find<WhatIfWindow>({});
        QVERIFY(window);
        ui.settle();
        window->form().setSettings({{"root.=<i>a\"%1.maximum-capacity", "50,100", true}});
        window->compare();
        QTRY_VERIFY_WITH_TIMEOUT(!window->runner().isBusy(), testing::patience);
        QVERIFY(window->result().isVisible());
        using Page = ResultView::Page;
        for (const Page page :
             {Page::TradeOff, Page::SideBySide, Page::Queues, Page::Applications, Page::Assumptions, Page::Change}) {
            window->result().showPage(page);
            checkAllThatIsShown(ui, *window);
        }
        QVERIFY(m_escapedTips > 0 && m_copiedNames > 0 && m_shownNames > 0);
    }
};

YARNSCOPE_TEST(TestOddNamesInViews)

} // namespace yarnscope

#include "test_odd_names.moc"
