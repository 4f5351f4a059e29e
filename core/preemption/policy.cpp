#include "core/preemption/policy.h"

#include "core/preemption/selectors.h"
#include "core/scheduler/containers.h"

namespace yarnscope::preemption {
namespace {

using namespace scheduler;

struct UnheardEvents : EventSink {
    void accept(Millis, const Event&) override {}
};

void runSelectors(Round& round)
{
    const auto run = [&](Selector selector, bool enabled, auto select) {
        if (!enabled) {
            return;
        }
        if (round.tracer) {
            round.tracer->beginSelection(round, selector);
        }
        select(round);
        if (round.tracer) {
            round.tracer->selection().table = round.table();
        }
    };
    run(Selector::QueuePriority, round.settings.byQueuePriority, selectByQueuePriority);
    run(Selector::Reservations, round.settings.forReservations, selectForReservations);
    run(Selector::BetweenQueues, true, [](Round& own) { selectBetweenQueues(own, Selector::BetweenQueues); });
    run(Selector::Balance, round.settings.toBalance, [](Round& own) { selectBetweenQueues(own, Selector::Balance); });
    run(Selector::InsideQueue, round.settings.insideQueues, selectInsideQueues);
}

void cancelReservations(Round& round, EventSink& events)
{
    for (const ContainerId& id : round.cancelled) {
        if (const auto slot = round.cluster.find(id)) {
            // Nobody has heard of a move that the same round cancels, so it ends on the node that they know.
            const auto moved = round.movedFrom.extract(id);
            const NodeId node = moved ? moved.mapped() : round.cluster[*slot].node;
            if (round.tracer) {
                round.tracer->noteAction(trace::Deed::Cancelled, *slot);
            }
            freeReservation(round.cluster, *slot);
            events.accept(round.cluster.now, event::Unreserved{id, node});
        }
    }
}

/// Hadoop looks for a reservation of the same key on the same node, whichever it is by now.
void killAsReservation(Cluster& cluster, const Container& picked, EventSink& events)
{
    const auto reservation = cluster[picked.node].reservation;
    if (reservation && cluster[*reservation].application == picked.application &&
        cluster[*reservation].key == picked.key) {
        dropReservation(cluster, *reservation, events);
    }
}

/// P36, P37
void kill(Cluster& cluster, const Pick& pick, EventSink& events)
{
    const Container container = cluster[pick.slot];
    if (cluster.settings->preemption.lazy) {
        markKillable(cluster, pick.slot);
        if (!pick.asReservation) {
            events.accept(cluster.now, event::Killable{container.id});
        }
    } else if (!pick.asReservation && container.state != ContainerState::Lingering) {
        endContainer(cluster, pick.slot, {exit_status::preempted, EndCause::Preempted}, events);
    } else if (cluster.find(container.id.application)) {
        ++cluster[container.queue].counters.aggregatePreempted;
        if (pick.asReservation) {
            killAsReservation(cluster, container, events);
        }
    }
}

trace::Deed deedOf(const Round& round, bool isNew, bool isDue)
{
    if (isDue) {
        return round.settings.lazy ? trace::Deed::MadeKillable : trace::Deed::Killed;
    }
    return isNew ? trace::Deed::Warned : trace::Deed::Waiting;
}

} // namespace

RoundTrace Policy::plan(Cluster cluster) const
{
    Tracer tracer(cluster);
    if (cluster.settings->preemption.enabled) {
        UnheardEvents events;
        Policy(*this).runRound(cluster, events, &tracer);
    } else {
        const Round snapshot(cluster, &tracer);
    }
    return std::move(tracer).take();
}

void Policy::runRound(Cluster& cluster, EventSink& events, Tracer* tracer)
{
    Round round(cluster, tracer);
    runSelectors(round);
    events.accept(cluster.now, event::RoundPlanned{std::make_shared<const RoundTable>(round.table())});
    if (!round.settings.observeOnly) {
        cancelReservations(round, events);
        act(round, events);
        forgetOlderThan(cluster.now - (2 * round.settings.wait), cluster, events, tracer);
    }
    for (const auto& [id, origin] : round.movedFrom) {
        if (const auto slot = cluster.find(id)) {
            events.accept(cluster.now, event::ReservationMoved{id, cluster[*slot].node});
            if (tracer) {
                tracer->noteAction(trace::Deed::Moved, *slot);
            }
        }
    }
}

void Policy::act(Round& round, EventSink& events)
{
    Cluster& cluster = round.cluster;
    std::vector<std::pair<ContainerId, Pick>> picks(round.picks.begin(), round.picks.end());
    std::ranges::stable_sort(picks, {}, [](const auto& entry) { return entry.second.selector; });
    for (const auto& [id, pick] : picks) {
        if (!cluster.find(id)) {
            continue; // A cancelled reservation.
        }
        const bool waitsLonger = pick.selector == Selector::Balance && round.settings.balanceWait > Millis::zero();
        const Millis wait = waitsLonger ? round.settings.balanceWait : round.settings.wait;
        const auto [warning, isNew] = m_warnings.try_emplace(id, Warning{cluster.now, !pick.asReservation});
        const bool isDue = !isNew && warning->second.time + wait <= cluster.now;
        if (round.tracer) {
            trace::Action& action = round.tracer->noteAction(deedOf(round, isNew, isDue), pick.slot);
            action.asReservation = pick.asReservation;
            action.warned = warning->second.time;
            action.wait = wait;
        }
        if (isNew && warning->second.sent) {
            events.accept(cluster.now, event::Warned{id});
        } else if (isDue) {
            m_warnings.erase(warning);
            kill(cluster, pick, events);
        }
    }
}

void Policy::forgetWarnings(const Cluster& cluster, EventSink& events)
{
    forgetOlderThan(Millis::max(), cluster, events);
}

void Policy::forgetOlderThan(Millis time, const Cluster& cluster, EventSink& events, Tracer* tracer)
{
    std::erase_if(m_warnings, [&](const auto& entry) {
        const auto& [id, warning] = entry;
        if (warning.time >= time) {
            return false;
        }
        const auto slot = cluster.find(id);
        if (warning.sent && slot && cluster[*slot].state != ContainerState::Lingering &&
            !cluster[*slot].killableOnNode) {
            events.accept(cluster.now, event::Spared{id});
            if (tracer) {
                trace::Action& action = tracer->noteAction(trace::Deed::Forgotten, *slot);
                action.warned = warning.time;
                action.wait = cluster.now - time;
            }
        }
        return true;
    });
}

} // namespace yarnscope::preemption
