#include "core/session/moment_text.h"
#include "core/wording/units.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;

class TestMomentText : public QObject {
    Q_OBJECT

    static constexpr Millis midnight = std::chrono::sys_days(2026y / 3 / 1).time_since_epoch();
    static constexpr TimeRange excerpt{2min, 5min};
    static constexpr TimeRange aroundNoon{midnight + 11h, midnight + 13h};

    static Millis within(const std::string& text, TimeRange recorded)
    {
        return parseMoment(text, {}).value().within(recorded);
    }

private slots:
    void aSimulationKeepsItsClockInAnExcerpt()
    {
        QCOMPARE(within("150s", excerpt), 150s);
        QCOMPARE(within("2:30", excerpt), 150s);
        QCOMPARE(within("0", excerpt), 2min);
        QCOMPARE(within("1h", excerpt), 5min);
    }

    void aRealClusterTakesAnOffsetADateOrATimeOfDay()
    {
        QCOMPARE(within("90s", aroundNoon), midnight + 11h + 90s);
        QCOMPARE(within("2026-03-01T13:30:00+01:00", aroundNoon), midnight + 12h + 30min);
        QCOMPARE(within("12:30", aroundNoon), midnight + 12h + 30min);
        QCOMPARE(within("12:30:14,250", aroundNoon), midnight + 12h + 30min + 14'250ms);
        QVERIFY(!parseMoment("12:61", {}));
    }

    void aTimeOfDayIsItsLatestOrNearestOccurrence()
    {
        const TimeRange twoDays{midnight + 1h, midnight + 49h};
        QCOMPARE(within("9:05", twoDays), midnight + 33h + 5min);
        QCOMPARE(within("00:30:00", twoDays), midnight + 48h + 30min);
        QCOMPARE(within("10:00", aroundNoon), aroundNoon.start);
        QCOMPARE(within("14:00", aroundNoon), aroundNoon.end);
        QCOMPARE(parseMoment("14:00", {})->timeFor(aroundNoon), midnight + 14h);
    }

    void whatIsPrintedCanBeGivenBack()
    {
        for (const TimeRange recorded : {excerpt, aroundNoon, TimeRange{30h, 40h}}) {
            const Millis time = recorded.start + 61s;
            for (const QString& text : {formatClock(time), formatTimeOfDay(time), formatPreciseClock(time)}) {
                QCOMPARE(within(text.toStdString(), recorded), time);
            }
        }
    }
};

YARNSCOPE_TEST(TestMomentText)

} // namespace yarnscope

#include "test_moment_text.moc"
