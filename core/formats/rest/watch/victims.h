#pragma once

#include "core/formats/rest/reply.h"

#include <span>

namespace yarnscope::reply {

/// A container that has left its application's list.
struct Departed {
    Container container;
    /// It ended after the start, and by the end.
    TimeRange left;
    bool master = false;
    /// The scheduler's reply called it the latest victim.
    bool named = false;
};

/// Which of these did preemption take? The replies say only how many, with how much memory and for how long that was
/// held. Of the choices that fit those sums, this is the one that Hadoop's own order of victims prefers (P23).
/// Gives positions in `departed`.
std::vector<std::size_t> likelyVictims(std::span<const Departed> departed, const Preempted& taken);

} // namespace yarnscope::reply
