#pragma once

#include "core/analysis/waiting.h"
#include "core/scheduler/cluster.h"

/// The obstacles that settings put in an application's way, from the allocator's own formulas.
namespace yarnscope::waiting {

/// A6 to A11: why the attempt is not activated.
void addAdmissionLimits(const scheduler::Cluster& cluster, const scheduler::Application& application, Wait& wait);

/// A16, A23, A33
void addShareLimits(const scheduler::Cluster& cluster, const scheduler::Application& application, PartitionId partition,
                    Wait& wait);

/// The first counted type in which `needed` is above `available`.
std::size_t bindingType(const scheduler::Cluster& cluster, const Resource& needed, const Resource& available);

/// The active applications at or below `queue` for which `amountOf` is not zero.
std::vector<Holder> largestHolders(const scheduler::Cluster& cluster, QueueId queue, std::size_t type,
                                   const std::function<Resource(const scheduler::Application&)>& amountOf);

} // namespace yarnscope::waiting
