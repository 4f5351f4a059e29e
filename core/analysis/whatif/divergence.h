#pragma once

#include "core/analysis/whatif/plan.h"

namespace yarnscope::whatif {

/// One of the things that a digest stands for.
struct Decision {
    enum class Kind : std::uint8_t {
        Accepts,
        Rejects,
        Activates,
        Allocates,
        Reserves,
        Unreserves,
        Warns,
        MarksKillable,
        Kills,
        EndsContainer,
        EndsAttempt,
        Restarts,
    };

    Millis time{};
    Kind kind = Kind::Accepts;
    /// Only its application, unless the decision is about a container.
    ContainerId container;
    /// Its name, or else its id.
    std::string application;
    /// Empty unless the decision is about a place.
    std::string node;
    std::int64_t memoryMiB = 0;
    /// What else can tell two decisions apart, such as a queue, a locality or an exit status.
    std::int64_t detail = 0;

    friend bool operator==(const Decision&, const Decision&) = default;
};

/// The first decision that differs. A run that decides nothing more in that millisecond has none.
struct Divergence {
    Millis time{};
    std::optional<Decision> baseline;
    std::optional<Decision> variant;
};

/// Runs baseline and variant in step until they differ. There is none if they end alike, or if `goesOn` stops it.
std::optional<Divergence> findDivergence(const Simulation& fork, const Plan& plan, const std::function<bool()>& goesOn);

} // namespace yarnscope::whatif
