#include "core/recording/state/state_tracker.h"
#include "core/recording/storage/storage_failure.h"

#include <utility>

namespace yarnscope {

namespace {

bool hasOpenAttempt(const ApplicationRecord& application)
{
    return !application.attempts.empty() && !application.attempts.back().ended;
}

std::pair<ApplicationPhase, std::int64_t QueueMetrics::*> phaseAndMetricOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Failed:
        return {ApplicationPhase::Failed, &QueueMetrics::appsFailed};
    case Outcome::Killed:
        return {ApplicationPhase::Killed, &QueueMetrics::appsKilled};
    case Outcome::Finished:
        break;
    }
    return {ApplicationPhase::Finished, &QueueMetrics::appsCompleted};
}

} // namespace

StateTracker::Ledger* StateTracker::findLedger(const ApplicationId& id)
{
    if (!m_ledger || m_ledger->first != id) {
        const auto found = m_ledgers.find(id);
        m_ledger = found == m_ledgers.end() ? nullptr : &*found;
    }
    return m_ledger ? &m_ledger->second : nullptr;
}

StateTracker::Ledger& StateTracker::ledgerOf(const ApplicationId& id)
{
    Ledger* ledger = findLedger(id);
    requireIntact(ledger != nullptr);
    return *ledger;
}

void StateTracker::forgetUserMetrics()
{
    for (auto& [id, ledger] : m_ledgers) {
        ledger.userMetrics.clear();
    }
}

ApplicationRecord* StateTracker::findApplication(const ApplicationId& id)
{
    const Ledger* ledger = findLedger(id);
    return ledger && !ledger->application->ended ? ledger->application : nullptr;
}

ApplicationRecord& StateTracker::admit(const event::Accepted& event)
{
    const std::string& path = queueAt(event.queue).path;
    ApplicationRecord& application = m_state.applications[event.application];
    application = {.id = event.application,
                   .ordinal = m_state.applicationsSeen++,
                   .name = event.name,
                   .user = event.user,
                   .queue = event.queue,
                   .queuePath = path,
                   .priority = event.priority,
                   .untold = event.untold};
    m_ledgers[event.application] = {.application = &application, .firstQueue = event.queue};
    rollUpMetrics(application, [](QueueMetrics& metrics) { ++metrics.appsSubmitted; });
    return application;
}

/// After a restart it counts as submitted, and as pending until a container is recovered (L34).
void StateTracker::readmit(ApplicationRecord& application)
{
    if (application.ended) {
        return;
    }
    application.phase = ApplicationPhase::Waiting;
    rollUpMetrics(application, [&](QueueMetrics& metrics) {
        ++metrics.appsSubmitted;
        metrics.appsPending += hasOpenAttempt(application) ? 1 : 0;
    });
}

void StateTracker::on(const event::Accepted& event)
{
    if (!m_state.applications.contains(event.application)) {
        admit(event).submitted = event.untold.unless(Detail::Start, m_now);
    }
}

void StateTracker::on(const event::Rejected& event)
{
    // One that had no stored attempt is submitted anew after a restart, and can be turned away then (L24).
    if (ApplicationRecord* known = findApplication(event.application)) {
        closeAttempt(*known, std::nullopt);
        known->phase = ApplicationPhase::Rejected;
        known->refusal = event.reason;
        known->ended = m_now;
        retireIfDone(*known);
        return;
    }
    m_effects.endedApplications.push_back(
        {.id = event.application,
         .ordinal = m_state.applicationsSeen++,
         .name = event.name,
         .user = event.user,
         .queuePath = event.queue,
         .phase = ApplicationPhase::Rejected,
         .refusal = event.reason,
         .submitted = m_now,
         .ended = m_now,
         .report = event.report,
         .sources = event.source ? std::vector{*event.source} : std::vector<Citation>{}});
}

AttemptRecord& StateTracker::openAttempt(ApplicationRecord& application, int number)
{
    if (!hasOpenAttempt(application) || application.attempts.back().number < number) {
        closeAttempt(application, std::nullopt);
        application.attempts.push_back({.number = number});
        rollUpMetrics(application, [](QueueMetrics& metrics) { ++metrics.appsPending; });
    }
    return application.attempts.back();
}

