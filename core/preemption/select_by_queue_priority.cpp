#include "core/preemption/selectors.h"
#include "core/scheduler/containers.h"
#include "core/scheduler/nodes.h"
#include "core/scheduler/tie_order.h"

#include <set>

namespace yarnscope::preemption {
namespace {

using namespace scheduler;

class PrioritySelection {
public:
    explicit PrioritySelection(Round& round) : m_round(round), m_cluster(round.cluster) {}

    void run()
    {
        std::vector<ContainerSlot> reservations;
        for (const NodeId id : reservedNodesByName(m_cluster)) {
            const ContainerSlot slot = *m_cluster[id].reservation;
            if (std::ranges::any_of(m_round.queues.leaves,
                                    [&](QueueId leaf) { return outranks(m_cluster[slot].queue, leaf); })) {
                reservations.push_back(slot);
            } else {
                m_round.noteSkipped(slot, RoundReason::NotOutranked);
            }
        }
        sort(reservations);
        for (const ContainerSlot slot : reservations) {
            if (const Millis age = m_cluster.now - m_cluster[slot].created; age >= m_round.settings.reservationDelay) {
                serve(slot);
            } else if (m_round.tracer) {
                trace::Verdict& verdict = m_round.tracer->noteVerdict(m_round, slot, RoundReason::ReservationTooYoung);
                verdict.value = static_cast<double>(age.count());
                verdict.valueLimit = static_cast<double>(m_round.settings.reservationDelay.count());
            }
        }
    }

private:
    /// From the queue up to root.
    [[nodiscard]] std::vector<QueueId> lineOf(QueueId id) const
    {
        std::vector<QueueId> line{id};
        while (const auto parent = m_cluster[line.back()].parent) {
            line.push_back(*parent);
        }
        return line;
    }

    /// The priorities of the two queues' branches just below their lowest common ancestor; equal if there are none.
    std::pair<int, int> branchPriorities(QueueId one, QueueId other)
    {
        if (!m_cluster[one].present || !m_cluster[other].present) {
            return {};
        }
        const std::vector<QueueId> oneLine = lineOf(one);
        const std::vector<QueueId> otherLine = lineOf(other);
        const auto [mine, theirs] =
            std::ranges::mismatch(oneLine.rbegin(), oneLine.rend(), otherLine.rbegin(), otherLine.rend());
        if (mine == oneLine.rend() || theirs == otherLine.rend()) {
            return {};
        }
        return {m_round.row(*mine, defaultPartition).priority, m_round.row(*theirs, defaultPartition).priority};
    }

    /// P24
    bool outranks(QueueId one, QueueId other)
    {
        const auto [known, isNew] = m_outranks.try_emplace({one, other}, false);
        if (isNew) {
            const auto [mine, theirs] = branchPriorities(one, other);
            known->second = mine > theirs;
        }
        return known->second;
    }

    void sort(std::vector<ContainerSlot>& containers)
    {
        sortByInsertion(containers, [&](ContainerSlot oneSlot, ContainerSlot otherSlot) {
            const Container& one = m_cluster[oneSlot];
            const Container& other = m_cluster[otherSlot];
            const bool first =
                outranks(one.queue, other.queue) || (!outranks(other.queue, one.queue) && one.created < other.created);
            return first ? -1 : 1;
        });
    }

    void serve(ContainerSlot slot)
    {
        const Container& reservation = m_cluster[slot];
        const PartitionId partition = m_cluster[reservation.node].partition;
        const Row& row = m_round.row(reservation.queue, partition);
        Resource& served = m_served[{reservation.queue, partition}];
        if (!m_cluster.scale().less(row.used - row.reserved + served, row.guaranteed)) {
            if (m_round.tracer) {
                trace::Verdict& verdict = m_round.tracer->noteVerdict(m_round, slot, RoundReason::ReserverSatisfied);
                verdict.amount = row.used - row.reserved + served;
                verdict.limit = row.guaranteed;
            }
            return;
        }
        if (const auto victims = victimsOn(reservation.node, slot, m_round.tracer)) {
            m_closed.insert(reservation.node);
            served += reservation.size;
            for (const ContainerSlot victim : *victims) {
                m_round.pick({victim, Selector::QueuePriority});
                m_round.budget -= m_cluster[victim].size;
            }
        } else if (m_round.settings.movesReservations) {
            move(slot);
        }
    }

