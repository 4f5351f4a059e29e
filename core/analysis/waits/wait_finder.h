#pragma once

#include "core/analysis/waits/wait.h"

namespace yarnscope {

class Vantage;

/// One for each application that asks for something, by ascending id. It works on a copy, so asking never changes a
/// run.
std::vector<Wait> findWaits(const Vantage& vantage);

/// Nothing if the application asks for nothing (W25).
std::optional<Wait> findWait(const Vantage& vantage, const ApplicationId& application);

/// If what bound `wait` is gone from this changed copy, the obstacle that binds in its place. For a limit it looks no
/// further than the limits, and gives NextHeartbeat if none holds.
std::optional<Obstacle> obstacleOnceLifted(const Vantage& changed, const Wait& wait);

/// How a waiting container relates to one node.
enum class NodeFit : std::uint8_t {
    /// The node is gone, or in a partition that the request may not use.
    Barred,
    TooSmall,
    NotNow,
    /// It has the room, but is reserved for another request.
    Reserved,
    Fits,
};

/// Indexed by node.
std::vector<NodeFit> findNodeFits(const Vantage& vantage, const Wait& wait);

} // namespace yarnscope
