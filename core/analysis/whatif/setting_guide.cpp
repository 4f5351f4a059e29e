#include "core/analysis/whatif/setting_guide.h"

#include "core/analysis/values_in_force.h"
#include "core/config/known_keys.h"
#include "core/config/property_reader.h"
#include "core/config/settings.h"
#include "core/simulation/timers.h"

namespace yarnscope::whatif {
namespace {

constexpr std::string_view nodeHeartbeatKey = "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms";

bool startsWithAny(std::string_view key, std::initializer_list<std::string_view> prefixes)
{
    return std::ranges::any_of(prefixes, [key](std::string_view prefix) { return key.starts_with(prefix); });
}

/// Those without a plain default are empty.
ValuesInForce changeableValuesOf(const Settings& settings)
{
    ValuesInForce values = clusterValuesOf(settings);
    values[std::string(nodeHeartbeatKey)] = std::to_string(simulated::Timers{}.nodeHeartbeat.count());
    for (const std::string_view name : known_keys::ofScheduler) {
        values.try_emplace(capacityKey(name));
    }
    for (const auto& [path, queue] : settings.queues) {
        for (const auto& [name, value] : queueValuesOf(*queue)) {
            values[capacityKey(path, name)] = value;
        }
        if (queue->leaf) {
            values.try_emplace(capacityKey(path, "maximum-applications"));
        }
    }
    for (const char* fixed : {"capacity", "maximum-capacity", "priority", "accessible-node-labels"}) {
        values.erase(capacityKey("root", fixed));
    }
    return values;
}

} // namespace

std::vector<PresentSetting> presentSettings(const Properties& properties, HadoopVersion version)
{
    ValuesInForce values;
    if (const auto settings = readSettings(std::make_shared<const Properties>(properties), version)) {
        values = changeableValuesOf(*settings);
    }
    for (const auto& [key, property] : properties) {
        if (isSchedulingKey(key)) {
            values[key] = property.value;
        }
    }
    std::vector<PresentSetting> present;
    present.reserve(values.size());
    for (auto& [key, value] : values) {
        present.push_back({key, std::move(value), properties.contains(key)});
    }
    return present;
}

bool isSchedulingKey(std::string_view key)
{
    return startsWithAny(key, {"yarn.scheduler.", preemptionPrefix, "yarn.resource-types", "yarn.acl.enable",
                               "yarn.cluster.max-application-priority", "yarn.node-labels.exclusive-enforced-",
                               "yarn.resourcemanager.scheduler.monitor.", "yarn.resourcemanager.am.",
                               "yarn.resourcemanager.am-scheduling.", "yarn.resourcemanager.node-labels.am.",
                               "yarn.resourcemanager.work-preserving-recovery.", nodeHeartbeatKey});
}

bool needsRestart(std::string_view key)
{
    if (key.starts_with(capacityPrefix)) {
        return startsWithAny(key.substr(capacityPrefix.size()),
                             {"resource-calculator", "schedule-asynchronously.", "multi-node-"});
    }
    const bool maximumOfType = key.starts_with("yarn.resource-types.") && key.ends_with(".maximum-allocation");
    return !maximumOfType && !startsWithAny(key, {preemptionPrefix, "yarn.resourcemanager.scheduler.monitor.",
                                                  "yarn.scheduler.maximum-allocation-"});
}

std::string_view fileOf(std::string_view key)
{
    if (key.starts_with(capacityPrefix)) {
        return "capacity-scheduler.xml";
    }
    return key.starts_with("yarn.resource-types") ? "resource-types.xml" : "yarn-site.xml";
}

} // namespace yarnscope::whatif
