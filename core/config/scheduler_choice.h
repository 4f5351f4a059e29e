#pragma once

#include "core/model/observed.h"
#include "core/model/properties.h"
#include "core/model/text.h"

namespace yarnscope {

inline constexpr const char* schedulerClassKey = "yarn.resourcemanager.scheduler.class";

/// The scheduler that the settings select. Nothing for a class that Hadoop does not ship.
inline std::optional<SchedulerKind> schedulerOf(const Properties& properties)
{
    const auto named = properties.find(schedulerClassKey);
    const std::string_view name = named == properties.end() ? std::string_view() : trimmed(named->second.value);
    if (name.empty() || name.ends_with("CapacityScheduler")) {
        return SchedulerKind::Capacity;
    }
    if (name.ends_with("FairScheduler")) {
        return SchedulerKind::Fair;
    }
    return name.ends_with("FifoScheduler") ? std::optional(SchedulerKind::Fifo) : std::nullopt;
}

} // namespace yarnscope
