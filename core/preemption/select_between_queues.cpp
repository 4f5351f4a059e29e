#include "core/preemption/ideal_shares.h"
#include "core/preemption/selectors.h"
#include "core/preemption/victim_order.h"
#include "core/scheduler/containers.h"
#include "core/scheduler/ordering.h"

#include <ranges>
#include <utility>

namespace yarnscope::preemption {
namespace {

using namespace scheduler;

/// Takes one leaf's targets from its containers.
class LeafReclaim {
public:
    LeafReclaim(Round& round, Selector selector, QueueId leaf)
        : m_round(round),
          m_cluster(round.cluster),
          m_selector(selector),
          m_leaf(round.cluster[leaf]),
          m_targets(round.targetsOf(leaf)),
          m_tellsWhoIsNext(round.tracer != nullptr && !m_targets.empty())
    {
    }

    void run()
    {
        for (const PartitionId partition : m_round.partitions) {
            if (partition != defaultPartition && m_targets.contains(partition)) {
                takeBorrowers(partition);
            }
        }
        // Reading the order retakes the fair snapshots, with or without a target (A27).
        const std::vector<ApplicationSlot>& applications = rankedApplications(m_cluster, m_leaf);
        if (!m_targets.empty()) {
            for (const ApplicationSlot slot : applications) {
                prefetchElements(m_cluster[slot].attempt.containers);
                prefetchElements(m_cluster[slot].attempt.requests);
            }
        }
        for (auto slot = applications.rbegin(); slot != applications.rend() && (!m_targets.empty() || m_tellsWhoIsNext);
             ++slot) {
            takeFrom(m_cluster[*slot].attempt);
        }
        takeMasters();
    }

private:
    bool take(ContainerSlot slot, bool asReservation)
    {
        return m_round.tryToTake(m_targets, {slot, m_selector, asReservation}, m_round.settings.conservative);
    }

    /// P27
    void takeBorrowers(PartitionId partition)
    {
        std::vector<ContainerSlot> borrowers;
        const auto borrows = [&](ContainerSlot slot) {
            return m_cluster[slot].borrowed && m_cluster[m_cluster[slot].node].partition == partition;
        };
        for (const auto* list : {&m_leaf.active, &m_leaf.waiting, &m_leaf.held}) {
            for (const ApplicationSlot slot : *list) {
                std::ranges::copy_if(m_cluster[slot].attempt.containers, std::back_inserter(borrowers), borrows);
                std::ranges::copy_if(reservationsOf(m_cluster, m_cluster[slot].attempt), std::back_inserter(borrowers),
                                     borrows);
            }
        }
        m_cluster.sortById(borrowers);
        for (const ContainerSlot slot : std::views::reverse(borrowers)) {
            take(slot, m_cluster[slot].wasReserved);
        }
    }

    /// P29
    void takeFrom(const Attempt& attempt)
    {
        for (const ContainerSlot slot : reservationsOf(m_cluster, attempt)) {
            if (!m_targets.empty() && !m_round.isPicked(slot)) {
                take(slot, true);
                m_round.cancelled.push_back(m_cluster[slot].id);
            }
        }
        VictimOrder victims(m_round, attempt);
        while (const auto victim = victims.next()) {
            const ContainerSlot slot = *victim;
            if (m_targets.empty()) {
                if (std::exchange(m_tellsWhoIsNext, false)) {
                    take(slot, false); // With no target open, this only tells the tracer.
                }
                return;
            }
            if (!m_cluster[slot].master) {
                take(slot, false);
            } else if (m_round.isPicked(slot)) {
                m_round.noteSkipped(slot, RoundReason::AlreadyPicked);
            } else {
                m_round.noteSkipped(slot, RoundReason::MasterSetAside);
                m_masters.push_back(slot);
            }
        }
    }

    /// P30
    void takeMasters()
    {
        const Resource kept = scaled(m_leaf.usage[defaultPartition].guaranteed, m_leaf.settings->masterFraction);
        Resource setAside;
        for (const ContainerSlot slot : m_masters) {
            setAside += m_cluster[slot].size;
        }
        for (const ContainerSlot slot : m_masters) {
            if (m_cluster.scale().greater(setAside, kept)) {
                setAside -= take(slot, false) ? m_cluster[slot].size : Resource{};
            } else if (m_round.tracer && !m_targets.empty()) {
                trace::Verdict& verdict = m_round.tracer->noteVerdict(m_round, slot, RoundReason::MasterWithinShare);
                verdict.amount = setAside;
                verdict.limit = kept;
            }
        }
    }

    Round& m_round;
    Cluster& m_cluster;
    Selector m_selector;
    Queue& m_leaf;
    Targets m_targets;
    /// The tracer has yet to hear of the first container that the met targets spare.
    bool m_tellsWhoIsNext;
    std::vector<ContainerSlot> m_masters;
};

} // namespace

void selectBetweenQueues(Round& round, Selector selector)
{
    const bool balances = selector == Selector::Balance;
    computeTargets(round,
                   {.countsReserved = !balances && round.settings.countsReservedAsDemand, .capsLeaves = !balances});
    round.deductEarlierPicks();
    for (const QueueId leaf : round.queues.leaves) {
        if (!round.cluster[leaf].settings->preemptionDisabled) {
            LeafReclaim(round, selector, leaf).run();
        }
    }
}

} // namespace yarnscope::preemption
