#pragma once

#include "core/model/properties.h"
#include "core/model/resource.h"
#include "core/model/rule_set.h"
#include "core/model/time.h"

namespace yarnscope {
struct Settings;
}

namespace yarnscope::simulated {

/// The settings that the simulation acts on, rather than the engine.
struct Timers {
    Millis nodeHeartbeat{1000};
    /// Between preemption rounds; nothing if preemption is off.
    std::optional<Millis> monitoring;
    /// How long nothing is scheduled after a restart (L27).
    Millis recoveryWait{};
    /// The longest that preemption can take to make room.
    Millis preemptionDelay{};
    /// Smaller nodes are refused (L15).
    Resource minimumAllocation;

    static Result<Timers> from(const Properties& properties, HadoopVersion version);
    /// Without reading the queues again. The minimum allocation is the one that the manager started with.
    static Timers of(const Settings& settings);
};

} // namespace yarnscope::simulated
