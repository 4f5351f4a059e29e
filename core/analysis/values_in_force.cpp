#include "core/analysis/values_in_force.h"

#include "core/config/known_keys.h"
#include "core/config/property_reader.h"
#include "core/config/settings.h"

#include <charconv>

namespace yarnscope {
namespace {

/// Puts values under keys that share a prefix.
struct ValueSection {
    ValuesInForce& values;
    std::string prefix;

    template <class Value>
    void put(std::string_view name, const Value& value) const
    {
        std::string& text = values[prefix + std::string(name)];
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
};

void putSiteValues(const ValueSection& site, const Settings& settings)
{
    site.put(known_keys::monitorSwitch, settings.preemption.enabled);
    site.put("yarn.scheduler.minimum-allocation-mb", settings.start.calculator.minimum.memoryMiB());
    site.put("yarn.scheduler.minimum-allocation-vcores", settings.start.calculator.minimum.vcores());
    site.put("yarn.scheduler.maximum-allocation-mb", settings.maximumAllocation.memoryMiB());
    site.put("yarn.scheduler.maximum-allocation-vcores", settings.maximumAllocation.vcores());
    site.put("yarn.cluster.max-application-priority", settings.start.maxApplicationPriority);
    site.put("yarn.resourcemanager.am.max-attempts", settings.start.defaultMaxAttempts);
    site.put("yarn.acl.enable", settings.start.checksAccess);
}

void putSchedulerValues(const ValueSection& scheduler, const Settings& settings)
{
    scheduler.put("resource-calculator", std::string("org.apache.hadoop.yarn.util.resource.") +
                                             (settings.start.calculator.dominant ? "Dominant" : "Default") +
                                             "ResourceCalculator");
    scheduler.put("maximum-applications", settings.maxApplications);
    scheduler.put("maximum-am-resource-percent", QueueSettings{}.masterFraction);
    scheduler.put("node-locality-delay", settings.nodeDelay);
    scheduler.put("rack-locality-additional-delay", settings.rackExtraDelay);
    scheduler.put("rack-locality-full-reset", settings.rackResetsChances);
    scheduler.put("reservations-continue-look-all-nodes", settings.continuesLooking);
    scheduler.put("per-node-heartbeat.maximum-container-assignments", settings.maxAssignments);
    scheduler.put("per-node-heartbeat.maximum-offswitch-assignments", settings.maxOffSwitchAssignments);
    scheduler.put("lazy-preemption-enabled", settings.preemption.lazy);

    const ValueSection byPriority{scheduler.values,
                                  capacityKey("ordering-policy.priority-utilization.underutilized-preemption.")};
    byPriority.put("enabled", settings.preemption.byQueuePriority);
    byPriority.put("reserved-container-delay-ms", settings.preemption.reservationDelay);
    byPriority.put("allow-move-reservation", settings.preemption.movesReservations);
}

void putPreemptionValues(const ValueSection& preemption, const PreemptionSettings& policy)
{
    preemption.put("monitoring_interval", policy.interval);
    preemption.put("max_wait_before_kill", policy.wait);
    preemption.put("total_preemption_per_round", policy.perRound);
    preemption.put("max_ignored_over_capacity", policy.deadZone);
    preemption.put("natural_termination_factor", policy.damping);
    preemption.put("observe_only", policy.observeOnly);
    preemption.put("conservative-drf", policy.conservative);
    preemption.put("select_based_on_reserved_containers", policy.forReservations);
    preemption.put("additional_res_balance_based_on_reserved_containers", policy.countsReservedAsDemand);
    preemption.put("preemption-to-balance-queue-after-satisfied.enabled", policy.toBalance);
    preemption.put("preemption-to-balance-queue-after-satisfied.max-wait-before-kill", policy.balanceWait);
    preemption.put("intra-queue-preemption.enabled", policy.insideQueues);
    preemption.put("intra-queue-preemption.conservative-drf", policy.insideConservative);
    preemption.put("intra-queue-preemption.max-allowable-limit", policy.insideCap);
    preemption.put("intra-queue-preemption.minimum-threshold", policy.insideThreshold);
    preemption.put("intra-queue-preemption.preemption-order-policy",
                   std::string(policy.userLimitFirst ? "userlimit_first" : "priority_first"));
}

std::string accessibleLabelsText(const QueueSettings& queue)
{
    std::string labels;
    for (const std::string& label : queue.labels) {
        labels.append(labels.empty() ? "" : ",").append(label);
    }
    return queue.everyLabel ? "*" : labels;
}

} // namespace

ValuesInForce clusterValuesOf(const Settings& settings)
{
    ValuesInForce values;
    putSiteValues({values, {}}, settings);
    putSchedulerValues({values, std::string(capacityPrefix)}, settings);
    putPreemptionValues({values, std::string(preemptionPrefix)}, settings.preemption);
    return values;
}

ValuesInForce queueValuesOf(const QueueSettings& queue)
{
    ValuesInForce values = shareValuesOf(queue.shareIn(""));
    const ValueSection own{values, {}};
    own.put("priority", queue.priority);
    own.put("disable_preemption", queue.preemptionDisabled);
    own.put("intra-queue-preemption.disable_preemption", queue.innerPreemptionDisabled);
    own.put("state", std::string(queue.initialState == QueueState::Running ? "RUNNING" : "STOPPED"));
    own.put("accessible-node-labels", accessibleLabelsText(queue));
    own.put("max-parallel-apps", queue.maxParallelApplications);
    own.put("maximum-allocation-mb", queue.maximumAllocation.memoryMiB());
    own.put("ordering-policy", std::string(queue.leaf ? "fifo" : "utilization"));
    if (queue.leaf) {
        own.put("user-limit-factor", queue.userFactor);
        own.put("minimum-user-limit-percent", queue.userPercent);
        own.put("maximum-am-resource-percent", queue.masterFraction);
        own.put("default-application-priority", queue.defaultApplicationPriority);
    }
    return values;
}

ValuesInForce shareValuesOf(const Share& share)
{
    // A phrase rounds off the error of the multiplication.
    const auto percent = [](float fraction) { return Phrase().arg(fraction * 100).arguments.front(); };
    return {{"capacity", percent(share.capacity)}, {"maximum-capacity", percent(share.maximum)}};
}

} // namespace yarnscope
