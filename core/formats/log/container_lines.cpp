#include "core/formats/log/container_lines.h"

#include <algorithm>

namespace yarnscope::logtext {
namespace {

std::optional<Locality> loggedLocality(std::string_view type)
{
    if (type == "NODE_LOCAL") {
        return Locality::Node;
    }
    if (type == "RACK_LOCAL") {
        return Locality::Rack;
    }
    return type == "OFF_SWITCH" ? std::optional(Locality::OffSwitch) : std::nullopt;
}

/// Old versions print "queue=name: capacity=…", and some a Java object in place of the name.
std::string_view loggedQueueName(std::string_view message)
{
    const std::string_view word = wordAfter(message, " queue=");
    return contains(word, "@") ? std::string_view() : word.substr(0, word.find(':'));
}

bool isFinalContainerState(std::string_view state)
{
    return state == "COMPLETED" || state == "RELEASED" || state == "KILLED" || state == "EXPIRED";
}

} // namespace

fact::Container* ContainerLines::recentFactOf(ContainerId id, Milestone milestone)
{
    return m_log.recent<fact::Container>(
        [&](const fact::Container& other) { return other.id == id && other.milestone == milestone; });
}

fact::Container& ContainerLines::factOf(ContainerId id, Milestone milestone)
{
    fact::Container* const known = recentFactOf(id, milestone);
    return known != nullptr ? *known : m_log.tell(fact::Container{.id = id, .milestone = milestone});
}

fact::Container& ContainerLines::startOf(ContainerId id)
{
    if (id == m_lastRecovered) {
        return factOf(id, Milestone::Recovered);
    }
    fact::Container* const recovered = m_lastRecovered ? recentFactOf(id, Milestone::Recovered) : nullptr;
    return recovered != nullptr ? *recovered : factOf(id, Milestone::Allocated);
}

/// From "Container: [ContainerId: …, NodeId: …, Resource: …, Priority: …".
void ContainerLines::describe(fact::Container& container, std::string_view printed)
{
    container.node = between(printed, "NodeId: ", ",");
    container.size = amountsAfter(printed, "Resource: ");
    container.priority = leadingNumber<std::int32_t>(between(printed, "Priority: ", ","));
    container.queue = loggedQueueName(printed);
}

void ContainerLines::allocate(ContainerId id)
{
    ++m_log.tally.allocations;
    LoggedApplication& application = m_log.applications[id.application];
    std::erase_if(application.reservations, [&id](const OpenReservation& each) { return each.id == id; });
    auto& [proposals, carriedOut, lastTime] = application.locality;
    m_log.tell(fact::Container{
        .id = id, .milestone = Milestone::Allocated, .locality = proposals.empty() ? std::nullopt : proposals.back()});
    carriedOut.push_back(id);
    // Once every proposal has its allocation, none was dropped, and they were carried out in order.
    if (carriedOut.size() >= proposals.size()) {
        for (std::size_t index = 0; index + 1 < proposals.size(); ++index) {
            if (fact::Container* const earlier = recentFactOf(carriedOut[index], Milestone::Allocated)) {
                earlier->locality = proposals[index];
            }
        }
        proposals.clear();
        carriedOut.clear();
    }
    m_lastAllocated = id;
    m_namedReservation.reset();
    m_unsizedReservation.reset();
}

void ContainerLines::end(ContainerId id, std::string_view state)
{
    fact::Container& container = factOf(id, Milestone::Ended);
    if (container.cause || id == m_lastPreempted) {
        container.cause = container.cause.value_or(EndCause::Preempted);
    } else if (state == "COMPLETED") {
        container.cause = EndCause::Exited;
    } else if (state == "RELEASED") {
        container.cause = EndCause::Released;
    } else if (state == "KILLED" && m_log.lastDoneAttempt == AttemptName{id.application, id.attempt}) {
        container.cause = EndCause::AttemptEnded;
    } else if (state == "KILLED" && m_log.time && m_log.lastNodeLoss &&
               *m_log.time - *m_log.lastNodeLoss < std::chrono::seconds(1)) {
        container.cause = EndCause::NodeLost;
        container.causeInferred = true;
    }
}

Verdict ContainerLines::transition(std::string_view message)
{
    constexpr std::string_view middle = " Container Transitioned from ";
    const std::string_view name = message.substr(0, message.find(' '));
    if (!message.substr(name.size()).starts_with(middle)) {
        return Verdict::Other;
    }
    message.remove_prefix(name.size() + middle.size());
    const auto id = parseContainerId(name);
    const std::string_view from = leadingWord(message);
    const std::string_view to = wordAfter(message.substr(from.size()), " to ");
    if (!id) {
        return Verdict::Broken;
    }
    ++m_log.tally.transitions;
    if (to == "ALLOCATED") {
        allocate(*id);
    } else if (to == "ACQUIRED") {
        m_log.tell(fact::Container{.id = *id, .milestone = Milestone::Acquired});
    } else if (to == "RUNNING" && from == "NEW") {
        ++m_log.tally.recoveries;
        factOf(*(m_lastRecovered = id), Milestone::Recovered);
    } else if (to == "RUNNING") {
        m_log.tell(fact::Container{.id = *id, .milestone = Milestone::Running});
    } else if (to == "RESERVED") {
        reserve(*id);
    } else if (!isFinalContainerState(to)) {
        return Verdict::Broken;
    } else if (from == "RESERVED") {
        dropReservation(*id);
    } else {
        end(*id, to);
    }
    return Verdict::Read;
}

Verdict ContainerLines::onNode(std::string_view message)
{
    const std::string_view rest = after(message, " container ");
    const std::string_view name = leadingWord(rest);
    if (!rest.substr(name.size()).starts_with(" of cap")) {
        return rest.size() == name.size() ? Verdict::Broken : Verdict::Other;
    }
    const auto id = parseContainerId(name);
    const std::string_view amounts = after(rest.substr(name.size()), "capacity ");
    const auto size = leadingAmounts(amounts);
    const std::string_view node = between(amounts, "> on host ", ",");
    if (!id || !size || node.empty()) {
        return Verdict::Broken;
    }
    const bool starts = message.starts_with('A');
    fact::Container& container = starts ? startOf(*id) : factOf(*id, Milestone::Ended);
    container.size = size;
    container.node = node;
    if (starts) {
        m_log.applications[id->application].lastSize = size;
    }
    // A log that begins after the nodes have registered still tells their sizes here.
    if (!m_log.activeSinceLocal && !m_measuredNodes.contains(node)) {
        const auto used = amountsAfter(rest, " containers, ");
        if (const auto available = amountsAfter(rest, " used and "); used && available) {
            m_log.tell(
                fact::Node{.name = *m_measuredNodes.emplace(node).first, .capacity = combined(*used, *available, 1)});
        }
    }
    return Verdict::Read;
}

Verdict ContainerLines::audit(std::string_view message)
{
    const std::string_view user = wordAfter(message, "=");
    const std::string_view operation = after(message, "OPERATION=AM ");
    const bool ends = operation.starts_with("Released Container");
    // The line with an address is the master's request. Its size may be all that a log in mid-run tells of one.
    const bool isRequest = contains(message.substr(0, message.size() - operation.size()), "IP=");
    if ((!ends && !operation.starts_with("Allocated Container")) || contains(operation, "=FAILURE")) {
        return Verdict::Other;
    }
    const std::string_view fields = after(operation, "CONTAINERID=");
    const auto id = parseContainerId(leadingWord(fields));
    if (!id) {
        return Verdict::Broken;
    }
    // Without its transition, an id at the very end of a line may be cut short.
    if (leadingWord(fields).size() - leadingWord(fields).rfind('_') <= 6) {
        return Verdict::Broken;
    }
    if (isRequest) {
        if (fact::Container* const released = recentFactOf(*id, Milestone::Ended); released && !released->size) {
            released->size = amountsAfter(fields, "RESOURCE=");
        }
        return Verdict::Other;
    }
    fact::Container& container = ends ? factOf(*id, Milestone::Ended) : startOf(*id);
    if (!container.size) {
        container.size = amountsAfter(fields, "RESOURCE=");
    }
    if (ends) {
        m_endedSinceRootUsed = true;
        m_rootUsed =
            m_rootUsed && container.size ? std::optional(combined(*m_rootUsed, *container.size, -1)) : std::nullopt;
    }
    if (const auto known = m_log.applications.find(id->application);
        known == m_log.applications.end() || !known->second.described) {
        container.user = user;
        container.queue = container.queue.empty() ? std::string(wordAfter(fields, "QUEUENAME=")) : container.queue;
    }
    return Verdict::Read;
}

Verdict ContainerLines::proposal(std::string_view message)
{
    const auto application = applicationIn(wordAfter(message, "="));
    const std::string_view container = after(message, " container=");
    if (!application || container.empty()) {
        return Verdict::Broken;
    }
    const auto locality = loggedLocality(wordAfter(container, " type="));
    if (container.starts_with("Container: [")) {
        const auto id = parseContainerId(between(container, "ContainerId: ", ","));
        if (!id) {
            return Verdict::Broken;
        }
        fact::Container& allocated = factOf(*id, Milestone::Allocated);
        describe(allocated, container);
        allocated.locality = locality;
    } else if (const auto id = parseContainerId(leadingWord(container)); id && id == m_lastAllocated) {
        factOf(*id, Milestone::Allocated).locality = locality;
    } else {
        m_log.applications[*application].locality.propose(locality, m_log.time.value_or(Millis(0)));
        m_namedReservation = id;
    }
    if (!m_log.activeSinceLocal) {
        m_log.tellClusterSize(after(container, " clusterResource="));
    }
    return Verdict::Read;
}

Verdict ContainerLines::completed(std::string_view message)
{
    const auto id = parseContainerId(between(message, "ContainerId: ", ","));
    if (!id) {
        return Verdict::Broken;
    }
    const auto known = m_log.applications.find(id->application);
    const bool reserved = known != m_log.applications.end() &&
                          std::ranges::count(known->second.reservations, *id, &OpenReservation::id) > 0;
    if (reserved) {
        dropReservation(*id);
    }
    const bool neverRan = id == m_lastUnreserved && recentFactOf(*id, Milestone::Ended) == nullptr;
    describe(factOf(*id, neverRan ? Milestone::Unreserved : Milestone::Ended), message);
    return Verdict::Read;
}

Verdict ContainerLines::preempted(std::string_view message)
{
    const auto id = parseContainerId(between(message, "containerId=", ","));
    if (!id) {
        return Verdict::Broken;
    }
    ++m_log.tally.kills;
    fact::Container& container = factOf(*(m_lastPreempted = id), Milestone::Ended);
    container.cause = EndCause::Preempted;
    container.exitStatus = exit_status::preempted;
    container.size = amountsAfter(message, "resource=");
    container.master = message.starts_with("AM");
    return Verdict::Read;
}

Verdict ContainerLines::marked(std::string_view message)
{
    const auto id = parseContainerId(leadingWord(message.substr(std::min(message.find("container_"), message.size()))));
    if (!id) {
        return Verdict::Broken;
    }
    const std::string_view order = message.substr(0, message.find(':'));
    if (contains(order, "RESERV")) {
        m_namedReservation = id;
    } else if (order == "MARK_CONTAINER_FOR_PREEMPTION" || order == "PREEMPT_CONTAINER") {
        ++m_log.tally.warnings;
        m_log.tell(fact::Container{.id = *id, .milestone = Milestone::Warned});
    } else {
        m_log.tell(fact::Container{.id = *id, .milestone = Milestone::Killable});
    }
    return Verdict::Read;
}

Verdict ContainerLines::recovering(std::string_view message)
{
    const std::string_view name = message.substr(std::min(message.find("container_"), message.size()));
    const auto id = parseContainerId(leadingWord(name));
    if (!id || !contains(name, ",")) {
        return Verdict::Broken;
    }
    const bool ended = wordAfter(message, "State: ") == "COMPLETE";
    fact::Container& container = factOf(*id, ended ? Milestone::Ended : Milestone::Recovered);
    container.size = amountsAfter(message, "Capability: ");
    container.priority = leadingNumber<std::int32_t>(between(message, "Priority: ", ","));
    if (ended) {
        container.exitStatus = leadingNumber<int>(between(message, "ExitStatus: ", ","));
    } else {
        m_lastRecovered = id;
    }
    return Verdict::Read;
}

Verdict ContainerLines::master(std::string_view message)
{
    const auto id = parseContainerId(between(message, "ContainerId: ", ","));
    if (!id) {
        return contains(message, "MasterContainer: null") ? Verdict::Other : Verdict::Broken;
    }
    fact::Container* allocated = recentFactOf(*id, Milestone::Allocated);
    fact::Container& container = allocated != nullptr ? *allocated : factOf(*id, Milestone::Seen);
    std::string queue = std::move(container.queue);
    describe(container, message);
    container.queue = std::move(queue);
    container.master = true;
    m_log.tell(fact::Attempt{.application = id->application, .number = id->attempt, .master = id});
    return Verdict::Read;
}

} // namespace yarnscope::logtext
