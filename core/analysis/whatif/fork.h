#pragma once

#include "core/simulation/simulation.h"

namespace yarnscope {

class Rewind;

/// A run that stands at a moment of a recording, and goes on with the work that really came afterwards.
struct Fork {
    /// Of a simulation it is the run itself, with the user's later changes still to come; at time 0 it has not
    /// started yet. Of a real cluster it is our
    /// engine on what was seen, with Hadoop's times and the recording's queue ids. If the recording begins before its
    /// first application, it stands just before that.
    Simulation simulation;
    std::vector<Notice> assumptions;
    /// Some durations were drawn, so another seed gives another run.
    bool guessed = false;
    /// More than half of them were.
    bool mostlyGuessed = false;
    /// Hadoop's ids of the applications that come later, in order. The run gives them numbers of its own.
    std::vector<ApplicationId> arrivals;
};

/// Where forkAt() stands.
Millis forkTimeOf(Rewind& rewind, Millis time);

/// A simulated recording keeps its own seed.
Result<Fork> forkAt(Rewind& rewind, Millis time, std::uint64_t seed);

} // namespace yarnscope
