#pragma once

#include <array>
#include <string_view>

namespace yarnscope {

/// As `why --json` and a scenario's `waits-on` spell them, by WaitReason.
inline constexpr std::array<std::string_view, 17> waitCodes{
    "no-usable-nodes", "parallel-limit", "master-limit",   "user-master-limit", "next-activation", "partition",
    "never-fits",      "user-limit",     "queue-maximum",  "cluster-full",      "does-not-fit",    "nodes-reserved",
    "recovering",      "nodes-avoided",  "locality-delay", "behind-others",     "next-heartbeat"};

} // namespace yarnscope
