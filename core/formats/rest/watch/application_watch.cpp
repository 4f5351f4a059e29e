#include "core/formats/rest/watch/application_watch.h"

#include "core/formats/rest/parse/reply_parts.h"
#include "core/formats/rest/watch/application_facts.h"

#include <algorithm>
#include <utility>

namespace yarnscope::reply {
namespace {

/// More than a ResourceManager keeps, so that none is told twice.
constexpr std::size_t mostEndsRemembered = 50'000;
constexpr int pollsToLookUp = 3;

std::optional<Attempt> attemptInPath(std::string_view path)
{
    const std::size_t start = path.find("appattempt_");
    return start == std::string_view::npos ? std::nullopt
                                           : parseAttemptId(path.substr(start, path.find('/', start) - start));
}

/// Its queue is not settled before that.
bool awaitsAcceptance(const Application& application)
{
    return application.state == "NEW" || application.state == "NEW_SAVING" || application.state == "SUBMITTED";
}

} // namespace

ApplicationWatch::Followed& ApplicationWatch::follow(const ApplicationId& id)
{
    return m_followed.try_emplace(id, Followed{.containers = {m_output, m_nodes}}).first->second;
}

void ApplicationWatch::read(const Reply& reply, const std::string& scope, std::string_view path)
{
    if (reply.kind == Kind::Applications || reply.kind == Kind::OneApplication) {
        const bool whole = reply.kind == Kind::Applications;
        m_requestsShown |= std::ranges::any_of(
            reply.applications, [](const Application& application) { return application.requests.has_value(); });
        // Hadoop 2.7 leaves out an empty list of requests without a trace.
        const bool hasRequests = m_requestsShown && path.find("resourceRequests") == std::string_view::npos;
        ++m_listings;
        for (const Application& application : reply.applications) {
            readApplication(application, whole ? scope : std::string(), hasRequests);
        }
        if (whole && !scope.empty()) {
            noteUnlisted(scope);
            m_watchingSince = m_watchingSince.value_or(m_output.reading().sent);
        }
    } else if (reply.kind == Kind::Attempts) {
        for (const Attempt& attempt : reply.attempts) {
            readAttempt(attempt);
        }
    } else if ((reply.kind == Kind::Containers && std::ranges::none_of(reply.containers, &Container::ended)) ||
               reply.kind == Kind::Empty) {
        readContainers(reply, path);
    } else if (reply.scheduler && reply.scheduler->lastPreempted) {
        if (const auto owner = m_followed.find(reply.scheduler->lastPreempted->application);
            owner != m_followed.end()) {
            owner->second.containers.nameVictim(*reply.scheduler->lastPreempted);
        }
    } else {
        readHistory(reply);
    }
}

void ApplicationWatch::readHistory(const Reply& reply)
{
    for (const Application& application : reply.applications) {
        tellApplication(m_output, application, nullptr, {},
                        reply.kind == Kind::Activities ? Witness::Reply : Witness::Timeline);
    }
    for (const Attempt& attempt : reply.attempts) {
        tellAttempt(m_output, attempt, Witness::Timeline);
    }
    for (const Container& container : reply.containers) {
        tellContainer(m_output, container, false, Witness::Timeline);
        if (const auto owner = m_followed.find(container.id.application);
            container.ended && owner != m_followed.end()) {
            owner->second.containers.forget(container.id);
        }
    }
}

bool ApplicationWatch::rememberEnd(const ApplicationId& id)
{
    if (m_ended.size() > mostEndsRemembered) {
        m_ended.erase(m_ended.begin());
    }
    return m_ended.insert(id).second;
}

void ApplicationWatch::readApplication(const Application& application, const std::string& scope, bool hasRequests)
{
    const bool ended = application.outcome || application.finished;
    if ((ended ? !rememberEnd(application.id) : m_ended.contains(application.id)) ||
        (awaitsAcceptance(application) && !m_followed.contains(application.id))) {
        return;
    }
    Followed& followed = follow(application.id);
    const Application* before = followed.last ? &*followed.last : nullptr;
    tellApplication(m_output, application, before, followed.seen, Witness::Reply);
    readPreempted(followed, application);
    followed.changedSinceListed |= before == nullptr || before->used != application.used ||
                                   before->runningContainers != application.runningContainers ||
                                   before->requests != application.requests;
    followed.last = application;
    if (hasRequests && !application.masked && !application.requests) {
        followed.last->requests.emplace();
    }
    if (ended) {
        followed.containers.endAll(application.finished.value_or(m_output.now().time));
    } else if (followed.last->requests && followed.last->requests != followed.requests) {
        tellRequests(m_output, *followed.last, followed.seen);
        followed.requests = followed.last->requests;
    }
    if (application.master) {
        followed.master = application.master;
        followed.attempt = std::max(followed.attempt, application.master->attempt);
    }
    followed.scope = scope.empty() ? followed.scope : scope;
    followed.seen = m_output.reading().sent;
    followed.listing = m_listings;
    followed.missed.reset();
    followed.pollsMissed = 0;
    followed.ended = ended;
}

void ApplicationWatch::readPreempted(Followed& followed, const Application& application)
{
    if (!application.preempted) {
        return;
    }
    const Preempted& now = *application.preempted;
    std::optional<Preempted> before = std::exchange(followed.preempted, now);
    const bool watchedFromStart = m_watchingSince && application.submitted >= m_watchingSince;
    if (before ? now.containers < before->containers : watchedFromStart) {
        before.emplace();
    }
    if (before && now.containers > before->containers) {
        Preempted more{.containers = now.containers - before->containers,
                       .memoryMiB = now.memoryMiB - before->memoryMiB};
        // The seconds are stored with the attempt, so they may outlive a failover that resets the counts.
        if (now.memorySeconds) {
            more.memorySeconds = *now.memorySeconds - before->memorySeconds.value_or(0);
        }
        followed.containers.addPreempted(more);
        m_counters.addKilled(application.queue.value_or(""), more.containers);
    }
}

void ApplicationWatch::readAttempt(const Attempt& attempt)
{
    tellAttempt(m_output, attempt, Witness::Reply);
    if (const auto owner = m_followed.find(attempt.application);
        owner != m_followed.end() && attempt.number >= owner->second.attempt) {
        owner->second.attempt = attempt.number;
        owner->second.master = attempt.master;
    }
}

void ApplicationWatch::readContainers(const Reply& reply, std::string_view path)
{
    std::map<ApplicationId, std::vector<Container>> lists;
    const std::optional<Attempt> asked = attemptInPath(path);
    if (asked) {
        lists[asked->application];
    }
    for (const Container& container : reply.containers) {
        lists[container.id.application].push_back(container);
    }
    for (const auto& [id, containers] : lists) {
        if (m_ended.contains(id)) {
            continue;
        }
        Followed& followed = follow(id);
        // One container looks like a list of one. If that is all that an application has, it is the master.
        const bool whole = asked ? path.find("/container_") == std::string_view::npos
                                 : containers.size() > 1 || containers.front().id.number == 1;
        int attempt = asked ? asked->number : 0;
        for (const Container& container : containers) {
            attempt = std::max(attempt, container.id.attempt);
        }
        m_watchingSince = m_watchingSince.value_or(m_output.reading().sent);
        const Millis lately = std::max(*m_watchingSince, m_output.sinceLastPoll().after);
        for (const Millis allocated : followed.containers.readList(containers, whole ? attempt : 0, followed.master)) {
            if (followed.last && m_polls > 0 && (followed.listedInPoll || allocated > lately)) {
                m_counters.addAllocated(followed.last->queue.value_or(""));
            }
        }
        // Fewer are left than it had when its counters were read, so they may not show every kill yet.
        const auto older = std::ranges::count_if(
            containers, [&](const Container& container) { return container.allocated <= followed.seen; });
        if (followed.last && followed.last->runningContainers > older) {
            followed.containers.awaitCounters();
        }
        followed.listedInPoll = m_polls;
        followed.changedSinceListed = false;
    }
}

void ApplicationWatch::noteUnlisted(const std::string& scope)
{
    for (auto& [id, followed] : m_followed) {
        if (followed.scope == scope && followed.listing != m_listings && !followed.missed && !followed.ended) {
            followed.missed = m_output.reading();
        }
    }
}

void ApplicationWatch::finishPoll()
{

    for (auto& [id, followed] : m_followed) {
        if (followed.missed && followed.pollsMissed++ == 0) {
            m_output.resume(*followed.missed);
            followed.containers.endAll(m_output.now().time);
            m_output.add(m_output.since(followed.seen), fact::Application{.id = id, .milestone = Milestone::Ended});
        }
        m_inferredKills += followed.containers.finishPoll();
    }
    std::erase_if(m_followed,
                  [](const auto& entry) { return entry.second.ended || entry.second.pollsMissed >= pollsToLookUp; });
    ++m_polls;
}

void ApplicationWatch::managerChanged()
{
    for (auto& [id, followed] : m_followed) {
        followed.containers.managerChanged();
        followed.preempted.emplace();
        followed.requests.reset();
        followed.changedSinceListed = true;
    }
}

std::vector<AttemptToList> ApplicationWatch::containerListsToFetch() const
{
    using Urgency = std::tuple<bool, bool, std::optional<std::uint64_t>>;
    std::vector<std::pair<Urgency, AttemptToList>> ranked;
    for (const auto& [id, followed] : m_followed) {
        if (!followed.last || followed.last->masked || followed.ended || followed.missed ||
            followed.listedInPoll == m_polls ||
            (followed.last->runningContainers <= 0 && followed.containers.size() == 0)) {
            continue;
        }
        ranked.emplace_back(
            Urgency(!followed.containers.owesVictims(), !followed.changedSinceListed, followed.listedInPoll),
            AttemptToList{.application = id, .attempt = followed.attempt});
    }
    // No application waits for ever behind busier ones.
    constexpr std::uint64_t longestWait = 5;
    for (auto& [urgency, attempt] : ranked) {
        std::get<1>(urgency) &= std::get<2>(urgency).value_or(0) + longestWait > m_polls;
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<Urgency, AttemptToList>::first);
    std::vector<AttemptToList> attempts;
    std::ranges::transform(ranked, std::back_inserter(attempts), &std::pair<Urgency, AttemptToList>::second);
    return attempts;
}

std::vector<ApplicationId> ApplicationWatch::applicationsToLookUp() const
{
    std::vector<ApplicationId> ids;
    for (const auto& [id, followed] : m_followed) {
        if (followed.missed) {
            ids.push_back(id);
        }
    }
    return ids;
}

void ApplicationWatch::count(PollStatus& status) const
{
    for (const auto& [id, followed] : m_followed) {
        if (followed.last && !followed.ended && !followed.missed) {
            ++status.listedApplications;
            status.maskedApplications += followed.last->masked ? 1 : 0;
        }
    }
}

void ApplicationWatch::report(ImportReport& report) const
{
    if (m_inferredKills > 0) {
        report.assumed.push_back(
            {.text = phrase("InferredKills",
                            "The replies count an application's kills but name only the latest victim. Kills "
                            "put down to the likeliest of the containers that left at the time: %L1.")
                         .arg(m_inferredKills)});
    }
}

} // namespace yarnscope::reply
