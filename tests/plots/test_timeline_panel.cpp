#include "tests/plots/made_frame.h"
#include "tests/support/registry.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/lane_view.h"
#include "widgets/timeline/overview_strip.h"
#include "widgets/timeline/shape_key.h"
#include "widgets/timeline/time_ruler.h"
#include "widgets/timeline/timeline_panel.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

namespace yarnscope::testing {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class TestTimelinePanel : public QObject {
    Q_OBJECT

    struct Shown {
        explicit Shown(const MadeFrame& made = {}) : frame(made.frame()) { present(panel, state, frame); }

        [[nodiscard]] QColor colour(int row, Millis time, int down = 0) const
        {
            return colourAt(*lanes, lanes->pointOf(row, time) + QPoint(0, down));
        }
        void click(QPoint point) const { QTest::mouseClick(lanes->viewport(), Qt::LeftButton, {}, point); }
        [[nodiscard]] bool selects(const Selection& subject) const { return state.selection() == subject; }

        FramePtr frame;
        ViewState state;
        TimelinePanel panel{state};
        LaneView* lanes = panel.findChild<LaneView*>();
    };

    static QColor batch() { return theme().queue({.slot = 0}); }
    static QColor adhoc() { return theme().queue({.slot = 1}); }

private slots:
    void init() { applyTheme(ThemeKind::Dark); }

    void stateIsShape()
    {
        const Shown shown;
        constexpr int edge = -3;
        const auto shapeAt = [&](Millis time) { return QList{shown.colour(1, time, edge), shown.colour(1, time)}; };
        const QColor pale = blend(batch(), theme().surface, 0.55);
        QCOMPARE(shapeAt(1min), (QList{batch(), theme().surface}));
        QCOMPARE(shapeAt(3min), (QList{theme().surface, batch()}));
        QCOMPARE(shapeAt(330s), (QList{pale, pale}));
        QCOMPARE(shapeAt(7min), (QList{batch(), batch()}));

        QList<QColor> warned;
        for (int down = -3; down <= 3; ++down) {
            warned += shown.colour(0, 270s, down);
        }
        QVERIFY(warned.contains(theme().preemption) && !warned.contains(batch()));
        QCOMPARE(shown.colour(0, 5min - 1s), theme().preemption);
    }

    void killsTooManyForCrossesBecomeTicksThatGrowWithTheirNumber()
    {
        MadeFrame made;
        for (Millis time = 0s; time < 10min; time += 5s) {
            made.timeline.groups[1].rows[0].marks.push_back(
                {time, containerNumber(1, 9), MarkKind::Killed, time == 2min ? 8 : 1});
        }
        const Shown shown(made);
        const auto lengthAt = [&](Millis time) {
            int length = 0;
            for (int down = -4; down <= 4; ++down) {
                length += shown.colour(3, time, down) == theme().preemption ? 1 : 0;
            }
            return length;
        };
        QVERIFY(lengthAt(125s) > 0 && lengthAt(8min) > 0);
        QCOMPARE(lengthAt(2min), 4 * lengthAt(125s));
        QCOMPARE(lengthAt(122s), 0);
    }

    void aSelectionDimsTheRest()
    {
        Shown shown;
        for (const Selection& subject :
             {Selection(adhocQueue), Selection(ApplicationId{.number = 2}), Selection(containerNumber(2, 2))}) {
            shown.state.select(subject);
            QCOMPARE(shown.colour(0, 7min), adhoc());
            QCOMPARE(shown.colour(0, 2min), dimmed(batch()));
        }
        QTest::keyClick(shown.lanes, Qt::Key_Escape);
        QCOMPARE(shown.colour(0, 2min), batch());
    }

    void clicksSelect()
    {
        const Shown shown;
        shown.click(shown.lanes->pointOf(0, 7min));
        QVERIFY(shown.selects(containerNumber(2, 2)));
        shown.click({60, shown.lanes->pointOf(4, {}).y()});
        QVERIFY(shown.selects(NodeId{1}));
        shown.click(shown.lanes->pointOf(3, 8min));
        QVERIFY(shown.selects({}));
        QTest::mouseDClick(shown.lanes->viewport(), Qt::LeftButton, {}, shown.lanes->pointOf(1, 7min));
        QCOMPARE(shown.state.visibleRange().length(), 528s);
    }

    void aClickOnABlockLeadsToItsContainers()
    {
        const Shown shown;
        shown.click(shown.lanes->pointOf(6, 2min));
        QVERIFY(shown.panel.request().rows.expanded == std::vector<Selection>{NodeId{2}});
        shown.click({8, shown.lanes->pointOf(6, {}).y()});
        QVERIFY(shown.panel.request().rows.expanded.empty());
        shown.click(shown.lanes->pointOf(3, 2min));
        QVERIFY(shown.state.visibleRange().contains(2min) && shown.state.visibleRange().length() < 2min);
    }

