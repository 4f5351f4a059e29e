#pragma once

#include "core/model/ids.h"

#include <vector>

/// Asks for the memory that commands will soon need (model/prefetch.h). Nothing here changes the cluster.
namespace yarnscope::scheduler {

struct Application;
struct Attempt;
struct Cluster;
struct Queue;

/// What the next few commands will be about.
struct Outlook {
    std::vector<NodeId> heartbeats;
    std::vector<ContainerId> exits;
    std::vector<ApplicationId> calls;
    /// Filled in by prefetchFor(): the containers that masters will hear of.
    std::vector<ContainerId> news;
};

/// Follows each pointer for all of the commands before it follows the next, so that they wait together.
void prefetchFor(const Cluster& cluster, Outlook& outlook);

void prefetchApplication(const Application& application);
void prefetchQueue(const Queue& queue);

// These read the application and its leaf, and fetch what they point to.
void prefetchRequests(const Attempt& attempt);
void prefetchUser(const Cluster& cluster, const Application& application);
/// The rest of what booking a container needs.
void prefetchBooks(const Cluster& cluster, const Application& application);

} // namespace yarnscope::scheduler
