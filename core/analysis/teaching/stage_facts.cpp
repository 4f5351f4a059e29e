#include "core/analysis/teaching/stage_facts.h"

#include "core/analysis/rewind.h"
#include "core/analysis/teaching/user_ceiling.h"
#include "core/preemption/round_trace.h"
#include "core/scheduler/cluster.h"

namespace yarnscope {
namespace {

void addUserCeilings(StageFacts& facts, const Engine& engine)
{
    const scheduler::Cluster& cluster = engine.cluster();
    for (std::size_t index = 0; index < cluster.queues.size(); ++index) {
        const auto id = static_cast<QueueId>(index);
        for (const PartitionId partition : cluster.partitionIds) {
            if (cluster[id].present && cluster[id].isLeaf() && cluster[partition].exists) {
                facts.userCeilings[{id, partition}] = userCeiling(engine, id, partition);
            }
        }
    }
}

void addDeadlines(StageFacts& facts, const Engine& engine, const ClusterState& state)
{
    const PreemptionSettings& settings = engine.cluster().settings->preemption;
    for (const auto& [id, container] : state.containers) {
        if (container.isWarned()) {
            facts.deadlines[id] = container.warnings.back().warned + settings.wait;
        }
    }
    if (!settings.toBalance || facts.deadlines.empty()) {
        return;
    }
    // What is taken only for balance waits longer, and only a round tells which containers those are.
    for (const trace::Action& action : engine.planRound().actions) {
        if (action.deed == trace::Deed::Waiting && facts.deadlines.contains(action.container)) {
            facts.deadlines[action.container] = action.warned + action.wait;
        }
    }
}

} // namespace

Result<StageFacts> stageFactsAt(Rewind& rewind, Millis time)
{
    return rewind.at(time).map([&](const Vantage& vantage) {
        StageFacts facts;
        if (vantage.engine().isConfigured()) {
            addUserCeilings(facts, vantage.engine());
            addDeadlines(facts, vantage.engine(), rewind.reader().stateAt(time));
        }
        return facts;
    });
}

} // namespace yarnscope