    void keysWalkThroughGroupsAndContainers()
    {
        Shown shown;
        shown.state.setPlayhead(2min);
        const std::vector<std::pair<Qt::Key, Selection>> steps{{Qt::Key_Down, NodeId{0}},
                                                               {Qt::Key_Down, containerNumber(1, 2)},
                                                               {Qt::Key_Period, containerNumber(2, 2)},
                                                               {Qt::Key_Down, containerNumber(1, 3)},
                                                               {Qt::Key_Up, containerNumber(1, 2)},
                                                               {Qt::Key_Comma, containerNumber(1, 2)},
                                                               {Qt::Key_Down, containerNumber(1, 3)},
                                                               {Qt::Key_Down, NodeId{1}},
                                                               {Qt::Key_Down, NodeId{2}},
                                                               {Qt::Key_Down, NodeId{2}},
                                                               {Qt::Key_Return, NodeId{2}}};
        for (const auto& [key, subject] : steps) {
            QTest::keyClick(shown.lanes, key);
            QVERIFY2(shown.selects(subject), qPrintable(QKeySequence(key).toString()));
        }
        QVERIFY(shown.panel.request().rows.expanded == std::vector<Selection>{NodeId{2}});
    }

    void tooltipsTellALifeInPlainText()
    {
        MadeFrame made;
        made.cluster.applications = {
            std::make_shared<ApplicationRecord>(ApplicationRecord{.id = {.number = 1}, .name = "<b>etl</b> %1"})};
        const Shown shown(made);
        const QString tip = toolTipAt(shown.lanes->viewport(), shown.lanes->pointOf(0, 1min));
        QVERIFY2(tip.startsWith(QStringLiteral("container_0_0001_01_000002\n<b>etl</b> %1 · root.batch\n")),
                 qPrintable(tip));
        QVERIFY(tip.endsWith(u"Warned at 00:04:00.000\nKilled by preemption at 00:05:00.000, after 4 min 50 s"));
        QVERIFY(toolTipAt(shown.lanes->viewport(), shown.lanes->pointOf(3, 2min)).startsWith(u"500 container"));
    }

    void whatIsInViewIsCopiedAsATable()
    {
        MadeFrame made;
        made.timeline.groups[1].label = "=host\tone";
        made.timeline.groups[1].rows[0].marks = {{2min, containerNumber(1, 9), MarkKind::Killed, 3}};
        Shown shown(made);
        const auto copied = [&] {
            QTest::keyClick(shown.lanes, Qt::Key_C, Qt::ControlModifier);
            return QGuiApplication::clipboard()->text().split(u'\n', Qt::SkipEmptyParts);
        };
        const QStringList all = copied();
        QCOMPARE(all.size(), 7);
        QCOMPARE(all[0], u"Node\tContainer\tQueue\tFrom\tTo\tWarned\tWhat happened"_s);
        QCOMPARE(all[1], u"node-0.example.org\tcontainer_0_0001_01_000002\troot.batch\t00:00:10.000\t00:05:00.000\t"
                         "00:04:00.000\tKilled by preemption at 00:05:00.000, after 4 min 50 s"_s);
        QVERIFY2(all[4].startsWith(u"'=host one\t\troot.batch\t00:01:00.000\t00:03:00.000\t\t500 container"),
                 qPrintable(all[4]));
        QVERIFY2(all[5].contains(u"_000009\t\t00:02:00.000\t00:02:00.000\t\t3 container"), qPrintable(all[5]));

        shown.state.setMarkedRange(TimeRange{500s, 520s});
        QCOMPARE(copied(), QStringList({all[0], all[2]}));
    }

    void rowsOutOfViewAreNotCopied()
    {
        MadeFrame made;
        made.timeline.totalRows = 3000;
        const Shown shown(made);
        shown.lanes->verticalScrollBar()->setValue(shown.lanes->pointOf(4, {}).y());
        QTest::keyClick(shown.lanes, Qt::Key_C, Qt::ControlModifier);
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY2(copied.count(u'\n') == 2 && copied.contains(u"node-2"), qPrintable(copied));
    }

    void scrollingAsksForOtherRows()
    {
        MadeFrame made;
        made.timeline.totalRows = 5000;
        const Shown shown(made);
        turnWheel(shown.lanes->viewport(), {300, 50}, {0, -3});
        QVERIFY(shown.lanes->verticalScrollBar()->value() > 0);
        shown.lanes->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        const TimelineRows rows = shown.panel.request().rows;
        QVERIFY(rows.first > 4900 && rows.first + rows.count >= 5000);
    }

