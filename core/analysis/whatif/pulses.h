#pragma once

#include "core/analysis/whatif/history.h"
#include "core/config/settings.h"

namespace yarnscope {

class Reader;

/// Something that happens at `anchor`, and every `interval` before and after.
struct Pulse {
    Millis anchor{};
    Millis interval{1000};

    [[nodiscard]] Millis atOrBefore(Millis time) const
    {
        return time - ((((time - anchor) % interval) + interval) % interval);
    }
    [[nodiscard]] Millis after(Millis time) const { return atOrBefore(time) + interval; }
    [[nodiscard]] Millis nearest(Millis time) const { return atOrBefore(time + (interval / 2)); }
};

/// When a real cluster's timers fire. They drift, so each is read off its first sign after the fork.
struct ClusterPulses {
    /// None if the monitor is off.
    std::optional<Pulse> rounds;
    /// From a warning to the first round that may kill.
    Millis killsAfter{};
    /// The heartbeats of the nodes that gave a sign.
    std::map<NodeId, Pulse> nodes;
};

ClusterPulses pulsesOf(const Reader& reader, const std::vector<ApplicationHistory>& histories, const Settings& settings,
                       HadoopVersion version, Millis fork);

/// The master's calls, if it was seen to fetch a container.
std::optional<Pulse> callsOf(const ApplicationHistory& history, Millis fork);

} // namespace yarnscope
