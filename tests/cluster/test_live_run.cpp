#include "core/cluster/http/allowed_paths.h"
#include "core/recording/reader.h"
#include "core/recording/second_lives.h"
#include "core/session/live/live_run.h"
#include "core/session/live/live_text.h"
#include "core/wording/notices.h"
#include "tests/mock/mock_manager.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QElapsedTimer>
#include <QTest>
#include <QUrlQuery>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::MockCluster;
using testing::MockManager;
using testing::MockReply;

namespace {

void expectSuccess(const Result<>& result)
{
    QVERIFY2(result, result ? "" : qPrintable(describe(result.error())));
}

/// A recording of mocks, polled as the test says.
class MockRecording {
public:
    explicit MockRecording(ClusterRequest request)
    {
        request.profile.interval = "100ms";
        request.profile.budget = request.profile.budget.empty() ? "1000" : request.profile.budget;
        auto started = LiveRun::start(request, {.path = path()});
        if (!started) {
            qFatal("%s", qPrintable(describe(started.error())));
        }
        m_run = std::move(*started);
    }

    explicit MockRecording(const MockManager& mock) : MockRecording({.profile = {.addresses = {mock.url()}}}) {}

    [[nodiscard]] std::string path() const { return m_folder.path("live.yarnscope"); }
    [[nodiscard]] LiveStatus status() const { return m_run->status(); }

    /// Returns the fault's banner.
    QString poll(int times = 1)
    {
        for (int done = 0; done < times; ++done) {
            expectSuccess(m_run->advance());
        }
        return describeLiveFault(status());
    }

    QString notes()
    {
        for (const Notice& note : m_run->takeNotes()) {
            m_notes += describe(note) + u'\n';
        }
        return m_notes;
    }

    Reader& finish()
    {
        expectSuccess(m_run->finish());
        m_reader.emplace(path());
        forEachContainerOnce(*m_reader, [this](const ContainerRecord& one) { containers.emplace(one.id.number, one); });
        return *m_reader;
    }

    /// By number, after finish().
    std::multimap<std::int64_t, ContainerRecord> containers;
    [[nodiscard]] const ContainerRecord& container(int number) const { return containers.lower_bound(number)->second; }

    [[nodiscard]] QList<int> numbers() const
    {
        QList<int> all;
        for (const auto& [number, record] : containers) {
            all += static_cast<int>(number);
        }
        return all;
    }

private:
    testing::ScratchFolder m_folder;
    std::unique_ptr<LiveRun> m_run;
    std::optional<Reader> m_reader;
    QString m_notes;
};

MockCluster withLog(Millis zone = {})
{
    MockCluster cluster{.logs = {{MockCluster::logName, {}}}, .logZone = zone};
    cluster.writeLog("Transitioned to active state", cluster.started);
    cluster.allocate(1, cluster.started);
    return cluster;
}

/// A container that no poll can see.
void flash(MockCluster& cluster, int number, Millis time = MockCluster::now())
{
    cluster.allocate(number, time);
    cluster.preempt(number, time + 1ms);
}

void rotateLog(MockCluster& cluster, const QByteArray& suffix)
{
    cluster.logs[MockCluster::logName + suffix] = std::exchange(cluster.logs[MockCluster::logName], {});
}

/// Containers 2 to 1501 ran in the last half hour, and 1502 ended long before. Each page repeats the last of the one
/// before.
MockReply timelinePage(bool version2, const testing::MockRequest& request, Millis now)
{
    if (request.target.startsWith("/ws/v2/") != version2) {
        return {.status = 404};
    }
    const QUrlQuery query(QUrl::fromEncoded(request.target));
    const QString cursor = query.queryItemValue(version2 ? QStringLiteral("fromid") : QStringLiteral("fromId"));
    const int first = cursor.isEmpty() ? 2 : cursor.right(6).toInt();
    const int end = request.target.contains("YARN_CONTAINER")
                        ? std::min(first + query.queryItemValue(QStringLiteral("limit")).toInt(), 1503)
                        : 0;
    const QByteArray form =
        version2
            ? "{'id':'%1','type':'YARN_CONTAINER','createdtime':%2,'info':{'FROM_ID':'a!0!%1',%4},'events':["
              "{'id':'YARN_RM_CONTAINER_CREATED','timestamp':%2},{'id':'YARN_RM_CONTAINER_FINISHED','timestamp':%3}]}"
            : "{'entity':'%1','entitytype':'YARN_CONTAINER','starttime':%2,'otherinfo':{%4},'events':["
              "{'eventtype':'YARN_CONTAINER_CREATED','timestamp':%2},{'eventtype':'YARN_CONTAINER_FINISHED','timestamp'"
              ":%3}]}";
    QByteArrayList rows;
    for (int number = first; number < end; ++number) {
        const Millis start = now - (number == 1502 ? 5h : 10s + number * 1s);
        rows += QByteArray(form)
                    .replace("%1", MockCluster::containerId(number))
                    .replace("%2", QByteArray::number(start.count()))
                    .replace("%3", QByteArray::number(start.count() + 900))
                    .replace("%4", "'YARN_CONTAINER_ALLOCATED_MEMORY':1024,'YARN_CONTAINER_ALLOCATED_VCORE':1,"
                                   "'YARN_CONTAINER_ALLOCATED_HOST':'node1.test','YARN_CONTAINER_ALLOCATED_PORT':8041");
    }
    const QByteArray list = '[' + rows.join(',') + ']';
    return {.body = QByteArray(version2 ? list : "{'entities':" + list + '}').replace('\'', '"')};
}

std::vector<AmountColumn> usedOver(Reader& reader, TimeRange range)
{
    return reader.series({.range = range, .pixels = 50}).cluster.of(Amount::Used);
}

} // namespace

