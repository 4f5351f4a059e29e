#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/nodes/node_map.h"
#include "widgets/tables/data_table.h"

#include <QHeaderView>
#include <QLabel>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::patience;
using testing::WindowDriver;

class TestViews : public QObject {
    Q_OBJECT

    static QString metric(const WindowDriver& ui, const QString& source, const QString& name)
    {
        const QStringList lines = ui.find<DataTable>(u"Metrics"_s)->toText().split(u'\n');
        const QString line =
            lines.filter(QRegularExpression(u'^' + QRegularExpression::escape(source) + u'\t')).value(0);
        return line.split(u'\t').value(lines[0].split(u'\t').indexOf(name));
    }

private slots:
    void oneSelectionRunsThroughAllViews()
    {
        WindowDriver ui;
        ui.openAt(15s);
        QCOMPARE(ui.text(u"subject"_s), u"Cluster"_s);
        const auto* queues = ui.find<QAbstractItemView>(u"Queues"_s);
        const auto* applications = ui.find<QAbstractItemView>(u"Applications"_s);

        ui.clickRow(u"Applications"_s, u"hog"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"hog"_s);

        ui.clickRow(u"Inspector"_s, u"Queue: root.a"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"root.a"_s);
        QCOMPARE(queues->selectionModel()->selectedIndexes().value(0).data(), u"a"_s);
        QVERIFY(!applications->selectionModel()->hasSelection());
        QVERIFY(ui.row(u"Inspector"_s, u"Used: 32 GiB"_s).isValid());
        QVERIFY(ui.row(u"Inspector"_s, u"Guaranteed: 16 GiB"_s).isValid());

        auto* map = ui.find<NodeMap>(u"Node map"_s);
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->tileRect(2).center());
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s).toStdString(), ui.session().frame()->cluster->nodes[2].name);
        QVERIFY(!queues->selectionModel()->hasSelection());

        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->tileRect(2).center());
        ui.settle();
        QVERIFY(std::holds_alternative<ContainerId>(ui.state().selection()));
        QCOMPARE(applications->selectionModel()->selectedRows().value(0).data(), u"hog"_s);

        ui.clickRow(u"Queues"_s, u"b"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"root.b"_s);
        ui.click(u"Clear the selection"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"Cluster"_s);
    }

    void findGoesToAPreemptedContainerAndTheInspectorDecodesIt()
    {
        WindowDriver ui;
        ui.openAt(70s);
        // The policy takes the newest container first.
        ui.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(ui.find(u"Find"_s)->hasFocus());
        ui.type(u"Find"_s, QString::fromStdString(toString(ContainerId{{0, 1}, 1, 0, 16})));
        QTest::keyClick(ui.find(u"Find"_s), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(ui.text(u"subject"_s), u"Container #16"_s, patience);
        for (const QString& line : {u"Exit status: -102 PREEMPTED"_s, u"The scheduler killed it"_s, u"Warned: "_s,
                                    u"Size: 2 GiB, 1 vcore"_s, u"Partition: default"_s, u"Priority: "_s}) {
            QVERIFY2(ui.row(u"Inspector"_s, line).isValid(), qPrintable(line));
        }

        const QString warned = ui.row(u"Inspector"_s, u"Warned: "_s).data().toString();
        ui.clickRow(u"Inspector"_s, u"Warned: "_s);
        QVERIFY(warned.startsWith(u"Warned: "_s + ui.text(u"clock"_s)));
    }

    void applicationsSortAndFilterAndKeepTheirSelection()
    {
        WindowDriver ui;
        ui.openAt(25s);
        auto* table = ui.find<DataTable>(u"Applications"_s);
        QCOMPARE(ui.row(u"Applications"_s, u"owner"_s).row(), 0);
        ui.clickRow(u"Applications"_s, u"owner"_s);

        QTest::mouseClick(table->horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 10});
        QCOMPARE(ui.row(u"Applications"_s, u"owner"_s).row(), 1);
        ui.session().runUntil(60s);
        ui.settle();
        QCOMPARE(table->selectionModel()->selectedRows().value(0).data(), u"owner"_s);

        ui.type(u"Filter"_s, u"ANN"_s);
        QCOMPARE(table->model()->rowCount(), 1);
        QVERIFY(ui.row(u"Applications"_s, u"hog"_s).isValid());
        QCOMPARE(ui.text(u"subject"_s), u"owner"_s);
    }

    void metricsRollUpToParentsAndUsers()
    {
        WindowDriver ui;
        ui.openAt(15s);
        ui.clickTab(1);
        for (const QString& source : {u"root"_s, u"root.a"_s, u"ann in root.a"_s, u"ann in root"_s}) {
            QCOMPARE(metric(ui, source, u"AllocatedContainers"_s), u"16"_s);
        }
        QCOMPARE(metric(ui, u"root.b"_s, u"AllocatedContainers"_s), u"0"_s);

        ui.type(u"Filter"_s, u"OffSwitch"_s);
        QVERIFY(ui.find<DataTable>(u"Metrics"_s)
                    ->toText()
                    .startsWith(u"\tAggregateOffSwitchContainersAllocated\nroot\t16\n"_s));
    }

    void settingsNameTheirLine()
    {
        WindowDriver ui;
        ui.openAt(1s);
        ui.clickTab(2);
        ui.type(u"Filter"_s, u"user-limit"_s);
        const auto shown = [&ui] { return ui.find<DataTable>(u"Settings"_s)->toText(); };
        QTRY_VERIFY_WITH_TIMEOUT(shown().contains(u"root.a\tuser-limit-factor\t2\t"_s), patience);
        QVERIFY2(shown().contains(u" GiB\tsmall.yaml:9\n"_s), qPrintable(shown()));
        QVERIFY(shown().contains(u" GiB\tdefault\nNote\troot.b.user-limit-factor is 1, so one user stops"_s));
        QVERIFY(!shown().contains(u"maximum-capacity"_s));
    }

    void namesStayText()
    {
        WindowDriver ui;
        ui.openAt(5s, testing::smallScenario().replace("name: hog", "name: '=<b>%1</b>'"));
        const QModelIndex name = ui.row(u"Applications"_s, u"=<b>%1</b>"_s);
        QVERIFY(name.data(Qt::ToolTipRole).toString().contains(u"&lt;b&gt;"_s));
        QVERIFY(ui.find<DataTable>(u"Applications"_s)->toText().contains(u"\n'=<b>"_s));
        ui.clickRow(u"Applications"_s, u"=<b>"_s);
        ui.settle();
        QCOMPARE(ui.text(u"subject"_s), u"=<b>%1</b>"_s);
        QCOMPARE(ui.find<QLabel>(u"subject"_s)->textFormat(), Qt::PlainText);
    }

    void theNodeMapFitsAnyCluster_data()
    {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<bool>("showsContainers");
        QTest::newRow("one") << 1 << true;
        QTest::newRow("a hundred") << 100 << true;
        QTest::newRow("ten thousand") << 10'000 << false;
    }

    void theNodeMapFitsAnyCluster()
    {
        QFETCH(int, nodes);
        QFETCH(bool, showsContainers);
        const QRect area(0, 0, 270, 400);
        const NodeGrid grid(area.size(), nodes);
        QCOMPARE(grid.showsContainers(), showsContainers);
        for (int index = 0; index < nodes; ++index) {
            QVERIFY(area.contains(grid.tile(index)));
            QCOMPARE(grid.indexAt(grid.tile(index).center()), index);
        }
    }
};

YARNSCOPE_TEST(TestViews)

} // namespace yarnscope

#include "test_views.moc"