    void move(ContainerSlot slot)
    {
        const Container& reservation = m_cluster[slot];
        const Request& request = m_cluster[reservation.application].attempt.request(reservation.key);
        const PartitionId partition = m_cluster[reservation.node].partition;
        // Hadoop looks for a reservation on the node where it was made, so it can move only once.
        if (reservation.hasMoved || (request.anywhere && !request.anywhere->relaxes) ||
            reservation.requested != partition) {
            return;
        }
        if (m_nodes.empty()) {
            m_nodes = nodesByName(m_cluster);
        }
        for (const NodeId id : m_nodes) {
            if (m_cluster[id].partition == partition && !m_cluster[id].reservation && victimsOn(id, slot, nullptr)) {
                m_round.movedFrom.emplace(reservation.id, reservation.node);
                moveReservation(m_cluster, slot, id);
                m_closed.insert(id);
                return;
            }
        }
    }

    /// P25
    std::optional<std::vector<ContainerSlot>> victimsOn(NodeId id, ContainerSlot reserved, Tracer* tracer)
    {
        const Container& reservation = m_cluster[reserved];
        if (m_closed.contains(id)) {
            return std::nullopt;
        }
        const auto [known, isNew] = m_containersOn.try_emplace(id, m_cluster[id].containers);
        std::vector<ContainerSlot>& containers = known->second;
        if (isNew) {
            m_cluster.sortById(containers);
        }
        sort(containers);

        Resource lack = reservation.size - m_cluster[id].free;
        for (const ContainerSlot slot : containers) {
            lack -= m_round.isPicked(slot) ? m_cluster[slot].size : Resource{};
        }
        const auto suffices = [&] { return m_cluster.calculator().fits(lack, {}); };
        Resource budget = m_round.budget;
        std::vector<ContainerSlot> victims;
        const std::size_t firstVerdict = tracer ? tracer->selection().verdicts.size() : 0;
        for (auto slot = containers.begin(); slot != containers.end() && !suffices(); ++slot) {
            const Container& container = m_cluster[*slot];
            if (!m_round.isPicked(*slot) && !container.master && outranks(reservation.queue, container.queue) &&
                !m_cluster.scale().less(budget, container.size)) {
                budget -= container.size;
                lack -= container.size;
                victims.push_back(*slot);
                if (tracer) {
                    trace::Verdict& verdict = tracer->noteVerdict(m_round, *slot, RoundReason::Taken);
                    verdict.targetLeft = atLeastZero(lack);
                    verdict.budgetLeft = budget;
                }
            } else if (tracer) {
                noteSpared(*slot, reservation, budget);
            }
        }
        if (tracer) {
            tracer->settleNode(m_round, firstVerdict, reserved, suffices(), lack);
        }
        return suffices() ? std::optional(victims) : std::nullopt;
    }

    void noteSpared(ContainerSlot slot, const Container& reservation, const Resource& budget)
    {
        const Container& container = m_cluster[slot];
        if (m_round.isPicked(slot) || container.master) {
            m_round.noteSkipped(slot, container.master ? RoundReason::MasterNever : RoundReason::AlreadyPicked);
        } else if (outranks(reservation.queue, container.queue)) {
            m_round.tracer->noteOverBudget(m_round, slot, budget);
        } else {
            trace::Verdict& verdict = m_round.tracer->noteVerdict(m_round, slot, RoundReason::NotOutranked);
            std::tie(verdict.value, verdict.valueLimit) = branchPriorities(container.queue, reservation.queue);
        }
    }

    Round& m_round;
    Cluster& m_cluster;
    std::map<std::pair<QueueId, QueueId>, bool> m_outranks;
    std::map<std::pair<QueueId, PartitionId>, Resource> m_served;
    /// Hadoop sorts each node's list again and again, and the order is not total, so the list is kept.
    std::map<NodeId, std::vector<ContainerSlot>> m_containersOn;
    std::set<NodeId> m_closed;
    std::vector<NodeId> m_nodes;
};

} // namespace

void selectByQueuePriority(Round& round)
{
    PrioritySelection(round).run();
}

} // namespace yarnscope::preemption
