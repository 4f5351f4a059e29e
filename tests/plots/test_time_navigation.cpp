#include "tests/plots/made_frame.h"
#include "tests/support/registry.h"
#include "widgets/charts/chart_plot.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/lane_view.h"
#include "widgets/timeline/timeline_panel.h"

#include <QApplication>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>

namespace yarnscope::testing {

using namespace std::chrono_literals;

/// Every case runs on a chart and on the timeline, since they share one scheme.
class TestTimeNavigation : public QObject {
    Q_OBJECT

    struct Shown {
        explicit Shown(const MadeFrame& made = {})
        {
            QFETCH_GLOBAL(const bool, onChart);
            present(charts, state, made.frame());
            present(timeline, state, made.frame());
            auto* lanes = timeline.findChild<LaneView*>();
            keys = onChart ? static_cast<QWidget*>(charts.findChild<QCustomPlot*>()) : lanes;
            pointer = onChart ? keys : lanes->viewport();
        }

        [[nodiscard]] QPoint at(Millis time) const { return {pixelOf(state, time), 20}; }
        [[nodiscard]] bool shows(Millis start, Millis end) const
        {
            return isNear(state.visibleRange().start, start) && isNear(state.visibleRange().end, end);
        }

        ViewState state;
        ChartsPanel charts{state};
        TimelinePanel timeline{state};
        QWidget* keys = nullptr;
        QWidget* pointer = nullptr;
    };

    /// To within a pixel of the whole run.
    static bool isNear(Millis time, Millis expected) { return std::chrono::abs(time - expected) < 1s; }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("onChart");
        QTest::newRow("chart") << true;
        QTest::newRow("timeline") << false;
    }

    void init() { applyTheme(ThemeKind::Light); }

    void theWheelZoomsAtThePointerOnlyWithControl()
    {
        const Shown shown;
        turnWheel(shown.pointer, shown.at(2min), {0, 1});
        QVERIFY(shown.state.showsWholeRun());
        turnWheel(shown.pointer, shown.at(2min), {0, 1}, Qt::ControlModifier);
        QVERIFY(shown.shows(24s, 504s));
        QVERIFY(shown.charts.request().viewport.range == shown.state.visibleRange());
        QVERIFY(shown.timeline.request().viewport.range == shown.state.visibleRange());
        turnWheel(shown.pointer, shown.at(2min), {0, -2}, Qt::ControlModifier);
        QVERIFY(shown.state.showsWholeRun());
        QVERIFY(!shown.timeline.request().viewport.range);
    }

    void zoomingFollowsARunningClusterAndPanningLeavesIt()
    {
        Shown shown;
        shown.state.setRunning(true);
        turnWheel(shown.pointer, shown.at(2min), {0, 1}, Qt::ControlModifier);
        const QSignalSpy asked(&shown.timeline, &TimelinePanel::requestChanged);
        shown.state.setExtent({0s, 11min});
        QVERIFY(shown.shows(3min, 11min));
        QVERIFY(shown.timeline.request().viewport.follow);
        QCOMPARE(asked.size(), 0);

        QTest::keyClick(shown.keys, Qt::Key_A);
        shown.state.setExtent({0s, 12min});
        QVERIFY(shown.shows(132s, 612s));
        QVERIFY(!shown.timeline.request().viewport.follow);
        QTest::keyClick(shown.keys, Qt::Key_End);
        QVERIFY(shown.shows(4min, 12min));
    }

    void draggingAndTheSidewaysWheelPan()
    {
        Shown shown;
        shown.state.setVisibleRange({2min, 6min});
        drag(shown.pointer, shown.at(4min), shown.at(3min), Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(shown.shows(3min, 7min));
        drag(shown.pointer, shown.at(4min), shown.at(6min), Qt::MiddleButton);
        QVERIFY(shown.shows(1min, 5min));
        turnWheel(shown.pointer, shown.at(2min), {50, 0});
        QVERIFY(shown.shows(0min, 4min));
        QVERIFY(!shown.state.markedRange());
    }

    void aDragMarksARangeToZoomTo()
    {
        const Shown shown;
        drag(shown.pointer, shown.at(6min), shown.at(4min));
        QVERIFY(isNear(shown.state.markedRange()->start, 4min) && isNear(shown.state.markedRange()->end, 6min));
        QVERIFY(shown.state.followsLive());
        QTest::keyClick(shown.keys, Qt::Key_F);
        QVERIFY(shown.shows(234s, 366s));
        QTest::keyClick(shown.keys, Qt::Key_Home);
        QVERIFY(shown.state.showsWholeRun());
        QTest::keyClick(shown.keys, Qt::Key_Backspace);
        QVERIFY(shown.shows(234s, 366s));
        QTest::keyClick(shown.keys, Qt::Key_Escape);
        QVERIFY(!shown.state.markedRange());
    }

    void thePlayheadCanBeDraggedAndStepped()
    {
        const Shown shown;
        drag(shown.pointer, shown.at(10min), shown.at(5min));
        QCOMPARE(shown.state.playhead(), 5min);
        QVERIFY(!shown.state.markedRange());
        QTest::keyClick(shown.keys, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(shown.state.playhead(), 294s);
    }

    void keysZoomAroundThePlayhead()
    {
        Shown shown;
        shown.state.setPlayhead(5min);
        QTest::keyClick(shown.keys, Qt::Key_W);
        QVERIFY(shown.shows(1min, 9min));
        QTest::keyClick(shown.keys, Qt::Key_Plus, Qt::ShiftModifier);
        QVERIFY(shown.shows(108s, 492s));
        QTest::keyClick(shown.keys, Qt::Key_Minus);
        QVERIFY(shown.shows(1min, 9min));
        QTest::keyClick(shown.keys, Qt::Key_S, Qt::ControlModifier);
        QVERIFY(shown.shows(1min, 9min));
    }

    void theContextMenuOffersWhatCanBeDone()
    {
        Shown shown;
        shown.state.setVisibleRange({2min, 6min});
        QContextMenuEvent request(QContextMenuEvent::Mouse, shown.at(3min), {});
        QApplication::sendEvent(shown.pointer, &request);
        auto* menu = shown.keys->findChild<QMenu*>();
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        QVERIFY(shown.state.showsWholeRun());
    }

    void aHeldKeyGoesOn()
    {
        const Shown shown;
        QTest::keyPress(shown.keys, Qt::Key_W);
        QCOMPARE(shown.state.visibleRange().length(), 8min);
        QTRY_VERIFY(shown.state.visibleRange().length() < 7min);
        QTest::keyRelease(shown.keys, Qt::Key_W);
        QVERIFY(std::ranges::none_of(shown.keys->findChildren<QTimer*>(), &QTimer::isActive));
    }

    void keysGoThroughAVictimsLife()
    {
        MadeFrame made;
        const ContainerId victim = containerNumber(1, 2);
        made.details = ContainerDetails{
            .container = {.id = victim, .allocated = 100s, .finished = 5min, .warnings = {{.warned = 4min}}}};
        Shown shown(made);
        QTest::keyClick(shown.keys, Qt::Key_M);
        QVERIFY(!shown.state.markedRange());
        shown.state.select(victim);
        QTest::keyClick(shown.keys, Qt::Key_F);
        QVERIFY(shown.shows(90s, 310s));
        QTest::keyClick(shown.keys, Qt::Key_M);
        QVERIFY(shown.state.markedRange() == TimeRange(100s, 5min));
    }
};

YARNSCOPE_TEST(TestTimeNavigation)

} // namespace yarnscope::testing

#include "test_time_navigation.moc"
