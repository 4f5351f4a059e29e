#include "core/analysis/reconstruction/forecast.h"

#include "core/analysis/rewind.h"
#include "core/preemption/round_trace.h"
#include "core/scheduler/cluster.h"

namespace yarnscope {

ComingRound planComingRound(const Engine& engine)
{
    const scheduler::Cluster& cluster = engine.cluster();
    ComingRound round{.monitorIsOn = cluster.settings->preemption.enabled};
    std::map<std::string, std::int64_t> losses;
    for (const ContainerId& id : engine.planRound().victims()) {
        const auto slot = cluster.find(id);
        if (slot && cluster[*slot].state != scheduler::ContainerState::Reserved && round.atRisk.insert(id).second) {
            round.amount += cluster[*slot].size;
            losses[cluster[cluster[*slot].queue].path()] += cluster[*slot].size.memoryMiB();
        }
    }
    for (const auto& [path, loss] : losses) {
        round.queues.push_back(path);
    }
    std::ranges::stable_sort(round.queues, std::greater{}, [&](const std::string& path) { return losses[path]; });
    return round;
}

std::vector<KillScorer::Burst> KillScorer::readNewBursts(Rewind& rewind) const
{
    const Reader& reader = rewind.reader();
    std::vector<Burst> bursts;
    reader.forEachVictim(m_lastRow + 1, [&](std::int64_t, const ContainerRecord& ended) {
        if (ended.wasPreempted()) {
            if (bursts.empty() || *ended.finished - bursts.back().time > Rewind::longestBurst) {
                bursts.push_back({.time = *ended.finished});
            }
            bursts.back().killed.push_back(ended.id);
        }
    });
    return bursts;
}

Result<> KillScorer::examine(Rewind& rewind, const Burst& burst)
{
    const Result<Vantage> before = rewind.beforeRound(burst.time);
    if (!before) {
        return failure(before.error());
    }
    const auto killedAmong = [&](const std::set<ContainerId>& chosen) {
        return std::ranges::count_if(burst.killed, [&](const ContainerId& id) { return chosen.contains(id); });
    };
    m_score.examined += std::ssize(burst.killed);
    m_score.reproduced += killedAmong(planComingRound(before->engine()).atRisk);

    const Sight sight = rewind.reader().stateAt(burst.time).sight;
    if (sight.demandInferred || sight.untold.has(Aspect::Demand)) {
        return {};
    }
    // The plans lie on a grid, so that bursts share them and no container is counted as marked twice.
    constexpr std::int64_t mostPlans = 10;
    const PreemptionSettings& policy = before->engine().cluster().settings->preemption;
    // With the monitor off, nothing checks its interval.
    const Millis interval = std::max(policy.interval, Millis(1));
    const Millis last = (burst.time / interval - 1) * interval;
    const Millis first = last - (std::min(policy.wait / interval, mostPlans) * interval);
    std::set<ContainerId> counted;
    for (const auto& [time, plan] : m_plans) {
        counted.insert(plan.begin(), plan.end());
    }
    m_plans.erase(m_plans.begin(), m_plans.lower_bound(first));
    std::set<ContainerId> marked;
    for (Millis time = first; time <= last; time += interval) {
        if (const auto [plan, isNew] = m_plans.try_emplace(time); isNew && time >= rewind.reader().recorded().start) {
            const Result<Vantage> then = rewind.at(time);
            plan->second = then ? planComingRound(then->engine()).atRisk : std::set<ContainerId>{};
        }
        marked.insert(m_plans[time].begin(), m_plans[time].end());
    }
    m_score.predictable += std::ssize(burst.killed);
    m_score.predicted += killedAmong(marked);
    m_score.marked += std::ranges::count_if(marked, [&](const ContainerId& id) { return !counted.contains(id); });
    return {};
}

Result<KillScore> KillScorer::update(Rewind& rewind)
{
    // A cancelled update must leave the score as it was.
    KillScorer next = *this;
    const std::vector<Burst> bursts = next.readNewBursts(rewind);
    next.m_lastRow = rewind.reader().lastContainerRow();
    std::optional<Error> obstacle;
    const std::size_t skipped = bursts.size() - std::min(bursts.size(), mostBursts);
    for (std::size_t index = 0; index < bursts.size(); ++index) {
        next.m_score.kills += std::ssize(bursts[index].killed);
        if (index < skipped) {
            continue;
        }
        if (auto allowed = rewind.reportProgress(static_cast<double>(index - skipped) /
                                                 static_cast<double>(bursts.size() - skipped));
            !allowed) {
            return failure(allowed.error());
        }
        if (auto examined = next.examine(rewind, bursts[index]); !examined) {
            obstacle = examined.error();
        }
    }
    if (obstacle && next.m_score.examined == 0) {
        return failure(*obstacle);
    }
    *this = std::move(next);
    return m_score;
}

} // namespace yarnscope
