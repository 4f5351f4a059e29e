#include "core/recording/file/compression.h"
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

private slots:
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
            if (const Result<> read = guarded(path, [&] { readEverything(path); }); !read) {
                QCOMPARE(read.error().text.english(), "The recording is damaged or cut short.");
                ++refusals;
            }
            update.run(Blob{packed});
        }
        QVERIFY(refusals > 0);
        QVERIFY(guarded(path, [&] { readEverything(path); }));
    }
};

YARNSCOPE_TEST(TestTamperedFiles)

} // namespace yarnscope

#include "test_tampered_files.moc"
