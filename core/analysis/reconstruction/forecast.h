#pragma once

#include "core/model/cluster_state.h"
#include "core/model/result.h"

#include <set>

namespace yarnscope {

class Engine;
class Rewind;

/// What the next preemption round would choose.
struct ComingRound {
    bool monitorIsOn = false;
    std::set<ContainerId> atRisk;
    Resource amount;
    /// Paths, with the one that would lose most first.
    std::vector<std::string> queues;
};

ComingRound planComingRound(const Engine& engine);

/// How well our engine accounts for the kills of a real cluster.
struct KillScore {
    std::int64_t kills = 0;
    /// Those of the latest bursts. The figures below are of these.
    std::int64_t examined = 0;
    /// Chosen too by a round planned on the state just before the kill.
    std::int64_t reproduced = 0;
    /// Those for which the demand was seen, and not inferred with hindsight.
    std::int64_t predictable = 0;
    /// At risk in a round planned at least one monitoring interval before the kill.
    std::int64_t predicted = 0;
    /// All containers that those earlier plans put at risk.
    std::int64_t marked = 0;

    friend bool operator==(const KillScore&, const KillScore&) = default;
};

/// Keeps the score of one observed recording as it grows.
class KillScorer {
public:
    /// Each burst of kills costs several reconstructions, so one update looks at the latest so many.
    static constexpr std::size_t mostBursts = 200;

    /// It fails, with the reason, if there are kills and the engine cannot stand in at any of them.
    Result<KillScore> update(Rewind& rewind);

private:
    struct Burst {
        Millis time{};
        std::vector<ContainerId> killed;
    };

    std::vector<Burst> readNewBursts(Rewind& rewind) const;
    Result<> examine(Rewind& rewind, const Burst& burst);

    KillScore m_score;
    std::int64_t m_lastRow = 0;
    /// The plans of the latest moments, which the next burst shares.
    std::map<Millis, std::set<ContainerId>> m_plans;
};

} // namespace yarnscope
