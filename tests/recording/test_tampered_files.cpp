#include "core/recording/file/keyframe.h"
#include "core/recording/storage/compression.h"
#include "tests/recording/read_everything.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace yarnscope {

using namespace testing;

/// A stranger can change packed data and give it a good checksum. Such a file is read or refused, and that is all.
class TestTamperedFiles : public QObject {
    Q_OBJECT

    static std::string refusalOf(const std::string& path)
    {
        const Result<> read = guarded(path, [&] { readEverything(path); });
        return read ? "" : read.error().text.english();
    }

    static bool keepsAfterTheStory(const Event& last)
    {
        StateTracker tracker;
        for (const auto& [at, event] : fiveFates()) {
            tracker.apply(at, event);
        }
        return guarded("r", [&] { tracker.apply(Millis(20'000), last); }).has_value();
    }

    static bool keepsAsKeyframe(const ClusterState& state)
    {
        return guarded("r", [&] { return decodeKeyframe(encodeKeyframe(state)); }).has_value();
    }

    static constexpr const char* damaged = "The recording is damaged or cut short.";

private slots:
    void aChangedRowIsRefused_data()
    {
        QTest::addColumn<QString>("change");
        for (const char* change :
             {"container_rows SET start_ms = 1 << 40", "container_rows SET finished_after = 1 << 40",
              "container_details SET allocated_after = 1 << 40", "applications SET submitted_ms = -(1 << 62)",
              "warnings SET warned_ms = 1 << 62", "rounds SET time_ms = 1 << 62",
              "container_kinds SET memory_mb = 1 << 62", "container_kinds SET further = '[0,-9000000000000000000]'"}) {
            QTest::newRow(change) << QString::fromLatin1(change);
        }
    }

    void aChangedRowIsRefused()
    {
        QFETCH(QString, change);
        const ScratchFolder folder;
        const std::string path = folder.path("r");
        record(fiveFates(), path);
        Database(path, Database::Access::Write).execute("UPDATE " + change.toStdString());
        QCOMPARE(refusalOf(path), damaged);
    }

    void aPackedTimeBeyondAllIsRefused()
    {
        QVERIFY(keepsAsKeyframe({.restarted = std::chrono::years(8000)}));
        QVERIFY(!keepsAsKeyframe({.restarted = Millis::max()}));
    }

    void aSizeBeyondAnyInputIsRefused()
    {
        for (const std::int64_t amount : {largestAmount, std::int64_t{1} << 60U}) {
            const Resource size = Resource::of(1024, amount);
            const bool possible = amount == largestAmount;
            const event::Placement placement{.container = {.application = firstApplication, .attempt = 1, .number = 99},
                                             .size = size};
            QCOMPARE(keepsAfterTheStory(event::NodeAdded{.capacity = size}), possible);
            QCOMPARE(keepsAfterTheStory(event::Reserved{placement}), possible);
            QCOMPARE(keepsAfterTheStory(event::Allocated{placement}), possible);

            ClusterState state{.applicationsSeen = 1, .queues = {{.path = "root"}}, .nodes = {{.capacity = size}}};
            QCOMPARE(keepsAsKeyframe(state), possible);
            state.nodes.front().capacity = {};
            state.applications[firstApplication] = {.id = firstApplication, .queue = rootQueue};
            state.containers[placement.container] = {.id = placement.container, .size = size, .allocated = Millis(1)};
            QCOMPARE(keepsAsKeyframe(state), possible);
        }
    }

    void aPastWithMoreThanTheEndIsRefusedEachTime()
    {
        const ScratchFolder folder;
        const std::string path = folder.path("r");
        record(fiveFates(), path);
        const std::string bytes = encodeKeyframe({.applicationsSeen = 1000});
        Database(path, Database::Access::Write)
            .prepare("UPDATE segments SET keyframe = ? WHERE id = 0")
            .run(Blob{bytes});
        Reader reader(path);
        for (const Millis time : {Millis(2000), Millis(3000)}) {
            QVERIFY(!guarded(path, [&] { reader.stateAt(time); }));
        }
    }

    void demandForAnUndeclaredPartitionIsRefused()
    {
        for (const PartitionId partition : {PartitionId{1}, PartitionId{2}}) {
            const bool declared = partition == PartitionId{1};
            const Rare requests(std::vector<OutstandingRequest>{{.count = 1, .partition = partition}});
            QCOMPARE(keepsAfterTheStory(event::DemandSampled{firstApplication, partition}), declared);
            QCOMPARE(keepsAfterTheStory(event::RequestsSampled{firstApplication, requests}), declared);

            ClusterState state{
                .applicationsSeen = 1, .partitions = {{}, {.name = "gpu"}}, .queues = {{.path = "root"}}};
            state.applications[firstApplication] = {.id = firstApplication, .queue = rootQueue, .requests = requests};
            QCOMPARE(keepsAsKeyframe(state), declared);
        }
    }

    void isReadOrRefused_data()
    {
        QTest::addColumn<QString>("place");
        for (const char* place : packedColumns) {
            QTest::newRow(place) << QString::fromLatin1(place);
        }
    }

    void isReadOrRefused()
    {
        QFETCH(QString, place);
        const ScratchFolder folder;
        const std::string path = folder.path("r");
        record(fiveFates(), path);
        Database database(path, Database::Access::Write);
        database.execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF");
        const std::vector<PackedValue> values = packedValuesIn(database, place.toStdString());
        std::mt19937 random(7);
        int refusals = 0;
        for (int turn = 0; turn < 200; ++turn) {
            const auto& [sql, packed] = values.at(random() % values.size());
            Statement update = database.prepare(sql);
            std::string plain = decompressed(packed);
            for (std::size_t left = 1 + random() % 3; left > 0; --left) {
                plain[random() % plain.size()] = static_cast<char>(random() % 2 == 0 ? random() : random() % 8);
            }
            update.run(Blob{compressed(std::array{std::string_view(plain)})});
            if (const std::string refusal = refusalOf(path); !refusal.empty()) {
                QCOMPARE(refusal, damaged);
                ++refusals;
            }
            update.run(Blob{packed});
        }
        QVERIFY(refusals > 0);
        QCOMPARE(refusalOf(path), "");
    }
};

YARNSCOPE_TEST(TestTamperedFiles)

} // namespace yarnscope

#include "test_tampered_files.moc"
