#pragma once

#include "core/model/command.h"
#include "core/scheduler/cluster.h"

namespace yarnscope::scheduler {

/// The queue that the mapping rules choose, or else the submitted one; nothing if a rule rejects (C43).
std::optional<std::string> mapToQueue(const Cluster& cluster, const command::Submit& submit);

} // namespace yarnscope::scheduler
