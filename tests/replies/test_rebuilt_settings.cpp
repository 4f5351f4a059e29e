#include "core/config/settings.h"
#include "core/engine/engine.h"
#include "core/formats/configuration/configuration.h"
#include "core/formats/text_file.h"
#include "tests/replies/told.h"
#include "tests/support/registry.h"

#include <QTest>
#include <QTextStream>

namespace yarnscope::testing {

using namespace std::chrono_literals;

class TestRebuiltSettings : public QObject, EventSink {
    Q_OBJECT

    void accept(Millis, const Event& event) override
    {
        if (const auto* rejected = std::get_if<event::ConfigureRejected>(&event)) {
            m_refusal = rejected->error.text.english();
        }
    }

    /// With one node for each partition.
    SchedulerReport runEngine(const Properties& settings, const std::map<std::string, Resource>& totals,
                              HadoopVersion version = HadoopVersion::V3_4_1)
    {
        m_refusal.clear();
        Engine engine({.version = version});
        engine.apply(command::Configure{settings}, *this);
        if (!m_refusal.empty()) {
            return {};
        }
        std::uint32_t nodes = 0;
        for (const auto& [label, total] : totals) {
            if (!label.empty()) {
                engine.apply(command::AddPartition{.name = label}, *this);
            }
            engine.apply(
                command::AddNode{.node = NodeId{nodes++}, .name = "n" + label, .capacity = total, .partition = label},
                *this);
        }
        return engine.report();
    }

    static SchedulerReport::Usage usageIn(const SchedulerReport& report, const std::string& path,
                                          const std::string& label)
    {
        for (const SchedulerReport::Queue& queue : report.queues) {
            const auto usage = std::ranges::find(queue.usage, label, &SchedulerReport::Usage::partition);
            if (queue.path == path && usage != queue.usage.end()) {
                return *usage;
            }
        }
        return {};
    }

    static QByteArray leaf(const QByteArray& name, const QByteArray& share, const QByteArray& more = {})
    {
        return "{'queueName':'" + name + "','userLimit':100," + more +
               "'capacities':{'queueCapacitiesByPartition':[{'partitionName':''," + share + "}]}}";
    }

    static QByteArray root(const QByteArray& queues)
    {
        return "{'type':'capacityScheduler','queueName':'root','queues':{'queue':[" + queues + "]}}";
    }

    static std::map<std::string, Resource> totalsOf(const reply::Scheduler& scheduler)
    {
        std::map<std::string, Resource> totals;
        for (const auto& [label, amounts] : scheduler.queues.front().amounts) {
            if (amounts.maximum && !amounts.maximum->isZero()) {
                totals[label] = Resource::of(amounts.maximum->memoryMiB, amounts.maximum->vcores);
            }
        }
        return totals;
    }

    /// Gives how many figures it compared.
    static int compareShares(const reply::Scheduler& scheduler, const SchedulerReport& report, QStringList& differences)
    {
        int compared = 0;
        const auto compare = [&](const std::string& what, const std::optional<reply::Amount>& hadoop,
                                 const Resource& ours) {
            compared += hadoop ? 1 : 0;
            if (hadoop && Resource::of(hadoop->memoryMiB, hadoop->vcores) != ours) {
                differences << QString::asprintf("%s: %ld,%ld but ours %ld,%ld", what.c_str(), hadoop->memoryMiB,
                                                 hadoop->vcores, ours.memoryMiB(), ours.vcores());
            }
        };
        for (const reply::Queue& queue : scheduler.queues) {
            for (const auto& [label, amounts] : queue.amounts) {
                const SchedulerReport::Usage usage = usageIn(report, queue.path, label);
                compare(queue.path + " guarantee in [" + label + ']', amounts.guaranteed, usage.guaranteed);
                compare(queue.path + " maximum in [" + label + ']', amounts.maximum, usage.maximum);
            }
        }
        return compared;
    }

