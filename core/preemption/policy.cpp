#include "core/preemption/policy.h"

#include "core/model/no_events.h"
#include "core/preemption/selectors.h"
#include "core/scheduler/containers.h"

namespace yarnscope::preemption {
namespace {

using namespace scheduler;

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
        ++cluster[container.queue].preempted;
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
        NoEvents events;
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
    std::vector<Picks::Entry> picks = round.picks.byId();
    const auto selectorOf = [](const Picks::Entry& entry) { return entry.pick.selector; };
    if (!std::ranges::is_sorted(picks, {}, selectorOf)) {
        std::ranges::stable_sort(picks, {}, selectorOf);
    }
    bool anyEnded = !round.cancelled.empty();
    for (const auto& [id, pick] : picks) {
        if (anyEnded && !cluster.find(id)) {
            continue; // A cancelled reservation.
        }
        const bool waitsLonger = pick.selector == Selector::Balance && round.settings.balanceWait > Millis::zero();
        const Millis wait = waitsLonger ? round.settings.balanceWait : round.settings.wait;
        const Warning* const earlier = m_warnings.find(id);
        const bool isNew = earlier == nullptr;
        const Warning warning = isNew ? Warning{cluster.now, !pick.asReservation} : *earlier;
        const bool isDue = !isNew && warning.time + wait <= cluster.now;
        if (isNew) {
            m_warnings.add(id, warning);
        }
        if (round.tracer) {
            trace::Action& action = round.tracer->noteAction(deedOf(round, isNew, isDue), pick.slot);
            action.asReservation = pick.asReservation;
            action.warned = warning.time;
            action.wait = wait;
        }
        if (isNew && warning.sent) {
            events.accept(cluster.now, event::Warned{id});
        } else if (isDue) {
            m_warnings.erase(id);
            anyEnded = true;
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
    std::vector<ContainerId> old;
    for (const auto& [id, warning] : m_warnings) {
        if (warning.time < time) {
            old.push_back(id);
        }
    }
    std::ranges::sort(old);
    for (const ContainerId& id : old) {
        const Warning warning = *m_warnings.find(id);
        m_warnings.erase(id);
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
    }
}

} // namespace yarnscope::preemption
