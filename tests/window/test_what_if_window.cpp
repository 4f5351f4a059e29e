#include "core/cluster/connection/cluster_request.h"
#include "tests/mock/mock_manager.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/whatif/result_view.h"
#include "widgets/whatif/side_by_side.h"
#include "widgets/whatif/trade_off_chart.h"
#include "widgets/whatif/what_if_window.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTableView>

#include <qcustomplot.h>

namespace yarnscope {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using testing::patience;
using testing::WindowDriver;

class TestWhatIfWindow : public QObject {
    Q_OBJECT

    /// The hog would hold the cluster far longer than preemption takes.
    static QByteArray longHog() { return testing::smallScenario().replace("duration: 2m", "duration: 20m"); }

    static WhatIfWindow* openWhatIf(WindowDriver& driver)
    {
        driver.click(u"What if…"_s);
        driver.settle();
        return driver.window().findChild<WhatIfWindow*>();
    }

    static void compareIn(WindowDriver& driver)
    {
        driver.click(u"Compare"_s);
        const WhatIfRunner& runner = driver.window().findChild<WhatIfWindow*>()->runner();
        QVERIFY(QTest::qWaitFor([&] { return !runner.isBusy(); }, patience));
    }

    static void turnPreemptionOff(WindowDriver& driver)
    {
        driver.type(u"Setting"_s, u"yarn.resourcemanager.scheduler.monitor.enable"_s);
        driver.type(u"New value"_s, u"false"_s);
    }

