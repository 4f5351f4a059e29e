#pragma once

#include "core/cluster/connection/cluster_request.h"
#include "core/model/result.h"

#include <functional>

namespace yarnscope {

struct Connection;

struct ConnectionStep {
    enum class Verdict : std::uint8_t { Good, Limited, Failed };

    /// For scripts, such as "sign-in".
    std::string code;
    Phrase title;
    Verdict verdict = Verdict::Good;
    /// What was found and, unless it is good, what to do.
    Notice finding;
};

/// Tries each thing that polling needs, and tells each step as it ends. Returns whether the cluster can be watched.
/// It blocks the thread.
bool testConnection(const Connection& connection, const std::function<void(const ConnectionStep&)>& onStep,
                    const std::function<bool()>& stopped);

} // namespace yarnscope
