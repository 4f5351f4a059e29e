#include "core/config/settings.h"
#include "core/config/settings_summary.h"
#include "tests/engine/engine_fixture.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

class TestSettings : public QObject {
    Q_OBJECT

    static Result<SettingsSummary> summaryOf(const QString& more, HadoopVersion version = HadoopVersion::V3_4_1)
    {
        return summarizeSettings(
            testing::propertiesOf("root.queues=a,b root.a.capacity=50 root.b.capacity=50 " + more.toStdString()),
            version);
    }

    static QStringList notModelled(const QString& more, HadoopVersion version = HadoopVersion::V3_4_1)
    {
        const SettingsSummary summary = summaryOf(more, version).value();
        QStringList keys;
        for (const Notice& notice : summary.notModelled) {
            keys << QString::fromStdString(notice.text.arguments.front())
                        .remove(QStringLiteral("yarn.scheduler.capacity."));
        }
        return keys;
    }

private slots:
    void refusalNamesKeyLineAndCause_data()
    {
        QTest::addColumn<QString>("more");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* more, int line, const char* text) {
            QTest::newRow(name) << QString::fromUtf8(more) << line << QString::fromUtf8(text);
        };
        row("sum", "root.a.queues=x root.a.x.capacity=90", 4,
            "root.a.queues: the capacities of these queues add up to 90, not 100.");
        row("a key that is missing", "root.queues=a,b,c root.c.queues=x root.c.x.capacity=100", 4,
            "root.c.capacity is 0 or not set");
        row("not a number", "root.a.user-limit-factor=lots", 4, "root.a.user-limit-factor: \"lots\" is not a number.");
        row("user's text stays text", "root.a.priority=%1%2", 4, "root.a.priority: \"%1%2\" is not a whole number");
        row("state", "root.a.priority=1 root.a.state=PAUSED", 5,
            "root.a.state: \"PAUSED\" is neither RUNNING nor STOPPED.");
        row("mapping", "queue-mappings=u:bob:missing", 4, "queue-mappings: the target \"missing\" is not a leaf queue");
        row("further type", "yarn.resource-types=gpu", 4, "yarn.resource-types: further resource types need");
        row("too many types", "yarn.resource-types=a,b,c,d,e", 4, "yarn.resource-types: at most 4 types");
    }

    void refusalNamesKeyLineAndCause()
    {
        QFETCH(QString, more);
        QFETCH(QString, text);
        const auto summary = summaryOf(more);
        QVERIFY(!summary);
        QCOMPARE(summary.error().origin.file, "site.xml");
        QTEST(summary.error().origin.line, "line");
        QVERIFY2(QString::fromStdString(summary.error().text.english()).contains(text),
                 summary.error().text.english().c_str());
    }

    void deepNestingIsRefused()
    {
        std::string settings;
        std::string path = "root";
        for (std::size_t level = 0; level <= maxQueueDepth; ++level) {
            settings.append(path).append(".queues=q ");
            path += ".q";
            settings.append(path).append(".capacity=100 ");
        }
        const auto summary = summarizeSettings(testing::propertiesOf(settings), HadoopVersion::V3_4_1);
        QVERIFY(!summary);
        QVERIFY(summary.error().text.english().ends_with("nested 100 deep, are supported."));
    }

    void weightsNeedANewerHadoop()
    {
        const QString weights = QStringLiteral("root.a.queues=x root.a.x.capacity=2w");
        QVERIFY(summaryOf(weights));
        QVERIFY(
            summaryOf(weights, HadoopVersion::V3_3_6).error().text.english().ends_with("need Hadoop 3.4 or later."));
    }

    void settingsWithoutEffectAreListed()
    {
        QCOMPARE(
            notModelled(QStringLiteral("root.a.capcity=3 schedule-asynchronously.enable=true queue-mappings=g:staff:a "
                                       "root.b.maximum-application-lifetime=60")),
            QStringLiteral(
                "queue-mappings root.a.capcity root.b.maximum-application-lifetime schedule-asynchronously.enable")
                .split(u' '));
    }

    void settingsThatAreFollowedAreNotListed()
    {
        QCOMPARE(
            notModelled(QStringLiteral("schedule-asynchronously.enable=false root.b.maximum-application-lifetime=-1 "
                                       "root.a.acl_submit_applications=* yarn.resourcemanager.hostname=rm1")),
            QStringList());
    }

    void aDefaultThatIsNotModelledIsListed()
    {
        QCOMPARE(notModelled({}, HadoopVersion::V3_5_0), QStringList{QStringLiteral("schedule-asynchronously.enable")});
    }

    void stoppedAndEmptyLeavesAreUnusable()
    {
        const auto summary = summaryOf(QStringLiteral("root.a.state=STOPPED root.b.queues=y,x root.b.x.capacity=100"));
        std::string seen;
        for (const SettingsSummary::Leaf& leaf : summary.value().leaves) {
            seen += leaf.path + (leaf.usable ? "+ " : "- ");
        }
        QCOMPARE(seen, "root.a- root.b.y- root.b.x+ ");
    }

    void otherVersionsUseTheNearest()
    {
        QVERIFY(nearestHadoopVersion("2.7.3") == HadoopVersion::V3_3_6);
        QVERIFY(nearestHadoopVersion("3.1.1.7.1.7.0-551") == HadoopVersion::V3_3_6);
        QVERIFY(nearestHadoopVersion("3.4") == HadoopVersion::V3_4_1);
        QVERIFY(nearestHadoopVersion("3.10.0") == HadoopVersion::V3_5_0);
        QVERIFY(!nearestHadoopVersion("latest"));
    }
};

YARNSCOPE_TEST(TestSettings)

} // namespace yarnscope

#include "test_settings.moc"
