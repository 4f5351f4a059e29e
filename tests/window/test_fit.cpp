#include "app/window/debugger.h"
#include "app/window/language.h"
#include "app/window/screenshot.h"
#include "app/window/workspace.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/rounds/round_list_view.h"
#include "widgets/tables/application_table.h"
#include "widgets/timeline/lane_view.h"
#include "widgets/transport/top_bar.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

/// Nothing is cut off, and what matters is in view.
class TestFit : public QObject {
    Q_OBJECT

    testing::UsualLanguage m_usual;

private slots:
    void cleanup() { m_usual.restore(); }

    void columnsGiveWayInTheirOrder()
    {
        const std::array<ColumnNeed, 3> needs{{{100, 200, 0}, {50, 50, 2}, {50, 50, 1}}};
        QCOMPARE(fitColumnsTo(600, needs), (std::vector{400, 100, 100}));
        QCOMPARE(fitColumnsTo(250, needs), (std::vector{150, 50, 50}));
        QCOMPARE(fitColumnsTo(199, needs), (std::vector{149, 0, 50}));
        QCOMPARE(fitColumnsTo(60, needs), (std::vector{100, 0, 0}));
    }

    void everyLanguageFitsAFullHdScreenAtDoubleScale_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages) {
            QTest::newRow(language.code) << QString::fromLatin1(language.code);
        }
    }

    void everyLanguageFitsAFullHdScreenAtDoubleScale()
    {
        QFETCH(QString, code);
        installLanguage(code);
        WindowDriver ui;
        ui.openAt(40s);
        ui.state().setPlayhead(22s);
        for (const Layout layout : {Layout::Monitor, Layout::Teach, Layout::Debug}) {
            ui.window().layouts().show(layout);
            ui.settle();
            const QSize least = ui.window().minimumSizeHint();
            QVERIFY2(least.width() <= 960 && least.height() <= 540, qPrintable(QDebug::toString(least)));
        }
        ui.press(Qt::Key_F1);
        QTRY_COMPARE(ui.find<QDialog>({})->findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
    }

    void nothingIsCutOffAtAnyWidth()
    {
        WindowDriver ui;
        ui.openAt(40s);
        ui.state().setPlayhead(22s);
        ui.settle();
        QVERIFY(ui.find(u"Hadoop version"_s));
        const auto* table = ui.window().findChild<ApplicationTable*>();
        for (const int width : {1366, 1280, 1200, 1100, 1024, 1920}) {
            ui.window().resize(width, 768);
            ui.window().grab();
            ui.settle();
            for (const auto* choice : ui.window().findChild<TopBar*>()->findChildren<QComboBox*>()) {
                QVERIFY2(!choice->isVisible() || choice->width() >= choice->minimumSizeHint().width(),
                         QByteArray::number(width));
            }
            QCOMPARE(table->horizontalScrollBar()->maximum(), 0);
            QCOMPARE(table->toText().section(u'\n', 0, 0).count(u'\t'), 9);
        }
        QVERIFY(ui.find(u"Hadoop version"_s));
        QCOMPARE(table->horizontalHeader()->hiddenSectionCount(), 0);
    }

    void aNarrowTablesPaneHasAListInPlaceOfItsTabs()
    {
        WindowDriver ui;
        ui.openAt(40s);
        QVERIFY(ui.find<QTabBar>(u"Tables"_s) && !ui.find<QComboBox>(u"Tables"_s));
        ui.clickTab(1);
        Workspace& workspace = ui.window().workspace();
        auto* dock = workspace.findChild<QDockWidget*>(u"tables"_s);
        workspace.addDockWidget(Qt::RightDockWidgetArea, dock);
        workspace.resizeDocks({dock}, {260}, Qt::Horizontal);
        QTRY_VERIFY(ui.find<QComboBox>(u"Tables"_s) && !ui.find<QTabBar>(u"Tables"_s));
        auto* choice = ui.find<QComboBox>(u"Tables"_s);
        QCOMPARE(choice->currentText(), u"Metrics"_s);
        QTest::keyClick(choice, Qt::Key_End);
        QVERIFY(ui.find<DataTable>(u"Preempted"_s));

        workspace.resetLayout();
        QTRY_VERIFY(ui.find<QTabBar>(u"Tables"_s));
        QCOMPARE(ui.find<QTabBar>(u"Tables"_s)->currentIndex(), 3);
    }

    void theOpenRoundStaysInViewUntilTheUserScrolls()
    {
        WindowDriver ui;
        ui.window().layouts().show(Layout::Debug);
        ui.openAt(2min);
        ui.state().setPlayhead(100s);
        ui.settle();
        auto* list = ui.window().findChild<RoundListView*>();
        const auto isInView = [list] {
            return list->viewport()->rect().contains(list->visualRect(list->currentIndex()).center());
        };
        ui.window().debugger().stepper().setBreakpoints({{}, {.enabled = false}, {.kind = Breakpoint::Kind::Time}});
        ui.session().runUntil(3min);
        ui.settle();
        QVERIFY(list->contentOf(list->rows()[list->currentIndex().row()]).current);
        QVERIFY(list->verticalScrollBar()->value() > 0);
        QVERIFY(isInView());

        list->verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
        ui.window().debugger().stepper().setBreakpoints({});
        ui.settle();
        QCOMPARE(list->verticalScrollBar()->value(), 0);
    }

    void aScreenshotShowsTheSelectedContainer()
    {
        WindowDriver ui;
        pointOutOnOpening(ui.window(), "container_0_0001_01_000038", {});
        ui.openAt(20s, testing::smallScenario().replace("count: 4", "count: 40").replace("tasks: 15", "tasks: 150"));
        const auto* lanes = ui.window().findChild<LaneView*>();
        const int row = ui.session().frame()->timeline->selectedRow.value();
        QVERIFY(lanes->verticalScrollBar()->value() > 0);
        QVERIFY(lanes->viewport()->rect().contains(lanes->pointOf(row, 20s)));
    }

    void aTightRoundTableLeavesOutTheColumnThatTheStepDoesNotNeed()
    {
        constexpr int maximum = 4;
        constexpr int chosen = 11;
        WindowDriver ui;
        ui.window().layouts().show(Layout::Debug);
        ui.openAt(22s, testing::smallScenario()
                           .replace("a,b", "a,long-name-of-b")
                           .replace("root.b.", "root.long-name-of-b.")
                           .replace("queue: b", "queue: long-name-of-b"));
        const auto* table = ui.find<QTableView>(u"The round's table"_s);
        QVERIFY(!table->isColumnHidden(maximum) && table->isColumnHidden(chosen));
        QTRY_COMPARE(table->horizontalScrollBar()->maximum(), 0);
        ui.press(Qt::Key_F11, Qt::ShiftModifier);
        QVERIFY(table->isColumnHidden(maximum) && !table->isColumnHidden(chosen));
        ui.window().resize(1920, 1080);
        QTRY_COMPARE(table->horizontalHeader()->hiddenSectionCount(), 0);
        QVERIFY(table->columnWidth(maximum) > 40 && table->columnWidth(chosen) > 40);
    }

    void aShortRoundTableHasNoFilter()
    {
        WindowDriver ui;
        ui.window().layouts().show(Layout::Debug);
        ui.openAt(22s);
        QVERIFY(ui.find(u"The round's table"_s));
        QVERIFY(!ui.find(u"Filter the round's table by queue"_s));
    }
};

YARNSCOPE_TEST(TestFit)

} // namespace yarnscope

#include "test_fit.moc"
