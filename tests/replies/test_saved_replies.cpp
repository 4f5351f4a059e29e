#include "core/formats/rest/saved_replies.h"
#include "core/formats/text_file.h"
#include "tests/replies/told.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

namespace yarnscope::testing {

using namespace std::chrono_literals;

class TestSavedReplies : public QObject {
    Q_OBJECT

    template <class Content>
    static Timed<Content> ofQueue(const Told& told, std::string_view path)
    {
        const auto all = told.all<Content>();
        const auto found = std::ranges::find(all, path, &Content::queue);
        return found != all.end() ? *found : Timed<Content>{};
    }

    static QByteArray metrics(int usedMiB)
    {
        return withQuotes("{'clusterMetrics':{'totalMB':8192,'allocatedMB':" + QByteArray::number(usedMiB) + "}}");
    }

private slots:
    void readsAFolderOfHadoop27()
    {
        const Told told = readSaved({replyFixture("hadoop-2.7/scheduler.json"), replyFixture("hadoop-2.7/nodes.xml"),
                                     replyFixture("hadoop-2.7/apps.json")});
        const auto share = ofQueue<fact::QueueShare>(told, "root.adhoc");
        QVERIFY(share.guaranteed == (fact::Amounts{19660, 6}) && share.maximum == (fact::Amounts{39321, 12}));
        QVERIFY(share.time == 1'500'000'060'000ms);
        QCOMPARE(share.source.line, 4);
        const auto usage = ofQueue<fact::QueueUsage>(told, "root");
        QVERIFY(usage.used == (fact::Amounts{12288, 3}) && !usage.pending);

        const auto sick = told.all<fact::Node>().at(2);
        QVERIFY(sick.health == NodeHealth::Unhealthy && sick.healthReport == "1/1 local-dirs are bad" &&
                !sick.capacity);

        const auto rows = told.all<fact::Requests>().at(0).rows;
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[0].place == "*" && rows[0].count == 9 && rows[0].priority == 20 && rows[0].size.vcores == 2);
        QCOMPARE(told.all<fact::Attempt>().at(0).number, 2);
        QVERIFY(told.all<fact::Application>(Milestone::Ended).at(0).refusal == Refusal::UnknownQueue);
        QCOMPARE(told.all<fact::Application>(Milestone::Added).size(), 1);
        QVERIFY(mentions(told.report.found, "skipped: 1"));
        QVERIFY(mentions(told.report.toAskFor, "Running containers"));
    }

    void chartsAFairScheduler()
    {
        const Told told = readSaved({replyFixture("fair/scheduler.json")});
        QVERIFY(told.all<fact::Manager>().at(0).scheduler == SchedulerKind::Fair);
        QCOMPARE(told.all<fact::Queue>().size(), 5);
        QVERIFY(ofQueue<fact::QueueUsage>(told, "root.users.ada").pending == (fact::Amounts{4096, 2}));
        QVERIFY(ofQueue<fact::QueueShare>(told, "root.users").maximum == (fact::Amounts{65536, 32}));
        QVERIFY(ofQueue<fact::QueueShare>(told, "root.users.bo").guaranteed == (fact::Amounts{32768, 16}));
        QVERIFY(!ofQueue<fact::QueueShare>(told, "root").time);
        QVERIFY(told.settings().empty());
        QCOMPARE(told.all<fact::ClusterSize>().at(0).capacity.memoryMiB, 65536);
    }

    void timelineV2KeepsBothAccounts()
    {
        const Told told = readSaved({replyFixture("timeline/v2-containers.json")});
        const auto allocated = told.all<fact::Container>(Milestone::Allocated);
        const auto ended = told.all<fact::Container>(Milestone::Ended);
        QVERIFY(allocated.at(0).time == 1'600'000'010'000ms && ended.at(0).time == 1'600'000'031'000ms);
        QVERIFY(ended[0].exitStatus == exit_status::preempted && ended[0].priority == 20 &&
                ended[0].node == "one:8041");
        const ContainerReport expected{.localizationStarted = 1'600'000'011'200ms,
                                       .localizationFinished = 1'600'000'013'500ms,
                                       .finished = 1'600'000'031'900ms,
                                       .localized = true,
                                       .usedMemoryMiB = 700,
                                       .usedCpuPercent = 135,
                                       .nodeState = "RUNNING",
                                       .managerState = "COMPLETE",
                                       .diagnostics = "Container preempted by scheduler"};
        QVERIFY(*ended[0].report == expected);
        // Only its node published the second.
        QVERIFY(allocated.at(1).time == 1'600'000'012'000ms && ended.at(1).time == 1'600'000'019'000ms);
        QVERIFY(ended[1].exitStatus == 1);
    }

