#include "core/recording/reader.h"
#include "core/recording/recorder.h"
#include "core/recording/sharing/excerpt.h"
#include "core/recording/sharing/pseudonyms.h"
#include "core/recording/storage/bytes.h"
#include "core/recording/storage/compression.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

namespace yarnscope {

class TestAnonymising : public QObject {
    Q_OBJECT

    testing::ScratchFolder m_folder;

    /// Every name in it holds "zq", which nothing else in a recording does.
    static void recordWithSecrets(const std::string& path)
    {
        const std::string key = "yarn.scheduler.capacity.";
        const Origin file{"/home/zqowner/capacity-scheduler.xml", 3};
        const Properties settings{{key + "root.queues", {"zqsales", file}},
                                  {key + "root.zqsales.capacity", {"100", file}},
                                  {key + "root.zqsales.accessible-node-labels", {"zqgpu", file}},
                                  {key + "root.zqsales.accessible-node-labels.zqgpu.capacity", {"100", file}},
                                  {key + "root.zqsales.user-settings.zqmia.zqlee.weight", {"2", file}},
                                  {key + "root.zqsales.acl_submit_applications", {"zqmia,zqbob zqadmins", file}},
                                  {key + "root.zqorphan.capacity", {"5", file}},
                                  {key + "queue-mappings", {"u:zqmia:zqsales", file}},
                                  {"yarn.resourcemanager.scheduler.address", {"zqmaster:8030", file}},
                                  {"fs.defaultFS", {"hdfs://zqlake", file}}};
        const auto recorder = Recorder::create(path, {.info = {.title = "zqtitle",
                                                               .description = "zqdescription",
                                                               .provenance = Provenance::Observed,
                                                               .arguments = {{"file", "zqinput.log"}}},
                                                      .sources = {{"zqsource.xml", "zqcontent"}}})
                                  .value();
        const ApplicationId job{1, 1};
        const ContainerId task{job, 1, 0, 1};
        const std::string text = "ZQMIA's zqpayroll run in root.zqsales died on zqbox7, see http://zqproxy.example/x "
                                 "and /data/zqtable. Later zqlate came.";
        const std::vector<Event> events{
            event::SourceAdded{"/var/log/zqrm.log"},
            event::ManagerDescribed{"3.3.6-zqvendor"},
            event::Configured{std::make_shared<const Properties>(settings)},
            event::PartitionAdded{PartitionId{1}, "zqgpu"},
            event::QueueAdded{rootQueue, "root"},
            event::QueueAdded{QueueId{1}, "root.zqsales", rootQueue},
            event::NodeAdded{NodeId{0}, "zqbox7.zqcorp.example:8041", "/zqhall", Resource::of(8192, 8)},
            event::NodeDescribed{NodeId{0}, NodeHealth::Healthy, text},
            event::Accepted{job, QueueId{1}, 0, "zqmia", "zqpayroll run"},
            event::ApplicationDescribed{job, "zqmia", "zqpayroll run", 0, Rare(ApplicationReport{"SPARK", text})},
            event::RequestsSampled{job, Rare(std::vector<OutstandingRequest>{
                                            {.count = 1, .hosts = {{"zqother", 1}}, .racks = {{"/zqfar", 1}}}})},
            event::Allocated{{task, NodeId{0}, QueueId{1}, defaultPartition, Resource::of(1024, 1)}},
            event::ContainerDescribed{task, 0, true, Rare(ContainerReport{.diagnostics = text})},
            event::SightChanged{{.gap = "zqgateway.zqcorp.example refused"}},
            event::Rejected{
                {1, 2},
                Refusal::UnknownQueue,
                "zqtypo",
                "zqlate",
                "zqsecond",
                Rare(ApplicationReport{.diagnostics = "submitted by user zqlate to unknown queue: zqtypo"})},
            event::Completed{task},
        };
        Millis time{};
        for (const Event& event : events) {
            recorder->accept(time += Millis(1000), event);
        }
        recorder->setReport({.found = {{file, phrase("Test", "%1").arg("zqfound")}}});
        QVERIFY(recorder->finish(time));
    }

