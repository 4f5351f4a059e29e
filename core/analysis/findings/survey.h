#pragma once

#include "core/analysis/findings/findings.h"
#include "core/model/result.h"

namespace yarnscope {

class Rewind;

/// Who waits at one moment, and what deserves attention.
struct Survey {
    Millis at{};
    ResourceTypes types;
    /// By ascending id.
    std::vector<Wait> waits;
    std::vector<RunFinding> findings;
    /// Why the engine cannot stand in for the cluster. There are then no waits, and no findings that need them.
    std::optional<Error> engineOff;
    /// The waits come from our engine on the recorded state, and not from the run itself.
    bool reconstructed = false;

    [[nodiscard]] const Wait* waitOf(const ApplicationId& application) const;
};

/// Whether its record shows that it wants anything.
inline bool mayWait(const ApplicationRecord& application)
{
    return application.pending.containers > 0 || application.phase < ApplicationPhase::Running;
}

Survey takeSurvey(Rewind& rewind, Millis at);

} // namespace yarnscope
