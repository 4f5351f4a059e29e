#include "core/scheduler/offer.h"

#include "core/scheduler/limits.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

template <class Place>
const RequestEntry* openEntry(const std::unordered_map<Place, RequestEntry>& entries, Place place)
{
    if (entries.empty()) {
        return nullptr;
    }
    const auto found = entries.find(place);
    return found != entries.end() && found->second.count > 0 ? &found->second : nullptr;
}

} // namespace

Offer::Offer(Cluster& cluster, Proposal& proposal, const Terms& terms)
    : m_cluster(cluster),
      m_proposal(proposal),
      m_terms(terms),
      m_node(cluster[proposal.node]),
      m_attempt(cluster[proposal.application].attempt),
      m_leaf(cluster[cluster[proposal.application].queue])
{
}

Answer Offer::tryKeys()
{
    for (const std::uint32_t index : m_attempt.openRequests) {
        if (const Answer answer = tryKey(m_attempt.requests[index]); answer != Answer::NextKey) {
            return answer;
        }
    }
    return Answer::NextApplication;
}

bool Offer::tryReservation(Request& request)
{
    if (avoidsNode()) {
        return false;
    }
    ++request.chances;
    return tryLevels(request) == Answer::Proposed;
}

Answer Offer::tryKey(Request& request)
{
    const Settings& settings = *m_cluster.settings;
    const bool borrowing = m_proposal.kind == WalkKind::Borrowing;
    const Resource& size = request.anywhere->size;
    const bool otherPartition = request.partition != (borrowing ? defaultPartition : m_node.partition);
    if (borrowing && !m_attempt.master && !settings.start.mastersBorrow) {
        return Answer::NextApplication;
    }
    if ((otherPartition && !settings.behaviours.partitionTestLast) ||
        (!settings.continuesLooking && !wantsAnotherNode(m_cluster, m_leaf, request, size))) {
        return Answer::NextKey;
    }
    const Resource& reserved = std::as_const(m_attempt).usage[m_node.partition].reserved;
    if (!isWithinRoom(m_cluster, size, settings.continuesLooking ? m_terms.room + reserved : m_terms.room)) {
        return Answer::Blocked;
    }
    m_leftTrace = true;
    const std::int64_t missed = request.partition == defaultPartition ? ++request.missed : 0;
    if (borrowing && missed < m_cluster.nodeCount) {
        return Answer::NextApplication;
    }
    if (otherPartition) {
        return Answer::NextKey;
    }
    if (avoidsNode()) {
        return Answer::NextApplication;
    }

    ++request.chances;
    const Answer answer = tryLevels(request);
    if (answer == Answer::NextKey) {
        --request.chances;
    } else if (answer == Answer::Proposed) { // A37
        if (m_proposal.locality == Locality::Node ||
            (m_proposal.locality == Locality::Rack && settings.rackResetsChances)) {
            request.chances = 0;
        }
        if (m_node.partition == defaultPartition) {
            request.missed = 0;
        }
    }
    return answer;
}

Answer Offer::tryLevels(Request& request)
{
    const auto chances = static_cast<float>(request.chances);
    if (const RequestEntry* rack = openEntry(request.racks, m_node.rack)) {
        const RequestEntry* host = openEntry(request.hosts, m_proposal.node);
        if (host != nullptr && tryLevel(request, *host, Locality::Node)) {
            return Answer::Proposed;
        }
        if (!rack->relaxes) {
            return Answer::NextKey;
        }
        if (chances > rackDelay(m_cluster) && tryLevel(request, *rack, Locality::Rack)) {
            return Answer::Proposed;
        }
    }
    if (!request.anywhere->relaxes) {
        return Answer::NextKey;
    }
    const bool waitedEnough = m_proposal.served || chances > offSwitchDelay(m_cluster, request);
    return waitedEnough && tryLevel(request, *request.anywhere, Locality::OffSwitch) ? Answer::Proposed
                                                                                     : Answer::NextApplication;
}

bool Offer::tryLevel(Request& request, const RequestEntry& entry, Locality locality)
{
    const Calculator& calculator = m_cluster.calculator();
    const Resource& size = entry.size;
    if (!calculator.fits(size, m_node.capacity)) {
        return false;
    }
    m_proposal.victims.clear();
    const bool fitsNow = calculator.holdsOne(m_node.free, size) || chooseVictims(size);
    if (!m_proposal.served) {
        const bool looksOn = m_cluster.settings->continuesLooking;
        const bool more = wantsAnotherNode(m_cluster, m_leaf, request, size);
        const Resource need = m_cluster.scale().higher(size - m_terms.room, m_terms.excess);
        const bool due = looksOn && calculator.anyPositive(need);
        if (!fitsNow && (due || !more)) {
            return false;
        }
        if (fitsNow && (due || (looksOn && !more))) {
            m_proposal.givenUp = reservationToGiveUp(request, due ? need : size);
            if (!m_proposal.givenUp) {
                return false;
            }
        }
    }
    m_proposal.request = &request;
    m_proposal.size = size;
    m_proposal.locality = locality;
    m_proposal.reserves = !fitsNow;
    return true;
}

bool Offer::avoidsNode() const
{
    return !m_attempt.master && std::ranges::count(m_attempt.avoidedNodes, m_proposal.node) > 0;
}

bool Offer::mayKill() const
{
    const QueueUsage& usage = m_leaf.usage[m_node.partition];
    return usage.guaranteed.isZero() ? usage.absoluteUtilization < usage.absolute
                                     : m_cluster.scale().less(usage.used, usage.guaranteed);
}

bool Offer::chooseVictims(const Resource& size)
{
    if (m_node.killable.isZero() || m_cluster.calculator().count(m_node.free, size) != 0 || !mayKill()) {
        return false;
    }
    std::vector<ContainerSlot> killable = m_node.containers;
    std::erase_if(killable, [&](ContainerSlot slot) { return !m_cluster[slot].killableOnNode; });
    m_cluster.sortById(killable);
    Resource room = m_node.free;
    for (auto victim = killable.begin(); victim != killable.end(); ++victim) {
        room += m_cluster[*victim].size;
        if (m_cluster.calculator().fits(size, room)) {
            m_proposal.victims.assign(killable.begin(), victim + 1);
            return true;
        }
    }
    return false;
}

std::optional<ContainerSlot> Offer::reservationToGiveUp(const Request& request, const Resource& need) const
{
    const auto nodeName = [&](ContainerSlot slot) -> const std::string& {
        return m_cluster[m_cluster[slot].node].name;
    };
    std::optional<ContainerSlot> first;
    for (const ContainerSlot slot : request.reservations) {
        if (m_cluster.calculator().fits(need, m_cluster[slot].size) && (!first || nodeName(slot) < nodeName(*first))) {
            first = slot;
        }
    }
    return first;
}

} // namespace yarnscope::scheduler
