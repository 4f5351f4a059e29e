#pragma once

#include "core/analysis/vantage.h"
#include "core/config/settings.h"
#include "core/model/cluster_state.h"

namespace yarnscope {

/// A moment of a real cluster, as far as it was seen.
struct ObservedMoment {
    ClusterState state;
    Properties settings;
    /// The version whose rules were asked for; empty to follow the cluster's.
    std::string rules;
    Millis time{};
    /// Whether Hadoop preempted at any time of the recording.
    bool preempts = false;
    /// The table that Hadoop logged for the round that is about to run, if any.
    std::shared_ptr<const RoundTable> loggedRound;
};

/// The same with every hole filled, so that an engine can adopt it.
struct CompletedMoment {
    ClusterState state;
    Settings settings;
    RuleSet rules;
    Millis time{};
    /// What had to be assumed.
    std::vector<Notice> notes;
};

/// A failure says what is missing.
Result<CompletedMoment> complete(ObservedMoment moment);

/// Our engine in Hadoop's place, with what had to be assumed among its notes.
Result<Vantage> reconstruct(ObservedMoment moment);

} // namespace yarnscope
