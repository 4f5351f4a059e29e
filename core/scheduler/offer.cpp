#include "core/scheduler/offer.h"

#include "core/scheduler/limits.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

template <class Place>
const PlaceEntry* openEntry(const FlatMap<Place, PlaceEntry>& entries, Place place)
{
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
        noteWaiter(request, {});
        return Answer::NextKey;
    }
    if (avoidsNode()) {
        noteWaiter(request, {.looked = true});
        return Answer::NextApplication;
    }

    ++request.chances;
    const Answer answer = tryLevels(request);
    if (answer != Answer::Proposed) {
        request.chances -= answer == Answer::NextKey ? 1 : 0;
        noteWaiter(request, {.looked = true,
                             .keptChance = answer != Answer::NextKey,
                             .wouldReserve = wantsAnotherNode(m_cluster, m_leaf, request, size) && !debtOf(size)});
        return answer;
    }
    // A37
    if (m_proposal.locality == Locality::Node ||
        (m_proposal.locality == Locality::Rack && settings.rackResetsChances)) {
        request.chances = 0;
    }
    if (m_node.partition == defaultPartition) {
        request.missed = 0;
    }
    return answer;
}

void Offer::noteWaiter(const Request& request, Waiter waiter)
{
    waiter.application = m_proposal.application;
    waiter.request = static_cast<std::uint32_t>(&request - m_attempt.requests.data());
    m_leaf.lull.waiters.push_back(waiter);
}

Answer Offer::tryLevels(Request& request)
{
    const auto chances = static_cast<float>(request.chances);
    if (const PlaceEntry* rack = openEntry(request.racks, m_node.rack)) {
        const PlaceEntry* host = openEntry(request.hosts, m_proposal.node);
        if (host != nullptr && tryLevel(request, m_cluster[host->size], Locality::Node)) {
            return Answer::Proposed;
        }
        if (!rack->relaxes) {
            return Answer::NextKey;
        }
        if (chances > rackDelay(m_cluster) && tryLevel(request, m_cluster[rack->size], Locality::Rack)) {
            return Answer::Proposed;
        }
    }
    if (!request.anywhere->relaxes) {
        return Answer::NextKey;
    }
    const bool waitedEnough = m_proposal.served || chances > offSwitchDelay(m_cluster, request);
    return waitedEnough && tryLevel(request, request.anywhere->size, Locality::OffSwitch) ? Answer::Proposed
                                                                                          : Answer::NextApplication;
}

bool Offer::tryLevel(Request& request, const Resource& size, Locality locality)
{
    const Calculator& calculator = m_cluster.calculator();

    if (!calculator.fits(size, m_node.capacity)) {
        return false;
    }
    m_proposal.victims.clear();
    const bool fitsNow = calculator.holdsOne(m_node.free, size) || chooseVictims(size);
    if (!m_proposal.served) {
        const bool looksOn = m_cluster.settings->continuesLooking;
        const bool more = wantsAnotherNode(m_cluster, m_leaf, request, size);
        const std::optional<Resource> due = debtOf(size);
        if (!fitsNow && (due || !more)) {
            return false;
        }
        if (fitsNow && (due || (looksOn && !more))) {
            m_proposal.givenUp = reservationToGiveUp(request, due.value_or(size));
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

std::optional<Resource> Offer::debtOf(const Resource& size) const
{
    const Resource need = m_cluster.scale().higher(size - m_terms.room, m_terms.excess);
    const bool due = m_cluster.settings->continuesLooking && m_cluster.calculator().anyPositive(need);
    return due ? std::optional(need) : std::nullopt;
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
    if (!m_node.hasKillable() || m_cluster.calculator().count(m_node.free, size) != 0 || !mayKill()) {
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
