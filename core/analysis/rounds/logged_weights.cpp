#include "core/analysis/rounds/logged_weights.h"

#include "core/recording/reader.h"

namespace yarnscope {

std::map<Millis, LoggedWeights> loggedWeightsOf(const Reader& reader)
{
    std::map<Millis, LoggedWeights> weights;
    if (reader.info().provenance == Provenance::Simulated) {
        return weights;
    }
    const ClusterState& state = reader.head();
    reader.forEachRound([&](const RoundRecord& round) {
        if (!round.table) {
            return;
        }
        for (const RoundRow& row : *round.table) {
            requireIntact(indexOf(row.queue) < state.queues.size() && indexOf(row.partition) < state.partitions.size());
            if (!row.untold.has(RoundColumn::Weight)) {
                weights[round.time].push_back(
                    {state.queues[indexOf(row.queue)].path, state.partitions[indexOf(row.partition)].name, row.weight});
            }
        }
    });
    return weights;
}

} // namespace yarnscope
