#include "core/cluster/polling/active_manager.h"
#include "core/cluster/polling/paths.h"
#include "core/formats/text_file.h"
#include "tests/cluster/ticket_cache.h"
#include "tests/mock/mock_manager.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QTest>

#include <zlib.h>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::MockCluster;
using testing::MockManager;
using testing::MockReply;
using testing::MockRequest;

class TestClient : public QObject {
    Q_OBJECT

    static ClusterClient clientOf(const ClusterRequest& request)
    {
        Connection connection = resolveConnection(request).value();
        connection.limits.bytes = 1 << 20;
        return {connection, [] { return false; }};
    }

    static ClusterClient clientOf(const MockManager& mock)
    {
        return clientOf({.profile = {.addresses = {mock.url()}}});
    }

    /// Empty if it succeeds.
    static QString faultOf(ClusterClient& client)
    {
        const Fetched<ManagerInfo> answer = findActiveManager(client, 0);
        return answer ? QString() : QString::fromStdString(answer.error().notice.text.english());
    }

    static MockReply gzipped(QByteArray text)
    {
        constexpr int gzipWindow = 31;
        QByteArray packed(text.size() + 100, 0);
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(text.data()),
                        .avail_in = static_cast<uInt>(text.size()),
                        .next_out = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_out = static_cast<uInt>(packed.size())};
        deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY);
        deflate(&stream, Z_FINISH);
        deflateEnd(&stream);
        return {.body = packed.left(static_cast<qsizetype>(stream.total_out)),
                .headers = {{"Content-Encoding", "gzip"}}};
    }

    /// Challenges every request that `admits` does not.
    static MockCluster guarded(const QByteArray& challenge, const std::function<bool(const MockRequest&)>& admits)
    {
        return {.interfere = [=](const MockRequest& request) {
            return admits(request)
                       ? std::nullopt
                       : std::optional(MockReply{.status = 401, .headers = {{"WWW-Authenticate", challenge}}});
        }};
    }

