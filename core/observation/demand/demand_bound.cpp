#include "core/observation/demand/demand_bound.h"

#include "core/model/overloaded.h"
#include "core/model/text.h"

#include <charconv>
#include <utility>

namespace yarnscope::observation {

namespace {

/// A call first takes the new requests and then collects, so what is allocated during it proves nothing.
constexpr Millis longestCall = std::chrono::milliseconds(100);
/// How long a reservation may outlast its request. Nodes heartbeat once a second unless they are set otherwise.
constexpr Millis longestHeartbeat = std::chrono::seconds(3);
/// What one call proves is cut to steps of this length. It stays a bound, and a burst of allocations gives few samples.
using BoundStep = std::chrono::duration<std::int64_t, std::ratio<1, 4>>;

} // namespace

void DemandBound::configure(const Properties& properties)
{
    std::int32_t memory = 0;
    if (const auto least = properties.find("yarn.scheduler.minimum-allocation-mb"); least != properties.end()) {
        const std::string_view text = trimmed(least->second.value);
        std::from_chars(text.data(), text.data() + text.size(), memory);
    }
    m_smallest = memory > 0 ? Resource::of(memory, 1) : Resource{};
}

DemandBound::Asker* DemandBound::find(const ApplicationId& application)
{
    const auto found = m_askers.find(application);
    return found == m_askers.end() ? nullptr : &found->second;
}

void DemandBound::close(std::optional<Open>& open, Millis time)
{
    if (open) {
        m_wishes.end(open->wish, std::max(time, open->since));
        open.reset();
    }
}

void DemandBound::attemptStarted(Millis at, const ApplicationId& application)
{
    stopAsking(at, application);
    const Wish master{.application = application, .size = m_smallest, .master = true, .proven = true};
    m_askers[application].master = {.wish = master, .since = at};
    m_wishes.begin(master, at);
}

void DemandBound::retractMaster(const ApplicationId& application)
{
    if (Asker* const asker = find(application)) {
        close(asker->master, Millis::min());
    }
}

void DemandBound::allocated(Millis at, const event::Allocated& event)
{
    if (event.untold.has(Detail::Start)) {
        retractMaster(event.container.application);
        return;
    }
    Asker& asker = m_askers[event.container.application];
    Wish wish = Wish::like(event, asker.master.has_value(), true);
    wish.size = event.untold.has(Detail::Size) ? m_smallest : wish.size;
    if (asker.master) {
        // Only now is its size known.
        m_wishes.add(wish, asker.master->since, at);
        close(asker.master, Millis::min());
        return;
    }
    asker.uncollected.push_back({wish, event.container, at, asker.reservation ? asker.reservation->since : at});
    // This may be what the reservation was for, even on another node.
    close(asker.reservation, event.fromReservation ? at : at - longestHeartbeat);
}

void DemandBound::acquired(Millis at, const event::Acquired& event)
{
    Asker* const asker = find(event.container.application);
    if (asker == nullptr || asker->uncollected.empty()) {
        return;
    }
    // The ResourceManager itself collects a master, so that shows no call.
    if (const Uncollected& first = asker->uncollected.front(); first.container == event.container && !event.master) {
        for (const Uncollected& later : asker->uncollected) {
            if (later.allocated + longestCall <= at) {
                m_wishes.add(later.wish, std::chrono::ceil<BoundStep>(first.allocated),
                             std::chrono::floor<BoundStep>(later.until));
            }
        }
    }
    asker->uncollected.clear();
}

void DemandBound::reserved(Millis at, const event::Reserved& event)
{
    // One request may reserve several nodes.
    if (Asker& asker = m_askers[event.container.application]; !asker.master && !asker.reservation) {
        Wish wish = Wish::like(event, false, true);
        wish.size = event.untold.has(Detail::Size) ? m_smallest : wish.size;
        asker.reservation = {wish, at, event.container};
        m_wishes.begin(wish, at);
    }
}

void DemandBound::unreserved(Millis at, const ContainerId& container)
{
    Asker* const asker = find(container.application);
    if (asker != nullptr && asker->reservation && asker->reservation->container == container) {
        close(asker->reservation, at - longestHeartbeat);
    }
}

void DemandBound::completed(const ContainerId& container)
{
    // Hadoop asks again for one that ends uncollected, which changes the requests without a call.
    Asker* const asker = find(container.application);
    if (asker != nullptr && std::ranges::count(asker->uncollected, container, &Uncollected::container) > 0) {
        asker->uncollected.clear();
    }
}

void DemandBound::managerRestarted()
{
    for (auto& [id, asker] : m_askers) {
        asker.uncollected.clear();
    }
}

void DemandBound::stopAsking(Millis at, const ApplicationId& application)
{
    if (auto asker = m_askers.extract(application)) {
        close(asker.mapped().master, at);
        close(asker.mapped().reservation, at - longestHeartbeat);
    }
}

void DemandBound::loseSight(Millis at)
{
    while (!m_askers.empty()) {
        stopAsking(at, ApplicationId(m_askers.begin()->first));
    }
}

void DemandBound::accept(Millis at, const Event& event)
{
    std::visit(Overloaded{
                   [&](const event::AttemptStarted& it) { attemptStarted(at, it.application); },
                   [&](const event::Allocated& it) { allocated(at, it); },
                   [&](const event::Acquired& it) { acquired(at, it); },
                   [&](const event::Reserved& it) { reserved(at, it); },
                   [&](const event::Unreserved& it) { unreserved(at, it.container); },
                   [&](const event::Completed& it) { completed(it.container); },
                   [&](const event::ApplicationCited& it) {
                       if (it.source.milestone == Milestone::Running) {
                           retractMaster(it.application);
                       }
                   },
                   [&](const event::AttemptEnded& it) { stopAsking(at, it.application); },
                   [&](const event::ApplicationEnded& it) { stopAsking(at, it.application); },
                   [&](const event::ManagerRestarted&) { managerRestarted(); },
                   [](const auto&) {},
               },
               event);
}

} // namespace yarnscope::observation
