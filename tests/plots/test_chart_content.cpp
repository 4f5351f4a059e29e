#include "tests/plots/made_frame.h"
#include "tests/support/registry.h"
#include "widgets/charts/chart_content.h"
#include "widgets/common/theme.h"

#include <QTest>

namespace yarnscope::testing {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class TestChartContent : public QObject {
    Q_OBJECT

    static ChartData chart(ChartKind kind, const MadeFrame& made, const Selection& selection = {})
    {
        return chartOf(kind, *made.frame(), selection, {.range = {0s, 10min}, .width = 600});
    }

    /// Each series' name and what the legend says of it.
    static QString readings(const ChartData& chart, Millis time)
    {
        QStringList parts;
        for (const ChartSeries& series : chart.series) {
            if (series.shape != Shape::Dotted) {
                parts += series.name + u' ' +
                         readingOf(chart, series, {.time = time, .isPlayhead = false, .summed = {0s, time}});
            }
        }
        return parts.join(QStringLiteral(", "));
    }

private slots:
    void stacksQueuesOverTheGuaranteeOfTheLowest()
    {
        const ChartData used = chart(ChartKind::Used, {});
        QCOMPARE(readings(used, 1min), u"batch 100 GiB, adhoc 0 GiB, batch guarantee 60 GiB"_s);
        QCOMPARE(readings(used, 6min), u"batch 60 GiB, adhoc 40 GiB, batch guarantee 60 GiB"_s);
    }

    void theSelectedQueueGoesToTheBottomAndDimsTheRest()
    {
        const ChartData used = chart(ChartKind::Used, {}, adhocQueue);
        QCOMPARE(readings(used, 6min), u"adhoc 40 GiB, batch 60 GiB, adhoc guarantee 40 GiB"_s);
        QCOMPARE(used.series[0].colour, theme().queue({.slot = 1}));
        QVERIFY(used.series[1].colour != theme().queue({.slot = 0}));
    }

    void aSelectedParentIsNotStackedOnItsLeaves()
    {
        MadeFrame made;
        const QueueId parent = made.addQueue("root.team", rootQueue, 0);
        made.addQueue("root.team.batch", parent, 5);
        QCOMPARE(readings(chart(ChartKind::Used, made, parent), 6min),
                 u"team.batch 5 GiB, batch 60 GiB, adhoc 40 GiB, team guarantee 0 GiB"_s);
    }

    void manyQueuesFoldIntoOther()
    {
        MadeFrame made;
        for (int number = 1; number <= 8; ++number) {
            made.addQueue("root.q" + std::to_string(number), rootQueue, number);
        }
        QCOMPARE(readings(chart(ChartKind::Used, made), 6min),
                 u"batch 60 GiB, adhoc 40 GiB, q6 6 GiB, q7 7 GiB, q8 8 GiB, other 15 GiB, batch guarantee 60 GiB"_s);
        QVERIFY(readings(chart(ChartKind::Used, made, QueueId{3}), 6min).startsWith(u"q1 1 GiB"));
    }

    void burstsThatMeansHideShowAsPeaks()
    {
        MadeFrame made;
        for (AmountColumn& column : made.series.cluster.amounts[indexOf(Amount::Pending)]) {
            column.max = 80 * gibibyte;
        }
        QCOMPARE(readings(chart(ChartKind::Pending, made), 1min), u"batch 0 GiB, adhoc 0 GiB, peak 80 GiB"_s);
    }

    void theLegendIsExactAtThePlayhead()
    {
        MadeFrame made;
        made.cluster.queues[1].used[0] = 59 * 1024L;
        const ChartData used = chart(ChartKind::Used, made);
        QCOMPARE(readingOf(used, used.series[0], {.time = 6min}), u"59 GiB"_s);
    }

    void showsWhoIsShortAndWhatPreemptionDid()
    {
        MadeFrame made;
        made.setAmount(adhocQueue, Amount::Ideal, [](Millis) { return 40; });
        made.setAmount(adhocQueue, Amount::Pending, [](Millis time) { return time >= 4min && time < 5min ? 70 : 0; });
        made.count(batchQueue, Tally::Warned, 4min, 10);
        made.count(batchQueue, Tally::Killed, 5min, 7);
        made.count(batchQueue, Tally::Spared, 5min, 3);
        const ChartData shortfall = chart(ChartKind::Shortfall, made);
        QCOMPARE(readings(shortfall, 1min), u"adhoc 0 GiB, warned 0, killed 0, spared 0"_s);
        QCOMPARE(readings(shortfall, 270s), u"adhoc 40 GiB, warned 10, killed 0, spared 0"_s);
        QCOMPARE(readings(chart(ChartKind::IdealAndUsed, made), 6min),
                 u"adhoc 40 GiB, ideal 40 GiB, warned 10, killed 7, spared 3"_s);
    }