    void aSelectionFromElsewhereScrollsIntoView()
    {
        MadeFrame made;
        made.timeline.totalRows = 5000;
        Shown shown(made);
        shown.state.select(containerNumber(9, 9));
        made.timeline.selectedRow = 3000;
        shown.panel.setFrame(made.frame());
        QVERIFY(shown.lanes->viewport()->rect().contains(shown.lanes->pointOf(3000, 1min)));
    }

    void theTopGroupStaysWhenGroupsAboveGrow()
    {
        MadeFrame made;
        made.timeline.totalRows = 5000;
        Shown shown(made);
        shown.lanes->verticalScrollBar()->setValue(shown.lanes->pointOf(3, {}).y());
        const QPoint before = shown.lanes->pointOf(3, {});
        made.timeline.groups[1].firstRow += 2;
        made.timeline.groups[2].firstRow += 2;
        shown.panel.setFrame(made.frame());
        QCOMPARE(shown.lanes->pointOf(5, {}), before);
    }

    void theHeaderChoosesGroupingAndSize()
    {
        MadeFrame made;
        Shown shown(made);
        auto* tabs = shown.panel.findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        QTest::keyClick(shown.panel.findChild<QComboBox*>(QStringLiteral("rowSize")), Qt::Key_Up);
        QCOMPARE(shown.panel.request().rows.grouping, Grouping::ByApplication);
        QCOMPARE(shown.panel.request().rows.maxPerGroup, 1);
        made.timeline = {.grouping = Grouping::ByApplication};
        shown.panel.setFrame(made.frame());
        shown.lanes->grab();
        QCOMPARE(shown.lanes->accessibleDescription(), u"No application held a container in this period"_s);
    }

    void theKeyExplainsEveryShape()
    {
        const Shown shown;
        QTest::mouseClick(shown.panel.findChild<ShapeKey*>(), Qt::LeftButton);
        auto* sheet = shown.panel.findChild<QMenu*>();
        QVERIFY(sheet->isVisible());
        QStringList texts;
        std::ranges::transform(sheet->findChildren<QLabel*>(), std::back_inserter(texts), &QLabel::text);
        for (const char* name : {"reserved", "allocated", "acquired", "running", "warned", "spared", "killed"}) {
            QVERIFY(texts.contains(QLatin1String(name)));
        }
        sheet->close();
    }

    void theRulerScrubsAndMeasures()
    {
        MadeFrame made;
        made.count(batchQueue, Tally::Allocated, 1min, 12);
        made.count(batchQueue, Tally::Allocated, 3min, 30);
        Shown shown(made);
        auto* ruler = shown.panel.findChild<TimeRuler*>();
        drag(ruler, {pixelOf(shown.state, 1min), 5}, {pixelOf(shown.state, 5min), 5});
        QCOMPARE(shown.state.playhead(), 5min);
        shown.state.setMarkedRange(TimeRange{30s, 2min});
        QVERIFY(ruler->markedText().startsWith(QStringLiteral("1 min 30 s · about 12 container")));
    }

    void theOverviewDrawsMovesAndResizesTheWindow()
    {
        MadeFrame made;
        made.count(batchQueue, Tally::Killed, 9min, 1);
        const Shown shown(made);
        auto* overview = shown.panel.findChild<OverviewStrip*>();
        const auto at = [](Millis time) { return QPoint(TimeScale::across(850, {0s, 10min}).pixelOf(time), 6); };
        QCOMPARE(colourAt(*overview, at(9min)), theme().preemption);
        drag(overview, at(150s), at(75s));
        QVERIFY(shown.state.visibleRange() == TimeRange(75s, 150s));
        drag(overview, at(150s), at(225s));
        QVERIFY(shown.state.visibleRange() == TimeRange(75s, 225s));
        drag(overview, at(150s), at(375s));
        QVERIFY(shown.state.visibleRange() == TimeRange(300s, 450s));
        QTest::mouseClick(overview, Qt::LeftButton, {}, at(150s));
        QVERIFY(shown.state.visibleRange() == TimeRange(75s, 225s));
        QTest::keyClick(shown.lanes, Qt::Key_Backspace);
        QTest::keyClick(shown.lanes, Qt::Key_Backspace);
        QVERIFY(shown.state.visibleRange() == TimeRange(75s, 225s));
    }

    void paintsNothingForAFrameWithoutNews()
    {
        Shown shown;
        QCOMPARE(paintsCausedBy(shown.panel, [&] { shown.panel.setFrame(std::make_shared<Frame>(*shown.frame)); }), 0);
        QVERIFY(paintsCausedBy(shown.panel, [&] { shown.panel.setFrame({}); }) > 0);
    }
};

YARNSCOPE_TEST(TestTimelinePanel)

} // namespace yarnscope::testing

#include "test_timeline_panel.moc"
