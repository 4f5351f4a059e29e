#include "core/observation/demand_inference.h"

#include "core/model/overloaded.h"
#include "core/observation/requests.h"

#include <utility>

namespace yarnscope::observation {

namespace {

/// A partition has room to spare once a tenth of it has been free for so long that every node has offered its part.
constexpr std::int64_t sparePart = 10;
constexpr Millis timeToOfferRoom = std::chrono::seconds(3);
/// Wishes begin on whole seconds, as masters ask about that often. It keeps the samples few.
constexpr Millis wishGrain = std::chrono::seconds(1);

} // namespace

void DemandInference::reviewRoom(Millis at, Room& room) const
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

void DemandInference::resize(Millis at, NodeId node, const Holding& capacity)
{
    const Holding before = std::exchange(m_nodes[node], capacity);
    m_rooms[before.partition].capacity -= before.size;
    m_rooms[capacity.partition].capacity += capacity.size;
    reviewRoom(at, m_rooms[before.partition]);
    reviewRoom(at, m_rooms[capacity.partition]);
}

std::unique_ptr<DemandInference::Wish> DemandInference::allocated(Millis at, const event::Allocated& event)
{
    Holder& holder = m_holders.try_emplace(event.container.application, Holder{.since = at}).first->second;
    const bool master = !std::exchange(holder.hasMaster, true) && !event.untold.has(Detail::Start);
    m_holdings[event.container] = {.size = event.size, .partition = event.partition, .master = master};
    Room& room = m_rooms[event.partition];
    room.used += event.size;
    reviewRoom(at, room);

    if (!master && std::exchange(holder.size, event.size).value_or(event.size) != event.size) {
        holder.since = at;
    }
    Millis since = std::max(holder.since, m_floor);
    if (master) {
        holder.since = at;
    } else {
        since = std::max({since, room.lastSpare,
                          holder.containers < holder.fellTo.size() ? holder.fellTo[holder.containers] : since});
        since += (wishGrain - since % wishGrain) % wishGrain;
    }
    ++holder.containers;
    if (!m_inferring || since >= at || holder.ended || event.untold.has(Detail::Start) ||
        event.untold.has(Detail::Size)) {
        return nullptr;
    }
    auto wish = std::make_unique<Wish>(Wish{event.container.application,
                                            {.size = event.size,
                                             .priority = event.untold.unless(Detail::Priority, event.priority),
                                             .partition = event.partition,
                                             .master = master}});
    m_wishes.push(since, *wish);
    return wish;
}

void DemandInference::completed(Millis at, const event::Completed& event)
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

void DemandInference::accept(Millis at, const Event& event)
{
    std::unique_ptr<Wish> met;
    const auto startAfresh = [&](const ApplicationId& id, bool hasMaster) {
        Holder& holder = m_holders[id];
        holder.since = at;
        holder.hasMaster = hasMaster;
    };
    std::visit(Overloaded{
                   [&](const event::Allocated& it) { met = allocated(at, it); },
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
                   [&](const event::SightChanged& it) {
                       const bool inferring = it.sight.demandInferred && !it.sight.gap;
                       m_floor = std::exchange(m_inferring, inferring) == inferring ? m_floor : at;
                   },
                   [](const auto&) {},
               },
               event);
    m_held.push({at, event, std::move(met)});
}

void DemandInference::want(const Wish& wish, std::int32_t change)
{
    Wanting& wanting = m_wanting[wish.application];
    auto request = std::ranges::find_if(wanting.requests, [&](const OutstandingRequest& other) {
        return other.size == wish.request.size && other.priority == wish.request.priority &&
               other.partition == wish.request.partition && other.master == wish.request.master;
    });
    if (request == wanting.requests.end()) {
        request = wanting.requests.insert(request, wish.request);
    }
    request->count += change;
    if (request->count <= 0) {
        wanting.requests.erase(request);
    }
    if (!wanting.told && !std::exchange(wanting.changed, true)) {
        m_changed.push_back(wish.application);
    }
}

void DemandInference::sendChanges()
{
    for (const ApplicationId& id : m_changed) {
        const auto found = m_wanting.find(id);
        if (found != m_wanting.end() && std::exchange(found->second.changed, false) && !found->second.told) {
            sendRequests(m_events, m_sending, id, found->second.requests, true, found->second.partitions);
        }
    }
    m_changed.clear();
}

void DemandInference::passOn(const Held& held)
{
    m_events.accept(held.time, held.event);
    if (const auto* demand = std::get_if<event::DemandSampled>(&held.event)) {
        // What was inferred in other partitions must not stay beside what is told.
        Wanting& wanting = m_wanting[demand->application];
        if (std::ranges::count(wanting.partitions, demand->partition) == 0) {
            wanting.partitions.push_back(demand->partition);
        }
    } else if (const auto* told = std::get_if<event::RequestsSampled>(&held.event)) {
        Wanting& wanting = m_wanting[told->application];
        wanting.told = true;
        sendStaleDemand(wanting, *told);
    } else if (const auto* ended = std::get_if<event::ApplicationEnded>(&held.event)) {
        m_wanting.erase(ended->application);
    } else if (std::holds_alternative<event::ManagerRestarted>(held.event)) {
        // Masters ask the new ResourceManager for the same again.
        for (auto& [id, wanting] : m_wanting) {
            wanting.told = false;
            wanting.changed = !wanting.requests.empty();
            m_changed.push_back(id);
        }
        std::ranges::sort(m_changed);
    } else if (const auto* sight = std::get_if<event::SightChanged>(&held.event)) {
        m_sendingInferred = sight->sight.demandInferred;
    } else if (const auto* allocation = std::get_if<event::Allocated>(&held.event); allocation && m_sendingInferred) {
        const auto found = m_wanting.find(allocation->container.application);
        if (found != m_wanting.end() && std::exchange(found->second.told, false)) {
            found->second.changed = true;
            m_changed.push_back(found->first);
        }
    }
    if (held.met) {
        want(*held.met, -1);
    }
}

void DemandInference::sendStaleDemand(Wanting& wanting, const event::RequestsSampled& told)
{
    std::erase_if(wanting.partitions, [&](PartitionId partition) {
        const bool stale = std::ranges::count(*told.requests, partition, &OutstandingRequest::partition) == 0;
        if (stale) {
            m_events.accept(m_sending, event::DemandSampled{.application = told.application, .partition = partition});
        }
        return stale;
    });
}

void DemandInference::release(Millis time)
{
    while (true) {
        const bool eventDue = !m_held.empty() && m_held.front().time <= time;
        // A wish comes after the events of its millisecond, which announce its application.
        const bool wishFirst = m_wishes.hasDue(time) && (!eventDue || m_wishes.firstTime() < m_held.front().time);
        if (!eventDue && !wishFirst) {
            break;
        }
        if (const Millis next = wishFirst ? m_wishes.firstTime() : m_held.front().time; next != m_sending) {
            sendChanges();
            m_sending = next;
        }
        if (wishFirst) {
            want(m_wishes.pop(), 1);
        } else {
            passOn(m_held.front());
            m_held.pop();
        }
    }
    sendChanges();
    m_floor = std::max(m_floor, time);
}

} // namespace yarnscope::observation