    /// What the limits depend on, a line for each queue.
    static QStringList describeSettings(const Properties& properties)
    {
        const Settings settings = readSettings(std::make_shared<Properties>(properties), HadoopVersion::V3_4_1).value();
        QStringList lines{QString::asprintf("dominant %d, preemption %d", settings.start.calculator.dominant,
                                            settings.preemption.enabled)};
        for (const auto& [path, queue] : settings.queues) {
            QString line = QString::fromStdString(path);
            QTextStream out(&line);
            out << ' ' << queue->priority << ' ' << queue->maximumAllocation.memoryMiB() << ' ' << queue->labels.size();
            for (const auto& [label, share] : queue->shares) {
                out << ' ' << label.c_str() << ':' << share.capacity << ' ' << share.maximum << ' '
                    << (queue->leaf ? share.masterFraction : 0);
            }
            if (queue->leaf) {
                out << ' ' << queue->userPercent << ' ' << queue->userFactor << ' ' << static_cast<int>(queue->order)
                    << ' ' << queue->maxApplications << ' ' << queue->preemptionDisabled;
            }
            lines << line;
        }
        return lines;
    }

    std::string m_refusal;

private slots:
    void rebuildsHadoop27()
    {
        const Told told = readSaved({replyFixture("hadoop-2.7/scheduler.json"), replyFixture("hadoop-2.7/nodes.xml")});
        QCOMPARE(told.setting("root.queues"), "batch,adhoc");
        QCOMPARE(told.setting("root.batch.queues"), "nightly");
        QCOMPARE(told.setting("root.adhoc.capacity"), "30");
        QCOMPARE(told.setting("root.adhoc.maximum-capacity"), "60");
        QCOMPARE(told.setting("root.adhoc.minimum-user-limit-percent"), "25");
        QCOMPARE(told.setting("root.adhoc.user-limit-factor"), "2");
        QCOMPARE(told.setting("root.adhoc.maximum-applications"), "25");
        QCOMPARE(told.setting("root.adhoc.state"), "STOPPED");
        QCOMPARE(told.setting("root.adhoc.disable_preemption"), "true");
        QCOMPARE(told.setting("yarn.resourcemanager.scheduler.monitor.enable"), "true");
        QCOMPARE(told.setting("root.batch.nightly.maximum-am-resource-percent"), "0.2");
        QCOMPARE(told.setting("root.batch.nightly.maximum-applications"), "");
        QVERIFY(mentions(told.report.assumed, "memory alone") && mentions(told.report.assumed, "locality delays"));

        const SchedulerReport report =
            runEngine(told.settings(), {{"", Resource::of(65536, 20)}}, HadoopVersion::V3_3_6);
        QCOMPARE(m_refusal, "");
        QCOMPARE(usageIn(report, "root.adhoc", "").guaranteed.memoryMiB(), 19660);
    }

    void rebuildsWeightsAmountsAndPolicies()
    {
        const Told weights = readBodies(
            {root(leaf("a", "'capacity':0.0,'weight':3.0,'maxAMLimitPercentage':50.0",
                       "'orderingPolicyInfo':'fair','queuePriority':2,'AMResourceLimit':{'memory':4096,'vCores':4},"
                       "'users':{'user':{'username':'ada','userWeight':0.5}},") +
                  ',' + leaf("b", "'capacity':0.0,'weight':1.0", "'userLimitFactor':-1.0,"))});
        QCOMPARE(weights.setting("root.a.capacity"), "3w");
        QCOMPARE(weights.setting("root.a.maximum-am-resource-percent"), "0.5");
        QCOMPARE(weights.setting("root.a.ordering-policy"), "fair");
        QCOMPARE(weights.setting("root.a.priority"), "2");
        QCOMPARE(weights.setting("root.a.user-settings.ada.weight"), "0.5");
        QCOMPARE(weights.setting("root.b.user-limit-factor"), "-1");
        QVERIFY(weights.setting("resource-calculator").ends_with("DominantResourceCalculator"));

        const Told amounts = readBodies({root(leaf("a", "'capacity':12.5,'maxCapacity':25.0,'configuredMinResource':"
                                                        "{'memory':4096,'vCores':4},'configuredMaxResource':"
                                                        "{'memory':8192,'vCores':9}"))});
        QCOMPARE(amounts.setting("root.a.capacity"), "[memory=4096,vcores=4]");
        QCOMPARE(amounts.setting("root.a.maximum-capacity"), "[memory=8192,vcores=9]");
    }

    void aManagedParentKeepsWhatItHasNotHandedOut()
    {
        const Told told = readBodies({root("{'queueName':'users','capacity':100,'autoCreateChildQueueEnabled':true,"
                                           "'queues':{'queue':" +
                                           leaf("ada", "'capacity':25.0") + "}}")});
        const SchedulerReport report = runEngine(told.settings(), {{"", Resource::of(8192, 8)}});
        QCOMPARE(m_refusal, "");
        QCOMPARE(usageIn(report, "root.users.ada", "").guaranteed.memoryMiB(), 2048);
        QVERIFY(mentions(told.report.assumed, "_unassigned"));
    }

