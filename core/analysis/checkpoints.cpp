#include "core/analysis/checkpoints.h"

#include "core/engine/engine.h"
#include "core/scheduler/cluster.h"

#include <numeric>

namespace yarnscope {
namespace {

/// Roughly, with the tables, requests and tasks that come with each.
std::size_t bytesOfCheckpoint(const scheduler::Cluster& cluster)
{
    return (cluster.containerById.size() * 400) + (cluster.nodes.size() * 400) + (cluster.queues.size() * 3000) +
           (cluster.applicationById.size() * 4000);
}

Millis timeOfCheckpoint(const std::shared_ptr<const Checkpoints::Entry>& entry)
{
    return entry->simulation.now();
}

} // namespace

void Checkpoints::keep(const Simulation& simulation, std::size_t interventions)
{
    auto entry = std::make_shared<const Entry>(
        Entry{simulation, interventions, bytesOfCheckpoint(simulation.engine().cluster())});
    const std::scoped_lock lock(m_mutex);
    const auto place = std::ranges::lower_bound(m_entries, simulation.now(), {}, timeOfCheckpoint);
    if (place != m_entries.end() && timeOfCheckpoint(*place) == simulation.now()) {
        *place = std::move(entry);
    } else {
        m_entries.insert(place, std::move(entry));
    }
    thin();
}

void Checkpoints::thin()
{
    const auto bytes = [this] {
        return std::accumulate(m_entries.begin(), m_entries.end(), std::size_t{0},
                               [](std::size_t sum, const auto& entry) { return sum + entry->bytes; });
    };
    while (m_entries.size() > most || (m_entries.size() > 1 && bytes() > mostBytes)) {
        // The one goes whose loss leaves the shortest gap. The latest stays, and the start needs none.
        const auto gapWithout = [this](std::size_t index) {
            return timeOfCheckpoint(m_entries[index + 1]) -
                   (index > 0 ? timeOfCheckpoint(m_entries[index - 1]) : Millis{});
        };
        std::size_t spare = 0;
        for (std::size_t index = 1; index + 1 < m_entries.size(); ++index) {
            spare = gapWithout(index) < gapWithout(spare) ? index : spare;
        }
        m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(spare));
    }
}

std::shared_ptr<const Checkpoints::Entry> Checkpoints::upTo(Millis time) const
{
    const std::scoped_lock lock(m_mutex);
    const auto after = std::ranges::upper_bound(m_entries, time, {}, timeOfCheckpoint);
    return after == m_entries.begin() ? nullptr : *std::prev(after);
}

std::size_t Checkpoints::size() const
{
    const std::scoped_lock lock(m_mutex);
    return m_entries.size();
}

Millis Strider::nextEnd(const Simulation& simulation, Millis limit) const
{
    return simulation.isFinished() ? limit : std::min(simulation.now() + m_stride, limit);
}

void Strider::stride(Simulation& simulation, Millis limit, const Observers& observers, std::size_t interventions)
{
    constexpr Millis realTime{4};
    constexpr Millis shortest{10};
    // A quiet stretch must not lengthen the stride so far that a busy one then keeps Pause or Cancel waiting.
    constexpr Millis longest{5000};
    constexpr Millis leastWork{25};
    constexpr int workPerCopy = 10;

    const Clock::time_point before = Clock::now();
    simulation.runUntil(nextEnd(simulation, limit), observers);
    const Clock::time_point after = Clock::now();
    m_stride = std::clamp(after - before > realTime ? m_stride / 2 : m_stride * 2, shortest, longest);
    m_work += after - before;
    if (m_work >= leastWork && m_work >= workPerCopy * m_lastCopy) {
        m_checkpoints->keep(simulation, interventions);
        m_lastCopy = Clock::now() - after;
        m_work = {};
    }
}

} // namespace yarnscope
