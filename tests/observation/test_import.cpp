#include "core/formats/text_file.h"
#include "core/model/text.h"
#include "core/recording/reader.h"
#include "core/session/import/import.h"
#include "core/wording/import_report.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

using namespace testing;

class TestImport : public QObject {
    Q_OBJECT

    static constexpr const char* keptCapture = YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/failover";
    static constexpr const char* sharedFolder = YARNSCOPE_TESTS_DIR "/../../shared/";

    static Result<ImportReport> importTo(const std::string& output, const InputRequest& request,
                                         const ImportProgress& progress = {})
    {
        return findInputs(request.files).and_then([&](const FoundInputs& found) {
            return importFiles(request, found, output, progress);
        });
    }

    static bool exists(const std::string& path) { return QFileInfo::exists(QString::fromStdString(path)); }

    static QByteArray bytesOf(const std::string& path)
    {
        QFile file(QString::fromStdString(path));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static std::map<std::string, QJsonObject> truthOf(const std::string& capture)
    {
        const std::string plain = capture + "/truth/containers.jsonl";
        std::map<std::string, QJsonObject> truth;
        for (const std::string& line : splitList(readTextFile(exists(plain) ? plain : plain + ".gz").value(), '\n')) {
            const QJsonObject row = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
            truth[row[u"container"].toString().toStdString()] = row;
        }
        return truth;
    }

private slots:
    void containersAndKillsEqualTheTruth_data()
    {
        QTest::addColumn<QString>("capture");
        QTest::addColumn<bool>("withReplies");
        QTest::newRow("failover") << QString::fromUtf8(keptCapture) << false;
        for (const char* name : {"3.3.6/preemption", "3.4.1/preemption", "3.4.1/preemption-debug", "3.4.1/stuck",
                                 "3.4.1/busy", "3.4.1/failover", "3.5.0/preemption"}) {
            const QString capture = QString::fromStdString(std::string(sharedFolder) + "hadoop/captures/" + name);
            QTest::addRow("%s, its logs", name) << capture << false;
            QTest::addRow("%s, all of it", name) << capture << true;
        }
    }

    void containersAndKillsEqualTheTruth()
    {
        QFETCH(QString, capture);
        QFETCH(bool, withReplies);
        const std::string path = capture.toStdString();
        if (!exists(path)) {
            QSKIP("../shared/hadoop/captures is not there.");
        }
        const ScratchFolder folder;
        QVERIFY(importTo(folder.path("r"), {.files = {withReplies ? path : path + "/logs"}}));
        const Reader reader(folder.path("r"));
        std::vector<ContainerRecord> containers;
        reader.forEachAllocation([&](const ContainerRecord& container) { containers.push_back(container); });
        std::map<std::string, QJsonObject> truth = truthOf(path);
        QCOMPARE(containers.size(), truth.size());
        for (const ContainerRecord& container : containers) {
            const std::string id = toString(container.id);
            const auto row = truth.extract(id);
            QVERIFY2(row, id.c_str());
            const QJsonObject& real = row.mapped();
            const auto text = [&](QStringView key) { return real[key].toString().toStdString(); };
            QCOMPARE(reader.head().nodes[indexOf(container.node)].name, text(u"node"));
            QCOMPARE(reader.head().queues[indexOf(container.queue)].path, text(u"queue"));
            QCOMPARE(reader.head().partitions[indexOf(container.partition)].name, text(u"partition"));
            QCOMPARE(reader.applications()[container.application]->user, text(u"user"));
            QCOMPARE(container.size.memoryMiB(), real[u"memoryMb"].toInteger());
            QCOMPARE(container.master, real[u"master"].toBool());
            // It was given back just before the failover, recovered by the new ResourceManager, and killed.
            const bool killedTwice = id == "container_1798202465060_0001_01_000031";
            QVERIFY2(container.wasPreempted() == (real[u"exitStatus"].toInt() == exit_status::preempted || killedTwice),
                     id.c_str());
        }
    }

    void aLogCutInMidRunKnowsEverySize()
    {
        const std::string log = readTextFile(std::string(keptCapture) + "/logs/resourcemanager.log.gz").value();
        const std::size_t cut = log.rfind('\n', log.find("from RUNNING to RELEASED"));
        const ScratchFolder folder;
        QVERIFY(importTo(folder.path("r"),
                         {.files = {folder.write("log", QByteArray::fromStdString(log.substr(cut + 1)))}}));
        int older = 0;
        int sized = 0;
        Reader(folder.path("r")).forEachAllocation([&](const ContainerRecord& container) {
            const bool released = container.untold.has(Detail::Start) && container.cause == EndCause::Released;
            older += released ? 1 : 0;
            sized += released && container.size.memoryMiB() > 0 ? 1 : 0;
        });
        QVERIFY(older > 0);
        QCOMPARE(sized, older);
    }

    void theTimelineSeedHasTheManagersTimes()
    {
        const std::string seed = std::string(sharedFolder) + "seeds/timeline-v2-containers.json";
        if (!exists(seed)) {
            QSKIP("../shared/seeds is not there.");
        }
        const ScratchFolder folder;
        QVERIFY(importTo(folder.path("r"), {.files = {seed}}));
        const Reader reader(folder.path("r"));
        std::vector<ContainerRecord> containers;
        reader.forEachAllocation([&](const ContainerRecord& container) { containers.push_back(container); });
        QCOMPARE(containers.size(), 4U);
        const ContainerRecord& first = containers.front();
        QCOMPARE(first.allocated, Millis(1471965420472));
        QCOMPARE(first.finished, Millis(1471965440915));
        QCOMPARE(reader.recorded().start, *first.allocated);
        QCOMPARE(first.size.memoryMiB(), 2048);
        QCOMPARE(first.report->usedMemoryMiB, 570);
        QVERIFY(first.report->localized && !first.report->localizationStarted);
        QVERIFY(first.report->nodeState == "RUNNING" && first.report->managerState == "COMPLETE");
    }

    void theSearchSeedHasItsRounds()
    {
        const std::string seed = std::string(sharedFolder) + "seeds/preemption-log-editor-search.txt";
        if (!exists(seed)) {
            QSKIP("../shared/seeds is not there.");
        }
        const ScratchFolder folder;
        QVERIFY(importTo(folder.path("r"), {.files = {seed}}));
        const Reader reader(folder.path("r"));
        std::size_t rows = 0;
        reader.forEachRound([&](const RoundRecord& round) { rows += round.table->size(); });
        QCOMPARE(reader.head().rounds, 207);
        QCOMPARE(rows, 828U);
        QCOMPARE(reader.report().zone->offsetSeconds, 19'800);
        const QString report = describe(reader.report());
        QVERIFY2(report.contains(u"NaN") && report.contains(u"amounts"), qPrintable(report));
    }

    void aFailedImportLeavesEverythingAsItWas_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cancelled") << QStringLiteral("cancel") << QStringLiteral("cancelled");
        QTest::newRow("a damaged reply") << QStringLiteral("reply") << QStringLiteral("apps.json");
        QTest::newRow("bad nodes") << QStringLiteral("nodes") << QStringLiteral("--nodes");
        QTest::newRow("bad zone") << QStringLiteral("zone") << QStringLiteral("--timezone");
        QTest::newRow("onto an input") << QStringLiteral("input") << QStringLiteral("would be lost");
        QTest::newRow("onto another file") << QStringLiteral("other") << QStringLiteral("not a recording");
    }

    void aFailedImportLeavesEverythingAsItWas()
    {
        QFETCH(QString, fault);
        QFETCH(QString, cause);
        const ScratchFolder folder;
        const std::string output = folder.write("out/old", "yarn.scheduler.capacity.root.queues=default\n");
        if (fault != u"input" && fault != u"other") {
            QVERIFY(importTo(folder.write("out/old", ""), {.files = {folder.write("site", "yarn.acl.enable=true")}}));
        }
        const QByteArray before = bytesOf(output);
        InputRequest request{.files = {std::string(keptCapture) + "/logs"},
                             .nodes = fault == u"nodes" ? "many" : "",
                             .timezone = fault == u"zone" ? "Mars/Olympus" : ""};
        if (fault == u"reply") {
            request.files.push_back(
                folder.write("apps.json", R"({"apps":{"app":[{"id":"application_1_0001","state":)"));
        } else if (fault == u"input") {
            request.files.push_back(folder.path("out"));
        }
        const Result<ImportReport> report =
            importTo(output, request, [&](double fraction) { return fault != u"cancel" || fraction == 0; });
        QVERIFY(!report);
        const QString error = QString::fromStdString(report.error().origin.file + report.error().text.english());
        QVERIFY2(error.contains(cause), qPrintable(error));
        QCOMPARE(bytesOf(output), before);
        QCOMPARE(QDir(QString::fromStdString(folder.path("out"))).entryList(QDir::Files).size(), 1);
    }

    void setWinsAndPasswordsStayOut()
    {
        const ScratchFolder folder;
        const std::string site = folder.write(
            "site", "yarn.resourcemanager.store.password=hunter2\nyarn.scheduler.minimum-allocation-mb=256\n");
        const std::string key = "yarn.scheduler.maximum-allocation-mb";
        QVERIFY(importTo(folder.path("r"),
                         {.files = {std::string(keptCapture) + "/logs", site}, .settings = {key + "=4096"}}));
        const Properties settings = Reader(folder.path("r")).settings(1);
        QCOMPARE(settings.at(key).value, "4096");
        QCOMPARE(settings.at("yarn.scheduler.minimum-allocation-mb").origin.line, 2);
        QVERIFY(bytesOf(folder.path("r")).contains("4096") && !bytesOf(folder.path("r")).contains("hunter2"));
    }

    void saysWhoseRulesItFollows_data()
    {
        QTest::addColumn<QByteArray>("told");
        QTest::addColumn<QByteArray>("given");
        QTest::addColumn<QByteArray>("followed");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* told, const char* given, const char* followed, const char* note) {
            QTest::addRow("%s, %s", told, given)
                << QByteArray(told) << QByteArray(given) << QByteArray(followed) << QString::fromUtf8(note);
        };
        row("3.5.0", "", "3.5.0", "");
        row("2.8.1", "", "2.8.1", "Hadoop 2.8.1 is not modelled, so the rules of 3.3.6");
        row("2.8.1", "3.5.0", "3.5.0", "");
        row("", "3.4.0", "3.4.0", "Hadoop 3.4.0 is not modelled, so the rules of 3.4.1");
        row("", "", "", "No file tells Hadoop's version, so the rules of 3.4.1");
    }

