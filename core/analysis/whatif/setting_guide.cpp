#include "core/analysis/whatif/setting_guide.h"

#include "core/config/known_keys.h"
#include "core/config/property_reader.h"
#include "core/config/settings.h"
#include "core/simulation/timers.h"

#include <charconv>

namespace yarnscope::whatif {
namespace {

constexpr std::string_view nodeHeartbeatKey = "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms";

bool startsWithAny(std::string_view key, std::initializer_list<std::string_view> prefixes)
{
    return std::ranges::any_of(prefixes, [key](std::string_view prefix) { return key.starts_with(prefix); });
}

/// Takes the defaults from the validated settings, so that they are written down only once.
class ValuesInForce {
public:
    explicit ValuesInForce(const Settings& settings)
    {
        addSite(settings);
        addScheduler(settings);
        addPreemption(settings.preemption);
        for (const auto& [path, queue] : settings.queues) {
            addQueue(*queue);
        }
    }

    template <class Value>
    void put(std::string_view key, const Value& value)
    {
        std::string& text = values[std::string(key)];
        if constexpr (std::same_as<Value, bool>) {
            text = value ? "true" : "false";
        } else if constexpr (std::same_as<Value, Millis>) {
            text = std::to_string(value.count());
        } else if constexpr (std::is_arithmetic_v<Value>) {
            std::array<char, 32> digits{};
            text.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
        } else {
            text = value;
        }
    }

    std::map<std::string, std::string> values;

private:
    void addSite(const Settings& settings)
    {
        put(known_keys::monitorSwitch, settings.preemption.enabled);
        put("yarn.scheduler.minimum-allocation-mb", settings.start.calculator.minimum.memoryMiB());
        put("yarn.scheduler.minimum-allocation-vcores", settings.start.calculator.minimum.vcores());
        put("yarn.scheduler.maximum-allocation-mb", settings.maximumAllocation.memoryMiB());
        put("yarn.scheduler.maximum-allocation-vcores", settings.maximumAllocation.vcores());
        put("yarn.cluster.max-application-priority", settings.start.maxApplicationPriority);
        put("yarn.resourcemanager.am.max-attempts", settings.start.defaultMaxAttempts);
        put("yarn.acl.enable", settings.start.checksAccess);
    }

    void addScheduler(const Settings& settings)
    {
        for (const std::string_view name : known_keys::ofScheduler) {
            put(capacityKey(name), std::string());
        }
        put(capacityKey("resource-calculator"), std::string("org.apache.hadoop.yarn.util.resource.") +
                                                    (settings.start.calculator.dominant ? "Dominant" : "Default") +
                                                    "ResourceCalculator");
        put(capacityKey("maximum-applications"), settings.maxApplications);
        put(capacityKey("maximum-am-resource-percent"), QueueSettings{}.masterFraction);
        put(capacityKey("node-locality-delay"), settings.nodeDelay);
        put(capacityKey("rack-locality-additional-delay"), settings.rackExtraDelay);
        put(capacityKey("rack-locality-full-reset"), settings.rackResetsChances);
        put(capacityKey("reservations-continue-look-all-nodes"), settings.continuesLooking);
        put(capacityKey("per-node-heartbeat.maximum-container-assignments"), settings.maxAssignments);
        put(capacityKey("per-node-heartbeat.maximum-offswitch-assignments"), settings.maxOffSwitchAssignments);
        put(capacityKey("lazy-preemption-enabled"), settings.preemption.lazy);
    }

    void addPreemption(const PreemptionSettings& policy)
    {
        const auto key = [](std::string_view name) { return std::string(preemptionPrefix).append(name); };
        put(key("monitoring_interval"), policy.interval);
        put(key("max_wait_before_kill"), policy.wait);
        put(key("total_preemption_per_round"), policy.perRound);
        put(key("max_ignored_over_capacity"), policy.deadZone);
        put(key("natural_termination_factor"), policy.damping);
        put(key("observe_only"), policy.observeOnly);
        put(key("conservative-drf"), policy.conservative);
        put(key("select_based_on_reserved_containers"), policy.forReservations);
        put(key("additional_res_balance_based_on_reserved_containers"), policy.countsReservedAsDemand);
        put(key("preemption-to-balance-queue-after-satisfied.enabled"), policy.toBalance);
        put(key("intra-queue-preemption.enabled"), policy.insideQueues);
        put(key("intra-queue-preemption.max-allowable-limit"), policy.insideCap);
        put(key("intra-queue-preemption.minimum-threshold"), policy.insideThreshold);
        put(key("intra-queue-preemption.preemption-order-policy"),
            std::string(policy.userLimitFirst ? "userlimit_first" : "priority_first"));
    }

    void addQueue(const QueueSettings& queue)
    {
        const auto key = [&queue](std::string_view name) { return capacityKey(queue.path, name); };
        put(key("disable_preemption"), queue.preemptionDisabled);
        put(key("state"), std::string(queue.initialState == QueueState::Running ? "RUNNING" : "STOPPED"));
        put(key("max-parallel-apps"), queue.maxParallelApplications);
        put(key("maximum-allocation-mb"), queue.maximumAllocation.memoryMiB());
        put(key("ordering-policy"), std::string(queue.leaf ? "fifo" : "utilization"));
        if (queue.path != "root") {
            put(key("capacity"), 0);
            put(key("maximum-capacity"), 100);
            put(key("priority"), queue.priority);
        }
        if (queue.leaf) {
            put(key("user-limit-factor"), queue.userFactor);
            put(key("minimum-user-limit-percent"), queue.userPercent);
            put(key("maximum-am-resource-percent"), queue.masterFraction);
            put(key("default-application-priority"), queue.defaultApplicationPriority);
            put(key("maximum-applications"), std::string());
        }
    }
};

} // namespace

std::vector<PresentSetting> presentSettings(const Properties& properties, HadoopVersion version)
{
    std::map<std::string, std::string> values;
    if (const auto settings = readSettings(std::make_shared<const Properties>(properties), version)) {
        ValuesInForce inForce(*settings);
        inForce.put(nodeHeartbeatKey, simulated::Timers{}.nodeHeartbeat);
        values = std::move(inForce.values);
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
