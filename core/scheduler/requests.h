#pragma once

#include "core/model/command.h"
#include "core/scheduler/cluster.h"

/// An attempt's tables of requests, and the pending amounts that follow from them (A1 to A3).
namespace yarnscope::scheduler {

/// `ask` is valid, and `size` is its size after normalising.
void updateRequests(Cluster& cluster, Application& application, const command::Ask& ask, const Resource& size,
                    PartitionId partition);

/// Takes the entries for a container that was granted at `locality`.
void takeRequest(Cluster& cluster, Application& application, Request& request, ContainerSlot container,
                 Locality locality);

/// For a container that ends: if its master never fetched it, `giveBack` restores what it took.
void forgetUnacquired(Cluster& cluster, Application& application, ContainerSlot container, bool giveBack);

/// At the end of the attempt. The application stays demanding (A29).
void clearRequests(Cluster& cluster, Application& application);

} // namespace yarnscope::scheduler
