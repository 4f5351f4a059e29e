#include "core/recording/file/schema.h"
#include "core/recording/timeline_reader.h"
#include "tests/recording/stories.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

namespace yarnscope {

using namespace testing;
using namespace std::chrono_literals;

class TestRecordingFile : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const std::string& path)
    {
        QFile file(QString::fromStdString(path));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QString filesIn(const ScratchFolder& folder)
    {
        return QDir(QString::fromStdString(folder.path(""))).entryList(QDir::Files).join(u' ');
    }

    /// Rows end in semicolons, and columns in blanks.
    static std::string ask(const std::string& path, const std::string& sql, int columns)
    {
        const Database database(path, Database::Access::Read);
        std::string answer;
        for (Statement row = database.prepare(sql); row.next(); answer.back() = ';') {
            for (int column = 0; column < columns; ++column) {
                answer += row.take<std::optional<std::string>>().value_or("-") + ' ';
            }
        }
        return answer;
    }

    static std::string refusalOf(const std::string& path)
    {
        const Result<> opened = guarded(path, [&] { const Reader reader(path); });
        return opened || opened.error().origin.file != path ? "" : opened.error().text.english();
    }

private slots:
    void tellsTheStory_data()
    {
        QTest::addColumn<bool>("kept");
        QTest::newRow("written now") << false;
        QTest::newRow("version 1") << true;
    }

    void tellsTheStory()
    {
        QFETCH(bool, kept);
        const ScratchFolder folder;
        const std::string path = kept ? YARNSCOPE_TESTS_DIR "/recording/version-1.yarnscope" : folder.path("r");
        if (!kept) {
            record(fiveFates(), path);
        }
        if (const QString copy = qEnvironmentVariable("YARNSCOPE_KEEP_RECORDING"); !kept && !copy.isEmpty()) {
            QVERIFY(QFile::copy(QString::fromStdString(path), copy));
        }
        Reader reader(path);
        QCOMPARE(reader.info().title, "Story");
        QCOMPARE(reader.info().seed, UINT64_MAX);
        QCOMPARE(reader.sources().at(0).text, "title: Story\n");
        QVERIFY((reader.settings(1).at("yarn.resource-types") == Property{"gpu", {"site.xml", 7, 3}}));
        QVERIFY((reader.recorded() == TimeRange{0s, 15s}));
        QCOMPARE(reader.applications().at(1)->refusal, Refusal::UnknownQueue);
        QCOMPARE(reader.head().queues[0].totals.spared, 2);
        QCOMPARE(reader.stateAt(5s).queues[0].reserved.memoryMiB(), 1024);
        QCOMPARE(reader.stateAt(7s).queues[indexOf(queueX)].share.ideal->memoryMiB(), 1024);

        const QueueSeries series = reader.series({{0s, 16s}, 4, 0, {queueX}}).queues.at(0);
        QVERIFY((series.of(Tally::Allocated) == std::vector<double>{4, 1, 0, 0}));
        QCOMPARE(series.of(Amount::Used)[1].mean, 4608.0);
        QVERIFY(!series.of(Amount::Ideal)[0].isKnown() && series.of(Amount::Ideal)[1].isKnown());

        QCOMPARE(reader.findContainer(containerNumber(5))->size[2], 1);
        const Timeline timeline = readTimeline(reader, {{0s, 16s}, 100, {.count = 100}});
        std::vector<SpanEnd> endings;
        for (const TimelineGroup& group : timeline.groups) {
            for (const TimelineRow& row : group.rows) {
                endings.push_back(row.spans.at(0).ending);
            }
        }
        using enum SpanEnd;
        QVERIFY((endings == std::vector{Open, Preempted, Released, Failed, NodeLost}));

        std::vector<RoundRecord> rounds;
        reader.forEachRound([&](const RoundRecord& round) { rounds.push_back(round); });
        QVERIFY(!rounds.at(0).table);
        QCOMPARE(rounds.at(1).table->at(1).target.memoryMiB(), 3072);
    }

    void versionOneHasEveryMoment()
    {
        const ScratchFolder folder;
        record(fiveFates(), folder.path("r"));
        Reader fresh(folder.path("r"));
        Reader kept(YARNSCOPE_TESTS_DIR "/recording/version-1.yarnscope");
        for (const auto& [at, event] : fiveFates()) {
            QVERIFY2(kept.stateAt(at) == fresh.stateAt(at), QByteArray::number(qint64{at.count()}));
        }
    }

    void peopleCanQueryIt()
    {
        const ScratchFolder folder;
        const std::string path = folder.path("r");
        record(fiveFates(), path);
        QCOMPARE(ask(path,
                     "SELECT container, queue, user, node, locality, allocated_ms, warned_ms, finished_ms, cause "
                     "FROM containers WHERE exit_status = -102",
                     9),
                 toString(containerNumber(2)) + " root.a.x ana n0 node 3000 10000 13000 preempted;");
        const ContainerRecord victim = *Reader(path).findContainer(containerNumber(2));
        QVERIFY(victim.allocated < victim.acquired && victim.acquired < victim.running);
        QCOMPARE(ask(path, "SELECT acquired_ms, running_ms FROM containers WHERE exit_status = -102", 2),
                 std::to_string(victim.acquired->count()) + ' ' + std::to_string(victim.running->count()) + ';');
        QCOMPARE(ask(path, "SELECT count(*), count(finished_ms) FROM containers", 2), "5 4;");
        QCOMPARE(ask(path, "SELECT state FROM applications ORDER BY id", 1), "running;rejected;");
        QCOMPARE(ask(path, "SELECT time_ms, reclaim_memory_mb, warned, killed FROM rounds", 4),
                 "7000 3072 0 0;10000 3072 3 0;13000 3072 0 1;");
        QCOMPARE(ask(path, "SELECT name, further, removed_ms FROM nodes", 3), "n0 - -;n1 [2,0,0,0] 14000;");
        QCOMPARE(filesIn(folder), u"r");
    }

    void anUnfinishedRecordingLeavesTheOldFile()
    {
        ScratchFolder folder;
        const QByteArray old = bytesOf(YARNSCOPE_TESTS_DIR "/recording/version-1.yarnscope");
        const std::string path = folder.write("r", old);
        {
            const auto recorder = startRecording(path);
            recorder->accept(0s, emptyCluster().front().second);
            QVERIFY(recorder->sync(1s));
        }
        QCOMPARE(bytesOf(path), old);
        QCOMPARE(filesIn(folder), u"r");
    }

    void aFailedWriteIsReportedAndLeavesTheOldFile()
    {
        ScratchFolder folder;
        const QByteArray old = bytesOf(YARNSCOPE_TESTS_DIR "/recording/version-1.yarnscope");
        const std::string path = folder.write("r", old);
        const auto recorder = startRecording(path);
        recorder->accept(0s, event::Allocated{placementOf(1)});
        QVERIFY(!recorder->sync(0s));
        QVERIFY(!recorder->flush(1s));
        QVERIFY(!recorder->finish(1s));
        QCOMPARE(bytesOf(path), old);
    }

    void whatWasWrittenOutlastsAFullDisk()
    {
        const ScratchFolder folder;
        const std::string path = folder.path("r");
        auto recorder = Recorder::create(path, {.inPlace = true}).value();
        for (const auto& [at, event] : fiveFates()) {
            recorder->accept(at, event);
        }
        QVERIFY(recorder->sync(15s));

        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit tight{1'000'000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &tight), 0);
        recorder->accept(16s, event::SourceAdded{std::string(1'500'000, 'x')});
        const Result<> finished = recorder->finish(17s);
        recorder.reset();
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QVERIFY(!finished && finished.error().text.english().starts_with("The file cannot be written"));
        const Reader reader(path);
        QCOMPARE(reader.recorded().end, 15s);
        QCOMPARE(reader.head().queues.at(0).totals.allocated, 5);
    }

    void aSecondWriterIsRefusedUntilTheFirstIsDone()
    {
        const ScratchFolder folder;
        const std::string path = folder.path("r");
        const auto first = startRecording(path);
        QVERIFY(Recorder::create(path, {}).error().text.english().starts_with("Another yarnscope is writing"));
        QVERIFY(!startRecording(folder.path("other"))->saveCopy(0s, path));
        QVERIFY(first->finish(1s));
        QCOMPARE(filesIn(folder), u"r");
        QVERIFY(Recorder::create(path, {}));
    }

    void itClosesAsOneFileEvenWhileItIsRead()
    {
        const ScratchFolder folder;
        const std::string path = folder.path("r");
        const auto recorder = Recorder::create(path, {.inPlace = true}).value();
        Reader reader(path);
        for (const auto& [at, event] : fiveFates()) {
            recorder->accept(at, event);
        }
        QVERIFY(recorder->finish(15s));
        QCOMPARE(filesIn(folder), u"r");
        QVERIFY(reader.refresh() && reader.head() == Reader(path).head());
        QCOMPARE(ask(path, "SELECT count(*), closed FROM containers, recording", 2), "5 1;");
        QCOMPARE(filesIn(folder), u"r");
    }

    void refusesPlacesThatItCannotOrMustNotWrite()
    {
        ScratchFolder folder;
        const std::string input = folder.write("input.yaml", "title: x");
        QVERIFY(!Recorder::create(folder.path("missing/r"), {}));
        QVERIFY(!Recorder::create(folder.path(""), {}));
        QVERIFY(!Recorder::create(input, {}));
        QVERIFY(!Recorder::create(input, {.sources = {{input, "title: x"}}}));

        const auto recorder = startRecording(folder.path("r"));
        QCOMPARE(recorder->saveCopy(0s, folder.path("missing/r")).error().origin.file, folder.path("missing/r"));
        QVERIFY(recorder->finish(0s));
        QVERIFY(Reader(folder.path("r")).head().queues.empty());
    }

    void refusesOtherFilesAndLeavesThemAlone_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("keptBytes");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const char* change, int keptBytes, const char* reason) {
            QTest::newRow(name) << QString::fromLatin1(change) << keptBytes << QString::fromLatin1(reason);
        };
        row("empty", "", 0, "not a recording");
        row("foreign", "PRAGMA application_id = 7; PRAGMA journal_mode = WAL", INT_MAX, "another program");
        row("newer", "PRAGMA user_version = 2", INT_MAX, "newer yarnscope");
        row("only a header", "", 40, "damaged");
        row("cut short", "", 20'000, "damaged");
        row("bad keyframe", "UPDATE segments SET keyframe = substr(keyframe, 1, 30)", INT_MAX, "damaged");
        row("lost rows", "DELETE FROM applications", INT_MAX, "damaged");
        row("lost table", "DROP TABLE queues", INT_MAX, "queues");
        row("a view for a table",
            "DROP TABLE gaps; CREATE VIEW gaps AS WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c) "
            "SELECT x start_ms, x end_ms, x cause FROM c",
            INT_MAX, "gaps");
        row("no segments", "DELETE FROM segments", INT_MAX, "damaged");
        row("a time beyond all", "UPDATE recording SET end_ms = 9223372036854775807", INT_MAX, "damaged");
        row("a segment beyond all", "UPDATE segments SET start_ms = 1 << 62 WHERE id = 1", INT_MAX, "damaged");
        row("series without end", "UPDATE series SET last_segment = 9223372036854775807", INT_MAX, "damaged");
        row("rows that are not there", "UPDATE segments SET container_rows = 1000 WHERE id = 1", INT_MAX, "damaged");
    }

    void refusesOtherFilesAndLeavesThemAlone()
    {
        QFETCH(QString, change);
        QFETCH(int, keptBytes);
        QFETCH(QString, reason);
        ScratchFolder folder;
        const std::string path = folder.path("r");
        record(fiveFates(), path);
        Database(path, Database::Access::Write).execute(change.toStdString());
        const QByteArray bytes = bytesOf(path).left(keptBytes);
        folder.write("r", bytes);

        const std::string refusal = refusalOf(path);
        QVERIFY2(QString::fromStdString(refusal).contains(reason), refusal.c_str());
        QCOMPARE(bytesOf(path), bytes);
        QCOMPARE(filesIn(folder), u"r");
    }
};

YARNSCOPE_TEST(TestRecordingFile)

} // namespace yarnscope

#include "test_recording_file.moc"