private slots:
    void neverSendsAPathThatIsNotAllowed()
    {
        MockManager mock;
        QCOMPARE(clientOf(mock).get(0, "/ws/v1/cluster/scheduler-conf/format").error().kind, Fault::Kind::NotAsked);
        QVERIFY(mock.server().requests().empty());
    }

    void takesGzipButLimitsWhatComesOut()
    {
        MockManager mock;
        ClusterClient client = clientOf(mock);
        mock.spoil("/nodes", gzipped(QByteArray(500'000, ' ')));
        QCOMPARE(client.get(0, path::nodes)->http.body.size(), 500'000);
        QVERIFY(mock.server().requests().back().headers["accept-encoding"].contains("gzip"));
        mock.spoil("/nodes", gzipped(QByteArray(20'000'000, ' ')));
        QCOMPARE(client.get(0, path::nodes).error().kind, Fault::Kind::Oversized);
        mock.spoil("/nodes", {.body = QByteArray(2'000'000, ' ')});
        QCOMPARE(client.get(0, path::nodes).error().kind, Fault::Kind::Oversized);
    }

    void followsNoRedirect()
    {
        MockManager elsewhere;
        MockManager mock;
        const QByteArray target = QByteArray::fromStdString(elsewhere.url()) + "/ws/v1/cluster/info?token=hunter2";
        for (const MockReply& redirect : {MockReply{.status = 307, .headers = {{"Location", target}}},
                                          MockReply{.status = 302, .headers = {{"Location", target}}},
                                          MockReply{.headers = {{"Refresh", "3; url=" + target}}}}) {
            mock.spoil("", redirect);
            ClusterClient client = clientOf(mock);
            const QString fault = faultOf(client);
            QVERIFY2(fault.contains(QString::fromStdString(elsewhere.url())) && !fault.contains(u"hunter2"),
                     qPrintable(fault));
        }
        QVERIFY(elsewhere.server().requests().empty());
        ClusterClient ofBoth = clientOf({.profile = {.addresses = {mock.url(), elsewhere.url()}}});
        QCOMPARE(findActiveManager(ofBoth, 0)->index, 1U);
    }

    void givesTheUsersName()
    {
        MockManager mock(guarded("PseudoAuth", [](const MockRequest& request) {
            return request.target.endsWith("user.name=a%26b%20c") || request.target.endsWith("?user.name=login");
        }));
        ClusterClient named = clientOf({.profile = {.addresses = {mock.url()}, .user = "a&b c"}});
        QVERIFY(named.get(0, path::liveApplications));
        qputenv("HADOOP_USER_NAME", "login");
        ClusterClient unnamed = clientOf(mock);
        QCOMPARE(faultOf(unnamed), QString());
        qunsetenv("HADOOP_USER_NAME");
    }

    void goesThroughAGatewayAndTriesAWrongPasswordOnce()
    {
        MockCluster gateway = guarded("Basic realm=\"gateway\"", [](const MockRequest& request) {
            return request.headers["authorization"] == "Basic " + QByteArray("ana:hunter2").toBase64();
        });
        gateway.basePath = "/gateway/default/yarn";
        MockManager mock(gateway);
        const ClusterProfile profile{.addresses = {mock.url() + "/gateway/default/yarn/"}, .user = "ana"};
        ClusterClient wrong = clientOf({.profile = profile, .password = "other"});
        QVERIFY(faultOf(wrong).contains(u"was refused"));
        QVERIFY(faultOf(wrong).contains(u"was refused"));
        QCOMPARE(mock.server().requests().size(), 1U);
        ClusterClient none = clientOf({.profile = profile});
        QVERIFY(faultOf(none).contains(u"YARNSCOPE_PASSWORD"));
        ClusterClient right = clientOf({.profile = profile, .password = "hunter2"});
        QCOMPARE(faultOf(right), QString());
    }

    void keepsACookieForItsOwnServer()
    {
        const QByteArray cookie = "hadoop.auth=\"u=ana&t=simple&s=c2ln\"";
        MockManager first;
        MockManager second;
        first.spoil("/nodes", {.headers = {{"Set-Cookie", cookie + "; Path=/; HttpOnly"}}});
        ClusterClient client = clientOf({.profile = {.addresses = {first.url(), second.url()}}});
        QVERIFY(client.get(0, path::nodes) && client.get(0, path::info) && client.get(1, path::info));
        QCOMPARE(first.server().requests().back().headers["cookie"], cookie);
        QVERIFY(!second.server().requests().back().headers.contains("cookie"));
    }

    void usesTheTicketAndSaysWhenItIsGone()
    {
        const testing::TicketCache tickets;
        MockManager mock(guarded("Negotiate", [](const MockRequest& request) {
            return QByteArray::fromBase64(request.headers["authorization"].mid(10)).contains("hollow");
        }));
        ClusterClient client = clientOf(mock);
        QVERIFY(faultOf(client).endsWith(u"no ticket: run kinit."));
        tickets.write(1h);
        QCOMPARE(faultOf(client), QString());
        tickets.write(-1h);
        QCOMPARE(faultOf(client), u"Your Kerberos ticket has expired: run kinit.");
        tickets.write(1h);
        QCOMPARE(faultOf(client), QString());
    }

    void goesThroughAProxy()
    {
        MockManager behind;
        MockManager proxy({.interfere = [](const MockRequest& request) {
            return request.headers["proxy-authorization"] == "Basic " + QByteArray("ana:hunter2").toBase64()
                       ? std::nullopt
                       : std::optional(
                             MockReply{.status = 407, .headers = {{"Proxy-Authenticate", "Basic realm=\"p\""}}});
        }});
        ClusterRequest request{.profile = {.addresses = {behind.url()}, .proxy = proxy.url()}};
        ClusterClient without = clientOf(request);
        QVERIFY(faultOf(without).contains(u"YARNSCOPE_PROXY_PASSWORD"));
        request.profile.proxy.insert(7, "ana@");
        request.proxyPassword = "hunter2";
        ClusterClient with = clientOf(request);
        QCOMPARE(faultOf(with), QString());
        QCOMPARE(proxy.server().requests().back().target.toStdString(), behind.url() + path::info);
        QVERIFY(behind.server().requests().empty());
    }

    void goesThroughASocksProxy()
    {
        MockManager behind;
        MockManager proxy;
        const std::string address = proxy.url().replace(0, 4, "socks5");
        ClusterClient client = clientOf({.profile = {.addresses = {behind.url()}, .proxy = address}});
        QCOMPARE(faultOf(client), QString());
        QCOMPARE("http://" + proxy.server().requests().back().headers["host"].toStdString(), behind.url());
        QVERIFY(behind.server().requests().empty());
    }

    void asksForJmxWhereItIsTold()
    {
        MockManager manager;
        MockManager beans({.basePath = "/gateway/jmx"});
        ClusterClient client =
            clientOf({.profile = {.addresses = {manager.url()}, .jmx = beans.url() + "/gateway/jmx/jmx"}});
        QVERIFY(client.get(0, path::queueCounters));
        QCOMPARE(beans.server().requests().back().path(), "/gateway/jmx/jmx");
        QVERIFY(manager.server().requests().empty());
    }

    void trustsOnlyTheGivenCertificate()
    {
        const testing::ScratchFolder folder;
        const auto makeCertificate = [&](const std::string& name, const char* subject) {
            QProcess openssl;
            openssl.setWorkingDirectory(QString::fromStdString(folder.path("")));
            openssl.startCommand(
                QStringLiteral("openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=%1 -addext "
                               "subjectAltName=%2 -keyout key -out %1")
                    .arg(QString::fromStdString(name), QLatin1StringView(subject)));
            openssl.waitForFinished();
            return QByteArray::fromStdString(readTextFile(folder.path("key")).value() +
                                             readTextFile(folder.path(name)).value());
        };
        const MockManager right({}, makeCertificate("right", "IP:127.0.0.1"));
        const MockManager misnamed({}, makeCertificate("misnamed", "DNS:misnamed"));
        const MockManager plain;
        const auto faultWith = [&](const std::string& url, const std::string& authority) {
            ClusterClient client = clientOf({.profile = {.addresses = {url}, .caFile = folder.path(authority)}});
            return faultOf(client);
        };
        QCOMPARE(faultWith(right.url(), "right"), QString());
        QVERIFY(faultWith(right.url(), "misnamed").contains(u"CA file"));
        QVERIFY(faultWith(misnamed.url(), "misnamed").contains(u"is for “misnamed”"));
        QVERIFY(faultWith(plain.url().insert(4, "s"), "right").contains(u"use http://"));
    }

    void followsTheClustersClock()
    {
        MockManager mock;
        mock.spoil("/metrics", {.headers = {{"Date", "Sat, 01 Jan 2000 00:00:00 GMT"}}});
        ClusterClient client = clientOf(mock);
        QVERIFY(std::chrono::abs(client.get(0, path::metrics)->time - 946'684'800s) < 1min);
    }
};

YARNSCOPE_TEST(TestClient)

} // namespace yarnscope

#include "test_client.moc"
