#include "core/formats/log/container_lines.h"

#include <algorithm>

// At INFO, new versions name a reservation without its node or size, and its end without its id. What the lines
// around them prove is filled in.
namespace yarnscope::logtext {

void ContainerLines::reserve(ContainerId id)
{
    fact::Container reservation;
    if (m_comingReservation && m_comingReservation->id.application == id.application) {
        reservation = std::move(*m_comingReservation);
    }
    m_comingReservation.reset();
    reservation.id = id;
    reservation.milestone = Milestone::Reserved;
    m_unsizedReservation = reservation.size ? std::nullopt : std::optional(id);
    m_log.applications[id.application].reservations.push_back({id, reservation.node});
    m_log.tell(std::move(reservation));
}

void ContainerLines::dropReservation(ContainerId id)
{
    std::erase_if(m_log.applications[id.application].reservations,
                  [&id](const OpenReservation& each) { return each.id == id; });
    if (std::exchange(m_lastUnreserved, id) != id) {
        m_log.tell(fact::Container{.id = id, .milestone = Milestone::Unreserved});
    }
}

Verdict ContainerLines::reserved(std::string_view message)
{
    // The Fair Scheduler and the node say "Reserved container ID on node host: H".
    const auto named = parseContainerId(wordAfter(message, "Reserved container "));
    const auto application = named ? named->application : applicationIn(wordAfter(message, "="));
    if (!application) {
        return Verdict::Other;
    }
    fact::Container details{.id = {.application = *application},
                            .node = std::string(wordAfter(message, "host: ")),
                            .size = amountsAfter(message, " resource=")};
    auto& open = m_log.applications[*application].reservations;
    if (open.empty() || !(open.back().id == m_unsizedReservation || open.back().id == named)) {
        m_comingReservation = std::move(details);
        return Verdict::Read;
    }
    fact::Container& reservation = factOf(open.back().id, Milestone::Reserved);
    if (details.size) {
        reservation.size = details.size;
        m_unsizedReservation.reset();
    }
    if (!details.node.empty()) {
        reservation.node = open.back().node = details.node;
    }
    return Verdict::Read;
}

Verdict ContainerLines::proposedReservation(std::string_view message)
{
    const auto application = applicationIn(between(message, "Application=", ";"));
    if (!application) {
        return Verdict::Broken;
    }
    m_comingReservation = {.id = {.application = *application},
                           .node = std::string(between(message, "Node=", ";")),
                           .size = amountsAfter(message, "Resource=")};
    return Verdict::Read;
}

Verdict ContainerLines::fulfilling(std::string_view message)
{
    const auto application = applicationIn(wordAfter(message, " for application "));
    const std::string_view node = wordAfter(message, " on node: ");
    if (!application || node.empty()) {
        return Verdict::Broken;
    }
    auto& open = m_log.applications[*application].reservations;
    if (std::ranges::count(open, node, &OpenReservation::node) == 0 &&
        std::ranges::count(open, std::string_view(), &OpenReservation::node) == 1) {
        OpenReservation& only = *std::ranges::find(open, std::string_view(), &OpenReservation::node);
        factOf(only.id, Milestone::Reserved).node = only.node = node;
    }
    return Verdict::Read;
}

Verdict ContainerLines::unreserved(std::string_view message)
{
    const auto application = applicationIn(wordAfter(message, " "));
    const std::string_view node = between(message, "host: ", " ");
    if (!application || node.empty()) {
        return Verdict::Broken;
    }
    m_rootUsed.reset();
    auto& open = m_log.applications[*application].reservations;
    const auto named = std::exchange(m_namedReservation, std::nullopt);
    auto ended = std::ranges::find(open, node, &OpenReservation::node);
    if (ended == open.end()) {
        ended = std::ranges::find_if(open, [&named](const OpenReservation& each) { return each.id == named; });
    }
    const bool certain =
        ended != open.end() || (!named && std::ranges::count(open, std::string_view(), &OpenReservation::node) == 1);
    if (ended == open.end()) {
        ended = std::ranges::find(open, std::string_view(), &OpenReservation::node);
    }
    if (ended == open.end()) {
        return Verdict::Read;
    }
    m_log.tally.guessedUnreservations += certain ? 0 : 1;
    m_lastUnreserved = ended->id;
    m_log.tell(
        fact::Container{.id = ended->id, .milestone = Milestone::Unreserved, .node = std::string(certain ? node : "")});
    open.erase(ended);
    return Verdict::Read;
}

Verdict ContainerLines::parentUsage(std::string_view message)
{
    const std::string_view queue = wordAfter(message, "=");
    if (m_log.whole && queue != "root") {
        return Verdict::Read;
    }
    const std::string_view amounts = message.substr(std::min(message.find('<'), message.size()));
    const auto used = leadingAmounts(amounts);
    if (!used) {
        return Verdict::Broken;
    }
    if (!m_log.activeSinceLocal) {
        m_log.tellClusterSize(after(amounts, " cluster="));
    }
    if (!m_log.whole) {
        m_log.tell(fact::QueueUsage{.queue = std::string(queue), .used = used});
    }
    if (queue != "root") {
        return Verdict::Read;
    }
    // Usage counts reservations, so the rise is the size of a new one. Ends in other partitions would falsify that.
    if (const auto id = std::exchange(m_unsizedReservation, std::nullopt); id && m_rootUsed && m_log.whole) {
        const fact::Amounts rise = combined(*used, *m_rootUsed, -1);
        if (rise.memoryMiB > 0 && (!m_endedSinceRootUsed || rise == m_log.applications[id->application].lastSize)) {
            factOf(*id, Milestone::Reserved).size = rise;
        }
    }
    m_rootUsed = used;
    m_endedSinceRootUsed = false;
    return Verdict::Read;
}

} // namespace yarnscope::logtext
