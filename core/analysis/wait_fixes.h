#pragma once

#include "core/analysis/waiting.h"
#include "core/model/scenario.h"

namespace yarnscope {

class Simulation;

struct SettingChange {
    std::string key;
    /// Empty if it was not set.
    std::string from;
    std::string to;
};

/// A change that has been tried on a copy of the run.
struct Fix {
    std::variant<SettingChange, NodeSpec> change;
    /// How soon the application then got a container; or else why it still waited at the end of the trial.
    std::optional<Millis> servedAfter;
    std::optional<Wait> stillWaits;
};

/// How long a copy runs on. It covers a preemption with Hadoop's default waits.
inline constexpr Millis trialLength{30'000};

/// The smallest changes that lift the wait's first obstacle. It may be empty.
std::vector<Fix> findFixes(const Simulation& simulation, const Wait& wait);

} // namespace yarnscope
