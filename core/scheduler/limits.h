#pragma once

#include "core/scheduler/cluster.h"

/// The scheduler's formulas. They change nothing, and return their terms, so that an explanation can show them.
namespace yarnscope::scheduler {

/// C22, for the whole cluster or for one leaf.
Resource largestContainer(const Cluster& cluster, std::optional<QueueId> queue = {});

/// A6
int parallelLimitOf(const Cluster& cluster, const std::string& user);

/// A11
bool areMasterLimitsWaived(const Cluster& cluster, const Queue& leaf, PartitionId partition);

/// A9: the limit is the masters' fraction of this base.
Resource masterLimitBase(const Cluster& cluster, const Queue& leaf, PartitionId partition);
Resource queueMasterLimit(const Cluster& cluster, const Queue& leaf, PartitionId partition);

/// A10: the limit is this fraction of the guarantee, and at most the queue's.
float userMasterFraction(const Cluster& cluster, const Queue& leaf, PartitionId partition, float userWeight);
Resource userMasterLimit(const Cluster& cluster, const Queue& leaf, PartitionId partition, float userWeight);

/// Whose weights and usage a user limit divides (A30).
enum class UserScope : std::uint8_t { Demanding, Everyone };

struct UserLimitTerms {
    Resource even;
    Resource least;
    Resource top;
    /// Before the user's weight.
    Resource limit;
};

/// A30
UserLimitTerms userLimitTerms(const Cluster& cluster, const Queue& leaf, PartitionId partition, WalkKind kind,
                              UserScope scope = UserScope::Demanding);

/// A33: nothing if the user may take no more, else how much the user must give up to go on.
std::optional<Resource> userExcess(const Cluster& cluster, const User& user, const Attempt& attempt,
                                   PartitionId partition, const Resource& limit);

struct QueueRoom {
    Resource cap;
    Resource room;
    bool full = false;
};

/// A23. `reserved` is what could be given up to make room.
QueueRoom queueRoom(const Cluster& cluster, const Queue& queue, PartitionId partition, WalkKind kind,
                    const Resource& handedLimit, const Resource& reserved);

/// A24
Resource childLimit(const Cluster& cluster, const Queue& parent, const Queue& child, PartitionId partition,
                    const Resource& handedLimit, const Resource& blocked);

/// A26
Resource limitToPublish(const Cluster& cluster, const Queue& leaf, const Resource& handedLimit);

/// A32, for one partition.
Resource headroomIn(const Cluster& cluster, const Queue& leaf, PartitionId partition, const Resource& userLimit,
                    const Resource& userUsed);

/// Whether `size` passes the test of room in A34.
bool isWithinRoom(const Cluster& cluster, const Resource& size, const Resource& room);

/// A36: rack-local and off-switch need more chances than this.
float rackDelay(const Cluster& cluster);
float offSwitchDelay(const Cluster& cluster, const Request& request);

/// `more` of A38.
bool wantsAnotherNode(const Cluster& cluster, const Queue& leaf, const Request& request, const Resource& size);

} // namespace yarnscope::scheduler
