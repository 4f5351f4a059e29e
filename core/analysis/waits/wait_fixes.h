#pragma once

#include "core/analysis/waits/wait.h"
#include "core/model/scenario.h"

namespace yarnscope {

class Vantage;

struct SettingChange {
    std::string key;
    std::string to;
    /// As it was set, or else the value in effect. Empty if there is neither.
    std::string from;
};

/// Settings to change together. With none, it is a refresh of the queues and no more.
using SettingChanges = std::vector<SettingChange>;

struct NewNodes {
    std::int64_t count = 1;
    Resource capacity;
    std::string partition;
};

using Remedy = std::variant<SettingChanges, NewNodes>;

/// A change that has been tried on a copy.
struct Fix {
    Remedy change;
    /// How soon the request then got a container; or else why it still waited at the end of the trial.
    std::optional<Millis> servedAfter;
    std::optional<Wait> stillWaits;
};

struct FixTrials {
    /// How long each copy ran on at most.
    Millis length{};
    /// How soon the request got a container on a copy that was not changed.
    std::optional<Millis> servedUnchanged;
    /// The smallest changes that lift what binds. There may be none.
    std::vector<Fix> fixes;
};

FixTrials findFixes(const Vantage& vantage, const Wait& wait);

/// A copy with the change made; nothing if it is refused.
std::optional<Vantage> withRemedy(const Vantage& vantage, const Remedy& remedy);

} // namespace yarnscope
