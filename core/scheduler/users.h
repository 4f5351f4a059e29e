#pragma once

#include "core/scheduler/limits.h"

/// A leaf's books of its users (A29 to A32). Whatever reads a limit here also refreshes Hadoop's cache of it.
namespace yarnscope::scheduler {

/// The user's place in the leaf, whether or not Hadoop has a record of the user now.
std::uint32_t placeOfUser(Queue& leaf, const std::string& name);

User& ensureUser(Queue& leaf, std::uint32_t place);
void dropUser(Cluster& cluster, Queue& leaf, std::uint32_t place);
void countAttempts(Queue& leaf, User& user, int moreWaiting, int moreActive);
void reloadUserWeights(Queue& leaf);

void startDemanding(Cluster& cluster, Application& application);
void stopDemanding(Cluster& cluster, Application& application);

/// Adds `change`, which may be negative, to what the application's user holds.
void bookUser(Cluster& cluster, const Application& application, PartitionId partition, const Resource& change);
void sumUserRatiosAfresh(const Cluster& cluster, Queue& leaf);

/// The limit before any user's weight.
const Resource& refreshUserLimit(const Cluster& cluster, Queue& leaf, PartitionId partition, WalkKind kind,
                                 UserScope scope = UserScope::Demanding);
Resource userLimit(const Cluster& cluster, Queue& leaf, const User& user, PartitionId partition, WalkKind kind,
                   UserScope scope = UserScope::Demanding);

/// What happens whenever the scheduler looks at an attempt: it starts to know its headroom. Returns whether it does,
/// and so whether its leaf publishes the limit that it was handed (A26).
bool lookAt(Cluster& cluster, Application& application);

Resource headroom(Cluster& cluster, const Application& application);

} // namespace yarnscope::scheduler
