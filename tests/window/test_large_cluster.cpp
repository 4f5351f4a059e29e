#include "app/window/layouts.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/theme.h"
#include "widgets/nodes/node_map.h"
#include "widgets/tables/application_model.h"
#include "widgets/timeline/lane_view.h"

#include <QTreeView>

#include <random>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

namespace {

/// 480 nodes in 12 racks, and 5 parents of 10 leaves each. "hog" fills the cluster, and from 10 s on "owner" takes
/// its share back.
QByteArray scenarioOfManyQueues()
{
    return R"(version: 1
settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.resourcemanager.monitor.capacity.preemption.natural_termination_factor: 1
  yarn.scheduler.capacity:
    user-limit-factor: 100
    root:
      queues: [p0, p1, p2, p3, p4]
      p0: &parent
        capacity: 20
        queues: [q0, q1, q2, q3, q4, q5, q6, q7, q8, q9]
        q0: &leaf {capacity: 10}
        q1: *leaf
        q2: *leaf
        q3: *leaf
        q4: *leaf
        q5: *leaf
        q6: *leaf
        q7: *leaf
        q8: *leaf
        q9: *leaf
      p1: *parent
      p2: *parent
      p3: *parent
      p4: *parent
nodes:
  - {count: 480, racks: 12, memory: 8 GiB, vcores: 8}
applications:
  - {name: hog, queue: root.p2.q5, master: {memory: 8 GiB}, stages: [{tasks: 479, memory: 8 GiB, duration: 1h}]}
  - {name: owner, at: 10s, queue: root.p4.q7, master: {memory: 8 GiB}, stages: [{tasks: 3, memory: 8 GiB, duration: 1h}]}
)";
}

} // namespace

class PaintCounter : public QObject {
public:
    PaintCounter() { QCoreApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override
    {
        paintings += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int paintings = 0;
};

bool showsColour(QWidget& widget, const QRect& area, const QColor& colour)
{
    const QImage picture = widget.grab(area).toImage();
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        if (picture.pixelColor(pixel % picture.width(), pixel / picture.width()) == colour) {
            return true;
        }
    }
    return false;
}

class TestLargeCluster : public QObject {
    Q_OBJECT

private slots:
    void aPausedWindowPaintsNothing_data()
    {
        QTest::addColumn<bool>("debugging");
        QTest::newRow("monitor") << false;
        QTest::newRow("debug") << true;
    }

    void aPausedWindowPaintsNothing()
    {
        QFETCH(bool, debugging);
        WindowDriver ui;
        ui.window().layouts().show(debugging ? Layout::Debug : Layout::Monitor);
        ui.openAt(25s);
        ui.settle();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        const PaintCounter counter;
        // Only the passing of time can show this. It outlasts the rests of the answers and of the list of rounds.
        QVERIFY(!QTest::qWaitFor([&] { return counter.paintings > 0; }, 700));
        ui.state().setPlayhead(5s);
        QTRY_VERIFY_WITH_TIMEOUT(counter.paintings > 0, testing::patience);
    }

