#include "core/cluster/connection/saved_clusters.h"
#include "core/formats/text_file.h"
#include "core/recording/reader.h"
#include "core/session/live/live_status.h"
#include "tests/mock/mock_manager.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/common/banner.h"

#include <QDateTime>
#include <QLineEdit>

namespace yarnscope {

using testing::MockCluster;
using testing::MockManager;
using testing::patience;
using testing::WindowDriver;

class TestConnecting : public QObject {
    Q_OBJECT

    static QString named(const char* name) { return QString::fromUtf8(name); }

    static void connectTo(WindowDriver& user, const std::string& url)
    {
        user.click(named("Connect…"));
        user.type(named("Addresses"), QString::fromStdString(url));
        user.click(named("More settings"));
        user.type(named("Poll every"), named("200ms"));
        user.type(named("Request budget"), named("1000"));
        user.click(named("Connect"));
        QTRY_COMPARE_WITH_TIMEOUT(user.text(named("mode")), named("Live"), patience);
    }

private slots:
    void watchesThroughAFault()
    {
        MockManager mock;
        WindowDriver user;
        connectTo(user, mock.url());
        QTRY_VERIFY_WITH_TIMEOUT(user.row(named("Applications"), named("job")).isValid(), patience);
        QVERIFY(user.text(named("pollingCost")).contains(u"requests/s"));

        mock.server().setListening(false);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<Banner>(named("fault")), patience);
        QVERIFY(user.find<Banner>(named("fault"))->messages().first().contains(u"refused"));
        QCOMPARE(user.text(named("mode")), named("Not seen"));
        mock.server().setListening(true);
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<Banner>(named("fault")), patience);
        QCOMPARE(user.text(named("mode")), named("Live"));

        const Millis seen = user.session().status().live->lastSeen;
        QTRY_VERIFY_WITH_TIMEOUT(user.state().playhead() > seen, patience);
        const std::string copy = user.folder().path("copy.yarnscope");
        user.session().saveAs(copy);
        QTRY_COMPARE_WITH_TIMEOUT(user.session().status().path, copy, patience);
        QCOMPARE(Reader(copy).gaps().size(), 1U);
    }

    void aWatchWithRarePollsIsUnsavedAgainAfterASave()
    {
        const MockCluster cluster;
        // The cluster's clock leaps two minutes with each reply.
        const testing::MockServer server(
            [&cluster, clock = QDateTime::currentDateTimeUtc()](const testing::MockRequest& request) mutable {
                testing::MockReply reply = cluster.answer(request);
                clock = clock.addSecs(120);
                reply.headers["Date"] = QLocale::c().toString(clock, u"ddd, dd MMM yyyy HH:mm:ss 'GMT'").toUtf8();
                return reply;
            });
        WindowDriver user;
        connectTo(user, server.url());
        QTRY_VERIFY_WITH_TIMEOUT(user.window().isWindowModified(), patience);
        const std::string copy = user.folder().path("copy.yarnscope");
        user.session().saveAs(copy);
        QTRY_COMPARE_WITH_TIMEOUT(user.session().status().path, copy, patience);
        QTRY_VERIFY_WITH_TIMEOUT(user.window().isWindowModified(), patience);
    }

    void pauseHoldsTheViewWhileRecordingGoesOn()
    {
        const MockManager mock;
        WindowDriver user;
        connectTo(user, mock.url());
        QTRY_VERIFY_WITH_TIMEOUT(user.session().frame(), patience);
        user.click(named("Pause"));
        const Millis held = user.state().playhead();
        QTRY_VERIFY_WITH_TIMEOUT(user.state().extent().end > held, patience);
        QCOMPARE(user.state().playhead(), held);
        user.click(named("Back to live"));
        QVERIFY(user.state().playhead() > held);
    }

    void fillsTestsAndSavesButNeverThePassword()
    {
        const MockManager mock(MockCluster{.interfere = [](const testing::MockRequest& request) {
            const testing::MockReply challenge{.status = 401, .headers = {{"WWW-Authenticate", "Basic"}}};
            return request.headers.contains("authorization") ? std::nullopt : std::optional(challenge);
        }});
        WindowDriver user;
        const std::string site =
            user.folder().write("site", "yarn.resourcemanager.cluster-id=lab\nyarn.resourcemanager.webapp.address=" +
                                            QByteArray::fromStdString(mock.url().substr(7)) + '\n');
        user.click(named("Connect…"));
        user.click(named("Choose: Configuration files"));
        user.chooseFile(site);
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QLineEdit>(named("Addresses"))->text().toStdString(), mock.url(), patience);
        user.type(named("User"), named("ana"));
        user.type(named("Password"), named("hunter2"));
        user.click(named("Test"));
        QTRY_COMPARE_WITH_TIMEOUT(user.text(named("testSummary")), named("The cluster can be watched"), patience);
        QCOMPARE(user.text(named("sign-in")), named("As “ana”, with a password."));
        user.click(named("Connect"));
        QTRY_COMPARE_WITH_TIMEOUT(user.session().status().title, "lab", patience);
        const std::string file = user.folder().path("clusters.json");
        QCOMPARE(readSavedClusters(file)->at(0).user, "ana");
        QVERIFY(readTextFile(file)->find("hunter2") == std::string::npos);

        user.session().close();
        user.click(named("lab"));
        QTRY_VERIFY_WITH_TIMEOUT(user.text(named("sign-in")).contains(u"wants a user and a password"), patience);
    }
};

YARNSCOPE_TEST(TestConnecting)

} // namespace yarnscope

#include "test_connecting.moc"