    void saysWhoseRulesItFollows()
    {
        QFETCH(QByteArray, told);
        QFETCH(QByteArray, given);
        QFETCH(QString, note);
        const ScratchFolder folder;
        const QByteArray reply = "{'clusterInfo':{'id':1,'startedOn':1700000000000,'hadoopVersion':'" + told + "'}}";
        const std::string info = folder.write("info.json", QByteArray(reply).replace('\'', '"'));
        const QString notes =
            describe(importTo(folder.path("r"), {.files = {info}, .hadoop = given.toStdString()}).value());
        QVERIFY2(note.isEmpty() ? !notes.contains(u"the rules of") : notes.contains(note), qPrintable(notes));
        QTEST(QByteArray::fromStdString(Reader(folder.path("r")).info().hadoopVersion), "followed");
    }

    void countsEachQueueOnce()
    {
        // "a" and "a.a" reach the deepest of these in more ways than could be walked.
        QByteArray queues;
        for (int depth = 0; depth < 60; ++depth) {
            queues += "yarn.scheduler.capacity.root" + QByteArray(".a").repeated(depth) + ".queues=a,a.a\n";
        }
        const ScratchFolder folder;
        const QString notes = describe(importTo(folder.path("r"), {.files = {folder.write("queues", queues)}}).value());
        QVERIFY2(notes.contains(u"Queues below root: 61."), qPrintable(notes));
    }

