#include "core/observation/demand/demand_estimate.h"

#include "core/model/overloaded.h"

#include <utility>

namespace yarnscope::observation {

namespace {

/// A partition has room to spare once a tenth of it has been free for so long that every node has offered its part.
constexpr std::int64_t sparePart = 10;
constexpr Millis timeToOfferRoom = std::chrono::seconds(3);
/// Wishes begin on whole seconds, as masters ask about that often. It keeps the samples few.
constexpr Millis wishGrain = std::chrono::seconds(1);

} // namespace

void DemandEstimate::reviewRoom(Millis at, Room& room) const
{
    if (room.spareSince && at - *room.spareSince >= timeToOfferRoom) {
        room.lastSpare = at;
    }
    const auto hasSpare = [&](std::size_t type) {
        return (room.capacity[type] - room.used[type]) * sparePart > room.capacity[type];
    };
    room.spareSince =
        hasSpare(0) && (!m_dominant || hasSpare(1)) ? room.spareSince.value_or(at) : std::optional<Millis>();
}

void DemandEstimate::resize(Millis at, NodeId node, const Holding& capacity)
{
    const Holding before = std::exchange(m_nodes[node], capacity);
    m_rooms[before.partition].capacity -= before.size;
    m_rooms[capacity.partition].capacity += capacity.size;
    reviewRoom(at, m_rooms[before.partition]);
    reviewRoom(at, m_rooms[capacity.partition]);
}

Millis DemandEstimate::book(Millis at, const event::Allocated& event, Holder& holder, bool master)
{
    m_holdings[event.container] = {.size = event.size, .partition = event.partition, .master = master};
    Room& room = m_rooms[event.partition];
    room.used += event.size;
    reviewRoom(at, room);

    const std::size_t held = holder.containers++;
    if (master) {
        return std::exchange(holder.since, at);
    }
    if (std::exchange(holder.size, event.size).value_or(event.size) != event.size) {
        holder.since = at;
    }
    const Millis since =
        std::max({holder.since, room.lastSpare, held < holder.fellTo.size() ? holder.fellTo[held] : holder.since});
    return since + (wishGrain - since % wishGrain) % wishGrain;
}

void DemandEstimate::allocated(Millis at, const event::Allocated& event, bool inferring)
{
    Holder& holder = m_holders.try_emplace(event.container.application, Holder{.since = at}).first->second;
    const bool master = !std::exchange(holder.hasMaster, true) && !event.untold.has(Detail::Start);
    const Millis since = book(at, event, holder, master);
    if (inferring && !holder.ended && !event.untold.has(Detail::Start) && !event.untold.has(Detail::Size)) {
        m_wishes.add(Wish::like(event, master, false), since, at);
    }
}

void DemandEstimate::completed(Millis at, const event::Completed& event)
{
    const auto holding = m_holdings.extract(event.container);
    if (holding.empty()) {
        return;
    }
    Room& room = m_rooms[holding.mapped().partition];
    room.used -= holding.mapped().size;
    reviewRoom(at, room);
    Holder& holder = m_holders[event.container.application];
    holder.fellTo.resize(std::max(holder.fellTo.size(), holder.containers), Millis::min());
    holder.fellTo[--holder.containers] = at;
    if (holder.containers == 1 && event.cause != EndCause::Preempted) {
        holder.since = at;
    }
    if (holder.ended && holder.containers == 0) {
        m_holders.erase(event.container.application);
    }
}

void DemandEstimate::accept(Millis at, const Event& event, bool inferring)
{
    const auto startAfresh = [&](const ApplicationId& id, bool hasMaster) {
        Holder& holder = m_holders[id];
        holder.since = at;
        holder.hasMaster = hasMaster;
    };
    std::visit(Overloaded{
                   [&](const event::Allocated& it) { allocated(at, it, inferring); },
                   [&](const event::Completed& it) { completed(at, it); },
                   [&](const event::Running& it) {
                       if (const auto holding = m_holdings.find(it.container);
                           holding != m_holdings.end() && holding->second.master) {
                           startAfresh(it.container.application, true);
                       }
                   },
                   [&](const event::Accepted& it) { startAfresh(it.application, it.untold.has(Detail::Start)); },
                   [&](const event::AttemptStarted& it) { startAfresh(it.application, false); },
                   [&](const event::AttemptEnded& it) { startAfresh(it.application, false); },
                   [&](const event::ApplicationEnded& it) {
                       Holder& holder = m_holders[it.application];
                       holder.ended = true;
                       if (holder.containers == 0) {
                           m_holders.erase(it.application);
                       }
                   },
                   [&](const event::NodeAdded& it) { resize(at, it.node, {it.capacity, it.partition}); },
                   [&](const event::NodeRemoved& it) { resize(at, it.node, {}); },
                   [&](const event::CapacityUnlisted& it) {
                       m_rooms[defaultPartition].capacity += it.amount - std::exchange(m_unlisted, it.amount);
                   },
                   [&](const event::Configured& it) { m_dominant = it.dominant; },
                   [](const auto&) {},
               },
               event);
}

} // namespace yarnscope::observation