    void statedSettingsWinAndSecretsStayOut()
    {
        const Told told = readBodies(
            {root(leaf("a", "'capacity':100.0")),
             "{'properties':[{'key':'yarn.scheduler.minimum-allocation-mb','value':'512','resource':'yarn-site.xml'},"
             "{'key':'ssl.server.keystore.password','value':'secret','resource':'ssl-server.xml'}]}",
             "{'property':[{'name':'yarn.scheduler.capacity.root.queues','value':'a'},"
             "{'name':'yarn.scheduler.capacity.root.a.capacity','value':'7w'}]}"});
        QCOMPARE(told.settings().size(), 3);
        QCOMPARE(told.setting("yarn.scheduler.minimum-allocation-mb"), "512");
        QCOMPARE(told.setting("root.a.capacity"), "7w");
        QVERIFY(!mentions(told.report.assumed, "locality delays"));
    }

    void guessesTheAllocationRangeFromContainers()
    {
        const Told told = readBodies({root(leaf("a", "'capacity':100.0")),
                                      "{'container':[{'containerId':'container_1_1_01_000001','allocatedMB':1536},"
                                      "{'containerId':'container_1_1_01_000002','allocatedMB':20480}]}"});
        QCOMPARE(told.setting("yarn.scheduler.minimum-allocation-mb"), "512");
        QCOMPARE(told.setting("yarn.scheduler.maximum-allocation-mb"), "20480");
    }

    void agreesWithTheFilesOfTheCaptures()
    {
        const QStringList files = sharedFiles(QStringLiteral("hadoop/captures"), {QStringLiteral("scheduler.json*")});
        if (files.isEmpty()) {
            QSKIP("../shared/hadoop/captures is not there.");
        }
        for (const QString& file : files) {
            const std::string run = file.section(u'/', 0, -3).toStdString();
            std::vector<ConfigurationText> texts;
            for (const std::string& name : {run + "/conf/yarn-site.xml", run + "/conf/capacity-scheduler.xml"}) {
                texts.push_back({.file = name, .text = readTextFile(name).value()});
            }
            QCOMPARE(describeSettings(readSaved({file.toStdString()}).settings()),
                     describeSettings(readConfiguration(texts).value().properties));
        }
    }

    void givesHadoopsOwnFigures()
    {
        const QStringList files =
            sharedFiles({}, {QStringLiteral("scheduler.json*"), QStringLiteral("scheduler-[23cd]*")});
        if (files.isEmpty()) {
            QSKIP("../shared is not there.");
        }
        int replies = 0;
        int compared = 0;
        QStringList differences;
        for (const QString& file : files) {
            const auto reply = reply::parseReply(readTextFile(file.toStdString()).value_or(""), {});
            if (!reply || !reply->scheduler) {
                continue;
            }
            const HadoopVersion older = file.contains(u"3.3.6") ? HadoopVersion::V3_3_6 : HadoopVersion::V3_4_1;
            const HadoopVersion version = file.contains(u"3.5") ? HadoopVersion::V3_5_0 : older;
            const SchedulerReport report =
                runEngine(readSaved({file.toStdString()}).settings(), totalsOf(*reply->scheduler), version);
            QStringList own{QString::fromStdString(m_refusal)};
            if (m_refusal.empty()) {
                own.clear();
                compared += compareShares(*reply->scheduler, report, own);
            }
            ++replies;
            // Neither shows in a reply: the queue mode of a cluster without nodes, and the order in which queues were
            // made, which decides who gets a vcore that is left over.
            const int unknowable = file.contains(u"absolute-empty-cluster") ? 6 : 0;
            if (own.size() != (file.contains(u"weights-auto-created") ? 3 : unknowable)) {
                qInfo("%s\n%s", qPrintable(file), qPrintable(own.join(u'\n')));
                differences << file;
            }
        }
        qInfo("%d figures in %d replies", compared, replies);
        QVERIFY(differences.isEmpty());
    }
};

YARNSCOPE_TEST(TestRebuiltSettings)

} // namespace yarnscope::testing

#include "test_rebuilt_settings.moc"