    void nothingIsAskedForThatWasGiven()
    {
        const ScratchFolder folder;
        const auto notes = [&](std::vector<std::string> files) {
            files.push_back(folder.write("scheduler.json", R"({"scheduler":{"schedulerInfo":{"type":"capacityScheduler",
                "queueName":"root","capacity":100,"maxCapacity":100,"queues":{"queue":[{"queueName":"a","capacity":100,
                "type":"capacitySchedulerLeafQueueInfo","maxCapacity":100,"preemptionDisabled":false}]}}}})"));
            return describe(importTo(folder.path("r"), {.files = std::move(files)}).value());
        };
        const QString alone = notes({});
        const QString withAll = notes({std::string(keptCapture) + "/logs",
                                       folder.write("queues", "yarn.scheduler.capacity.root.queues=a\n"
                                                              "yarn.scheduler.capacity.root.a.capacity=100\n")});
        for (const QStringView note : std::initializer_list<QStringView>{
                 u"its interval, wait and limits", u"resource calculator", u"capacity-scheduler.xml",
                 u"/ws/v1/cluster/nodes", u"Running containers"}) {
            QVERIFY2(alone.contains(note), qPrintable(alone));
            QVERIFY2(!withAll.contains(note), qPrintable(withAll));
        }
    }
};

YARNSCOPE_TEST(TestImport)

} // namespace yarnscope

#include "test_import.moc"
