#pragma once

#include "core/analysis/waits/wait.h"
#include "core/model/scenario.h"

namespace yarnscope {

class Vantage;

namespace waiting {
class UnchangedRun;
}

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
    /// A refresh would pass the change over, so the copy's ResourceManager was restarted.
    bool needsRestart = false;
    /// Whether the request was served sooner than with no change. If not, the change only lifts what binds.
    bool isSooner = false;
    /// How soon, if it is sooner.
    std::optional<Millis> servedAfter;
    /// Why it still waited at the end, if neither this copy nor the unchanged one served it.
    std::optional<Wait> stillWaits;
};

struct FixTrials {
    /// How long each copy ran on at most.
    Millis length{};
    /// How soon the request got a container on a copy that was not changed.
    std::optional<Millis> servedUnchanged;
    /// The smallest changes that lift what binds. Those that serve it sooner come first. There may be none.
    std::vector<Fix> fixes;
};

/// The trials run side by side, on threads of their own. The result does not depend on their pace.
FixTrials findFixes(const Vantage& vantage, const Wait& wait, waiting::UnchangedRun& unchanged);
FixTrials findFixes(const Vantage& vantage, const Wait& wait);

/// A copy with the change made; nothing if it is refused.
std::optional<Vantage> withRemedy(const Vantage& vantage, const Remedy& remedy, bool restarts = false);

} // namespace yarnscope
