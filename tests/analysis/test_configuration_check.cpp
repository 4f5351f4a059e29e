#include "core/analysis/configuration_check.h"
#include "core/model/text.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {
namespace {

/// Two queues that raise no finding, and then `more`, a line each. A leading "." stands for the scheduler's prefix,
/// and "-" drops the keys that hold what follows it.
ConfigurationCheck checkWith(const std::string& more)
{
    const std::string base = ".root.queues=prod,dev\n.root.prod.capacity=75\n.root.dev.capacity=25\n"
                             ".root.dev.maximum-capacity=50\n.user-limit-factor=2\n"
                             ".resource-calculator=org.apache.hadoop.yarn.util.resource.DominantResourceCalculator\n"
                             "yarn.resourcemanager.scheduler.monitor.enable=true\n";
    Properties properties;
    int number = 0;
    for (const std::string& line : splitList(base + more, '\n')) {
        if (line.starts_with('-')) {
            std::erase_if(properties,
                          [&](const auto& entry) { return entry.first.find(line.substr(1)) != std::string::npos; });
            continue;
        }
        const std::size_t equals = line.find('=');
        const std::string key = (line.starts_with('.') ? "yarn.scheduler.capacity" : "") + line.substr(0, equals);
        properties[key] = {line.substr(equals + 1), {"file", ++number}};
    }
    return checkConfiguration(properties, HadoopVersion::V3_4_1, {10, Resource::of(40960, 40)});
}

const CheckedQueue& checkedQueue(const ConfigurationCheck& check, const std::string& path)
{
    return check.queues.at(std::ranges::find(check.queues, path, &CheckedQueue::path) - check.queues.begin());
}

} // namespace

class TestConfigurationCheck : public QObject {
    Q_OBJECT

private slots:
    void givesSharesInRealUnits()
    {
        const ConfigurationCheck check = checkWith("");
        QVERIFY(check.findings.empty());
        const CheckedQueue& dev = checkedQueue(check, "root.dev");
        QVERIFY(dev.guaranteed == Resource::of(102400, 100));
        QVERIFY(dev.maximum == Resource::of(204800, 200));
        QCOMPARE(dev.maxApplications, 2500);
    }

    void tracesEachValueToItsOrigin()
    {
        const ConfigurationCheck check = checkWith(".root.disable_preemption=true");
        const auto traced = [&](const char* name) {
            const auto& settings = checkedQueue(check, "root.dev").settings;
            const auto& found =
                settings.at(std::ranges::find(settings, name, &EffectiveSetting::name) - settings.begin());
            return std::tuple(found.value, found.source, found.origin.line);
        };
        QVERIFY(traced("capacity") == std::tuple("25", SettingSource::Set, 3));
        QVERIFY(traced("user-limit-factor") == std::tuple("2", SettingSource::Inherited, 5));
        QVERIFY(traced("disable_preemption") == std::tuple("true", SettingSource::Inherited, 8));
        QVERIFY(traced("maximum-am-resource-percent") == std::tuple("0.1", SettingSource::Default, 0));
    }

    void eachValueComesToAnAmount()
    {
        const ConfigurationCheck check =
            checkWith(".root.dev.user-limit-factor=1.5\n.root.dev.default-application-priority=3");
        const auto setting = [&](const char* name) {
            const auto& settings = checkedQueue(check, "root.dev").settings;
            return settings.at(std::ranges::find(settings, name, &EffectiveSetting::name) - settings.begin());
        };
        QVERIFY(std::get<Resource>(setting("maximum-capacity").amount) == Resource::of(204800, 200));
        QVERIFY(std::get<Resource>(setting("user-limit-factor").amount) == Resource::of(153600, 150));
        QCOMPARE(setting("default-application-priority").origin.line, 9);
    }

    void labelledNodesHaveSharesAndTrapsOfTheirOwn()
    {
        Properties properties;
        for (const auto& [key, value] : {std::pair("queues", "a"),
                                         {"a.capacity", "100"},
                                         {"a.maximum-capacity", "100"},
                                         {"accessible-node-labels.gpu.capacity", "100"},
                                         {"a.accessible-node-labels.gpu.capacity", "100"}}) {
            properties[std::string("yarn.scheduler.capacity.root.") + key] = {value, {"file", 1}};
        }
        const CheckedCluster cluster{{{"", true, Resource::of(1536, 8)}, {"gpu", false, Resource::of(9216, 8)}},
                                     Resource::of(9216, 8)};
        const ConfigurationCheck check = checkConfiguration(properties, HadoopVersion::V3_4_1, cluster, {});
        const auto& settings = checkedQueue(check, "root.a").settings;
        const auto share = std::ranges::find(settings, "accessible-node-labels.gpu.capacity", &EffectiveSetting::name);
        QCOMPARE(std::get<Resource>(share->amount).memoryMiB(), 9216);
        QCOMPARE(std::ranges::count(check.findings, "shared-label", &Finding::code), 1);
        QCOMPARE(std::ranges::count(check.findings, "no-room-for-tasks", &Finding::code), 1);
    }