    void countsLocalityAndRates()
    {
        MadeFrame made;
        made.count(batchQueue, Tally::NodeLocal, 1min, 30);
        made.count(adhocQueue, Tally::OffSwitch, 62s, 10);
        made.count(batchQueue, Tally::Allocated, 1min, 40);
        made.count(batchQueue, Tally::Acquired, 62s, 6);
        QCOMPARE(readings(chart(ChartKind::Locality, made), 2min),
                 u"node 30 (75%), rack 0 (0%), off-switch 10 (25%)"_s);
        QCOMPARE(readings(chart(ChartKind::Locality, made, adhocQueue), 2min),
                 u"node 0 (0%), rack 0 (0%), off-switch 10 (100%)"_s);
        QCOMPARE(readings(chart(ChartKind::Acquired, made), 61s), u"allocated 10/s, acquired 1.5/s"_s);
    }

    void anEmptyChartSaysWhy()
    {
        MadeFrame made;
        QCOMPARE(chart(ChartKind::Shortfall, made).emptyText, u"No preemption round in this period"_s);
        QCOMPARE(chart(ChartKind::Reserved, made).emptyText, u"Nothing was reserved in this period"_s);
        made.cluster.preemptionEnabled = false;
        made.series.cluster.amounts[indexOf(Amount::Pending)] = std::vector<AmountColumn>(made.series.columns);
        QVERIFY(chart(ChartKind::Shortfall, made).emptyText.startsWith(u"Preemption is off"));
        QCOMPARE(chart(ChartKind::Pending, made).emptyText, u"This source does not tell what applications ask for"_s);
        QCOMPARE(chart(ChartKind::Used, made).emptyText, u""_s);
    }

    void inferredDemandSaysSo()
    {
        MadeFrame made;
        made.cluster.sight.demandInferred = true;
        QCOMPARE(chart(ChartKind::Pending, made).series.back().name, u"at least (inferred)"_s);
        made.series.cluster.amounts[indexOf(Amount::Estimated)].assign(made.series.columns, {.mean = 70 * gibibyte});
        QVERIFY(readings(chart(ChartKind::Pending, made), 1min).contains(u"estimated 70 GiB"));
    }

    void aSnapshotIsWideEnoughToSee()
    {
        MadeFrame made;
        made.cluster.sight.untold.set(Aspect::Allocations);
        QVERIFY(chart(ChartKind::Used, made).series.back().name != u"one snapshot");
        for (QueueSeries* queue : {&made.series.cluster, &made.series.queues.at(0), &made.series.queues.at(1)}) {
            std::vector<AmountColumn>& used = queue->amounts[indexOf(Amount::Used)];
            std::fill(used.begin(), used.end() - 1, AmountColumn{});
        }
        const ChartData bar = chart(ChartKind::Used, made);
        QCOMPARE(bar.series.back().name, u"one snapshot"_s);
        QCOMPARE(bar.series.back().values, std::vector{100 * gibibyte});
        QVERIFY(bar.step > 20 * made.series.step && bar.columnAt(made.frame()->recorded.end));
    }

    void theAxisIsRoundAndShrinksReluctantly()
    {
        const ChartData memory{.resourceType = 0, .capacity = 1280 * gibibyte};
        QCOMPARE(axisEnd(memory, 900 * gibibyte, 0), 1280 * gibibyte);
        QCOMPARE(axisEnd(memory, 90 * gibibyte, 0), 96 * gibibyte);
        QCOMPARE(axisEnd(memory, 1300 * gibibyte, 0), 1536 * gibibyte);
        QCOMPARE(axisEnd({}, 17, 0), 20);
        QCOMPARE(axisEnd({}, 45, 100), 100);
        QCOMPARE(axisEnd({}, 17, 100), 20);
    }

    void onlyALoneBurstMayLeaveTheAxis()
    {
        std::vector<ChartPoint> points(30, {.value = 2});
        points[3] = {3s, 50};
        points[4] = {4s, 20};
        QCOMPARE(burstIn(points)->peak.time, 3s);
        QCOMPARE(burstIn(points)->highestElsewhere, 2);
        points[20].value = 30;
        QVERIFY(!burstIn(points));
        QVERIFY(!burstIn({}));
    }

    void theTableLeavesGapsEmpty()
    {
        MadeFrame made;
        made.setAmount(batchQueue, Amount::Used, [](Millis time) { return time == 2s ? unknownValue : 1.5; });
        QCOMPARE(tableOf(chart(ChartKind::Used, made), {0s, 3s}),
                 u"From\tTo\troot.batch (MiB)\troot.adhoc (MiB)\troot.batch guarantee (MiB)\troot.batch maximum (MiB)\n"
                 "00:00:00.000\t00:00:02.000\t1536\t0\t61440\t0\n"
                 "00:00:02.000\t00:00:04.000\t\t0\t61440\t0\n"_s);
    }
};

YARNSCOPE_TEST(TestChartContent)

} // namespace yarnscope::testing

#include "test_chart_content.moc"