    /// The error is the next visible label below the field.
    static QString refusalOf(WindowDriver& driver, const QString& field)
    {
        const QLineEdit* input = driver.find<QLineEdit>(field);
        const QString cause = input->accessibleDescription();
        const auto isBelow = [&](const QLabel* label) {
            return label->isVisible() && label->text() == cause && label->y() > input->y() &&
                   label->y() < input->y() + 80;
        };
        QCoreApplication::processEvents();
        return std::ranges::any_of(input->parentWidget()->findChildren<QLabel*>(), isBelow)
                   ? QString(cause).remove(u'\u200B')
                   : QString();
    }

private slots:
    void itForksAtTheCursorAndNamesWhoLoses()
    {
        WindowDriver driver;
        driver.openAt(50s, longHog());
        driver.state().setPlayhead(10'500ms);
        WhatIfWindow* window = openWhatIf(driver);
        QVERIFY(window);
        QCOMPARE(driver.find<QLineEdit>(u"From"_s)->text(), u"00:00:10.500"_s);
        turnPreemptionOff(driver);
        QCOMPARE(driver.text(u"present"_s), u"Now true"_s);
        compareIn(driver);
        QCOMPARE(driver.text(u"headline"_s), u"b loses. a gains."_s);
        QVERIFY2(driver.text(u"trust"_s).contains(u"matches the recording"), qPrintable(driver.text(u"trust"_s)));
        QCOMPARE(window->findChild<SideBySide*>()->state().extent().start, 10'500ms);
        QCOMPARE(driver.session().status().recorded.end, Millis(50s));

        for (QTableView* table : window->result().findChildren<QTableView*>()) {
            new QAbstractItemModelTester(table->model(), table);
        }
        window->result().showPage(ResultView::Page::Queues);
        QCOMPARE(driver.row(u"Figures by queue"_s, u"b"_s).row(), 0);
        window->result().showPage(ResultView::Page::Applications);
        const QModelIndex owner = driver.row(u"Figures by application"_s, u"owner"_s);
        QVERIFY(owner.row() == 0 && owner.siblingAtColumn(1).data().toString().contains(u"→"));
        driver.find<QTableView>(u"Figures by application"_s)->sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(driver.row(u"Figures by application"_s, u"hog"_s).row(), 0);
        driver.type(u"Filter by name or queue"_s, u"own"_s);
        QVERIFY(!driver.row(u"Figures by application"_s, u"hog"_s).isValid());
    }

    void bothSidesFollowOneCursor()
    {
        WindowDriver driver;
        driver.openAt(1s);
        const WhatIfWindow* window = openWhatIf(driver);
        turnPreemptionOff(driver);
        compareIn(driver);
        ViewState& state = window->findChild<SideBySide*>()->state();
        const auto readingOf = [&](const QString& side) {
            return driver.find(side)->findChild<QLabel*>(u"reading"_s)->text();
        };
        state.setPlayhead(110s);
        QVERIFY(readingOf(u"baselineSide"_s).section(u' ', 0, 0).toInt() > 0);
        QCOMPARE(readingOf(u"variantSide"_s), u"0 killed so far"_s);
        driver.click(u"First difference"_s);
        QCOMPARE(driver.text(u"sharedClock"_s), u"00:00:21"_s);
        QCOMPARE(readingOf(u"baselineSide"_s), u"0 killed so far"_s);
        driver.click(u"Play or Pause Both"_s);
        QTRY_VERIFY_WITH_TIMEOUT(state.playhead() > 22s, patience);
    }

    void settingsAreCompletedWithTheirValues()
    {
        WindowDriver driver;
        driver.openAt(5s);
        openWhatIf(driver);
        driver.type(u"Setting"_s, u"before_kill"_s);
        QAbstractItemView* choices = driver.find<QLineEdit>(u"Setting"_s)->completer()->popup();
        QCOMPARE(choices->model()->rowCount(), 1);
        QTest::keyClick(choices, Qt::Key_Down);
        QTest::keyClick(choices, Qt::Key_Return);
        QTRY_COMPARE(driver.find<QLineEdit>(u"New value"_s)->text(), u"15000"_s);
        QCOMPARE(driver.text(u"present"_s), u"Now 15000, by default"_s);
        QVERIFY(driver.text(u"headline"_s).isEmpty() && !driver.find(u"Cancel"_s));
    }

    void theSwitchForPreemptionIsFoundByThatWord()
    {
        WindowDriver driver;
        driver.openAt(5s);
        openWhatIf(driver);
        driver.type(u"Setting"_s, u"preempt"_s);
        auto* field = driver.find<QLineEdit>(u"Setting"_s);
        QTest::keyClick(field->completer()->popup(), Qt::Key_Down);
        QTest::keyClick(field->completer()->popup(), Qt::Key_Return);
        QTRY_COMPARE(driver.find<QLineEdit>(u"New value"_s)->text(), u"true"_s);
        QCOMPARE(field->text(), u"yarn.resourcemanager.scheduler.monitor.enable"_s);
    }

    void anInvalidChangeIsRefusedBesideItsField()
    {
        WindowDriver driver;
        driver.openAt(30s);
        openWhatIf(driver);
        driver.type(u"Setting"_s, u"root.a.capacity"_s);
        driver.type(u"New value"_s, u"60"_s);
        compareIn(driver);
        QVERIFY2(refusalOf(driver, u"New value"_s).contains(u"100"), qPrintable(refusalOf(driver, u"New value"_s)));
        driver.type(u"New value"_s, u"50"_s);
        driver.type(u"Remove"_s, u"nowhere"_s);
        compareIn(driver);
        QVERIFY(refusalOf(driver, u"New value"_s).isEmpty() && refusalOf(driver, u"Remove"_s).contains(u"nowhere"));
        driver.type(u"Remove"_s, {});
        driver.find<QAbstractButton>(u"submits"_s)->click();
        driver.type(u"--submit memory"_s, u"9 GiB"_s);
        compareIn(driver);
        QVERIFY(refusalOf(driver, u"--submit memory"_s).contains(QLocale().toString(8192)));
        QVERIFY(driver.text(u"headline"_s).isEmpty());
        driver.type(u"--submit memory"_s, u"1 GiB"_s);
        compareIn(driver);
        QVERIFY(!driver.text(u"headline"_s).isEmpty());
    }

    void aSweepIsChartedAndItsChangeCanBeSaved()
    {
        WindowDriver driver;
        driver.openAt(5s, longHog());
        WhatIfWindow* window = openWhatIf(driver);
        driver.type(u"Setting"_s, u"max_wait_before_kill"_s);
        driver.type(u"New value"_s, u"1000, 60000"_s);
        driver.find<QAbstractButton>(u"Vary"_s)->click();
        compareIn(driver);
        const auto* chart = window->findChild<TradeOffChart*>();
        QVERIFY(chart->isVisible());
        // Waiting longer before a kill loses more of the work, and makes the owner wait.
        QVERIFY(chart->placeOf(1)->x() > chart->placeOf(0)->x());
        QTest::keyClick(driver.find<QComboBox>(u"For"_s), Qt::Key_End);
        QTest::keyClick(driver.find<QComboBox>(u"Up"_s), Qt::Key_Down);
        QVERIFY(chart->placeOf(1)->y() < chart->placeOf(0)->y());
        chart->findChild<QAction*>(u"copyTradeOff"_s)->trigger();
        const QStringList copied = QGuiApplication::clipboard()->text().trimmed().split(u'\n');
        QCOMPARE(copied.size(), 4);
        QVERIFY2(copied[0].startsWith(u"root.b\t") && copied[3].contains(u"60000\t"), qPrintable(copied.join(u'|')));
        QVERIFY(copied[2].section(u'\t', 1) != copied[3].section(u'\t', 1));
        QVERIFY(!driver.text(u"headline"_s).startsWith(u"b loses"));
        QTest::mouseClick(chart->findChild<QCustomPlot*>(), Qt::LeftButton, {}, *chart->placeOf(1));
        QVERIFY2(driver.text(u"headline"_s).contains(u"b lose"), qPrintable(driver.text(u"headline"_s)));

        const std::string picture = driver.folder().path("trade-off.svg");
        chart->findChild<QAction*>(u"saveResultChart"_s)->trigger();
        driver.chooseFile(picture);
        QFile drawing(QString::fromStdString(picture));
        QVERIFY(drawing.open(QIODevice::ReadOnly) && drawing.readAll().contains("60000"));

        window->result().showPage(ResultView::Page::Change);
        driver.click(u"saveXml"_s);
        driver.chooseFile(driver.folder().path("change.xml"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.text(u"saved"_s), u"Saved as change.xml"_s, patience);
        QFile file(QString::fromStdString(driver.folder().path("change.xml")));
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains("<value>60000</value>"));
    }

    void aTableWithoutACurrentCellIsCopiedAndItsMenuEndsWithTheRun()
    {
        WindowDriver driver;
        driver.openAt(5s, longHog());
        WhatIfWindow* window = openWhatIf(driver);
        turnPreemptionOff(driver);
        compareIn(driver);
        window->result().showPage(ResultView::Page::Queues);
        const QList<QTableView*> tables = window->findChildren<QTableView*>();
        QTableView* table = *std::ranges::find_if(tables, &QWidget::isVisible);
        table->setCurrentIndex({});
        QVERIFY(!table->model()->data({}).isValid());
        QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().count(u'\n'), table->model()->rowCount() + 1);

        driver.closeRunDuring([table] {
            QContextMenuEvent menu(QContextMenuEvent::Keyboard, {}, table->mapToGlobal(QPoint()));
            QCoreApplication::sendEvent(table, &menu);
        });
    }

    void aLiveClusterIsForkedAsItIsNow()
    {
        const testing::MockManager mock;
        WindowDriver driver;
        driver.session().connectTo({.profile = profileFor({mock.url()}, {}).value()});
        QTRY_VERIFY_WITH_TIMEOUT(driver.row(u"Applications"_s, u"job"_s).isValid(), patience);
        WhatIfWindow* window = openWhatIf(driver);
        driver.find<QAbstractButton>(u"submits"_s)->click();
        QTRY_COMPARE_WITH_TIMEOUT(driver.find<QComboBox>(u"--submit queue"_s)->currentText(), u"root.work"_s, patience);
        driver.type(u"--submit memory"_s, u"1 GiB"_s);
        compareIn(driver);
        QVERIFY(driver.find(u"doubt"_s) && driver.find(u"doubt"_s)->y() < driver.find(u"headline"_s)->y());
        QVERIFY2(driver.text(u"trust"_s).contains(u"5 seeds"), qPrintable(driver.text(u"trust"_s)));
        window->result().showPage(ResultView::Page::Applications);
        QCOMPARE(driver.row(u"Figures by application"_s, u"added"_s).row(), 0);
    }

    void aFixIsComparedFromItsAnswer()
    {
        WindowDriver driver;
        driver.openAt(60s, "version: 1\n"
                           "settings: {yarn.scheduler.capacity.maximum-am-resource-percent: 0.1}\n"
                           "nodes: [{count: 2, memory: 8 GiB, vcores: 8}]\n"
                           "applications:\n"
                           "  - {name: first, stages: {duration: 5m}}\n"
                           "  - {name: second, stages: {duration: 5m}}\n");
        driver.clickRow(u"Applications"_s, u"second"_s);
        driver.settle();
        driver.clickRow(u"Inspector"_s, u"Compare runs"_s);
        auto* window = driver.window().findChild<WhatIfWindow*>();
        QVERIFY(window && QTest::qWaitFor([&] { return !window->runner().isBusy(); }, patience));
        QVERIFY(driver.find<QLineEdit>(u"Setting"_s)->text().endsWith(u"maximum-am-resource-percent"));
        QCOMPARE(driver.text(u"headline"_s), u"Nobody loses. default gains."_s);
        QCOMPARE(driver.text(u"doubt"_s), QString());
    }

    void aLongComparisonShowsProgressAndCanBeCancelled()
    {
        WindowDriver driver;
        driver.openAt(5s, testing::smallScenario() + "generators: [{name: g, every: 1m, until: 3000d, queue: b, "
                                                     "stages: [{tasks: 1, memory: 1 GiB, duration: 5s}]}]\n");
        const QPointer<WhatIfWindow> window = openWhatIf(driver);
        QSignalSpy progress(&window->runner(), &WhatIfRunner::progressed);
        driver.click(u"Compare"_s);
        QVERIFY(progress.wait(patience) && driver.find<QProgressBar>(u"Progress"_s));
        driver.click(u"Cancel"_s);
        QVERIFY(driver.find(u"Compare"_s) && driver.text(u"headline"_s).isEmpty());

        // The window goes with its run, even in mid-work.
        driver.click(u"Compare"_s);
        QVERIFY(progress.wait(patience));
        driver.session().close();
        QTRY_VERIFY_WITH_TIMEOUT(window.isNull(), patience);
    }
};

YARNSCOPE_TEST(TestWhatIfWindow)

} // namespace yarnscope

#include "test_what_if_window.moc"
