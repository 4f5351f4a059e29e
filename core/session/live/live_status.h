#pragma once

#include "core/cluster/http/budget.h"
#include "core/model/result.h"

#include <optional>

namespace yarnscope {

/// How watching a cluster goes.
struct LiveStatus {
    /// The ResourceManager that answered last, and its own version.
    std::string address;
    std::string clusterVersion;
    bool readsLog = false;

    /// Why the last poll gave nothing. Polling goes on.
    std::optional<Notice> fault;
    Millis lastSeen{};
    /// The recording cannot be written, so polling has ended.
    bool ended = false;

    PollingCost cost;
    Millis interval{};
    /// Longer than `interval` while we back off.
    Millis pause{};
};

} // namespace yarnscope
