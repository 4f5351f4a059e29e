#pragma once

#include <array>
#include <string_view>

/// The names that Hadoop knows, for telling what a misspelt key was meant to be.
namespace yarnscope::known_keys {

inline constexpr const char* monitorSwitch = "yarn.resourcemanager.scheduler.monitor.enable";

/// After "yarn.scheduler.capacity.QUEUE."
inline constexpr auto ofQueues = std::to_array<std::string_view>({
    "accessible-node-labels",
    "acl_administer_queue",
    "acl_administer_reservations",
    "acl_application_max_priority",
    "acl_list_reservations",
    "acl_submit_applications",
    "acl_submit_reservations",
    "allow-zero-capacity-sum",
    "capacity",
    "default-application-lifetime",
    "default-application-priority",
    "default-node-label-expression",
    "disable_preemption",
    "max-parallel-apps",
    "maximum-allocation",
    "maximum-allocation-mb",
    "maximum-allocation-vcores",
    "maximum-am-resource-percent",
    "maximum-application-lifetime",
    "maximum-applications",
    "maximum-capacity",
    "minimum-user-limit-percent",
    "ordering-policy",
    "priority",
    "queues",
    "reservable",
    "state",
    "user-limit-factor",
});

/// After a queue's path, these go on with a label, a user or further settings.
inline constexpr auto queueSections = std::to_array<std::string_view>({
    ".accessible-node-labels.",
    ".auto-create-child-queue.",
    ".auto-queue-creation-v2.",
    ".intra-queue-preemption.",
    ".leaf-queue-template.",
    ".ordering-policy.",
    ".user-settings.",
});

/// After "yarn.scheduler.capacity."
inline constexpr auto ofScheduler = std::to_array<std::string_view>({
    "global-queue-max-application",
    "lazy-preemption-enabled",
    "legacy-queue-mode.enabled",
    "mapping-rule-format",
    "mapping-rule-json",
    "max-parallel-apps",
    "maximum-am-resource-percent",
    "maximum-applications",
    "minimum-user-limit-percent",
    "multi-node-placement-enabled",
    "node-locality-delay",
    "ordering-policy.priority-utilization.underutilized-preemption.enabled",
    "per-node-heartbeat.maximum-container-assignments",
    "per-node-heartbeat.maximum-offswitch-assignments",
    "per-node-heartbeat.multiple-assignments-enabled",
    "queue-mappings",
    "queue-mappings-override.enable",
    "rack-locality-additional-delay",
    "rack-locality-full-reset",
    "reservations-continue-look-all-nodes",
    "resource-calculator",
    "schedule-asynchronously.enable",
    "user-limit-factor",
    "user-metrics.enable",
    "user.max-parallel-apps",
});

/// After "yarn.resourcemanager.monitor.capacity.preemption."
inline constexpr auto ofPreemption = std::to_array<std::string_view>({
    "additional_res_balance_based_on_reserved_containers",
    "conservative-drf",
    "intra-queue-preemption.enabled",
    "intra-queue-preemption.max-allowable-limit",
    "intra-queue-preemption.minimum-threshold",
    "intra-queue-preemption.preemption-order-policy",
    "max_ignored_over_capacity",
    "max_wait_before_kill",
    "monitoring_interval",
    "natural_termination_factor",
    "observe_only",
    "preemption-to-balance-queue-after-satisfied.enabled",
    "select_based_on_reserved_containers",
    "total_preemption_per_round",
});

inline constexpr auto ofSite = std::to_array<std::string_view>({
    "yarn.acl.enable",
    "yarn.cluster.max-application-priority",
    "yarn.node-labels.enabled",
    "yarn.nodemanager.resource.cpu-vcores",
    "yarn.nodemanager.resource.memory-mb",
    "yarn.resource-types",
    "yarn.resourcemanager.am.max-attempts",
    "yarn.resourcemanager.scheduler.class",
    monitorSwitch,
    "yarn.resourcemanager.scheduler.monitor.policies",
    "yarn.scheduler.maximum-allocation-mb",
    "yarn.scheduler.maximum-allocation-vcores",
    "yarn.scheduler.minimum-allocation-mb",
    "yarn.scheduler.minimum-allocation-vcores",
});

} // namespace yarnscope::known_keys
