#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QComboBox>

#include <set>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

class TestPreemptedTimeline : public QObject {
    Q_OBJECT

    static std::set<ContainerId> shownIn(WindowDriver& ui, bool onlyKilled = false)
    {
        std::set<ContainerId> shown;
        for (const TimelineGroup& group : ui.session().frame()->timeline->groups) {
            for (const TimelineRow& row : group.rows) {
                for (const Span& span : row.spans) {
                    if (!onlyKilled || span.ending == SpanEnd::Preempted) {
                        shown.insert(span.container);
                    }
                }
            }
        }
        return shown;
    }

    static void choose(WindowDriver& ui, Qt::Key key)
    {
        QTest::keyClick(ui.find<QComboBox>(u"Containers shown"_s), key);
        ui.settle();
    }

private slots:
    void itShowsTheKilledContainersAndNoOthers()
    {
        WindowDriver ui;
        ui.openAt(30s);
        choose(ui, Qt::Key_End);
        QCOMPARE(ui.session().frame()->timeline->totalRows, 0);
        QWidget* lanes = ui.find(u"Container timeline"_s);
        lanes->grab();
        QVERIFY(lanes->accessibleDescription().startsWith(u"No container is known to have been preempted"));

        // Kills that come later are added.
        ui.session().runUntil(40s);
        ui.settle();
        ui.session().runUntil(80s);
        ui.settle();
        ui.state().showWholeRun();
        ui.settle();
        const std::set<ContainerId> filtered = shownIn(ui);
        const FramePtr frame = ui.session().frame();
        for (const TimelineGroup& group : frame->timeline->groups) {
            QVERIFY(!group.rows.empty());
            for (const TimelineRow& row : group.rows) {
                QVERIFY(!row.spans.empty() && row.blocks.empty());
                const auto overlap = [](const Span& one, const Span& next) { return one.end > next.start; };
                QVERIFY(std::ranges::adjacent_find(row.spans, overlap) == row.spans.end());
            }
        }
        choose(ui, Qt::Key_Home);
        QVERIFY(filtered.size() > 1 && filtered == shownIn(ui, true));
        QVERIFY(shownIn(ui).size() > filtered.size());
    }

    void aLargeClusterListsJustTheNodesThatLostOne()
    {
        WindowDriver ui;
        ui.openAt(40s, testing::smallScenario()
                           .replace("count: 4, memory: 8 GiB", "count: 120, racks: 4, memory: 2 GiB")
                           .replace("tasks: 15", "tasks: 119"));
        QVERIFY(ui.session().frame()->timeline->groups.front().nodes > 0);
        choose(ui, Qt::Key_End);
        const FramePtr frame = ui.session().frame();
        QVERIFY(!frame->timeline->groups.empty());
        QCOMPARE(shownIn(ui, true).size(), frame->timeline->groups.size());
        for (const TimelineGroup& group : frame->timeline->groups) {
            QVERIFY(std::holds_alternative<NodeId>(group.subject));
        }
    }
};

YARNSCOPE_TEST(TestPreemptedTimeline)

} // namespace yarnscope

#include "test_preempted_timeline.moc"
