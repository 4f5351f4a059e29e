#include "core/analysis/configuration_check.h"

#include "core/analysis/stray_keys.h"
#include "core/analysis/traps.h"
#include "core/config/property_reader.h"
#include "core/engine/engine.h"

namespace yarnscope {
namespace {

struct DiscardedEvents : EventSink {
    void accept(Millis /*at*/, const Event& /*event*/) override {}
};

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

std::vector<CheckedQueue> queuesOnIdleCluster(const Settings& settings, HadoopVersion version, const Resource& total)
{
    Engine engine({.version = version});
    DiscardedEvents events;
    engine.apply(command::Configure{*settings.properties}, events);
    // Shares follow from the total alone, so one node can stand for all.
    engine.apply(command::AddNode{.name = "all", .rackName = "/all", .capacity = total}, events);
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
    }
    return queues;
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
    ConfigurationCheck check{.types = ResourceTypes::from(properties).value_or(ResourceTypes{}), .nodes = nodes};
    assumeShippedQueue(properties, check.findings);
    for (const Notice& notice : readingNotices) {
        check.findings.push_back({.severity = Severity::Warning, .code = "reading", .notice = notice});
    }
    std::ranges::move(findStrayKeys(properties), std::back_inserter(check.findings));

    const Result<Settings> settings = readSettings(std::make_shared<const Properties>(std::move(properties)), version);
    if (settings) {
        check.dominant = settings->start.calculator.dominant;
        check.settings = effectiveClusterSettings(*settings);
        check.queues = queuesOnIdleCluster(*settings, version, nodes.capacity * nodes.count);
        std::ranges::move(findTraps(*settings, check.queues, nodes), std::back_inserter(check.findings));
        addNotModelled(*settings, check.findings);
    } else {
        const std::vector<std::string>& arguments = settings.error().text.arguments;
        const bool namesKey = !arguments.empty() && arguments.front().starts_with("yarn.");
        check.findings.push_back({Severity::Refused, "refused", namesKey ? arguments.front() : "", settings.error()});
    }
    std::ranges::stable_sort(check.findings, {}, &Finding::severity);
    return check;
}

} // namespace yarnscope
