#include "core/model/scheduler_keys.h"

#include <algorithm>
#include <array>

namespace yarnscope {

bool isSchedulerKey(std::string_view key)
{
    constexpr auto starts = std::to_array<std::string_view>({
        "yarn.scheduler.capacity.",
        "yarn.scheduler.minimum-allocation-",
        "yarn.scheduler.maximum-allocation-",
        "yarn.resource-types",
        "yarn.cluster.max-application-priority",
        "yarn.acl.enable",
        "yarn.node-labels.enabled",
        "yarn.node-labels.exclusive-enforced-partitions",
        "yarn.resourcemanager.scheduler.class",
        "yarn.resourcemanager.scheduler.monitor.",
        "yarn.resourcemanager.monitor.capacity.",
        "yarn.resourcemanager.am.",
        "yarn.resourcemanager.am-scheduling.",
        "yarn.resourcemanager.node-labels.am.",
        "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms",
        "yarn.resourcemanager.work-preserving-recovery.",
        "yarn.resourcemanager.placement-constraints.handler",
        "yarn.resourcemanager.opportunistic-container-allocation.",
    });
    return std::ranges::any_of(starts, [key](std::string_view start) { return key.starts_with(start); });
}

} // namespace yarnscope
