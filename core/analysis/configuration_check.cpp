#include "core/analysis/configuration_check.h"

#include "core/analysis/stray_keys.h"
#include "core/analysis/traps.h"
#include "core/config/property_reader.h"
#include "core/config/scheduler_choice.h"
#include "core/engine/engine.h"
#include "core/model/no_events.h"

namespace yarnscope {
namespace {

/// Site files and exports hold only what differs from the capacity-scheduler.xml that Hadoop ships.
void assumeShippedQueue(Properties& properties, std::vector<Finding>& findings)
{
    const std::string key = capacityKey("root.queues");
    if (properties.try_emplace(key, Property{"default"}).second) {
        properties.try_emplace(capacityKey("root.default.capacity"), Property{"100"});
        findings.push_back(findingAbout(properties, key, Severity::Note, "no-queues",
                                        phrase("Check", "%1 is not set, so Hadoop's one sample queue is assumed.")));
    }
}

Resource scaledAmount(Resource amount, double factor)
{
    for (std::int64_t& each : amount.amounts) {
        each = static_cast<std::int64_t>(std::clamp(static_cast<double>(each) * factor, 0.0, 1e18));
    }
    return amount;
}

void setAmount(std::vector<EffectiveSetting>& settings, std::string_view name, const Resource& amount)
{
    if (const auto found = std::ranges::find(settings, name, &EffectiveSetting::name); found != settings.end()) {
        found->amount = amount;
    }
}

void addQueueAmounts(CheckedQueue& checked, const SchedulerReport::Queue& queue, const QueueSettings& settings)
{
    for (const SchedulerReport::Usage& usage : queue.usage) {
        const std::string prefix = usage.partition.empty() ? "" : "accessible-node-labels." + usage.partition + '.';
        setAmount(checked.settings, prefix + "capacity", usage.guaranteed);
        setAmount(checked.settings, prefix + "maximum-capacity", usage.maximum);
    }
    setAmount(checked.settings, "maximum-am-resource-percent", checked.masterLimit);
    const Resource ceiling = scaledAmount(checked.guaranteed, settings.userFactor);
    checked.userCeiling = settings.userFactor < 0 ? checked.maximum : minPerType(checked.maximum, ceiling);
    setAmount(checked.settings, "user-limit-factor", checked.userCeiling);
    setAmount(checked.settings, "minimum-user-limit-percent",
              scaledAmount(checked.guaranteed, settings.userPercent / 100));
}

std::vector<CheckedQueue> queuesOnIdleCluster(const Settings& settings, HadoopVersion version,
                                              const CheckedCluster& cluster)
{
    Engine engine({.version = version});
    NoEvents events;
    engine.apply(command::Configure{*settings.properties}, events);
    // Shares follow from a partition's total alone, so one node can stand for all.
    std::uint32_t nodes = 0;
    for (const CheckedPartition& partition : cluster.partitions) {
        if (!partition.name.empty()) {
            engine.apply(command::AddPartition{partition.name, partition.exclusive}, events);
        }
        if (!partition.total.isZero()) {
            engine.apply(command::AddNode{.node = NodeId{nodes++},
                                          .name = "all-" + partition.name,
                                          .rackName = "/all",
                                          .capacity = partition.total,
                                          .partition = partition.name},
                         events);
        }
    }
    std::vector<CheckedQueue> queues;
    for (const SchedulerReport::Queue& queue : engine.report().queues) {
        const SchedulerReport::Usage& usage = queue.usage.front();
        queues.push_back({.path = queue.path,
                          .leaf = queue.leaf,
                          .guaranteed = usage.guaranteed,
                          .maximum = usage.maximum,
                          .masterLimit = usage.masterLimit,
                          .maxApplications = queue.maxApplications,
                          .settings = effectiveQueueSettings(settings, *settings.queues.at(queue.path))});
        addQueueAmounts(queues.back(), queue, *settings.queues.at(queue.path));
    }
    return queues;
}

/// Lists the scheduler's other properties that are set, each under its queue or else under the cluster.
void addFurtherSettings(const Properties& properties, ConfigurationCheck& check)
{
    std::set<std::string, std::less<>> listed;
    std::map<std::string, std::vector<EffectiveSetting>*, std::less<>> owners;
    // One that was assumed counts as a default, which names no key.
    const auto note = [&listed](const std::vector<EffectiveSetting>& settings, const std::string& prefix) {
        for (const EffectiveSetting& setting : settings) {
            listed.insert({setting.key, prefix + setting.name});
        }
    };
    note(check.settings, "");
    for (CheckedQueue& queue : check.queues) {
        note(queue.settings, capacityKey(queue.path) + '.');
        listed.insert(capacityKey(queue.path, "queues"));
        owners.emplace(capacityKey(queue.path), &queue.settings);
    }
    for (const Finding& finding : check.findings) {
        if (finding.code == "misspelt-key" || finding.code == "orphan-key") {
            listed.insert(finding.key);
        }
    }
    for (const auto& [key, property] : properties) {
        if (listed.contains(key) ||
            !(key.starts_with("yarn.scheduler.capacity.") || key.starts_with(preemptionPrefix))) {
            continue;
        }
        std::string_view prefix = key;
        while (!prefix.empty() && (prefix == key || !owners.contains(prefix))) {
            prefix = prefix.substr(0, prefix.find('.') == std::string_view::npos ? 0 : prefix.rfind('.'));
        }
        (prefix.empty() ? check.settings : *owners.find(prefix)->second)
            .push_back({key.substr(prefix.empty() ? 0 : prefix.size() + 1), property.value, SettingSource::Set, key,
                        property.origin});
    }
}

/// Leaves out the keys that another finding explains.
void addNotModelled(const Settings& settings, std::vector<Finding>& findings)
{
    std::set<std::string> explained;
    std::ranges::transform(findings, std::inserter(explained, explained.end()), &Finding::key);
    for (const Notice& notice : settings.notModelled) {
        if (const std::string& key = notice.text.arguments.at(0); !explained.contains(key)) {
            findings.push_back({Severity::Note, "not-modelled", key, notice});
        }
    }
}

} // namespace

ConfigurationCheck checkConfiguration(Properties properties, HadoopVersion version, const UniformNodes& nodes,
                                      const std::vector<Notice>& readingNotices)
{
    const CheckedCluster cluster{{{.total = nodes.capacity * nodes.count}}, nodes.capacity};
    ConfigurationCheck check = checkConfiguration(std::move(properties), version, cluster, readingNotices);
    check.nodes = nodes;
    return check;
}

std::vector<Finding> findSlips(const Properties& properties)
{
    std::vector<Finding> findings = findStrayKeys(properties);
    std::ranges::move(findOddValues(properties), std::back_inserter(findings));
    std::erase_if(findings, [](const Finding& finding) {
        return finding.code != "misspelt-key" && finding.code != "orphan-key" && finding.code != "not-a-boolean";
    });
    return findings;
}

ConfigurationCheck checkConfiguration(Properties properties, HadoopVersion version, const CheckedCluster& cluster,
                                      const std::vector<Notice>& readingNotices)
{
    ConfigurationCheck check{.types = ResourceTypes::from(properties).value_or(ResourceTypes{})};
    assumeShippedQueue(properties, check.findings);
    for (const Notice& notice : readingNotices) {
        check.findings.push_back({.severity = Severity::Warning, .code = "reading", .notice = notice});
    }
    std::ranges::move(findStrayKeys(properties), std::back_inserter(check.findings));
    std::ranges::move(findOddValues(properties), std::back_inserter(check.findings));

    const bool ignoresQueues = schedulerOf(properties) != SchedulerKind::Capacity;
    if (ignoresQueues) {
        check.findings.push_back(
            findingAbout(properties, schedulerClassKey, Severity::Warning, "other-scheduler",
                         phrase("Check", "%1 selects another scheduler, so Hadoop ignores these queues.")));
    }
    const Result<Settings> settings = readSettings(std::make_shared<const Properties>(properties), version);
    if (settings) {
        check.dominant = settings->start.calculator.dominant;
        check.settings = effectiveClusterSettings(*settings);
        check.queues = queuesOnIdleCluster(*settings, version, cluster);
        setAmount(check.settings, std::string(preemptionPrefix) + "total_preemption_per_round",
                  scaledAmount(cluster.partitions.front().total, settings->preemption.perRound));
        addFurtherSettings(*settings->properties, check);
        std::ranges::move(findTraps(*settings, check.queues, cluster), std::back_inserter(check.findings));
        addNotModelled(*settings, check.findings);
    } else if (!ignoresQueues) {
        const std::vector<std::string>& arguments = settings.error().text.arguments;
        const bool namesKey = !arguments.empty() && arguments.front().starts_with("yarn.");
        check.findings.push_back({Severity::Refused, "refused", namesKey ? arguments.front() : "", settings.error()});
    }
    std::ranges::stable_sort(check.findings, {}, &Finding::severity);
    return check;
}

} // namespace yarnscope
