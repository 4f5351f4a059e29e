#pragma once

#include "core/analysis/rounds/round_list.h"

namespace yarnscope {

struct Breakpoint {
    enum class Kind : std::uint8_t {
        /// A round warns or kills.
        Victims,
        /// Preemption kills a container at or below the queue, or of the application.
        QueueLoses,
        ApplicationLoses,
        /// A master is warned or killed.
        MasterChosen,
        /// The queue has asked for more, while below its guarantee, for `time`.
        Starved,
        Time,
    };

    Kind kind = Kind::Victims;
    /// A full path.
    std::string queue;
    ApplicationId application;
    /// The application's name.
    std::string name;
    Millis time{};
    bool enabled = true;

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
};

struct BreakpointHit {
    Millis time{};
    /// An index into the breakpoints that were given.
    std::size_t breakpoint = 0;
    /// The first container that set it off.
    std::optional<ContainerId> container;

    friend bool operator==(const BreakpointHit&, const BreakpointHit&) = default;
};

/// All within the recording, in order of time, and at most one for a breakpoint in a round. Those that are not enabled
/// count too.
std::vector<BreakpointHit> findHits(Reader& reader, const RoundList& list, const std::vector<Breakpoint>& breakpoints);

enum class Direction : std::uint8_t { Forward, Back };

/// The nearest hit of an enabled breakpoint after `from`, or before it.
std::optional<BreakpointHit> nextHit(const std::vector<BreakpointHit>& hits, const std::vector<Breakpoint>& breakpoints,
                                     Millis from, Direction direction);

/// Runs a copy of a simulation on from the end of its recording to the first enabled breakpoint. None if it ends first.
Result<std::optional<BreakpointHit>> lookAhead(Rewind& rewind, const std::vector<Breakpoint>& breakpoints);

} // namespace yarnscope
