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

    /// One application a day, whose tasks are each listed once. The latest 30,000 applications are remembered after
    /// their ends, so with more of them the heap would level off only later.
    static void turnOver(MadeCluster& cluster, int poll, Millis now)
    {
        const int application = (poll / 24) + 1;
        std::erase_if(cluster.containers, [now](const MadeContainer& one) { return one.end < now - interval; });
        if (poll % 24 == 0) {
            cluster.containers.push_back({MadeCluster::containerId(application, 1), now - 2min, now + 23h + 40min});
        }
        for (int task = 0; task < containersEach; ++task) {
            cluster.containers.push_back(
                {MadeCluster::containerId(application, 2 + (poll % 24 * containersEach) + task), now - 1min,
                 now + 30min});
        }
    }

private slots:
    void weeksOfPollsStayWithinBounds()
    {
        constexpr int pollsInWeek = 7 * 24;
        constexpr int polls = 4 * pollsInWeek;
        const ScratchFolder folder;
        const std::string path = folder.path("kept.yarnscope");
        const auto recorder =
            Recorder::create(path, {.info = {.provenance = Provenance::Observed}, .inPlace = true, .keep = 48h})
                .value();
        auto observer = std::make_unique<Observer>(*recorder);
        auto cluster = std::make_unique<MadeCluster>();
        std::vector<std::int64_t> copies;
        Millis now = MadeCluster::birth;
        for (int poll = 1; poll <= polls; ++poll) {
            now += interval;
            turnOver(*cluster, poll - 1, now);
            for (Fact& fact : cluster->poll(now).facts) {
                observer->add(std::move(fact));
            }
            observer->advanceTo(now + 1s);
            QVERIFY(poll % 24 == 0 ? recorder->sync(now + 1s) : recorder->flush(now + 1s));
            if (poll % pollsInWeek == 0) {
                const Reader reader(path);
                QVERIFY(reader.recorded().length() >= 48h && reader.recorded().length() <= 56h);
                QVERIFY(reader.applications().size() <= 4);
                reader.saveCopy(folder.path("copy.yarnscope"));
                copies.push_back(QFileInfo(QString::fromStdString(folder.path("copy.yarnscope"))).size());
            }
        }
        QVERIFY(recorder->finish(now + 1s));
        QVERIFY(copies.back() <= copies[1] * 5 / 4);
        QVERIFY(QFileInfo(QString::fromStdString(path)).size() <= copies[1] * 2);

        // The writer is left out: it gathers coarse series up to a number of points that these weeks do not reach.
        const std::int64_t heap = heapInUse();
        observer.reset();
        cluster.reset();
        QVERIFY2(heap - heapInUse() < std::int64_t{polls} * containersEach * 16,
                 "Something is kept of each container.");
    }
};

YARNSCOPE_TEST(TestLongRecording)

} // namespace yarnscope::testing

#include "test_long_recording.moc"
