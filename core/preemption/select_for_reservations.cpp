#include "core/preemption/ideal_shares.h"
#include "core/preemption/selectors.h"
#include "core/scheduler/nodes.h"

#include <ranges>

namespace yarnscope::preemption {
namespace {

using namespace scheduler;

using Quotas = std::unordered_map<QueueId, Targets>;

void noteSparedOnNode(Round& round, ContainerSlot slot, const Resource& quota)
{
    const Container& container = round.cluster[slot];
    if (container.master || container.killableOnNode) {
        round.noteSkipped(slot, container.master ? RoundReason::MasterNever : RoundReason::AlreadyKillable);
    } else if (round.cluster.calculator().fits(container.size, quota)) {
        round.tracer->noteOverBudget(round, slot, round.budget);
    } else {
        round.tracer->noteVerdict(round, slot, RoundReason::OverQuota).limit = quota;
    }
}

void noteChosenOnNode(Round& round, ContainerSlot slot, const Resource& lack)
{
    if (round.isPicked(slot)) {
        round.noteSkipped(slot, RoundReason::AlreadyPicked);
    } else {
        round.tracer->noteVerdict(round, slot, RoundReason::Taken).targetLeft = atLeastZero(lack);
    }
}

/// The containers that would have to go, on top of those already picked, for the node's reservation to fit. Unless it
/// is a dry run, quotas and budget go down.
std::optional<std::vector<ContainerSlot>> clearNode(Round& round, const Node& node, Quotas& quotas, bool dryRun)
{
    const Cluster& cluster = round.cluster;
    const Calculator& calculator = cluster.calculator();
    const Resource& wanted = cluster[*node.reservation].size;
    Resource room = node.free + node.killable;
    const std::size_t firstVerdict = round.tracer ? round.tracer->selection().verdicts.size() : 0;
    const auto settle = [&](bool cleared) {
        if (round.tracer) {
            round.tracer->settleNode(round, firstVerdict, *node.reservation, cleared, wanted - room);
        }
    };
    if (calculator.fits(wanted, room)) {
        settle(true);
        return std::nullopt;
    }
    std::vector<ContainerSlot> containers = node.containers;
    cluster.sortById(containers);
    std::vector<ContainerSlot> chosen;
    for (const ContainerSlot slot : std::views::reverse(containers)) {
        const Container& container = cluster[slot];
        Targets& quota = quotas[container.queue];
        const auto open = quota.find(node.partition);
        if (container.master || container.killableOnNode || open == quota.end() ||
            !calculator.fits(container.size, open->second) || !calculator.fits(container.size, round.budget)) {
            if (round.tracer) {
                noteSparedOnNode(round, slot, open == quota.end() ? Resource{} : open->second);
            }
            continue;
        }
        if (!dryRun) {
            open->second -= container.size;
            round.budget -= container.size;
        }
        if (!round.isPicked(slot)) {
            chosen.push_back(slot);
        }
        room += container.size;
        if (round.tracer) {
            noteChosenOnNode(round, slot, wanted - room);
        }
        if (calculator.fits(wanted, room)) {
            settle(true);
            return chosen;
        }
    }
    settle(false);
    for (std::size_t index = 0; !dryRun && index < chosen.size(); ++index) {
        const Container& container = cluster[chosen[index]];
        quotas[container.queue][node.partition] += container.size;
    }
    return std::nullopt;
}

} // namespace

void selectForReservations(Round& round)
{
    const Cluster& cluster = round.cluster;
    computeTargets(round, {.countsReserved = true});
    Quotas quotas;
    for (const QueueId leaf : round.queues.leaves) {
        quotas.emplace(leaf, round.targetsOf(leaf));
    }

    std::vector<std::pair<float, NodeId>> costs;
    for (const NodeId id : reservedNodesByName(cluster)) {
        const std::size_t verdicts = round.tracer ? round.tracer->selection().verdicts.size() : 0;
        if (const auto chosen = clearNode(round, cluster[id], quotas, true)) {
            if (round.tracer) {
                round.tracer->selection().verdicts.resize(verdicts); // The second walk tells of this node.
            }
            Resource lost;
            for (const ContainerSlot slot : *chosen) {
                lost += cluster[slot].size;
            }
            costs.emplace_back(cluster.calculator().ratio(lost, cluster[*cluster[id].reservation].size), id);
        }
    }
    std::ranges::stable_sort(costs, {}, &std::pair<float, NodeId>::first);
    for (const auto& [cost, id] : costs) {
        for (const ContainerSlot slot :
             clearNode(round, cluster[id], quotas, false).value_or(std::vector<ContainerSlot>{})) {
            round.pick({slot, Selector::Reservations});
        }
    }
}

} // namespace yarnscope::preemption
