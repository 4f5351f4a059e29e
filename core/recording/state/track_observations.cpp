#include "core/recording/state/requested.h"
#include "core/recording/state/state_tracker.h"
#include "core/recording/storage/storage_failure.h"

#include <utility>

namespace yarnscope {

namespace {

/// A container that is warned and spared for days must not grow without end.
void addCitation(std::vector<Citation>& sources, const Citation& source)
{
    constexpr std::size_t usual = 4;
    constexpr std::size_t most = 32;
    sources.reserve(usual);
    if (sources.size() == most) {
        sources.pop_back();
    }
    sources.push_back(source);
}

} // namespace

void StateTracker::on(const event::SightChanged& event)
{
    m_state.sight = event.sight;
    m_state.demandKnown = !event.sight.untold.has(Aspect::Demand);
    touchAllQueues();
}

void StateTracker::on(const event::ManagerDescribed& event)
{
    m_state.hadoopVersion = event.version;
    m_state.scheduler = event.scheduler;
}

void StateTracker::on(const event::SourceAdded& event)
{
    m_state.sourceFiles.push_back(event.name);
}

void StateTracker::on(const event::CapacityUnlisted& event)
{
    m_state.capacity += event.amount - std::exchange(m_state.unlistedCapacity, event.amount);
}

void StateTracker::on(const event::NodeDescribed& event)
{
    NodeRecord& node = nodeAt(event.node);
    node.health = event.health;
    node.healthReport = event.healthReport;
    node.source = event.source;
}

void StateTracker::on(const event::UsageSampled& event)
{
    queueAt(event.queue).sampled = event.sample;
}

void StateTracker::on(const event::Missed& event)
{
    rollUp(queueAt(event.queue).id, [&](QueueRecord& queue) {
        queue.totals.allocated += event.allocated;
        queue.totals.nodeLocal += event.nodeLocal;
        queue.totals.rackLocal += event.rackLocal;
        queue.totals.offSwitch += event.offSwitch;
        queue.totals.warned += event.warned;
        queue.totals.killed += event.killed;
        queue.metrics.aggregateAllocated += event.allocated;
        queue.metrics.aggregateReleased += event.allocated;
        queue.metrics.aggregateNodeLocal += event.nodeLocal;
        queue.metrics.aggregateRackLocal += event.rackLocal;
        queue.metrics.aggregateOffSwitch += event.offSwitch;
        queue.metrics.aggregatePreempted += event.killed;
    });
}

/// Puts all that an application holds and wants on the books of its queue and user (+1), or takes it off (-1).
void StateTracker::book(ApplicationRecord& application, std::int64_t sign)
{
    QueueCounters held;
    for (auto& [id, container] : m_state.containers) {
        if (id.application != application.id) {
            continue;
        }
        container.queue = *application.queue;
        if (container.partition == defaultPartition && !container.awaitsRecovery) {
            (container.isReservation() ? held.reserved : held.allocated) += container.size * sign;
            (container.isReservation() ? held.reservedContainers : held.allocatedContainers) += sign;
        }
    }
    if (const auto demand = application.demands.find(defaultPartition); demand != application.demands.end()) {
        held.pending = demand->second.amount * sign;
        held.pendingContainers = demand->second.containers * sign;
    }
    const bool attempting = !application.attempts.empty() && !application.attempts.back().ended;
    rollUpMetrics(application, [&](QueueMetrics& metrics) {
        metrics += held;
        metrics.appsSubmitted += sign;
        (application.phase == ApplicationPhase::Running ? metrics.appsRunning : metrics.appsPending) +=
            attempting ? sign : 0;
    });
    rollUp(*application.queue, [&](QueueRecord& queue) {
        queue.used += application.used * sign;
        queue.reserved += application.reserved * sign;
        queue.pending += application.pending.amount * sign;
        queue.requested += requestedBy(application) * sign;
        if (const auto user = queue.users.find(application.user); user->second == QueueMetrics{}) {
            queue.users.erase(user);
        }
    });
    forgetUserMetrics();
}

template <class Change>
void StateTracker::rebook(ApplicationRecord& application, const Change& change)
{
    book(application, -1);
    change();
    book(application, 1);
}

void StateTracker::on(const event::ApplicationDescribed& event)
{
    ApplicationRecord* application = findApplication(event.application);
    if (!application) {
        return;
    }
    if (application->user != event.user) {
        rebook(*application, [&] { application->user = event.user; });
    }
    application->name = event.name;
    application->priority = event.priority.value_or(0);
    application->untold.set(Detail::Priority, !event.priority);
    application->report = event.report;
}

void StateTracker::on(const event::ApplicationMoved& event)
{
    if (ApplicationRecord* application = findApplication(event.application)) {
        rebook(*application, [&] {
            application->queuePath = queueAt(event.queue).path;
            application->queue = event.queue;
        });
    }
}

void StateTracker::setRequests(ApplicationRecord& application, Rare<std::vector<OutstandingRequest>> requests)
{
    const Resource before = requestedBy(application);
    application.requests = std::move(requests);
    if (const Resource change = requestedBy(application) - before; !change.isZero()) {
        rollUp(*application.queue, [&](QueueRecord& queue) { queue.requested += change; });
    }
}

void StateTracker::on(const event::RequestsSampled& event)
{
    requireIntact(arePartitionsDeclared(event.requests, m_state));
    if (ApplicationRecord* application = findApplication(event.application)) {
        setRequests(*application, event.requests);
        application->demandInferred = event.inferred;
    }
}

void StateTracker::on(const event::ApplicationCited& event)
{
    if (ApplicationRecord* application = findApplication(event.application)) {
        addCitation(application->sources, event.source);
        if (event.source.milestone == Milestone::Added && !application->submitted && event.source.slack > Millis{}) {
            application->submitted = m_now - std::exchange(application->sources.back().slack, {});
        }
        // A source may say so without listing any container.
        if (event.source.milestone == Milestone::Running) {
            markRunning(*application, application->attempts.empty() ? 1 : application->attempts.back().number, false);
        }
    }
}

void StateTracker::on(const event::ContainerDescribed& event)
{
    if (ContainerRecord* container = findContainer(event.container)) {
        container->priority = event.priority.value_or(0);
        container->untold.set(Detail::Priority, !event.priority);
        container->master = event.master;
        container->report = event.report;
    }
}

void StateTracker::on(const event::ContainerCited& event)
{
    if (ContainerRecord* container = findContainer(event.container)) {
        addCitation(container->sources, event.source);
        // It is older than the recording, but its source knows by how much.
        if (event.source.milestone == Milestone::Allocated && container->untold.has(Detail::Start)) {
            container->allocated = m_now - std::exchange(container->sources.back().slack, {});
            container->untold.set(Detail::Start, false);
        }
    }
}

} // namespace yarnscope
