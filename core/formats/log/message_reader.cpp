#include "core/formats/log/message_reader.h"

#include "core/formats/log/application_lines.h"

#include <functional>

namespace yarnscope::logtext {

struct MessageReader::Rule {
    std::string_view start;
    /// Only the active ResourceManager writes it.
    bool isWork;
    std::function<Verdict(MessageReader&, std::string_view)> read;
};

MessageReader::RulesByLetter MessageReader::makeRules()
{
    RulesByLetter rules;
    const auto add = [&rules](std::string_view start, bool isWork, auto read) {
        rules[static_cast<unsigned char>(start.front())].push_back({start, isWork, std::move(read)});
    };
    const auto of = [](auto part, auto read) {
        return [=](MessageReader& self, std::string_view message) { return std::invoke(read, self.*part, message); };
    };
    const auto container = [&](std::string_view start, auto read) {
        add(start, true, of(&MessageReader::m_containers, read));
    };
    const auto application = [&](std::string_view start, auto read) {
        add(start, true, [read](MessageReader& self, std::string_view message) { return read(self.m_log, message); });
    };
    const auto node = [&](std::string_view start, auto read) { add(start, false, of(&MessageReader::m_nodes, read)); };
    const auto round = [&](std::string_view start, auto read) {
        add(start, false, of(&MessageReader::m_rounds, read));
    };
    const auto setting = [&](std::string_view start, auto read) {
        add(start, false, of(&MessageReader::m_settings, read));
    };

    container("container_", &ContainerLines::transition);
    container("Assigned container ", &ContainerLines::onNode);
    container("Released container ", &ContainerLines::onNode);
    add("USER=", false, of(&MessageReader::m_containers, &ContainerLines::audit));
    container("assignedContainer queue=", &ContainerLines::parentUsage);
    container("assignedContainer application", &ContainerLines::proposal);
    container("completedContainer queue=", &ContainerLines::parentUsage);
    container("movedContainer queueMove", &ContainerLines::parentUsage);
    container("completedContainer container=", &ContainerLines::completed);
    container("Non-AM container preempted", &ContainerLines::preempted);
    container("AM container preempted", &ContainerLines::preempted);
    for (const std::string_view order :
         {"MARK_CONTAINER_FOR_PREEMPTION:", "MARK_CONTAINER_FOR_KILLABLE:", "KILL_RESERVED_CONTAINER:",
          "PREEMPT_CONTAINER:", "KILL_CONTAINER:", "DROP_RESERVATION:"}) {
        container(order, &ContainerLines::marked);
    }
    container("Recovering container ", &ContainerLines::recovering);
    container("Storing attempt: ", &ContainerLines::master);
    container("Reserved container ", &ContainerLines::reserved);
    container("RESERVED=[(", &ContainerLines::proposedReservation);
    container("Trying to fulfill reservation for application ", &ContainerLines::fulfilling);

    application("Accepted application ", readApplicationAccepted);
    application("Priority '", readApplicationPriority);
    application("App: application_", readApplicationMoved);
    application("application_", readApplicationState);
    application("appId=application_", readApplicationSummary);
    application("update the launch time ", readLaunchTime);
    application("Added Application Attempt ", readAttemptAdded);
    application("Application Attempt appattempt_", readAttemptDone);
    application("Application appattempt_", readAttemptDone);
    application("appattempt_", readAttemptState);
    add("Application application_", true, &MessageReader::readAboutApplication);

    node("Resolved ", &NodeLines::rackResolved);
    add("NodeManager from node ", true, of(&MessageReader::m_nodes, &NodeLines::registered));
    node("Added node ", &NodeLines::scheduled);
    node("Removed node ", &NodeLines::scheduled);
    node("Update resource on node: ", &NodeLines::resized);
    node("Add labels: ", &NodeLines::labelsAdded);
    node("NM=", &NodeLines::labelled);

    round("NAME: ", &RoundLines::row);
    round("Queue=", &RoundLines::toObtain);
    round("QUEUESTATE: ", &RoundLines::queueState);
    round("So far, total ", &RoundLines::selected);
    round("Total time used=", &RoundLines::ended);

    setting("Initializing ", &SettingsLines::leafQueue);
    setting("Initialized queue: ", &SettingsLines::queueDone);
    setting("Initialized CapacityScheduler with ", &SettingsLines::scheduler);
    setting("Capacity Scheduler configuration changed", &SettingsLines::preemption);
    setting("Preemption monitor:", &SettingsLines::preemption);
    setting("Failed to re-init queues", &SettingsLines::refreshFailed);
    setting("Exception refresh queues", &SettingsLines::refreshFailed);

    for (const std::string_view start : {"STARTUP_MSG:", "SHUTDOWN_MSG:", "Using Scheduler: "}) {
        add(start, false, &MessageReader::readProcess);
    }
    for (const std::string_view start : {"Transitioning to ", "Recovery started", "Recovery ended"}) {
        add(start, false, &MessageReader::readRole);
    }
    return rules;
}

void MessageReader::beginRecord(std::string_view logger)
{
    m_previousTime = std::exchange(m_currentTime, m_log.time);
    m_settings.endRecord();
    m_rounds.closeIfStale();
    if (m_settings.hasNews() && m_role == Role::Active && m_log.time && m_settings.newsTime() &&
        *m_log.time - *m_settings.newsTime() > std::chrono::seconds(2)) {
        m_settings.tell(m_settings.newsTime());
    }
    if (!m_manager.scheduler) {
        tellScheduler(logger);
    }
    if (!m_log.tally.namesResourceManager) {
        m_log.tally.namesResourceManager =
            contains(logger, "resourcemanager.") && !contains(logger, "yarn.resourcemanager.");
    }
}

Verdict MessageReader::read(std::string_view message)
{
    static const RulesByLetter rules = makeRules();
    if (message.empty()) {
        return Verdict::Other;
    }
    for (const Rule& rule : rules[static_cast<unsigned char>(message.front())]) {
        if (!startsWith(message, rule.start)) {
            continue;
        }
        const std::size_t before = m_log.facts->size();
        const Verdict verdict = rule.read(*this, message);
        if (rule.isWork && m_log.facts->size() > before && (m_role != Role::Active || m_settings.hasNews())) {
            const auto own = std::ssize(*m_log.facts) - static_cast<std::ptrdiff_t>(before);
            beginWork();
            std::rotate(m_log.facts->begin() + before, m_log.facts->begin() + before + own, m_log.facts->end());
        }
        return verdict;
    }
    return readNamedFirst(message);
}

/// Messages that start with a node's name, a queue's or an epoch time.
Verdict MessageReader::readNamedFirst(std::string_view message)
{
    const std::size_t space = message.find(' ');
    if (space == std::string_view::npos || space == 0) {
        return Verdict::Other;
    }
    const std::string_view rest = afterSpaces(message.substr(space));
    if (rest.starts_with("Node Transitioned from ")) {
        return m_nodes.transition(message);
    }
    if (rest.starts_with("NAME: ") && message.find_first_not_of("0123456789") == space - 1) {
        return m_rounds.row(message);
    }
    const bool isQueue = message[space - 1] == ',' && (rest.starts_with("capacity=") || rest.starts_with("weight="));
    return isQueue && contains(rest, " acls=") ? m_settings.parentQueue(message) : Verdict::Other;
}

Verdict MessageReader::readAboutApplication(std::string_view message)
{
    if (contains(message, " unreserved ")) {
        return m_containers.unreserved(message);
    }
    return contains(message, " activated in queue") ? readApplicationActivated(m_log, message) : Verdict::Other;
}

Verdict MessageReader::readProcess(std::string_view message)
{
    if (message.starts_with("Using")) {
        tellScheduler(message);
        return Verdict::Read;
    }
    if (contains(message, "Starting ResourceManager")) {
        // The line before this record may be the last of a process that was killed.
        endWork(m_previousTime);
        m_settings.forget();
        m_manager = {};
        m_log.tally.namesResourceManager = true;
        ++m_log.tally.starts;
    } else if (contains(message, "Shutting down ResourceManager")) {
        endWork(m_log.time);
    } else if (const std::string_view version = wordAfter(message, " version = "); !version.empty()) {
        m_log.tally.version = m_manager.version = version;
    }
    // Every daemon of Hadoop writes these lines.
    return Verdict::Other;
}

Verdict MessageReader::readRole(std::string_view message)
{
    if (message.starts_with("Recovery")) {
        m_log.recovering = message.starts_with("Recovery started");
        return Verdict::Other;
    }
    if (message.starts_with("Transitioning to standby state")) {
        endWork(m_log.time);
    } else if (message.starts_with("Transitioning to active state")) {
        endWork(m_previousTime);
        m_log.activeSinceLocal = m_log.localTime;
        m_log.applications.clear();
        m_log.tell(fact::ManagerStarted{});
        beginWork();
    } else {
        return Verdict::Other;
    }
    return Verdict::Read;
}

void MessageReader::tellScheduler(std::string_view text)
{
    if (contains(text, "FairScheduler") || contains(text, "fair.FS")) {
        m_manager.scheduler = SchedulerKind::Fair;
    } else if (contains(text, "FifoScheduler")) {
        m_manager.scheduler = SchedulerKind::Fifo;
    } else if (contains(text, "CapacityScheduler") || contains(text, "capacity.LeafQueue") ||
               contains(text, "ParentQueue") || contains(text, "CapacityPreemptionPolicy")) {
        m_manager.scheduler = SchedulerKind::Capacity;
    } else {
        return;
    }
    m_log.tally.scheduler = m_manager.scheduler;
    if (m_role != Role::Standby) {
        m_log.tell(m_manager);
    }
}

void MessageReader::beginWork()
{
    const bool wasActive = std::exchange(m_role, Role::Active) == Role::Active;
    if (!wasActive && (m_manager.scheduler || !m_manager.version.empty())) {
        m_log.tell(m_manager);
    }
    if (m_settings.hasNews()) {
        m_settings.tell(wasActive ? m_settings.newsTime() : m_log.time);
    }
    if (!wasActive && m_log.whole) {
        m_log.tell(fact::Coverage{true});
    }
    m_everActive = true;
}

void MessageReader::endWork(std::optional<Millis> time)
{
    m_rounds.close();
    m_log.recovering = false;
    if (std::exchange(m_role, Role::Standby) == Role::Active && m_log.whole) {
        m_log.tell(fact::Coverage{false});
        m_log.facts->back().time = time;
    }
}

void MessageReader::finish()
{
    // What a standby has read counts only if nothing better is known, and so from the start.
    if (m_settings.hasNews() && (m_role == Role::Active || !m_everActive)) {
        m_settings.tell(m_everActive ? m_settings.newsTime() : std::nullopt);
    }
    if (!m_everActive && !m_manager.version.empty()) {
        m_log.tell(m_manager);
        m_log.facts->back().time.reset();
    }
    endWork(m_log.tally.latestTime);
    m_role = Role::Unknown;
    m_log.activeSinceLocal.reset();
}

} // namespace yarnscope::logtext
