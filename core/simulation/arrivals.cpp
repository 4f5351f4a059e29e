#include "core/simulation/arrivals.h"

#include "core/model/dice.h"

#include <algorithm>

namespace yarnscope::simulated {

Arrival Arrival::of(std::shared_ptr<const ApplicationSpec> spec)
{
    Arrival arrival{.name = spec->name, .user = spec->user, .queue = spec->queue};
    arrival.spec = std::move(spec);
    return arrival;
}

Arrivals::Arrivals(std::shared_ptr<const Scenario> scenario) : m_scenario(std::move(scenario))
{
    const auto& generators = m_scenario->workload.generators;
    for (std::size_t index = 0; index < generators.size(); ++index) {
        schedule({.time = static_cast<double>(generators[index].pattern.submitAt.count()), .generator = index});
    }
}

Millis Arrivals::nextListedTime() const
{
    const auto& listed = m_scenario->workload.applications;
    return m_nextListed < listed.size() ? listed[m_nextListed].submitAt : never;
}

Millis Arrivals::nextTime() const
{
    const Millis generated = m_cursors.empty() ? never : Millis(static_cast<std::int64_t>(m_cursors.front().time));
    return std::min(nextListedTime(), generated);
}

Arrival Arrivals::take()
{
    if (nextListedTime() != nextTime()) {
        return generate();
    }
    return Arrival::of({m_scenario, &m_scenario->workload.applications[m_nextListed++]});
}

void Arrivals::schedule(const Cursor& cursor)
{
    const Generator& generator = m_scenario->workload.generators[cursor.generator];
    const bool allMade = generator.count && cursor.made >= *generator.count;
    const bool timeUp = generator.until && cursor.time >= static_cast<double>(generator.until->count());
    if (!allMade && !timeUp) {
        m_cursors.push_back(cursor);
        std::ranges::push_heap(m_cursors, std::greater{});
    }
}

Arrival Arrivals::generate()
{
    std::ranges::pop_heap(m_cursors, std::greater{});
    Cursor cursor = m_cursors.back();
    m_cursors.pop_back();

    const Generator& generator = m_scenario->workload.generators[cursor.generator];
    Arrival arrival = Arrival::of({m_scenario, &generator.pattern});
    arrival.name += '-' + std::to_string(++cursor.made);
    const Dice dice = Dice(m_scenario->seed).of(arrival.name);
    if (!generator.queues.empty()) {
        arrival.queue = generator.queues[dice.of("queue").below(generator.queues.size())];
    }
    if (!generator.users.empty()) {
        arrival.user = generator.users[dice.of("user").below(generator.users.size())];
    }
    cursor.time += dice.of("interval").draw(generator.interval);
    schedule(cursor);
    return arrival;
}

double Arrivals::expected() const
{
    auto total = static_cast<double>(m_scenario->workload.applications.size() - m_nextListed);
    for (const Cursor& cursor : m_cursors) {
        const Generator& generator = m_scenario->workload.generators[cursor.generator];
        double left = std::numeric_limits<double>::infinity();
        if (generator.count) {
            left = static_cast<double>(*generator.count - cursor.made);
        }
        if (generator.until) {
            const double timeLeft = static_cast<double>(generator.until->count()) - cursor.time;
            left = std::min(left, 1 + (timeLeft / generator.interval.mean));
        }
        total += left;
    }
    return total;
}

} // namespace yarnscope::simulated