class TestLiveRun : public QObject {
    Q_OBJECT

private slots:
    void aFaultIsABannerAndAGapAndPasses_data()
    {
        using enum MockReply::Manner;
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<MockReply>("reply");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* path, const MockReply& reply, const char* cause) {
            QTest::newRow(name) << QByteArray(path) << reply << QString::fromUtf8(cause);
        };
        row("refused", "", {}, "connection was refused");
        row("slow", "/scheduler", {.manner = Silent}, "No answer came for 2 s");
        row("endless", "/apps", {.manner = Endless}, "had not ended after 4 s");
        row("cut", "/nodes", {.body = R"({"nodes":{"node":[]}})", .manner = Cut}, "broke off");
        row("malformed", "/containers", {.body = R"({"container":[{"containerId":)"}, "malformed");
        row("empty", "/apps", {.body = "{}"}, "not what was asked for");
        row("login page", "/info", {.body = "<html>Sign in</html>", .headers = {{"Content-Type", "text/html"}}},
            "web page");
        row("error", "/metrics", {.status = 500, .body = R"({"RemoteException":{"message":"full"}})"}, "status 500");
        row("standby", "/info", {.body = R"({"clusterInfo":{"id":1,"haState":"STANDBY"}})"}, "is a standby");
    }

    void aFaultIsABannerAndAGapAndPasses()
    {
        QFETCH(QByteArray, path);
        QFETCH(MockReply, reply);
        QFETCH(QString, cause);
        MockManager mock;
        MockRecording live({.profile = {.addresses = {mock.url()}, .timeout = "4s"}});
        mock.change([](MockCluster& cluster) { cluster.allocate(2); });
        QCOMPARE(live.poll(), QString());
        path.isEmpty() ? mock.server().setListening(false) : mock.spoil(path, reply);
        const QString banner = live.poll();
        QVERIFY2(banner.contains(cause), qPrintable(banner));
        path.isEmpty() ? mock.server().setListening(true) : mock.mend();
        QCOMPARE(live.poll(), QString());
        mock.change([](MockCluster& cluster) { cluster.allocate(3); });
        live.poll(2);

        Reader& reader = live.finish();
        QCOMPARE(live.numbers(), (QList{1, 2, 3}));
        QVERIFY(!live.container(2).finished);
        QCOMPARE(reader.gaps().size(), 1U);
        const RecordedGap gap = reader.gaps().front();
        // The columns at its edges also hold what was seen.
        const Millis margin = (*gap.end - gap.start) / 10;
        QVERIFY(QString::fromStdString(gap.cause).contains(cause));
        const std::vector<AmountColumn> used = usedOver(reader, {gap.start + margin, *gap.end - margin});
        QVERIFY(!used.empty() && std::ranges::none_of(used, &AmountColumn::isKnown));
        QVERIFY(std::ranges::none_of(usedOver(reader, reader.recorded()),
                                     [](const auto& column) { return column.min == 0; }));
        QCOMPARE(usedOver(reader, reader.recorded()).back().last, 3072.0);
    }

    void followsAFailoverWithItsLog()
    {
        MockManager first(withLog());
        MockCluster standby = withLog(9h);
        standby.active = false;
        MockManager second(standby);
        MockRecording live({.profile = {.addresses = {second.url(), first.url()}}});
        QCOMPARE(live.status().address, first.url());
        first.change([](MockCluster& cluster) {
            flash(cluster, 2);
            cluster.active = false;
        });
        QVERIFY(live.poll().contains(u"No ResourceManager is active"));
        second.change([](MockCluster& cluster) {
            cluster.active = true;
            cluster.started = MockCluster::now();
            flash(cluster, 3);
        });
        QCOMPARE(live.poll(2), QString());
        QCOMPARE(live.status().address, second.url());
        live.finish();
        QCOMPARE(live.numbers(), (QList{1, 2, 3}));
        QCOMPARE(live.container(3).exitStatus, -102);
        QVERIFY(!live.container(1).finished);
    }

    void aRestartBringsBackWhatItsNodeStillRan_data()
    {
        QTest::addColumn<bool>("logged");
        QTest::newRow("with the log") << true;
        QTest::newRow("by polls") << false;
    }

    void aRestartBringsBackWhatItsNodeStillRan()
    {
        QFETCH(bool, logged);
        MockManager mock(logged ? withLog() : MockCluster{});
        MockRecording live(mock);
        std::map<int, Millis> onTheNode;
        mock.change([](MockCluster& cluster) { cluster.allocate(2); });
        live.poll(2);
        mock.change([&](MockCluster& cluster) {
            onTheNode = cluster.containers;
            cluster.release(2);
        });
        live.poll(3);
        // No poll sees this one before the fault.
        mock.change([&](MockCluster& cluster) { cluster.allocate(3, onTheNode[3] = MockCluster::now()); });
        mock.server().setListening(false);
        QVERIFY(live.poll(2).contains(u"refused"));
        mock.change([&](MockCluster& cluster) { cluster.restart(onTheNode); });
        mock.server().setListening(true);
        QCOMPARE(live.poll(3), QString());
        mock.change([](MockCluster& cluster) { cluster.preempt(2); });
        live.poll(3);

        const Reader& reader = live.finish();
        QCOMPARE(reader.restarts().size(), 1U);
        QCOMPARE(reader.gaps().size(), 1U);
        QCOMPARE(live.numbers(), (QList{1, 2, 3}));
        QCOMPARE(live.container(2).exitStatus, -102);
        QCOMPARE(live.container(2).allocated, onTheNode[2]);
        QCOMPARE(live.container(3).allocated, onTheNode[3]);
        QCOMPARE(reader.head().queues.front().totals.killed, 1);
        QCOMPARE(reader.head().queues.front().used.memoryMiB(), 2048);
    }

    void readsTheLogThroughRotationsInItsOwnZone()
    {
        MockManager mock(withLog(5h + 30min));
        MockRecording live(mock);
        Millis killed{};
        mock.change([&](MockCluster& cluster) {
            flash(cluster, 2, killed = MockCluster::now());
            rotateLog(cluster, ".2");
            flash(cluster, 3);
            rotateLog(cluster, ".1");
            flash(cluster, 4);
        });
        live.poll(2);
        mock.change([](MockCluster& cluster) {
            cluster.logZone += 1h;
            flash(cluster, 5);
        });
        live.poll();
        QVERIFY(!live.notes().contains(u"polling misses"));
        QVERIFY(live.finish().recorded().length() < 10min);
        QCOMPARE(live.numbers(), (QList{1, 2, 3, 4, 5}));
        QCOMPARE(live.container(2).finished, killed + 1ms);
        QCOMPARE(live.container(5).exitStatus, -102);
    }

    void withoutTheLogItSaysWhatItMisses()
    {
        MockManager mock;
        MockRecording live(mock);
        mock.change([](MockCluster& cluster) { cluster.allocate(2); });
        live.poll();
        mock.change([](MockCluster& cluster) { cluster.preempt(2); });
        live.poll(2);
        QVERIFY(live.notes().contains(u"polling misses containers that live between two polls"));
        QVERIFY(live.notes().contains(u"status 403"));
        live.finish();
        QCOMPARE(live.container(2).exitStatus, -102);
    }

    void looksBackThroughRotatedLogs()
    {
        MockCluster cluster = withLog(-8h);
        const Millis now = MockCluster::now();
        for (int hours = 20; hours > 0; --hours) {
            const Millis time = now - std::chrono::hours(hours);
            for (int line = 0; line < 400; ++line) {
                cluster.writeLog(QByteArray(100, 'x'), time);
            }
            flash(cluster, 100 - hours, time);
            if (hours == 15 || hours == 2) {
                rotateLog(cluster, hours == 2 ? ".1" : ".2");
            }
        }
        const MockManager mock(cluster);
        MockRecording live({.profile = {.addresses = {mock.url()}}, .since = "210m"});
        const Reader& reader = live.finish();
        QCOMPARE(live.numbers(), (QList{1, 97, 98, 99}));
        QCOMPARE(live.container(97).allocated, now - 3h);
        QVERIFY(std::chrono::abs(reader.recorded().start - (now - 210min)) < 5min);
    }

    void looksBackThroughATimelineServer()
    {
        for (const bool version2 : {false, true}) {
            const Millis now = MockCluster::now();
            const MockManager mock;
            const testing::MockServer timeline(
                [&](const auto& request) { return timelinePage(version2, request, now); });
            MockRecording live({.profile = {.addresses = {mock.url()}, .timeline = timeline.url()}, .since = "1h"});
            QVERIFY2(!live.notes().contains(u"Timeline"), qPrintable(live.notes()));
            live.finish();
            QCOMPARE(live.containers.size(), 1501U);
            QCOMPARE(live.container(1501).allocated, now - 1511s);
        }
    }

    void takesItsRulesFromTheCluster_data()
    {
        QTest::addColumn<QByteArray>("own");
        QTest::addColumn<QByteArray>("given");
        QTest::addColumn<QByteArray>("followed");
        QTest::addColumn<bool>("noted");
        const auto row = [](const char* own, const char* given, const char* followed, bool noted) {
            QTest::addRow("%s, %s", own, given)
                << QByteArray(own) << QByteArray(given) << QByteArray(followed) << noted;
        };
        row("3.5.0", "", "3.5.0", false);
        row("3.3.6", "", "3.3.6", false);
        row("2.7.3", "", "3.3.6", true);
        row("3.1.1.7.2.18.0-641", "", "3.3.6", true);
        row("2.7.3", "3.5.0", "3.5.0", false);
        row("3.5.0", "3.4.0", "3.4.1", true);
    }

    void takesItsRulesFromTheCluster()
    {
        QFETCH(QByteArray, own);
        QFETCH(QByteArray, given);
        const MockManager mock({.version = own});
        MockRecording live({.profile = {.addresses = {mock.url()}, .hadoop = given.toStdString()}});
        QTEST(live.notes().contains(u"the nearest"), "noted");
        QTEST(QByteArray::fromStdString(live.finish().info().hadoopVersion), "followed");
    }

    void leavesARecordingThatIsBeingWritten()
    {
        const MockManager mock;
        MockRecording live(mock);
        QVERIFY(!LiveRun::start({.profile = {.addresses = {mock.url()}}}, {.path = live.path()}));
        live.poll();
        live.finish();
        QCOMPARE(live.numbers(), QList{1});
    }

    void chartsAFairCluster()
    {
        const MockManager mock({.fair = true});
        MockRecording live(mock);
        live.poll(2);
        QVERIFY(live.notes().contains(u"uses the Fair Scheduler"));
        Reader& reader = live.finish();
        QCOMPARE(usedOver(reader, reader.recorded()).back().last, 1024.0);
    }

    void chartsAClusterThatListsNoContainers()
    {
        MockManager mock({.version = "2.7.3"});
        mock.spoil("/containers", {.status = 404});
        MockRecording live(mock);
        QCOMPARE(live.poll(4), QString());
        QVERIFY(live.notes().contains(u"lists no containers"));
        Reader& reader = live.finish();
        QCOMPARE(usedOver(reader, reader.recorded()).back().last, 1024.0);
    }

    void keepsToItsBudgetAndItsPaths()
    {
        MockManager mock(withLog());
        QElapsedTimer timer;
        timer.start();
        MockRecording live({.profile = {.addresses = {mock.url()}, .budget = "20"}, .since = "1h"});
        live.poll(4);
        const std::vector<testing::MockRequest> requests = mock.server().requests();
        QCOMPARE(live.status().cost.requests, std::ssize(requests));
        // A second's worth may go at once.
        QVERIFY(std::ssize(requests) > 40 && std::ssize(requests) <= 21 + (20 * timer.elapsed() / 1000));
        for (const testing::MockRequest& request : requests) {
            QCOMPARE(request.method, "GET");
            QVERIFY2(isAllowedPath(request.target.toStdString()), request.target.constData());
        }
    }

    void backsOffWhileTheServerIsSlow()
    {
        MockManager mock;
        MockRecording live(mock);
        mock.spoil("/nodes", {.body = R"({"nodes":null})", .delay = 500ms});
        QCOMPARE(live.poll(), QString());
        QVERIFY(live.status().pause >= 1400ms);
        QVERIFY(describePollingCost(live.status()).contains(u"slowed to"));
    }
};

YARNSCOPE_TEST(TestLiveRun)

} // namespace yarnscope

#include "test_live_run.moc"
