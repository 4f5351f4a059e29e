#include "core/observation/demand/demand_inference.h"

#include "core/observation/requests.h"

#include <utility>

namespace yarnscope::observation {

void DemandInference::accept(Millis at, const Event& event)
{
    if (const auto* changed = std::get_if<event::SightChanged>(&event)) {
        const bool inferring = changed->sight.demandInferred && !changed->sight.gap;
        if (std::exchange(m_inferring, inferring) != inferring) {
            m_bound.loseSight(at);
            m_wishes.closeBefore(at);
        }
    } else if (const auto* configured = std::get_if<event::Configured>(&event)) {
        m_bound.configure(*configured->properties);
    } else if (m_inferring) {
        m_bound.accept(at, event);
    }
    m_estimate.accept(at, event, m_inferring);
    m_held.emplace(at, event);
}

void DemandInference::want(const Wishes::Change& change)
{
    const Wish& wish = change.wish;
    const auto found =
        change.count > 0 ? m_wanting.try_emplace(wish.application).first : m_wanting.find(wish.application);
    if (found == m_wanting.end()) {
        return;
    }
    Wanting& wanting = found->second;
    std::vector<OutstandingRequest>& requests = wish.proven ? wanting.proven : wanting.estimated;
    auto request = std::ranges::find_if(requests, [&](const OutstandingRequest& other) {
        return other.size == wish.size && other.priority == wish.priority && other.partition == wish.partition &&
               other.master == wish.master;
    });
    if (request == requests.end()) {
        request = requests.insert(
            request,
            {.size = wish.size, .priority = wish.priority, .partition = wish.partition, .master = wish.master});
    }
    request->count += change.count;
    if (request->count <= 0) {
        requests.erase(request);
    }
    wanting.boundChanged = wanting.boundChanged || wish.proven;
    wanting.estimateChanged = wanting.estimateChanged || !wish.proven || wish.master;
    m_changed.push_back(wish.application);
}

void DemandInference::sendChanges()
{
    for (const ApplicationId& id : m_changed) {
        const auto found = m_wanting.find(id);
        if (found == m_wanting.end() || found->second.told) {
            continue;
        }
        Wanting& wanting = found->second;
        if (std::exchange(wanting.boundChanged, false)) {
            sendDemand(m_events, m_sending, id, wanting.proven, wanting.partitions);
        }
        if (std::exchange(wanting.estimateChanged, false)) {
            // With no list, the bound stands in for it. But the size that the bound gives a master may be a stand-in.
            const bool listed =
                !wanting.estimated.empty() || std::ranges::any_of(wanting.proven, &OutstandingRequest::master);
            using Requests = Rare<std::vector<OutstandingRequest>>;
            m_events.accept(m_sending,
                            event::RequestsSampled{id, listed ? Requests(wanting.estimated) : Requests(), true});
        }
    }
    m_changed.clear();
}

void DemandInference::inferAgain(const ApplicationId& id, Wanting& wanting)
{
    wanting.told = false;
    wanting.boundChanged = wanting.estimateChanged = true;
    m_changed.push_back(id);
}

void DemandInference::passOn(const Event& event)
{
    m_events.accept(m_sending, event);
    if (const auto* demand = std::get_if<event::DemandSampled>(&event)) {
        // What was inferred in other partitions must not stay beside what is told.
        Wanting& wanting = m_wanting[demand->application];
        if (std::ranges::count(wanting.partitions, demand->partition) == 0) {
            wanting.partitions.push_back(demand->partition);
        }
    } else if (const auto* told = std::get_if<event::RequestsSampled>(&event)) {
        Wanting& wanting = m_wanting[told->application];
        wanting.told = true;
        sendStaleDemand(wanting, *told);
    } else if (const auto* ended = std::get_if<event::ApplicationEnded>(&event)) {
        m_wanting.erase(ended->application);
    } else if (std::holds_alternative<event::ManagerRestarted>(event)) {
        // Masters ask the new ResourceManager for the same again.
        for (auto& [id, wanting] : m_wanting) {
            wanting.told = false;
            wanting.estimateChanged = true;
            if (!wanting.proven.empty() || !wanting.estimated.empty()) {
                inferAgain(id, wanting);
            }
        }
        std::ranges::sort(m_changed);
    } else if (const auto* sight = std::get_if<event::SightChanged>(&event)) {
        m_sendingInferred = sight->sight.demandInferred;
    } else if (const auto* allocation = std::get_if<event::Allocated>(&event); allocation && m_sendingInferred) {
        const auto found = m_wanting.find(allocation->container.application);
        if (found != m_wanting.end() && found->second.told) {
            inferAgain(found->first, found->second);
        }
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
    Agenda<Wishes::Change>& changes = m_wishes.changes();
    while (true) {
        const Millis nextChange = changes.empty() ? Millis::max() : changes.firstTime();
        const Millis nextEvent = m_held.empty() ? Millis::max() : m_held.front().first;
        const Millis next = std::min(nextChange, nextEvent);
        if (next > time || next == Millis::max()) {
            break;
        }
        if (next != m_sending) {
            sendChanges();
            m_sending = next;
        }
        // A wish comes after the events of its millisecond, which announce its application.
        if (nextChange < nextEvent) {
            want(changes.pop());
        } else {
            passOn(m_held.front().second);
            m_held.pop();
        }
    }
    sendChanges();
    m_wishes.closeBefore(time);
}

} // namespace yarnscope::observation