    /// The file's bytes, and what its compressed parts hold.
    static QByteArray allBytesOf(const std::string& path)
    {
        QFile file(QString::fromStdString(path));
        QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const Database database(path, Database::Access::Read);
        Statement columns = database.prepare(
            "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'");
        for (columns.with(); columns.next();) {
            const auto table = columns.take<std::string>();
            const auto column = columns.take<std::string>();
            Statement blobs = database.prepare(QStringLiteral("SELECT [%1] FROM %2 WHERE typeof([%1]) = 'blob'")
                                                   .arg(QString::fromStdString(column), QString::fromStdString(table))
                                                   .toStdString());
            for (blobs.with(); blobs.next();) {
                const auto blob = blobs.take<std::string>();
                bytes += QByteArray::fromStdString(guarded(path, [&] { return decompressed(blob); }).value_or(blob));
            }
        }
        return bytes.toLower();
    }

    /// Compressed bytes hold any two letters now and then, but not followed by three more.
    static QStringList secretsIn(const std::string& path)
    {
        QStringList found;
        for (const auto& match :
             QRegularExpression(QStringLiteral("zq[a-z]{3}")).globalMatch(QString::fromLatin1(allBytesOf(path)))) {
            found += match.captured();
        }
        return found;
    }

private slots:
    void noOriginalNameSurvivesInTheBytes_data()
    {
        QTest::addColumn<int>("fromMs");
        QTest::newRow("whole") << 1000;
        QTest::newRow("from mid-life") << 14'500;
    }

    void noOriginalNameSurvivesInTheBytes()
    {
        QFETCH(int, fromMs);
        const std::string original = m_folder.path("original.yarnscope");
        const std::string copy = m_folder.path("copy.yarnscope");
        recordWithSecrets(original);
        Reader reader(original);
        const TimeRange range{Millis(fromMs), reader.recorded().end};
        writeExcerpt(reader, {.range = range}, copy);
        // A requested host is kept only in compressed parts, so this shows that the search reaches them.
        QVERIFY(secretsIn(copy).contains(u"zqoth"));

        writeExcerpt(reader, {.range = range, .anonymous = true}, copy);
        QCOMPARE(secretsIn(copy), QStringList());
        const Reader anonymous(copy);
        QVERIFY(anonymous.recorded() == range);
        const ApplicationRecord& job = *anonymous.applications().at(0);
        QCOMPARE(job.queuePath, "root.queue-1");
        QVERIFY2(job.report->diagnostics.starts_with(job.user + "'s " + job.name + " in root.queue-1 died on host-1,"),
                 job.report->diagnostics.c_str());
        QCOMPARE(anonymous.head().nodes.at(0).name, "host-1:8041");
        QCOMPARE(anonymous.settings(1).at("yarn.scheduler.capacity.root.queue-1.capacity").value, "100");
    }

    void aQueueThatIsListedTwiceIsRenamedOnce()
    {
        Properties properties;
        std::string path = "yarn.scheduler.capacity.root";
        for (int depth = 0; depth < 60; ++depth, path += ".a") {
            properties[path + ".queues"] = {"a,a"};
        }
        const Properties renamed = Pseudonyms().inSettings(properties);
        QCOMPARE(renamed.size(), properties.size());
        QCOMPARE(renamed.at("yarn.scheduler.capacity.root.queue-1.queues").value, "queue-1,queue-1");
    }

    void aShortNameIsReplacedOnlyAsAWord()
    {
        Pseudonyms names;
        QCOMPARE(names.of(Pseudonyms::Kind::Queue, "ml"), "queue-1");
        QCOMPARE(names.inText("HTML of ml_2: 1.5 GB on 10.1.2.3."), "HTML of queue-1_2: 1.5 GB on name-1.");
    }
};

YARNSCOPE_TEST(TestAnonymising)

} // namespace yarnscope

#include "test_anonymising.moc"
