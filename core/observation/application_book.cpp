#include "core/observation/application_book.h"

#include "core/observation/requests.h"

#include <utility>

namespace yarnscope::observation {

namespace {

Rare<ApplicationReport> reportOf(const ApplicationDossier& application)
{
    return application.report == ApplicationReport{} ? Rare<ApplicationReport>() : Rare(application.report);
}

} // namespace

namespace {

/// A ResourceManager tells of its finished applications again when it recovers, and keeps up to 10,000 of them.
constexpr std::size_t endedApplicationsKept = 30'000;

} // namespace

ApplicationDossier& ApplicationBook::learn(const ApplicationId& id)
{
    ApplicationDossier& application = m_dossiers[id];
    application.id = id;
    ++application.waitingFacts;
    return application;
}

void ApplicationBook::learnOwner(ApplicationDossier& application, const std::string& queue, const std::string& user)
{
    // A full path says more than its last part.
    if (application.queueName.empty() ||
        (queue.size() > application.queueName.size() && queue.ends_with('.' + application.queueName))) {
        application.queueName = queue;
        m_queues.learn(queue);
        application.stale = application.stale || !queue.empty();
    }
    application.stale = takeDetail(application.user, user, false) || application.stale;
}

void ApplicationBook::learn(const Fact& fact, const fact::Application& told)
{
    ApplicationDossier& application = learn(told.id);
    const bool overrules = application.witnesses.yieldTo(fact.witness);
    application.witnesses.hear(told.milestone, fact.witness);
    m_queues.learn(told.queue);
    // Other sources name the queue in which it ended up.
    if (told.milestone == Milestone::Added && overrules && !application.queue && !told.queue.empty() &&
        !application.queueName.ends_with('.' + told.queue)) {
        application.queueName = told.queue;
    }
    learnOwner(application, told.queue, told.user);
    for (const bool changed :
         {takeDetail(application.name, told.name, false), takeDetail(application.report.type, told.type, false),
          takeDetail(application.priority, told.priority, false)}) {
        application.stale = application.stale || changed;
    }
    takeDetail(application.outcome, told.outcome, overrules);
    takeDetail(application.refusal, told.refusal, false);
}

void ApplicationBook::learn(const fact::Attempt& told)
{
    ApplicationDossier& application = learn(told.application);
    if (told.master) {
        application.masters[told.number] = *told.master;
    }
}

ApplicationDossier& ApplicationBook::done(const ApplicationId& id)
{
    ApplicationDossier& application = m_dossiers.at(id);
    --application.waitingFacts;
    application.lastHeard = m_outlet.now();
    return application;
}

void ApplicationBook::announce(ApplicationDossier& application, bool startSeen)
{
    application.queue = m_queues.resolve(application.queueName);
    if (!application.ended) {
        m_live.emplace(application.id, &application);
    }
    ++m_announced;
    m_withoutQueue += application.queueName.empty() ? 1 : 0;
    event::Accepted accepted{.application = application.id,
                             .queue = *application.queue,
                             .priority = application.priority.value_or(0),
                             .user = application.user,
                             .name = application.name};
    accepted.untold.set(Detail::Priority, !application.priority);
    accepted.untold.set(Detail::Start, !startSeen);
    m_outlet.send(accepted);
    application.stale = application.report != ApplicationReport{};
}

void ApplicationBook::meet(ApplicationDossier& application)
{
    if (!application.queue) {
        announce(application, false);
    }
    if (application.stale && !application.ended) {
        describe(application);
    }
}

void ApplicationBook::describe(ApplicationDossier& application)
{
    application.stale = false;
    if (!application.queueName.empty() && !m_queues.fits(application.queueName, *application.queue)) {
        m_withoutQueue -= m_queues.fits(std::string(unknownQueuePath), *application.queue) ? 1 : 0;
        application.queue = m_queues.resolve(application.queueName);
        m_outlet.send(event::ApplicationMoved{application.id, *application.queue});
    }
    m_outlet.send(event::ApplicationDescribed{application.id, application.user, application.name, application.priority,
                                              reportOf(application)});
}

/// What changes in the course of its life counts only from its own time.
void ApplicationBook::takeNews(ApplicationDossier& application, const fact::Application& told)
{
    ApplicationReport& report = application.report;
    const ApplicationReport before = report;
    report.diagnostics = told.diagnostics.value_or(report.diagnostics);
    takeDetail(report.used, m_outlet.resourceOf(told.used), true);
    takeDetail(report.reserved, m_outlet.resourceOf(told.reserved), true);
    const bool reprioritised = takeDetail(application.priority, told.priority, true);
    const bool moved = told.milestone == Milestone::Moved && takeDetail(application.queueName, told.queue, true);
    application.stale = application.stale || reprioritised || moved || report != before;
}

void ApplicationBook::reject(ApplicationDossier& application, const Fact& fact)
{
    ++m_announced;
    application.ended = true;
    m_live.erase(application.id);
    m_ended.push(m_outlet.now(), application.id);
    m_outlet.send(event::Rejected{application.id, *application.refusal, application.queueName, application.user,
                                  application.name, reportOf(application), m_outlet.cite(fact, Milestone::Ended)});
}

/// Says whether that is news.
bool ApplicationBook::reach(ApplicationDossier& application, Milestone milestone)
{
    if (milestone == Milestone::Activated && !std::exchange(application.activated, true)) {
        application.attempt = std::max(application.attempt, 1);
        application.attemptOpen = true;
        m_outlet.send(event::Activated{application.id, application.attempt});
        return true;
    }
    if (milestone == Milestone::Running) {
        return !std::exchange(application.running, true);
    }
    return milestone == Milestone::Moved || milestone == Milestone::Recovered || milestone == Milestone::Ended;
}

bool ApplicationBook::apply(const Fact& fact, const fact::Application& told)
{
    ApplicationDossier& application = done(told.id);
    if (application.ended) {
        return false;
    }
    takeNews(application, told);
    if (application.refusal && !application.queue) {
        // The fact that gives the refusal also has Hadoop's words for it.
        if (told.refusal) {
            reject(application, fact);
        }
        return false;
    }
    const bool beforeAcceptance = told.milestone == Milestone::Seen && application.witnesses.told(Milestone::Added);
    if (!application.queue && (beforeAcceptance || application.witnesses.outrank(Milestone::Added, fact.witness))) {
        return false;
    }
    const bool first = !application.queue;
    if (first) {
        announce(application, told.milestone == Milestone::Added && fact.time == m_outlet.now());
    }
    meet(application);
    const bool outranked = application.witnesses.outrank(told.milestone, fact.witness);
    const bool news = !outranked && reach(application, told.milestone);
    if (news || first) {
        m_outlet.send(event::ApplicationCited{told.id, m_outlet.cite(fact, told.milestone)});
    }
    if (news && told.milestone == Milestone::Ended) {
        end(application);
    }
    return application.ended;
}

void ApplicationBook::end(ApplicationDossier& application)
{
    application.ended = true;
    m_live.erase(application.id);
    m_ended.push(m_outlet.now(), application.id);
    event::ApplicationEnded ended{.application = application.id,
                                  .outcome = application.outcome.value_or(Outcome::Finished)};
    ended.untold.set(Detail::Outcome, !application.outcome);
    m_outlet.send(ended);
}

void ApplicationBook::apply(const fact::Attempt& told)
{
    ApplicationDossier& application = done(told.application);
    const bool acceptanceWaits = !application.queue && application.witnesses.told(Milestone::Added);
    if (application.ended || application.refusal || acceptanceWaits || told.number < application.attempt) {
        return;
    }
    meet(application);
    if (told.number > application.attempt) {
        application.attempt = told.number;
        application.attemptOpen = true;
        application.activated = application.running = false;
        if (told.milestone == Milestone::Added) {
            m_outlet.send(event::AttemptStarted{application.id, told.number});
        }
    }
    if (told.milestone == Milestone::Ended && std::exchange(application.attemptOpen, false)) {
        event::AttemptEnded ended{
            .application = application.id, .attempt = told.number, .outcome = told.outcome.value_or(Outcome::Finished)};
        ended.untold.set(Detail::Outcome, !told.outcome);
        m_outlet.send(ended);
    }
}

void ApplicationBook::apply(const fact::Requests& told)
{
    ApplicationDossier& application = done(told.application);
    if (application.ended || application.refusal) {
        return;
    }
    meet(application);
    std::vector<OutstandingRequest> requests = gatherRequests(told.rows, m_outlet, m_nodes);
    // Until its master has a container, that is all that an application can ask for.
    if (!application.running && application.containers.empty() && requests.size() == 1 && requests.front().count == 1 &&
        requests.front().priority == 0) {
        requests.front().master = true;
    }
    sendDemand(m_outlet.events(), m_outlet.now(), application.id, requests, application.demandPartitions);
    m_outlet.send(event::RequestsSampled{application.id, Rare(std::move(requests))});
}

void ApplicationBook::managerRestarted()
{
    for (ApplicationDossier* application : live()) {
        application->activated = application->running = false;
    }
}

void ApplicationBook::forget()
{
    for (std::size_t left = m_ended.size(); left > endedApplicationsKept; --left) {
        const auto oldest = m_dossiers.find(m_ended.pop());
        if (oldest->second.waitingFacts == 0 && oldest->second.containers.empty()) {
            m_dossiers.erase(oldest);
        } else {
            m_ended.push(m_outlet.now(), oldest->first);
        }
    }
}

ApplicationDossier* ApplicationBook::find(const ApplicationId& id)
{
    const auto found = m_dossiers.find(id);
    return found == m_dossiers.end() ? nullptr : &found->second;
}

std::vector<ApplicationDossier*> ApplicationBook::live()
{
    std::vector<ApplicationDossier*> found;
    found.reserve(m_live.size());
    for (const auto& [id, application] : m_live) {
        found.push_back(application);
    }
    return found;
}

} // namespace yarnscope::observation
