#include "tests/plots/made_frame.h"
#include "tests/support/registry.h"
#include "widgets/common/time_scale.h"
#include "widgets/timeline/lane_layout.h"

#include <QRandomGenerator>
#include <QTest>

namespace yarnscope::testing {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class TestTimeGeometry : public QObject {
    Q_OBJECT

    static QStringList labelsOf(TimeRange range)
    {
        QStringList labels;
        for (const TimeTick& tick : timeTicks({.range = range, .width = 400}, 80)) {
            labels += tick.label;
        }
        return labels;
    }

private slots:
    void keepsMillisecondsApartInCalendarTime()
    {
        const Millis start{1'700'000'000'000};
        const TimeScale scale{.range = {start, start + 100ms}, .left = 50, .width = 1000};
        QCOMPARE(scale.pixelOf(start + 1ms), 60);
        QCOMPARE(scale.timeAt(1050), start + 100ms);
    }

    void holdsFarTimesJustOutside()
    {
        const TimeScale scale{.range = {1h, 1h + 20ms}, .left = 50, .width = 1000};
        QCOMPARE(scale.pixelOf(0ms), 18);
        QCOMPARE(scale.pixelOf(24h * 365), 1082);
    }

    void ticksFallOnRoundTimes()
    {
        QCOMPARE(labelsOf({10s, 10min}).join(u' '), u"02:00 04:00 06:00 08:00 10:00"_s);
        QCOMPARE(labelsOf({0s, 24h}).join(u' '), u"0:00:00 6:00:00 12:00:00 18:00:00 24:00:00"_s);
        QCOMPARE(labelsOf({61s, 62s}).mid(0, 2).join(u' '), u"01:01.000 01:01.200"_s);
        QCOMPARE(labelsOf({0s, 24h * 50}).size(), 6);
    }

    void askedRowsCoverTheView()
    {
        for (const RowSize size : {RowSize::Summary, RowSize::Compact, RowSize::Large}) {
            const LaneLayout layout = LaneLayout::of(size, Grouping::ByNode, 16, 333);
            for (int scrolled = 0; scrolled < 2000; scrolled += 7) {
                const TimelineRows rows = layout.rowsFor(scrolled, 333);
                QVERIFY(rows.first * layout.pitch <= scrolled);
                QVERIFY((rows.first + rows.count) * layout.pitch >= scrolled + 333);
                QVERIFY(rows.count * layout.pitch <= 2 * 333);
            }
        }
    }

    void hitsAgreeWithLookingAtEverySpan()
    {
        QRandomGenerator random(7);
        Timeline timeline{.groups = {{.rows = {{}}}}};
        std::vector<Span>& spans = timeline.groups[0].rows[0].spans;
        for (Millis time{}; time < 5s;) {
            const Millis start = time + Millis(random.bounded(30));
            time = start + Millis(random.bounded(1, 40));
            spans.push_back(ranSpan({}, {}, {}, start, time));
        }
        for (Millis time{}; time < 5s; ++time) {
            const auto inside = std::ranges::find_if(spans, [&](auto& s) { return s.start <= time && time < s.end; });
            const bool near =
                std::ranges::any_of(spans, [&](auto& s) { return s.start - 3ms <= time && time <= s.end + 3ms; });
            const Span* hit = hitAt(timeline, 0, time, 3ms).span;
            QCOMPARE(hit != nullptr, near);
            QVERIFY(inside == spans.end() || hit == &*inside);
        }
    }

    void aCrossBelongsToTheVictim()
    {
        const Timeline timeline = MadeFrame().timeline;
        QVERIFY(containerOf(hitAt(timeline, 0, 303s, 4s)) == Selection(containerNumber(1, 2)));
        QVERIFY(containerOf(hitAt(timeline, 0, 310s, 4s)) == Selection(containerNumber(2, 2)));
    }

    void emptyRowsBelongToTheirGroup()
    {
        const Timeline timeline = MadeFrame().timeline;
        QCOMPARE(hitAt(timeline, 5, 2min, 0s).group, &timeline.groups[1]);
        QVERIFY(!hitAt(timeline, 5, 2min, 0s).block);
        QVERIFY(!hitAt(timeline, 9, 2min, 0s).group);
    }
};

YARNSCOPE_TEST(TestTimeGeometry)

} // namespace yarnscope::testing

#include "test_time_geometry.moc"
