#include "core/recording/storage/beat.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace yarnscope {

class TestBeat : public QObject {
    Q_OBJECT

    /// Each counts from the one before.
    static std::string packedTimes(const std::vector<Millis>& times)
    {
        Encoder encoder(Beat::columns);
        Beat beat;
        Millis before{};
        for (const Millis time : times) {
            beat.encode(encoder, 0, time, std::exchange(before, time));
        }
        return encoder.packed();
    }

private slots:
    void anyTimeComesBack()
    {
        std::mt19937_64 random(1);
        std::vector<Millis> times{Millis(0), Millis(-1), Millis(999), Millis(-1000), Millis(1'700'000'000'123)};
        while (times.size() < 2000) {
            times.emplace_back(static_cast<std::int64_t>(random() % 20'000) - 10'000);
        }
        Decoder decoder(packedTimes(times), Beat::columns);
        Beat beat;
        Millis before{};
        for (const Millis time : times) {
            before = beat.decode(decoder, 0, before);
            QCOMPARE(before.count(), time.count());
        }
    }

    void timesOnTheBeatTakeAByteAtMost()
    {
        std::mt19937_64 random(1);
        std::vector<Millis> times{Millis(437)};
        while (times.size() < 2000) {
            times.push_back(times.back() + std::chrono::seconds(random() % 60));
        }
        QVERIFY(packedTimes(times).size() < times.size());
    }

    void aPhaseBeyondTheSecondIsDamage()
    {
        Encoder encoder(Beat::columns);
        encoder.column(0, 0);
        encoder.column(1, 1000);
        Decoder decoder(encoder.packed(), Beat::columns);
        QVERIFY_THROWS_EXCEPTION(StorageFailure, Beat().decode(decoder, 0, Millis{}));
    }
};

YARNSCOPE_TEST(TestBeat)

} // namespace yarnscope

#include "test_beat.moc"
