#include "core/recording/file/compression.h"
#include "core/recording/timeline_reader.h"
#include "tests/recording/stories.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

namespace yarnscope {

using namespace testing;

/// A stranger can change packed data and give it a good checksum. Such a file is read or refused, and that is all.
class TestTamperedFiles : public QObject {
    Q_OBJECT

    static void readEverything(const std::string& path)
    {
        Reader reader(path);
        const TimeRange range{reader.recorded().start, reader.recorded().end + Millis(1)};
        for (int part = 0; part <= 3; ++part) {
            for (const auto& [id, container] : reader.stateAt(range.start + range.length() * part / 3).containers) {
                std::ignore = reader.findContainer(id);
            }
        }
        reader.series({range, 4, 0, {queueX}});
        reader.series({range, 1000, 0, {queueX}});
        for (const Grouping grouping : {Grouping::ByNode, Grouping::ByApplication}) {
            readTimeline(reader, {range, 100, {.grouping = grouping, .count = 50}, queueA});
        }
        reader.spans().forEachRackSummary(range, {}, [](const RackSummary&) {});
        reader.forEachRound([](const RoundRecord&) {});
        reader.forEachAllocation([](const ContainerRecord&) {});
    }

private slots:
    void isReadOrRefused_data()
    {
        QTest::addColumn<QString>("place");
        for (const char* place : {"segments.keyframe", "journal.events", "series_points.points", "spans.spans",
                                  "outlines.outline", "outlines.racks", "rounds.queues"}) {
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
        const std::string table = place.section(u'.', 0, 0).toStdString();
        const std::string column = place.section(u'.', 1).toStdString();
        std::vector<std::pair<std::int64_t, std::string>> rows;
        const std::string query = "SELECT rowid, " + column + " FROM " + table + " WHERE " + column + " NOT NULL";
        for (Statement row = database.prepare(query); row.next();) {
            auto& [id, packed] = rows.emplace_back();
            row.read(id, packed);
        }
        Statement update = database.prepare("UPDATE " + table + " SET " + column + " = ? WHERE rowid = ?");
        std::mt19937 random(7);
        int refusals = 0;
        for (int turn = 0; turn < 200; ++turn) {
            const auto& [id, packed] = rows.at(random() % rows.size());
            std::string plain = decompressed(packed);
            for (std::size_t left = 1 + random() % 3; left > 0; --left) {
                plain[random() % plain.size()] = static_cast<char>(random() % 2 == 0 ? random() : random() % 8);
            }
            update.run(Blob{compressed(std::array{std::string_view(plain)})}, id);
            if (const Result<> read = guarded(path, [&] { readEverything(path); }); !read) {
                QCOMPARE(read.error().text.english(), "The recording is damaged or cut short.");
                ++refusals;
            }
            update.run(Blob{packed}, id);
        }
        QVERIFY(refusals > 0);
        QVERIFY(guarded(path, [&] { readEverything(path); }));
    }
};

YARNSCOPE_TEST(TestTamperedFiles)

} // namespace yarnscope

#include "test_tampered_files.moc"
