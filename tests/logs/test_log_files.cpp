#include "core/formats/inputs/input_files.h"
#include "core/formats/inputs/inputs.h"
#include "core/formats/text_file.h"
#include "tests/logs/log_fixture.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <archive.h>
#include <archive_entry.h>

namespace yarnscope {

using namespace testing;

namespace {

using ArchiveMembers = std::vector<std::pair<std::string, QByteArray>>;

/// `ending` is such as ".tar.gz".
QByteArray archiveOf(const ArchiveMembers& members, const char* ending)
{
    QByteArray packed(qsizetype{1} << 20U, Qt::Uninitialized);
    std::size_t size = 0;
    archive* writer = archive_write_new();
    if (archive_write_set_format_filter_by_ext(writer, ending) != ARCHIVE_OK) {
        archive_write_free(std::exchange(writer, archive_write_new()));
        archive_write_set_format_raw(writer);
        archive_write_add_filter_by_name(writer, ending);
    }
    archive_write_open_memory(writer, packed.data(), packed.size(), &size);
    for (const auto& [name, bytes] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, bytes.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.data(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return packed.first(static_cast<qsizetype>(size));
}

QByteArray allocationAt(const QByteArray& time, int number)
{
    return logLine(time, "container_1700000000000_0001_01_" + QByteArray::number(number).rightJustified(6, '0') +
                             " Container Transitioned from NEW to ALLOCATED");
}

QByteArray startAt(const QByteArray& time)
{
    return logLine(time, "STARTUP_MSG: \nSTARTUP_MSG: Starting ResourceManager");
}

std::vector<std::int64_t> allocationTimes(const ReadLog& log)
{
    std::vector<std::int64_t> times;
    for (const Fact& fact : log.facts) {
        if (std::holds_alternative<fact::Container>(fact.content)) {
            times.push_back(fact.time->count());
        }
    }
    return times;
}

constexpr std::int64_t noonInUtc = 1709380800000;
constexpr std::int64_t oneHour = 3'600'000;

} // namespace

class TestLogFiles : public QObject {
    Q_OBJECT

private slots:
    void aLogIsReadAroundItsHoles()
    {
        const QByteArray hole(4096, '\0');
        const ReadLog log =
            readLogText(hole + allocationAt("12:00:01,000", 1) + allocationAt("12:00:02,000", 2).first(60) + hole +
                        allocationAt("12:00:03,000", 3));
        QCOMPARE(log.error, "");
        QCOMPARE(log.containers(Milestone::Allocated).size(), 2U);
        QCOMPARE(log.containers(Milestone::Allocated).at(1).id.number, 3);
        QCOMPARE(log.report.skipped.at(0).examples, std::vector{2});
    }

    void rotatedFilesAndAPairMergeByTime()
    {
        const ScratchFolder folder;
        const ReadLog log = readLogFiles(
            {folder.write("rm2.log", startAt("11:59:00,000") +
                                         logLine("12:00:05,000", "Transitioning to active state") +
                                         allocationAt("12:00:06,000", 3)),
             folder.write("rm1.log", allocationAt("12:00:02,000", 2) +
                                         logLine("12:00:04,000", "Transitioning to standby state") +
                                         logLine("12:30:00,000", "Of no use")),
             folder.write("rm1.log.1",
                          startAt("12:00:00,000") + logLine("12:00:00,500", "Transitioning to active state") +
                              allocationAt("12:00:01,000", 1) +
                              logLine("12:00:01,500", "assignedContainer application attempt=appattempt_1700000000000_"
                                                      "0001_000001 container=null queue=a type=RACK_LOCAL"))});
        QCOMPARE(allocationTimes(log), (std::vector{noonInUtc + 1000, noonInUtc + 2000, noonInUtc + 6000}));
        QCOMPARE(log.containers(Milestone::Allocated).at(1).locality, Locality::Rack);
        std::vector<std::int64_t> edges;
        for (const Fact& fact : log.facts) {
            if (std::holds_alternative<fact::Coverage>(fact.content)) {
                edges.push_back(fact.time->count() - noonInUtc);
            }
        }
        QCOMPARE(edges, (std::vector<std::int64_t>{500, 4000, 5000, 6000}));
    }

    void twoCopiesGiveEachRoundOnce()
    {
        const ScratchFolder folder;
        const QByteArray text =
            logLine("12:00:00,000", "Total time used=1 ms.") + logLine("12:00:03,000", "Total time used=1 ms.");
        QCOMPARE(readLogFiles({folder.write("a", text), folder.write("b", text)}).all<fact::Round>().size(), 2U);
    }

    void theZoneComesFromEpochValuesAndElseFromTheUser()
    {
        const QByteArray plain = allocationAt("12:00:00,000", 1);
        const QByteArray withEpoch =
            plain + logLine("12:00:09,000", "update the launch time for applicationId: x launchTime: 1709409608950");
        QCOMPARE(allocationTimes(readLogText(plain)).at(0), noonInUtc);
        QVERIFY(readLogText(plain).notes().contains(u"read as UTC"));
        QCOMPARE(allocationTimes(readLogText(plain, "+02:00")).at(0), noonInUtc - (2 * oneHour));
        QCOMPARE(allocationTimes(readLogText(plain, "Europe/Berlin")).at(0), noonInUtc - oneHour);
        QCOMPARE(allocationTimes(readLogText(withEpoch)).at(0), noonInUtc + (8 * oneHour));
        QCOMPARE(readLogText(withEpoch, "America/Los_Angeles").report.zone->name, "America/Los_Angeles");
        const ReadLog contradicted = readLogText(withEpoch, "Europe/Berlin");
        QCOMPARE(contradicted.report.zone->name, "UTC-08:00");
        QVERIFY(contradicted.notes().contains(u"contradicts"));
        QVERIFY(readLogText(plain, "Mars/Olympus").error.find("is not a time zone") != std::string::npos);
    }

    void theHourThatAutumnRepeatsKeepsItsOrder()
    {
        const QByteArray text = QByteArray(allocationAt("02:59:59,000", 1) + allocationAt("02:00:01,000", 2) +
                                           allocationAt("03:00:01,000", 3))
                                    .replace("03-02", "10-27");
        for (const char* zone : {"Europe/Berlin", "+02:00"}) {
            const auto times = allocationTimes(readLogText(text, zone));
            QCOMPARE(times, (std::vector<std::int64_t>{1729990799000, 1729990801000, 1729990801000 + oneHour}));
        }
    }

    void aCompressedLogThatBreaksOffGivesItsStart()
    {
        QByteArray text;
        for (int number = 1; number < 20'000; ++number) {
            text += allocationAt("12:00:00,000", number);
        }
        const QByteArray packed = archiveOf({{"log", text}}, "gzip");
        const ReadLog log = readLogText(packed.first(packed.size() / 2));
        QCOMPARE(log.error, "");
        QVERIFY(log.containers(Milestone::Allocated).size() > 5000);
        QVERIFY(log.notes().contains(u"cut short"));
    }

    void foldersAndArchivesAreOpened_data()
    {
        QTest::addColumn<QByteArray>("ending");
        for (const char* ending : {"", ".tar", ".tar.gz", ".zip", ".7z"}) {
            QTest::newRow(*ending != 0 ? ending : "folder") << QByteArray(ending);
        }
    }

    void foldersAndArchivesAreOpened()
    {
        QFETCH(QByteArray, ending);
        const QByteArray log = allocationAt("12:00:00,000", 1);
        const ArchiveMembers members{
            {"logs/older.zip", archiveOf({{"rm.1", log}}, ".zip")},
            {"logs/rm.gz", archiveOf({{"rm", log}}, "gzip")},
            {"conf/pools.xml", "<allocations><pool name='a'/></allocations>"},
            {"conf/site", "yarn.scheduler.capacity.root.queues=a\nyarn.scheduler.capacity.root.a.capacity=100"},
            {"notes.txt", "Dear diary"}};
        const ScratchFolder folder;
        const std::string path = folder.path("sent");
        for (const auto& [name, bytes] : ending.isEmpty() ? members : ArchiveMembers()) {
            folder.write("sent/" + name, bytes);
        }
        if (!ending.isEmpty()) {
            folder.write("sent", archiveOf(members, ending.constData()));
        }
        const Result<FoundInputs> found = findInputs(std::vector{path, path});
        QVERIFY(found);
        std::vector<std::string> names;
        std::ranges::transform(found->files, std::back_inserter(names), &InputFile::name);
        QCOMPARE(names, (std::vector{path + "/conf/site", path + "/logs/older.zip/rm.1", path + "/logs/rm.gz"}));
        QCOMPARE(found->files[0].kind, InputKind::Configuration);
        QCOMPARE(found->files[1].kind, InputKind::Log);
        QCOMPARE(found->ignored.size(), 2U);
        QCOMPARE(found->ignored[1].origin.file, path + "/notes.txt");
        QCOMPARE(found->files[2].text().value_or(""), log.toStdString());
        QCOMPARE(readTextFile(names[1]).value_or(""), log.toStdString());
        QVERIFY(!readTextFile(path + "/logs/missing"));

        const auto simulated = loadInputs({.files = {path}});
        QVERIFY(simulated && simulated->scenario->properties.contains("yarn.scheduler.capacity.root.a.capacity"));
        QVERIFY(loadInputs({.files = {path}}, simulated->sources));
    }

    void whatCannotBeReadIsRefusedWithItsCause()
    {
        QByteArray nested = allocationAt("12:00:00,000", 1);
        for (int level = 0; level < 4; ++level) {
            nested = archiveOf({{"inner", nested}}, ".zip");
        }
        const auto says = [](const QByteArray& bytes, const char* cause) {
            return readLogText(bytes).error.find(cause) != std::string::npos;
        };
        QVERIFY(says(nested, "only 3 levels deep"));
        QVERIFY(says(archiveOf({{"a", "x"}, {"b", "y"}}, ".tar"), "holds no log"));
        QVERIFY(says("2024-03-02 12:00:00,000 INFO org.apache.hadoop.hdfs.NameNode: up\n", "not a ResourceManager's"));
        QVERIFY(says("", "empty"));
    }

    void aFileThatGrowsWithoutMeasureIsRefused()
    {
        const QByteArray block = archiveOf({{"", QByteArray(qsizetype{16} << 20U, 'x')}}, "zstd");
        const ScratchFolder folder;
        const auto text = readTextFile(folder.write("bomb", block.repeated(100)));
        QVERIFY(!text && text.error().text.english().find("1000-fold") != std::string::npos);
    }
};

YARNSCOPE_TEST(TestLogFiles)

} // namespace yarnscope

#include "test_log_files.moc"