void StateTracker::closeAttempt(ApplicationRecord& application, std::optional<Outcome> outcome)
{
    if (!hasOpenAttempt(application)) {
        return;
    }
    const bool wasRunning = application.phase == ApplicationPhase::Running;
    rollUpMetrics(application,
                  [&](QueueMetrics& metrics) { --(wasRunning ? metrics.appsRunning : metrics.appsPending); });
    application.phase = ApplicationPhase::Waiting;
    application.attempts.back().ended = m_now;
    application.attempts.back().outcome = outcome;
    dropDemand(application);
}

void StateTracker::markRunning(ApplicationRecord& application, int attempt, bool launchSeen)
{
    if (application.ended) {
        return;
    }
    AttemptRecord& current = openAttempt(application, attempt);
    if (application.phase == ApplicationPhase::Running) {
        return;
    }
    application.phase = ApplicationPhase::Running;
    if (launchSeen) {
        application.launched = application.launched.value_or(m_now);
        current.launched = current.launched.value_or(m_now);
    }
    rollUpMetrics(application, [](QueueMetrics& metrics) {
        --metrics.appsPending;
        ++metrics.appsRunning;
    });
}

void StateTracker::on(const event::AttemptStarted& event)
{
    if (ApplicationRecord* application = findApplication(event.application)) {
        AttemptRecord& attempt = openAttempt(*application, event.attempt);
        attempt.started = attempt.started.value_or(m_now);
    }
}

void StateTracker::on(const event::Activated& event)
{
    if (ApplicationRecord* application = findApplication(event.application)) {
        AttemptRecord& attempt = openAttempt(*application, event.attempt);
        attempt.activated = attempt.activated.value_or(m_now);
        application->phase = std::max(application->phase, ApplicationPhase::Activated);
    }
}

void StateTracker::on(const event::AttemptEnded& event)
{
    if (ApplicationRecord* application = findApplication(event.application)) {
        closeAttempt(*application, event.untold.unless(Detail::Outcome, event.outcome));
    }
}

void StateTracker::on(const event::ApplicationEnded& event)
{
    ApplicationRecord* application = findApplication(event.application);
    if (!application) {
        return;
    }
    closeAttempt(*application, event.untold.unless(Detail::Outcome, event.outcome));
    application->untold.set(Detail::Outcome, event.untold.has(Detail::Outcome));
    dropDemand(*application);
    const auto ending = phaseAndMetricOf(event.outcome);
    rollUpMetrics(*application, [&](QueueMetrics& metrics) { ++(metrics.*ending.second); });
    application->phase = ending.first;
    application->ended = m_now;
    retireIfDone(*application);
}

void StateTracker::retireIfDone(ApplicationRecord& application)
{
    const ApplicationId id = application.id;
    if (application.ended && ledgerOf(id).lanes.isIdle()) {
        m_effects.endedApplications.push_back(std::move(application));
        m_state.applications.erase(id);
        m_ledgers.erase(id);
        m_ledger = nullptr;
    }
}

void StateTracker::on(const event::DemandSampled& event)
{
    if (!std::exchange(m_state.demandKnown, true)) {
        touchAllQueues();
    }
    if (ApplicationRecord* application = findApplication(event.application)) {
        setDemand(*application, declared(event.partition), {.amount = event.pending, .containers = event.containers});
    }
}

void StateTracker::setDemand(ApplicationRecord& application, PartitionId partition, const Demand& demand)
{
    const Demand before = std::exchange(application.demands[partition], demand);
    const Resource amount = demand.amount - before.amount;
    const std::int64_t containers = demand.containers - before.containers;
    application.pending.amount += amount;
    application.pending.containers += containers;
    rollUp(*application.queue, [&](QueueRecord& queue) { queue.pending += amount; });
    if (partition == defaultPartition) {
        rollUpMetrics(application, [&](QueueMetrics& metrics) {
            metrics.pending += amount;
            metrics.pendingContainers += containers;
        });
    }
}

void StateTracker::dropDemand(ApplicationRecord& application)
{
    for (const auto& entry : application.demands) {
        setDemand(application, entry.first, {});
    }
    application.demands.clear();
    setRequests(application, {});
}

} // namespace yarnscope
