#pragma once

#include "core/analysis/rounds/container_end.h"

#include <QString>

namespace yarnscope {

struct EndSentence {
    enum class Topic : std::uint8_t { End, Status, Diagnostics, Round, Asker, Choice, Warning, Loss, Heir };

    Topic topic = Topic::End;
    QString text;
    /// It comes from our engine on observed state, not from the cluster.
    bool reconstructed = false;
};

/// How it ended comes first.
std::vector<EndSentence> describeEnd(const ContainerEnd& end);

/// The name in JSON: "preempted", "succeeded", "failed", "exited", "released", "node-lost", "attempt-ended",
/// "manager-restarted", "unreserved", "unknown" or "not-ended".
std::string_view codeOfEnd(const ContainerRecord& container);

} // namespace yarnscope
