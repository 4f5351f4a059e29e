#pragma once

#include "core/model/scenario.h"

namespace yarnscope {

class Rewind;

struct MomentScenario {
    Scenario scenario;
    /// When the scenario reaches the moment. Before that, what was running takes its place.
    Millis lead{};
    std::vector<Notice> assumptions;
};

/// A scenario that builds up a moment of any recording, and goes on with the work that came afterwards.
Result<MomentScenario> scenarioOfMoment(Rewind& rewind, Millis time);

} // namespace yarnscope
