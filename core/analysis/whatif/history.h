#pragma once

#include "core/model/cluster_state.h"
#include "core/model/result.h"

namespace yarnscope {

class Rewind;

/// All that a recording has of one application.
struct ApplicationHistory {
    /// As last recorded.
    ApplicationRecord record;
    /// In order of allocation.
    std::vector<ContainerRecord> masters;
    std::vector<ContainerRecord> tasks;
    /// The most tasks that it held and asked for at once; 0 if its requests were never seen.
    std::int64_t mostWanted = 0;
    /// Before its first task the cluster was nearly full, or its queue in use by others, so it may have waited for
    /// room.
    bool startedInCrowd = false;
    /// The sampled moments at which it asked for something.
    std::vector<Millis> askedAt;
    /// Of each size, the request for the most containers that was seen.
    std::vector<OutstandingRequest> fullestRequests;

    /// The time of its launch is not known if that was before the recording.
    [[nodiscard]] bool hasRun() const
    {
        return record.launched || record.phase == ApplicationPhase::Running || !masters.empty() || !tasks.empty();
    }
};

/// The applications that had not ended by `time`, in order of submission.
Result<std::vector<ApplicationHistory>> readHistories(Rewind& rewind, Millis time);

} // namespace yarnscope
