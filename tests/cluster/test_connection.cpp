#include "core/cluster/connection/connection.h"
#include "core/cluster/connection/saved_clusters.h"
#include "core/cluster/connection/site_files.h"
#include "core/cluster/http/allowed_paths.h"
#include "core/cluster/http/budget.h"
#include "core/formats/text_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QStringEncoder>
#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;

/// Nothing here touches the network.
class TestConnection : public QObject {
    Q_OBJECT

    static QByteArray versionOne()
    {
        return QByteArray::fromStdString(
            readTextFile(YARNSCOPE_TESTS_DIR "/cluster/fixtures/clusters-v1.json").value());
    }

private slots:
    void findsTheRestBase_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<bool>("hasRoot");
        const auto row = [](const char* given, const char* rest, bool hasRoot = true) {
            QTest::newRow(given) << QString::fromUtf8(given) << QString::fromUtf8(rest) << hasRoot;
        };
        for (const char* given :
             {"http://rm:1", " HTTP://rm:1/ ", "http://rm:1/cluster/apps/RUNNING", "http://rm:1/ui2/#/x",
              "http://rm:1/ws/v1/cluster", "http://rm:1/ws/v1/cluster/scheduler-conf/format?a=b"}) {
            row(given, "http://rm:1/ws/v1/cluster");
        }
        row("https://[::1]:2", "https://[::1]:2/ws/v1/cluster");
        row("https://gw/gateway/cluster/yarn/", "https://gw/gateway/cluster/yarn/ws/v1/cluster");
        row("https://gw/gateway/a/yarn/cluster/nodes", "https://gw/gateway/a/yarn/ws/v1/cluster");
        row("https://gw/gateway/a/resourcemanager", "https://gw/gateway/a/resourcemanager/v1/cluster", false);
        row("https://gw/rm/v1/cluster/", "https://gw/rm/v1/cluster", false);
    }

    void findsTheRestBase()
    {
        QFETCH(QString, given);
        const auto address = parseManagerAddress(given.toStdString(), {});
        QVERIFY(address);
        QTEST(address->rest.toString(), "rest");
        QTEST(address->root.has_value(), "hasRoot");
    }

    void refusesBadRequestsByField()
    {
        const std::vector<std::string> address{"http://rm.example.test"};
        const std::vector<std::pair<ClusterRequest, std::string>> cases{
            {{}, "URL"},
            {{.profile = {.addresses = {"rm:8088"}}}, "URL"},
            {{.profile = {.addresses = {"file:///etc"}}}, "URL"},
            {{.profile = {.addresses = {"http://ana:hunter2@rm"}}}, "URL"},
            {{.profile = {.addresses = {"http://ana:hunter2/@#@rm"}}}, "URL"},
            {{.profile = {.addresses = {"http://rm/ws/v1/cluster;/x"}}}, "URL"},
            {{.profile = {.addresses = address, .user = "ana"}, .password = "hunter2"}, "URL"},
            {{.profile = {.addresses = address}, .password = "hunter2"}, "--user"},
            {{.profile = {.addresses = address, .proxy = "http://ana:hunter2@proxy:1"}}, "--proxy"},
            {{.profile = {.addresses = address, .caFile = YARNSCOPE_TESTS_DIR "/main.cpp"}}, "--ca-file"},
            {{.profile = {.addresses = address, .log = "../conf"}}, "--log"},
            {{.profile = {.addresses = address, .timezone = "Mars"}}, "--timezone"},
            {{.profile = {.addresses = address, .interval = "1ms"}}, "--interval"},
            {{.profile = {.addresses = address, .budget = "0"}}, "--budget"},
            {{.profile = {.addresses = address, .hadoop = "new"}}, "--hadoop"},
            {{.profile = {.addresses = address}, .since = "yesterday"}, "--since"},
        };
        for (const auto& [request, field] : cases) {
            const Result<Connection> connection = resolveConnection(request);
            QVERIFY2(!connection, field.c_str());
            QCOMPARE(connection.error().origin.file, field);
            QVERIFY(connection.error().text.english().find("hunter2") == std::string::npos);
        }
    }

    void fillsFromYarnSite()
    {
        const testing::ScratchFolder folder;
        const std::string site =
            folder.write("site.properties", "yarn.http.policy=HTTPS_ONLY\n"
                                            "yarn.resourcemanager.cluster-id=prod\n"
                                            "yarn.resourcemanager.ha.enabled=true\n"
                                            "yarn.resourcemanager.ha.rm-ids=a, b\n"
                                            "yarn.resourcemanager.hostname.a=one\n"
                                            "yarn.resourcemanager.hostname.b=two\n"
                                            "yarn.resourcemanager.webapp.address.b=two:1\n"
                                            "yarn.resourcemanager.webapp.https.address.b=0.0.0.0:2\n"
                                            "yarn.timeline-service.enabled=true\n"
                                            "yarn.timeline-service.webapp.https.address=three:3\n");
        const Result<Connection> connection = resolveConnection({.profile = {.configurations = {site}}});
        QVERIFY(connection);
        QCOMPARE(connection->title, "prod");
        QCOMPARE(connection->managers.size(), 2U);
        QCOMPARE(connection->managers[0].name, "https://one:8090");
        QCOMPARE(connection->managers[1].name, "https://two:2");
        QCOMPARE(connection->timeline->toString(), u"https://three:3");
        // No default host is made up.
        QVERIFY(!resolveConnection({.profile = {.configurations = {folder.write("bare", "yarn.acl.enable=true\n")}}}));
    }

    void readsVersionOneHoweverItWasSaved()
    {
        const testing::ScratchFolder folder;
        const QString text = QString::fromUtf8(versionOne());
        for (const QByteArray& bytes :
             {versionOne(), QByteArray("\xef\xbb\xbf" + versionOne().replace("\n", " \r\n")),
              QByteArray(QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text))}) {
            const auto clusters = readSavedClusters(folder.write("clusters.json", bytes));
            QVERIFY(clusters);
            QCOMPARE(clusters->size(), 2U);
            QVERIFY(clusters->at(0) == (ClusterProfile{.name = "lab", .addresses = {"http://lab.example.test:8088"}}));
            const ClusterProfile& full = clusters->at(1);
            QCOMPARE(full.addresses.at(1), "https://rm2.example.test:8090");
            QCOMPARE(full.caFile, "/etc/pki/site.pem");
            for (const ProfileField& field : profileFields) {
                QVERIFY2(!(full.*field.member).empty(), field.option);
            }
        }
    }

    void savesReplacesAndForgets()
    {
        const testing::ScratchFolder folder;
        const std::string file = folder.write("clusters.json", versionOne());
        const ClusterProfile production = readSavedClusters(file)->at(1);
        const ClusterProfile lab{.name = "lab", .addresses = {"http://new.example.test"}};
        QVERIFY(saveCluster(file, lab));
        QVERIFY(*readSavedClusters(file) == (std::vector{lab, production}));
        QVERIFY(!saveCluster(file, {.name = "x", .addresses = {"https://ana:hunter2@gw"}}));
        QVERIFY(forgetCluster(file, "lab"));
        QVERIFY(!forgetCluster(file, "lab"));
        QVERIFY(*readSavedClusters(file) == std::vector{production});
    }

    void leavesAFileThatItCannotRead()
    {
        const testing::ScratchFolder folder;
        for (const QByteArray& text : {versionOne().replace("\"version\": 1", "\"version\": 2"), versionOne().left(200),
                                       versionOne().replace("\"ana\"", "[]")}) {
            const std::string file = folder.write("clusters.json", text);
            const Result<> saved = saveCluster(file, {.name = "x"});
            QVERIFY(!saved);
            QCOMPARE(saved.error().origin.file, file);
            QCOMPARE(*readTextFile(file), text.toStdString());
        }
    }

    void allowsOnlyListedPaths()
    {
        QVERIFY(isAllowedPath("/ws/v1/cluster/scheduler-conf"));
        QVERIFY(isAllowedPath("/logs/rm.log.1"));
        for (const char* path :
             {"/ws/v1/cluster/scheduler-conf/format", "/ws/v1/cluster/scheduler/activities",
              "/ws/v1/cluster/scheduler/bulk-activities", "/logLevel?log=a&level=DEBUG",
              "/logs/../ws/v1/cluster/scheduler-conf/format", "/logs/..", "/logs/%2e%2e",
              "/ws/v1/cluster/apps/../scheduler-conf/format", "/ws/v1/cluster/info\n", "/jmx", "//other/conf", ""}) {
            QVERIFY2(!isAllowedPath(path), path);
        }
    }

    void budgetHoldsTheAverage()
    {
        RequestBudget budget(10, 20);
        Millis now{};
        for (int request = 0; request < 120; ++request) {
            now += budget.take(now);
            QCOMPARE(now, std::max(request - 19, 0) * 100ms);
        }
        QCOMPARE(budget.left(now + 1h), 20.0);
    }

    void backsOff()
    {
        QCOMPARE(nextPollAfter(2s, 100ms, 0), 2s);
        QCOMPARE(nextPollAfter(2s, 3s, 0), 9s);
        QCOMPARE(nextPollAfter(2s, 0s, 1), 2s);
        QCOMPARE(nextPollAfter(2s, 0s, 4), 8s);
        QCOMPARE(nextPollAfter(2s, 0s, 1'000'000), 10s);
    }

    void costIsThatOfTheLastMinute()
    {
        CostMeter meter;
        meter.add(1s, 1s, 1'000'000);
        meter.add(100s, 15s, 600);
        const PollingCost cost = meter.cost(120s, 2s);
        QCOMPARE(cost.requests, 2);
        QCOMPARE(cost.bytesPerSecond, 10.0);
        QCOMPARE(cost.serverShare, 0.25);
    }
};

YARNSCOPE_TEST(TestConnection)

} // namespace yarnscope

#include "test_connection.moc"
