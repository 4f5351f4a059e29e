#include "app/window/layouts.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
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

    void checkAllThatIsShown(WindowDriver& ui)
    {
        ui.settle();
        for (QWidget* widget : ui.window().findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->isWindow()) {
                continue;
            }
            checkTip(widget->toolTip());
            if (const auto* label = qobject_cast<QLabel*>(widget); label && label->textFormat() != Qt::PlainText) {
                checkTip(label->text());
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
    void theyStayTextEverywhere()
    {
        QFile scenario(QStringLiteral(YARNSCOPE_TESTS_DIR "/commands/fixtures/odd-names.yaml"));
        QVERIFY(scenario.open(QIODevice::ReadOnly));
        WindowDriver ui;
        ui.openAt(30s, scenario.readAll());
        const ApplicationId hog{0, 1};
        const std::vector<Selection> selections{QueueId{1}, NodeId{3}, ApplicationId{0, 2}, ContainerId{hog, 1, 0, 16}};
        const int tabs = ui.find<QTabBar>(u"Tables"_s)->count();
        for (int turn = 0; turn < std::max(tabs, static_cast<int>(selections.size())); ++turn) {
            ui.clickTab(turn % tabs);
            ui.state().select(selections[turn % selections.size()]);
            checkAllThatIsShown(ui);
        }
        for (const Layout layout : {Layout::Teach, Layout::Debug}) {
            ui.window().layouts().show(layout);
            checkAllThatIsShown(ui);
        }
        QVERIFY(m_escapedTips > 0 && m_copiedNames > 0);
    }
};

YARNSCOPE_TEST(TestOddNamesInViews)

} // namespace yarnscope

#include "test_odd_names.moc"
