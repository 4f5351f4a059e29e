#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/nodes/node_map.h"
#include "widgets/tables/data_table.h"
#include "widgets/timeline/lane_view.h"

#include <QApplication>
#include <QClipboard>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class TestAnswers : public QObject {
    Q_OBJECT

    using Ui = testing::WindowDriver;

    /// Two notebooks fill the masters' share, so that from 10 s on two more wait. From 20 s on "wide" is at its limit.
    static QByteArray notebooks()
    {
        return "version: 1\ntitle: Notebooks\nspeed: 20x\nnodes: {count: 5, memory: 8 GiB, vcores: 8}\n"
               "settings: {yarn.scheduler.capacity.root: {queues: [a, b], a.capacity: 75, b.capacity: 25}}\n"
               "applications:\n"
               "  - {name: first, queue: a, user: u1, stages: {duration: 1h}}\n"
               "  - {name: second, queue: a, user: u2, stages: {duration: 1h}}\n"
               "  - {name: third, queue: a, user: u3, at: 10s, stages: {duration: 1h}}\n"
               "  - {name: fourth, queue: a, user: u4, at: 12s, stages: {duration: 1h}}\n"
               "  - {name: wide, queue: b, at: 20s, stages: {tasks: 30, duration: 1h}}\n";
    }

    static bool says(const Ui& ui, const QString& start) { return ui.row(u"Inspector"_s, start).isValid(); }

private slots:
    void aFindingLeadsToTheAnswerAndItsFix()
    {
        Ui ui;
        ui.openAt(60s, notebooks());
        QVERIFY(ui.find<DataTable>(u"Applications"_s)->toText().contains(u"Master limit: 4 + 2 GiB is over 4 GiB"));
        QVERIFY(!ui.row(u"Findings"_s, u"1 application"_s).isValid());
        ui.clickRow(u"Findings"_s, u"2 application"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"third"_s);
        QVERIFY(says(ui, u"Masters in root.a hold 4 GiB."_s));
        QVERIFY(says(ui, u"maximum-am-resource-percent\n0.1 → 0.17 on root.a"_s));
        QVERIFY(says(ui, u"Tried on a copy: it gets a container"_s));
        QCOMPARE(ui.find<NodeMap>(u"Node map"_s)->remark(), u"2 GiB fits on 4 of 5"_s);

        ui.clickRow(u"Inspector"_s, u"Copy as XML"_s);
        QVERIFY(QApplication::clipboard()->text().contains(
            u"<name>yarn.scheduler.capacity.root.a.maximum-am-resource-percent</name>\n  <value>0.17</value>"));

        ui.clickRow(u"Inspector"_s, u"second: 2 GiB"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"second"_s);
        QVERIFY(!says(ui, u"Why it waits"_s));
        QVERIFY(ui.find<NodeMap>(u"Node map"_s)->remark().startsWith(u"largest free block"));

        ui.click(u"moreFindings"_s);
        ui.clickRow(u"Findings"_s, u"1 application"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"wide"_s);
    }

    void answersFollowThePlayheadAndTheRunningClock()
    {
        Ui ui;
        ui.openAt(25s, notebooks());
        ui.clickRow(u"Applications"_s, u"wide"_s);
        ui.session().run();
        QTRY_VERIFY_WITH_TIMEOUT(says(ui, u"user-limit-factor\n1 → 1.1"_s), testing::patience);
        QCOMPARE(ui.session().status().playback, Playback::Running);
        ui.session().pause();

        ui.state().setPlayhead(22s);
        ui.settle();
        QVERIFY(says(ui, u"Nothing holds it back"_s));
        ui.state().setPlayhead(5s);
        ui.settle();
        QVERIFY(!says(ui, u"Why it waits"_s));
        QVERIFY(ui.row(u"Findings"_s, u"No findings"_s).isValid());
    }

    void aDraggedRangeTellsWhatChanged()
    {
        Ui ui;
        ui.openAt(60s, notebooks());
        QWidget* lanes = ui.window().findChild<LaneView*>()->viewport();
        QTest::mousePress(lanes, Qt::LeftButton, {}, {lanes->width() * 30 / 100, 10});
        QTest::mouseMove(lanes, {lanes->width() * 80 / 100, 10});
        QTest::mouseRelease(lanes, Qt::LeftButton, {}, {lanes->width() * 80 / 100, 10});
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"What changed"_s);
        ui.clickRow(u"Inspector"_s, u"Copy"_s);
        const QString copied = QApplication::clipboard()->text();
        QVERIFY2(copied.contains(u"- wide (application_0_0005, root.b, user): submitted, used 0 GiB → 11 GiB"),
                 qPrintable(copied));

        ui.clickRow(u"Inspector"_s, u"wide"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"wide"_s);
        ui.click(u"Clear the selection"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"What changed"_s);
        ui.click(u"Clear the selection"_s);
        QCOMPARE(ui.text(u"subject"_s), u"Cluster"_s);
    }

    void thePreemptedAreListedUpToThePlayhead()
    {
        Ui ui;
        ui.openAt(37s);
        ui.clickTab(3);
        ui.settle();
        const auto* table = ui.find<DataTable>(u"Preempted"_s);
        QVERIFY2(table->toText().contains(u"\n00:00:36\thog\t#16\ta\tann\t"), qPrintable(table->toText()));
        QCOMPARE(table->model()->rowCount(), 1);
        ui.clickRow(u"Preempted"_s, u"00:00:36"_s);
        ui.settle();
        QVERIFY(says(ui, u"b needed the space for owner"_s));

        ui.session().runUntil(60s);
        ui.settle();
        QCOMPARE(table->model()->rowCount(), 2);
        QVERIFY(table->selectionModel()->isRowSelected(1));
        ui.type(u"Filter"_s, u"owner"_s);
        QCOMPARE(table->model()->rowCount(), 0);
        ui.type(u"Filter"_s, u"ANN"_s);
        QCOMPARE(table->model()->rowCount(), 2);
        ui.state().setPlayhead(35s);
        ui.settle();
        QCOMPARE(table->model()->rowCount(), 0);
    }

    void theClusterTellsHowItSchedules()
    {
        Ui ui;
        ui.openAt(1s);
        for (const QString& fact : {u"Rules: Hadoop 3.4.1"_s, u"Calculator: Memory only"_s, u"Preemption: On"_s}) {
            QVERIFY2(says(ui, fact), qPrintable(fact));
        }
        ui.openAt(1s, notebooks());
        ui.settle();
        QVERIFY(says(ui, u"Preemption: Off"_s));
    }

    void findingsSayWhenTheyAreReconstructed()
    {
        Ui ui;
        const auto first = [&ui] { return ui.row(u"Findings"_s, {}).data().toString(); };
        ui.openAt(60s, notebooks());
        QVERIFY(first().startsWith(u"2 application") && !first().contains(u"Reconstructed"));
        ui.window().open({.files = {YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/stuck/moment"}});
        QTRY_VERIFY2_WITH_TIMEOUT(first().endsWith(u" Reconstructed"), qPrintable(first()), testing::patience);
    }

    void aPastedLineNeedsNoEnter()
    {
        Ui ui;
        ui.openAt(60s, notebooks());
        QApplication::clipboard()->setText(u" INFO RMAppAttemptImpl: appattempt_0_0004_000001 State change\n"_s);
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.press(Qt::Key_V, Qt::ControlModifier);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"fourth"_s);

        ui.type(u"Find"_s, u"application_0_0001"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"fourth"_s);
    }
};

YARNSCOPE_TEST(TestAnswers)

} // namespace yarnscope

#include "test_answers.moc"