    void theNodeMapFoldsIntoRacksThatShowTheirWarnings()
    {
        WindowDriver ui;
        ui.openAt(14s, scenarioOfManyQueues());
        auto* map = ui.find<NodeMap>(u"Node map"_s);
        const auto cluster = ui.session().frame()->cluster;
        const std::vector<FoldedRack> racks = cluster->nodeSummary.racks;
        QCOMPARE(racks.size(), 12U);
        int warned = 0;
        for (int index = 0; const FoldedRack& rack : racks) {
            warned += rack.warnedContainers;
            QCOMPARE(showsColour(*map->viewport(), map->tileRect(index++), theme().preemption),
                     rack.warnedContainers > 0);
        }
        QVERIFY(warned > 0);
        QCOMPARE(warned, cluster->queues.front().totals.warned);

        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->tileRect(3).center());
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->tileRect(1).center());
        QVERIFY(ui.state().selection() == Selection(cluster->nodes[racks[3].nodes[1]].id));
        for (const Qt::Key key : {Qt::Key_Backspace, Qt::Key_Right, Qt::Key_Return, Qt::Key_Right}) {
            QTest::keyClick(map, key);
        }
        QVERIFY(ui.state().selection() == Selection(cluster->nodes[racks[4].nodes[0]].id));
    }

    void theTimelineFoldsIntoRacksThatShowTheirKills()
    {
        WindowDriver ui;
        ui.openAt(40s, scenarioOfManyQueues());
        auto* lanes = ui.find<LaneView>(u"Container timeline"_s);
        const auto timeline = [&ui] {
            ui.settle();
            return ui.session().frame()->timeline;
        };
        const int folded = timeline()->totalRows;
        QVERIFY(std::ranges::all_of(timeline()->groups, isRack));
        QTest::mouseClick(lanes->viewport(), Qt::LeftButton, {}, {40, lanes->pointOf(0, {}).y()});
        QVERIFY(timeline()->totalRows > folded + 40);
        QCOMPARE(timeline()->groups[1].detail, timeline()->groups[0].label);

        // The keyboard folds it again, and walks down all racks.
        QTest::keyClick(lanes, Qt::Key_Down);
        QTest::keyClick(lanes, Qt::Key_Return);
        QCOMPARE(timeline()->totalRows, folded);
        std::int64_t kills = 0;
        const auto cluster = ui.session().frame()->cluster;
        for (const FoldedRack& rack : cluster->nodeSummary.racks) {
            const auto shown = timeline();
            const TimelineGroup* group = locateRack(*shown, rack.name).group;
            QVERIFY(group);
            for (const PreemptionMark& mark : group->rows.front().marks) {
                kills += mark.kind == MarkKind::Killed ? mark.count : 0;
                const QRect around(lanes->pointOf(group->firstRow, mark.time) - QPoint(4, 2), QSize(8, 16));
                QVERIFY(showsColour(*lanes->viewport(), around, theme().preemption));
            }
            QTest::keyClick(lanes, Qt::Key_Down);
        }
        QVERIFY(kills > 0);
        QCOMPARE(kills, ui.session().frame()->cluster->queues.front().totals.killed);
    }

    void theChartsNameTheBusyAndTheStarvedAmongManyQueues()
    {
        WindowDriver ui;
        ui.openAt(20s, scenarioOfManyQueues());
        const auto names = [&ui](const QString& chart) {
            QStringList all;
            std::ranges::transform(ui.find<ChartView>(chart)->chart().series, std::back_inserter(all),
                                   &ChartSeries::name);
            return all;
        };
        QVERIFY(names(u"usageChart"_s).contains(u"p2.q5"_s));
        // The first was short of its ideal share while it filled the cluster.
        QCOMPARE(names(u"preemptionChart"_s).mid(0, 2), (QStringList{u"p2.q5"_s, u"p4.q7"_s}));
        ui.clickRow(u"Queues"_s, u"p4"_s);
        ui.settle();
        QVERIFY(names(u"usageChart"_s).contains(u"p4.q7"_s) && !names(u"usageChart"_s).contains(u"p2.q5"_s));
    }

    void theQueuesFoldAndFilter()
    {
        WindowDriver ui;
        ui.openAt(5s, scenarioOfManyQueues());
        const auto shown = [tree = ui.find<QTreeView>(u"Queues"_s)] {
            QStringList names;
            for (QModelIndex row = tree->indexAt({20, 1}); row.isValid(); row = tree->indexBelow(row)) {
                names += row.data().toString();
            }
            return names.join(u' ');
        };
        QCOMPARE(shown(), u"root p0 p1 p2 p3 p4"_s);
        ui.type(u"Filter the queues"_s, u"P4.q7"_s);
        QCOMPARE(shown(), u"root p4 q7"_s);
        QTest::keyClick(ui.find(u"Filter the queues"_s), Qt::Key_Escape);
        QCOMPARE(shown(), u"root p0 p1 p2 p3 p4"_s);
    }

    void theRoundsTableFilters()
    {
        WindowDriver ui;
        ui.window().layouts().show(Layout::Debug);
        ui.openAt(14s, scenarioOfManyQueues());
        const QAbstractItemModel* rows = ui.find<QAbstractItemView>(u"The round's table"_s)->model();
        QCOMPARE(rows->rowCount(), 55);
        ui.type(u"Filter the round's table by queue"_s, u"q7"_s);
        QCOMPARE(rows->rowCount(), 5);
        ui.press(Qt::Key_F10);
        QCOMPARE(rows->rowCount(), 5);
        QCOMPARE(rows->index(4, 0).data(), u"p4.q7"_s);
    }

    void applicationsStandAsIfSortedAfreshAfterEveryChange()
    {
        std::mt19937 random(1);
        ClusterView cluster;
        ApplicationModel kept;
        kept.sort(ApplicationModel::Containers, Qt::DescendingOrder);
        const auto ordinalsOf = [](const ApplicationModel& model) {
            QList<std::uint32_t> ordinals;
            std::ranges::transform(model.rows(), std::back_inserter(ordinals), &ListedApplication::ordinal);
            return ordinals;
        };
        for (int round = 0; round < 200; ++round) {
            cluster.applications.resize(random() % 40);
            for (std::uint32_t ordinal = 0; ApplicationRow & row : cluster.applications) {
                if (!row || random() % 4 == 0) {
                    row = std::make_shared<const ApplicationRecord>(
                        ApplicationRecord{.ordinal = ordinal,
                                          .name = random() % 3 == 0 ? "other" : "Wanted",
                                          .liveContainers = static_cast<std::int64_t>(random() % 5)});
                }
                ++ordinal;
            }
            const auto frame =
                std::make_shared<const Frame>(Frame{.cluster = std::make_shared<const ClusterView>(cluster)});
            kept.show(frame, u"want"_s);
            std::vector<ApplicationRow> sorted(cluster.applications.rbegin(), cluster.applications.rend());
            std::erase_if(sorted, [](const ApplicationRow& row) { return row->name == "other"; });
            std::ranges::stable_sort(sorted, std::greater{}, &ApplicationRecord::liveContainers);
            QList<std::uint32_t> expected;
            std::ranges::transform(sorted, std::back_inserter(expected), &ApplicationRecord::ordinal);
            QCOMPARE(ordinalsOf(kept), expected);
        }
    }

    void namesSortByTheirStemAndThenTheirNumber()
    {
        const QStringList sorted{u"7"_s,           u"job-9"_s,       u"job-10"_s,       u"job-a"_s,
                                 u"nightly-a-2"_s, u"nightly-b-1"_s, u"nightly-b-10"_s, u"übung"_s};
        ClusterView cluster;
        for (const int place : {3, 7, 0, 6, 2, 4, 1, 5}) {
            cluster.applications.push_back(std::make_shared<const ApplicationRecord>(
                ApplicationRecord{.ordinal = static_cast<std::uint32_t>(cluster.applications.size()),
                                  .name = sorted[place].toStdString()}));
        }
        ApplicationModel model;
        model.show(std::make_shared<const Frame>(Frame{.cluster = std::make_shared<const ClusterView>(cluster)}), {});
        model.sort(ApplicationModel::Name, Qt::AscendingOrder);
        QStringList names;
        for (const ListedApplication& row : model.rows()) {
            names += QString::fromStdString(row.record->name);
        }
        QCOMPARE(names, sorted);
    }
};

YARNSCOPE_TEST(TestLargeCluster)

} // namespace yarnscope

#include "test_large_cluster.moc"