    void timelineV1GivesApplicationsAndContainers()
    {
        const Told told = readSaved({replyFixture("timeline/v1-entities.json")});
        QVERIFY(told.all<fact::Container>(Milestone::Ended).at(0).cause == EndCause::Released);
        const auto ended = told.all<fact::Application>(Milestone::Ended).at(0);
        QVERIFY(ended.outcome == Outcome::Killed && ended.queue == "root.adhoc" && ended.time == 1'600'000'050'000ms);
        QCOMPARE(told.all<fact::Coverage>().size(), 2);
    }

    void timelineV1OfHadoop35IsInCamelCase()
    {
        QVERIFY(looksLikeReply(R"({"entities":[{"entityType":"YARN_APPLICATION","entityId":"application_1_0001",)"));
        const auto page = reply::parseReply(
            R"({"entities":[{"entityType":"YARN_CONTAINER","entityId":"container_1600000000000_0001_01_000002",)"
            R"("startTime":1600000001000,"otherInfo":{"YARN_CONTAINER_ALLOCATED_MEMORY":2048,)"
            R"("YARN_CONTAINER_ALLOCATED_VCORE":1},"events":[{"timestamp":1600000009000,)"
            R"("eventType":"YARN_CONTAINER_FINISHED","eventInfo":{"YARN_CONTAINER_EXIT_STATUS":-102}}]}]})",
            {});
        QVERIFY(page && page->containers.size() == 1);
        const reply::Container& container = page->containers.front();
        QVERIFY(container.exitStatus == exit_status::preempted && container.finished == 1'600'000'009'000ms);
        QVERIFY(container.size && container.size->memoryMiB == 2048);
    }

    void aPageSaysWhereTheNextBegins()
    {
        const auto pageOf = [](const std::string& name) {
            return reply::parseReply(readTextFile(replyFixture(name)).value(), {}).value().page;
        };
        const reply::TimelinePage first = pageOf("timeline/v1-entities.json");
        QVERIFY(first.entities == 3 && first.oldestStart == 1'600'000'040'000ms);
        QCOMPARE(first.lastId, "application_1600000000000_0004");
        QCOMPARE(pageOf("timeline/v2-containers.json").lastId, "c!ada!flow!1!second");
    }

