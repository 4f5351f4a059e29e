#include "core/recording/state/state_tracker.h"
#include "core/recording/storage/checked_values.h"

namespace yarnscope {

namespace {

std::int64_t& countOf(Locality locality, std::int64_t& node, std::int64_t& rack, std::int64_t& offSwitch)
{
    if (locality == Locality::Node) {
        return node;
    }
    return locality == Locality::Rack ? rack : offSwitch;
}

} // namespace

ContainerRecord* StateTracker::findContainer(const ContainerId& id)
{
    const auto found = m_state.containers.find(id);
    return found == m_state.containers.end() ? nullptr : &found->second;
}

ApplicationRecord& StateTracker::ownerOf(const ContainerRecord& container)
{
    return *ledgerOf(container.id.application).application;
}

ContainerRecord& StateTracker::place(const event::Placement& placement)
{
    requireIntact(indexOf(placement.partition) < m_state.partitions.size());
    const ApplicationId& id = placement.container.application;
    const Ledger* known = findLedger(id);
    const ApplicationRecord& application =
        known ? *known->application : admit({.application = id, .queue = placement.queue});
    return m_state.containers[placement.container] = {
               .id = placement.container,
               .node = nodeAt(placement.node).id,
               .queue = queueAt(placement.queue).id,
               .partition = placement.partition,
               .application = application.ordinal,
               .size = checkedSize(placement.size),
               .priority = placement.priority,
               .requestId = placement.requestId,
               .nodeLane = m_nodeLanes[indexOf(placement.node)].take(),
               .applicationLane = ledgerOf(id).lanes.take(),
               .untold = placement.untold,
           };
}

/// Books a container or a reservation (+1), or takes it off the books (-1).
void StateTracker::hold(const ContainerRecord& container, std::int64_t sign)
{
    const Resource amount = container.size * sign;
    const bool reservation = container.isReservation();
    const auto book = [&](auto& holder) { (reservation ? holder.reserved : holder.used) += amount; };
    ApplicationRecord& application = ownerOf(container);
    book(application);
    book(nodeAt(container.node));
    rollUp(container.queue, book);
    application.liveContainers += reservation ? 0 : sign;
    if (!container.awaitsRecovery) {
        countInMetrics(container, sign);
    }
}

/// L31
void StateTracker::countInMetrics(const ContainerRecord& container, std::int64_t sign)
{
    if (container.partition != defaultPartition) {
        return;
    }
    const Resource amount = container.size * sign;
    rollUpMetrics(ownerOf(container), [&](QueueMetrics& metrics) {
        if (container.isReservation()) {
            metrics.reserved += amount;
            metrics.reservedContainers += sign;
        } else {
            metrics.allocated += amount;
            metrics.allocatedContainers += sign;
            ++(sign > 0 ? metrics.aggregateAllocated : metrics.aggregateReleased);
        }
    });
}

void StateTracker::on(const event::Allocated& event)
{
    ContainerRecord* known = findContainer(event.container);
    if (known && !known->isReservation()) {
        return;
    }
    if (known && known->node != event.node) {
        endContainer(*known);
        known = nullptr;
    }
    if (known) {
        hold(*known, -1);
    }
    ContainerRecord& container = known ? *known : place(event);
    container.size = checkedSize(event.size);
    container.allocated = m_now;
    container.locality = event.untold.unless(Detail::Locality, event.locality);
    container.untold = event.untold;
    hold(container, 1);

    ApplicationRecord& application = ownerOf(container);
    ++application.allocatedContainers;
    const bool witnessed = !event.untold.has(Detail::Start);
    markRunning(application, container.id.attempt, witnessed && !application.untold.has(Detail::Start));
    rollUp(container.queue, [&](QueueRecord& queue) {
        queue.totals.allocated += witnessed ? 1 : 0;
        if (container.locality) {
            ++countOf(event.locality, queue.totals.nodeLocal, queue.totals.rackLocal, queue.totals.offSwitch);
        }
    });
    if (!container.locality) {
        return;
    }
    rollUpMetrics(application, [&](QueueMetrics& metrics) {
        ++countOf(event.locality, metrics.aggregateNodeLocal, metrics.aggregateRackLocal, metrics.aggregateOffSwitch);
    });
}

void StateTracker::on(const event::Reserved& event)
{
    if (!findContainer(event.container)) {
        ContainerRecord& container = place(event);
        container.reserved = m_now;
        hold(container, 1);
    }
}

/// It ends on one node and begins on the other, so that each node's lanes show only what was there.
void StateTracker::on(const event::ReservationMoved& event)
{
    ContainerRecord* container = findContainer(event.container);
    if (!container || !container->isReservation()) {
        return;
    }
    const event::Reserved moved{{.container = container->id,
                                 .node = event.node,
                                 .queue = container->queue,
                                 .partition = container->partition,
                                 .size = container->size,
                                 .priority = container->priority,
                                 .requestId = container->requestId,
                                 .untold = container->untold}};
    endContainer(*container);
    on(moved);
}

void StateTracker::on(const event::Unreserved& event)
{
    if (ContainerRecord* container = findContainer(event.container); container && container->isReservation()) {
        endContainer(*container);
    }
}

void StateTracker::on(const event::Acquired& event)
{
    ContainerRecord* container = findContainer(event.container);
    if (!container || container->acquired) {
        return;
    }
    container->acquired = m_now;
    container->master = container->master || event.master;
    rollUp(container->queue, [](QueueRecord& queue) { ++queue.totals.acquired; });
    rollUpMetrics(ownerOf(*container), [](QueueMetrics& metrics) { ++metrics.aggregateAcquired; });
}

void StateTracker::on(const event::Running& event)
{
    if (ContainerRecord* container = findContainer(event.container)) {
        container->running = container->running.value_or(m_now);
    }
}

void StateTracker::on(const event::Recovered& event)
{
    if (ContainerRecord* container = findContainer(event.container); container && container->awaitsRecovery) {
        container->awaitsRecovery = false;
        countInMetrics(*container, 1);
        markRunning(ownerOf(*container), container->id.attempt, !container->untold.has(Detail::Start));
    }
}

void StateTracker::on(const event::Completed& event)
{
    ContainerRecord* container = findContainer(event.container);
    if (!container) {
        return;
    }
    // A new manager can itself end only what it has recovered, though that is announced later, and only if it lasts.
    if (event.cause != EndCause::Exited && event.cause != EndCause::ManagerRestarted) {
        on(event::Recovered{event.container, container->node});
    }
    const bool preempted = event.cause == EndCause::Preempted || event.exitStatus == exit_status::preempted;
    container->exitStatus =
        preempted ? exit_status::preempted : event.untold.unless(Detail::ExitStatus, event.exitStatus);
    container->cause = event.untold.unless(Detail::Cause, event.cause);
    container->causeInferred = event.inferred;
    container->untold.set(Detail::End, event.untold.has(Detail::End));
    if (preempted) {
        countKill(*container);
    }
    endContainer(*container);
}

/// L37
void StateTracker::countKill(const ContainerRecord& container)
{
    const std::int64_t lived = (m_now - container.start()).count();
    ++ownerOf(container).preemptedContainers;
    rollUp(container.queue, [&](QueueRecord& queue) {
        ++queue.totals.killed;
        if (!container.awaitsRecovery) {
            ++queue.metrics.aggregatePreempted;
            queue.metrics.preempted += container.size;
            queue.metrics.preemptedMemorySeconds += container.size.memoryMiB() * lived / 1000;
            queue.metrics.preemptedVcoreSeconds += container.size.vcores() * lived / 1000;
        }
    });
}

void StateTracker::on(const event::Warned& event)
{
    if (ContainerRecord* container = findContainer(event.container); container && !container->isWarned()) {
        container->warnings.push_back({.warned = m_now});
        rollUp(container->queue, [](QueueRecord& queue) { ++queue.totals.warned; });
    }
}

void StateTracker::on(const event::Spared& event)
{
    if (ContainerRecord* container = findContainer(event.container)) {
        spare(*container);
    }
}

void StateTracker::spare(ContainerRecord& container)
{
    if (container.isWarned()) {
        container.warnings.back().spared = m_now;
        rollUp(container.queue, [](QueueRecord& queue) { ++queue.totals.spared; });
    }
}

void StateTracker::endContainer(ContainerRecord& container)
{
    if (!container.wasPreempted()) {
        spare(container);
    }
    hold(container, -1);
    container.finished = m_now;
    container.awaitsRecovery = false;
    const ContainerId id = container.id;
    ApplicationRecord& application = ownerOf(container);
    m_nodeLanes[indexOf(container.node)].giveBack(container.nodeLane);
    ledgerOf(id.application).lanes.giveBack(container.applicationLane);
    m_effects.endedContainers.push_back(std::move(container));
    m_state.containers.erase(id);
    retireIfDone(application);
}

} // namespace yarnscope
