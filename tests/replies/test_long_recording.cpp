#include "core/observation/observer.h"
#include "core/recording/reader.h"
#include "core/recording/recorder.h"
#include "tests/replies/made_cluster.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QTest>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace yarnscope::testing {

using namespace std::chrono_literals;

/// Polls go all the way to a file, as under `record --keep`, but with made-up times.
class TestLongRecording : public QObject {
    Q_OBJECT

    static constexpr Millis interval = 1h;
    static constexpr int containersEach = 20;

    struct Footprint {
        std::int64_t file = 0;
        std::int64_t heap = 0;
    };

    /// Zero where the C library does not say.
    static std::int64_t heapInUse()
    {
#ifdef __GLIBC__
        const auto usage = mallinfo2();
        return static_cast<std::int64_t>(usage.uordblks + usage.hblkhd);
#else
        return 0;
#endif
    }

    /// One application arrives before each poll, and stays for two.
    static void turnOver(MadeCluster& cluster, int application, Millis now)
    {
        std::erase_if(cluster.containers, [now](const MadeContainer& one) { return one.end < now - interval; });
        for (int number = 1; number <= containersEach; ++number) {
            cluster.containers.push_back({.id = MadeCluster::containerId(application, number),
                                          .start = now - 1min,
                                          .end = now + (number == 1 ? 90min : 30min)});
        }
    }

private slots:
    void weeksOfPollsStayWithinBounds()
    {
        constexpr int pollsInWeek = 7 * 24;
        const ScratchFolder folder;
        const std::string path = folder.path("kept.yarnscope");
        const auto recorder =
            Recorder::create(path, {.info = {.provenance = Provenance::Observed}, .inPlace = true, .keep = 48h})
                .value();
        Observer observer(*recorder);
        MadeCluster cluster;
        std::vector<Footprint> weeks;
        Millis now = MadeCluster::birth;
        for (int poll = 1; poll <= 6 * pollsInWeek; ++poll) {
            now += interval;
            turnOver(cluster, poll, now);
            for (Fact& fact : cluster.poll(now).facts) {
                observer.add(std::move(fact));
            }
            observer.advanceTo(now + 1s);
            QVERIFY(poll % 24 == 0 ? recorder->sync(now + 1s) : recorder->flush(now + 1s));
            if (poll % pollsInWeek == 0) {
                const Reader reader(path);
                QVERIFY(reader.recorded().length() >= 48h && reader.recorded().length() <= 56h);
                QVERIFY(reader.applications().size() <= 60);
                reader.saveCopy(folder.path("copy.yarnscope"));
                weeks.push_back({QFileInfo(QString::fromStdString(folder.path("copy.yarnscope"))).size(), heapInUse()});
            }
        }
        QVERIFY(recorder->finish(now + 1s));
        const Footprint second = weeks[1];
        const Footprint last = weeks.back();
        const std::int64_t closed = QFileInfo(QString::fromStdString(path)).size();
        qInfo("Week 2: %lld bytes of file and %lld of heap. Week 6: %lld and %lld. Closed: %lld", qint64{second.file},
              qint64{second.heap}, qint64{last.file}, qint64{last.heap}, qint64{closed});
        QVERIFY(last.file <= second.file * 5 / 4);
        QVERIFY(closed <= second.file * 2);
        // Only the ids of the latest applications are remembered, up to a limit that this test does not reach.
        QVERIFY(last.heap - second.heap <= std::int64_t{4} * pollsInWeek * 400);
    }
};

YARNSCOPE_TEST(TestLongRecording)

} // namespace yarnscope::testing

#include "test_long_recording.moc"