    void datesRepliesByHeadersLinesAndNames()
    {
        const ScratchFolder folder;
        const Told told = readSaved(
            {folder.write("m-1700000030.json", metrics(3)),
             folder.write("log.jsonl",
                          withQuotes("{'path':'/ws/v1/cluster/metrics','time':1700000020000,'reply':") + metrics(2) +
                              withQuotes("}\n{'path':'/ws/v1/cluster/metrics','time':1700000040,'reply':") +
                              metrics(4) + "}\n"),
             folder.write(
                 "curl.txt",
                 "\xEF\xBB\xBFHTTP/1.1 401 No\r\n\r\nHTTP/2 200\r\ndate: Tue,\u00a014 Nov 2023 22:13:20 GMT\r\n\r\n" +
                     metrics(0) + "HTTP/1.1 200 OK\r\nDate: Tue, 14 Nov 2023 22:13:30 GMT\r\n\r\n" + metrics(1))});
        const auto usage = told.all<fact::QueueUsage>();
        QCOMPARE(usage.size(), 5);
        for (const auto& sample : usage) {
            QVERIFY(sample.time == 1'700'000'000s + 10s * sample.used->memoryMiB);
        }
    }

    void theTimesOfCopiedFilesMeanNothing()
    {
        const ScratchFolder folder;
        const std::string apps = readTextFile(replyFixture("hadoop-2.7/apps.json")).value();
        const Told told = readSaved({folder.write("apps.json", QByteArray::fromStdString(apps)),
                                     folder.write("before.json", metrics(1)), folder.write("after.json", metrics(2))});
        QVERIFY(std::ranges::max(told.facts, {}, &Fact::time).time == 1'500'000'060'000ms);
    }

    void anErrorBodyFailsOnlyAlone()
    {
        const ScratchFolder folder;
        const std::string refused = folder.write("conf.http", "HTTP/1.1 400 Bad Request\n\nNot mutable");
        const std::string good = folder.write("metrics.json", metrics(1));
        QVERIFY(readSaved({refused}).cause().endsWith(u"status 400 and no data: Not mutable"));
        QVERIFY(mentions(readSaved({refused, good}).report.found, "Not mutable"));

        const std::string cut = folder.write("cut.json", metrics(1) + '\n' + metrics(2).chopped(3));
        QVERIFY(readSaved({good, cut}).error->origin == (Origin{cut, 2}));
    }

    void everyCaptureOpensAsAFolder()
    {
        const QStringList tables = sharedFiles(QStringLiteral("hadoop/captures"), {QStringLiteral("requests.tsv")});
        if (tables.isEmpty()) {
            QSKIP("../shared/hadoop/captures is not there.");
        }
        for (const QString& table : tables) {
            const FoundInputs found = findInputs(std::array{QFileInfo(table).path().toStdString()}).value();
            for (const Notice& ignored : found.ignored) {
                const QString file = QString::fromStdString(ignored.origin.file);
                QVERIFY2(file.contains(u"/truth/") || file.contains(u"/conf/"), qPrintable(file));
            }
            std::vector<std::string> replies;
            for (const InputFile& file : found.files) {
                if (file.kind == InputKind::Reply) {
                    replies.push_back(file.path);
                }
            }
            const Told told = readSaved(replies);
            QCOMPARE(told.cause(), QString());
            QVERIFY(!mentions(told.report.found, "not a reply of"));
            // Application History gives its attempts no times.
            QVERIFY(std::ranges::all_of(told.facts, [](const Fact& fact) {
                return fact.time || std::holds_alternative<fact::Attempt>(fact.content);
            }));
            QCOMPARE(told.all<fact::ManagerStarted>().size(), table.contains(u"failover") ? 1 : 0);
        }
    }

    void theSeedOpensWell()
    {
        const QStringList seed = sharedFiles(QStringLiteral("seeds"), {QStringLiteral("timeline-v2-containers.json")});
        if (seed.isEmpty()) {
            QSKIP("../shared/seeds is not there.");
        }
        const Told told = readSaved({seed[0].toStdString()});
        const auto ended = told.all<fact::Container>(Milestone::Ended);
        QCOMPARE(ended.size(), 4);
        QVERIFY(told.all<fact::Container>(Milestone::Allocated).at(0).time == 1'471'965'420'472ms);
        QVERIFY(ended[0].time == 1'471'965'440'915ms && ended[0].size->memoryMiB == 2048);
        QVERIFY(ended[0].report->usedMemoryMiB == 570 && ended[0].report->localized && !ended[0].report->finished);
    }

    void everySampleOpensOrIsRefusedForItsCause()
    {
        const std::vector<std::pair<QString, QString>> refusals{
            {QStringLiteral("app-without-id"), QStringLiteral("has no id")},
            {QStringLiteral("error-remote"), QStringLiteral("error message")},
            {QStringLiteral("fragment"), QStringLiteral("fragment")},
            {QStringLiteral("standby-reply"), QStringLiteral("standby")},
            {QStringLiteral("(v1-entities|v2-apps|v2-entities)-docs"), QStringLiteral("comma")},
            {QStringLiteral("v1-(hive|tez|entity-no)"), QStringLiteral("application's own")}};
        const QStringList files =
            sharedFiles(QStringLiteral("samples/rest"), {}) + sharedFiles(QStringLiteral("samples/timeline"), {});
        if (files.isEmpty()) {
            QSKIP("../shared/samples is not there.");
        }
        QStringList surprises;
        for (const QString& file : files) {
            const auto refusal = std::ranges::find_if(
                refusals, [&](const auto& entry) { return file.contains(QRegularExpression(entry.first)); });
            const QString cause = readSaved({file.toStdString()}).cause();
            if (recogniseInput(readTextStart(file.toStdString()).value(), {}) != InputKind::Reply ||
                (refusal == refusals.end() ? !cause.isEmpty() : !cause.contains(refusal->second))) {
                surprises << QFileInfo(file).fileName() + QStringLiteral(": ") + cause;
            }
        }
        QVERIFY2(surprises.isEmpty(), qPrintable(surprises.join(u'\n')));
    }
};

YARNSCOPE_TEST(TestSavedReplies)

} // namespace yarnscope::testing

#include "test_saved_replies.moc"
