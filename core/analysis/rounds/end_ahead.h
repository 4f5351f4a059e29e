#pragma once

#include "core/model/ids.h"
#include "core/model/result.h"
#include "core/model/time.h"

namespace yarnscope {

class Rewind;

struct EndAhead {
    /// Of the container, or of the run if that comes first.
    Millis end{};
    /// How far the run must go to show that end and, for a victim, who got the space.
    Millis until{};
};

/// Runs a copy of the simulation on, past the end of the recording.
Result<EndAhead> lookAheadToEnd(Rewind& rewind, const ContainerId& id);

} // namespace yarnscope
