#pragma once

#include "core/model/ids.h"
#include "core/model/resource.h"

namespace yarnscope {

class Engine;

/// How far one user of this leaf can grow, with the users who ask now. Where nothing is shared among users, Hadoop's
/// limit only creeps ahead of what is used (A30), so this is where the creeping ends.
Resource userCeiling(const Engine& engine, QueueId leaf, PartitionId partition);

} // namespace yarnscope