    void namesTheSlipBehindARefusal()
    {
        const ConfigurationCheck check =
            checkWith(".root.queues=prod,dev,qa\n.root.dev.capacity=15\n.root.qa.capcity=10");
        QVERIFY(!check.isAccepted());
        QCOMPARE(check.findings.size(), 2U);
        QVERIFY(check.findings[0].code == "refused");
        QVERIFY(check.findings[0].notice.text.english().find("add up to 90") != std::string::npos);
        QVERIFY(check.findings[1].code == "misspelt-key");
        QCOMPARE(check.findings[1].notice.origin.line, 10);
    }

    void assumesTheSampleQueue()
    {
        const auto check = checkConfiguration({}, HadoopVersion::V3_4_1, {2, Resource::of(65536, 8)});
        QCOMPARE(checkedQueue(check, "root.default").guaranteed.memoryMiB(), 131072);
        QCOMPARE(std::ranges::count(check.findings, "no-queues", &Finding::code), 1);
    }

    void leavesUnusualButRightKeysAlone()
    {
        const auto check = checkWith(".root.dev.queues=maximum,capacity\n.root.dev.maximum.capacity=50\n"
                                     ".root.dev.capacity.capacity=50\n.user.ann.max-parallel-apps=3\n"
                                     ".root.prod.user-settings.ann.weight=0.5\nyarn.nodemanager.resource.pcores=1");
        QVERIFY2(check.findings.empty(), check.findings.empty() ? "" : check.findings[0].key.c_str());
    }

    void findsExactlyTheOneFault_data()
    {
        QTest::addColumn<std::string>("more");
        QTest::addColumn<std::string>("code");
        QTest::addColumn<std::string>("words");
        const auto row = [](const std::string& more, const std::string& code, const std::string& words) {
            QTest::newRow(more.c_str()) << more << code << words;
        };
        row(".root.prod.maximun-capacity=80", "misspelt-key", "root.prod.maximum-capacity meant");
        row(".root.prod.disable-preemption=true", "misspelt-key", "root.prod.disable_preemption meant");
        row(".node-localty-delay=1", "misspelt-key", "node-locality-delay meant");
        row("yarn.schedular.minimum-allocation-mb=1", "misspelt-key", "yarn.scheduler.minimum-allocation-mb meant");
        row(".prod.state=STOPPED", "orphan-key", "capacity.root.prod.state meant");
        row(".root.Dev.state=STOPPED", "orphan-key", "capacity.root.dev.state meant");
        row(".root.dev.etl.capacity=100", "orphan-key", "root.dev.queues does not list etl");
        row(".root.a.b.capacity=100", "orphan-key", "no queue root.a.b.");
        row(".root.prod.maximum-capacity=-1", "maximum-minus-one", "means 100");
        row(".maximum-am-resource-percent=10", "masters-can-fill", "At 10");
        row(".root.dev.maximum-am-resource-percent=0.001", "master-limit", "one application at a time");
        row(".root.dev.user-limit-factor=1", "user-limit", "root.dev");
        row(".root.user-limit-factor=5", "only-for-leaves", "parent queue");
        row(".root.dev.accessible-node-labels=gpu", "label-without-capacity", "gpu");
        row(".root.dev.disable_preemption=yes", "not-a-boolean", "yes");
        row(".root.dev.capacity=0\n.root.prod.capacity=100", "no-guarantee", "root.dev");
        row(".resource-calculator=org.apache.hadoop.yarn.util.resource.DefaultResourceCalculator", "memory-only", "");
        row("yarn.scheduler.maximum-allocation-mb=65536", "larger-than-node", "40960");
        row("yarn.resourcemanager.scheduler.monitor.enable=false", "preemption-off", "lent");
        row("yarn.resourcemanager.monitor.capacity.preemption.observe_only=true", "observe-only", "nothing is ever");
        row("yarn.resourcemanager.scheduler.class=a.FairScheduler", "other-scheduler", "ignores these queues");
        row("yarn.scheduler.minimum-allocation-mb=4096", "rounded-up", "multiple of 4096");
        row(".root.dev.disable_preemption=true", "keeps-what-it-borrows", "root.dev");
        row(".root.dev.capacity=0.2\n.root.prod.capacity=99.8\n.maximum-am-resource-percent=0.9\n"
            "yarn.scheduler.minimum-allocation-mb=128",
            "no-whole-vcore", "root.dev");
        row(".root.queues=prod\n.root.prod.capacity=100\n-.root.dev", "first-takes-all", "root.prod");
        row(".root.prod.ordering-policy=fair\nyarn.resourcemanager.monitor.capacity.preemption.intra-queue-preemption."
            "enabled=true",
            "nothing-to-preempt-for", "root.dev");
        row(".root.dev.maximum-application-lifetime=60", "not-modelled", "lifetime");
    }

    void findsExactlyTheOneFault()
    {
        QFETCH(std::string, more);
        QFETCH(std::string, code);
        QFETCH(std::string, words);
        const std::vector<Finding> findings = checkWith(more).findings;
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(std::string(findings[0].code), code);
        const std::string said = findings[0].notice.text.english();
        QVERIFY2(said.find(words) != std::string::npos, said.c_str());
    }
};

YARNSCOPE_TEST(TestConfigurationCheck)

} // namespace yarnscope

#include "test_configuration_check.moc"
