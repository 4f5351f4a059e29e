#pragma once

#include "core/analysis/reconstruction/reconstruct.h"
#include "core/simulation/takeover.h"

namespace yarnscope {

class Rewind;

/// A moment of a recording and the work after it, in a scenario's terms.
struct InferredRun {
    /// Its nodes are numbered as the scenario's, and its tasks are those of `ongoing`.
    CompletedMoment moment;
    /// It has the applications and nodes that come later, at the recording's times.
    Scenario scenario;
    /// The recorded id of each of the scenario's applications.
    std::vector<ApplicationId> arrivals;
    std::vector<OngoingApplication> ongoing;
    Rhythm rhythm;
    /// How many tasks and masters are to run, and for how many of them the duration is a guess.
    std::int64_t durations = 0;
    std::int64_t guessedDurations = 0;
};

/// It reads only what was recorded, so it serves simulations too.
Result<InferredRun> inferRun(Rewind& rewind, Millis time, std::uint64_t seed);

} // namespace yarnscope
