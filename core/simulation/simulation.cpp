#include "core/simulation/simulation.h"

#include "core/simulation/driver.h"

namespace yarnscope {

using simulated::Driver;
using simulated::never;
using simulated::Run;

Simulation::Simulation(std::shared_ptr<const Scenario> scenario, Heartbeats heartbeats)
    : m_run(std::make_unique<Run>(std::move(scenario), heartbeats))
{
}

Simulation::Simulation(std::shared_ptr<const Scenario> scenario, Engine engine,
                       const std::vector<OngoingApplication>& ongoing, const Rhythm& rhythm)
    : Simulation(std::move(scenario))
{
    m_run->engine = std::move(engine);
    const Observers nobody;
    Driver(*m_run, nobody).takeOver(ongoing, rhythm);
}

Simulation::Simulation(const Simulation& other) : m_run(std::make_unique<Run>(*other.m_run)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(const Simulation& other)
{
    *this = Simulation(other);
    return *this;
}

void Simulation::runUntil(Millis time, const Observers& observers)
{
    Driver(*m_run, observers).advance(time, Driver::Stop::AtLimit);
}

void Simulation::step(const Observers& observers)
{
    Driver(*m_run, observers).advance(never, Driver::Stop::AtFirstDecision);
}

Result<> Simulation::intervene(const Change& change, const Observers& observers)
{
    return Driver(*m_run, observers).intervene(change);
}

Result<> Simulation::interveneOrSpoil(const Change& change)
{
    const Observers nobody;
    return Driver(*m_run, nobody).intervene(change, Driver::Refusal::MaySpoil);
}

Result<> Simulation::restartWith(const change::Settings& settings, const Observers& observers)
{
    return Driver(*m_run, observers).restartWith(settings);
}

void Simulation::interveneLater(TimedChange change)
{
    m_run->interventions.push_back(std::move(change));
}

void Simulation::ignoreTimeLimit()
{
    m_run->until = never;
    if (m_run->ending == Ending::TimeUp) {
        m_run->ending.reset();
    }
}

Millis Simulation::now() const
{
    return m_run->now;
}

std::optional<Ending> Simulation::ending() const
{
    return m_run->interventions.empty() || m_run->ending == Ending::TimeUp ? m_run->ending : std::nullopt;
}

double Simulation::progress() const
{
    if (isFinished()) {
        return 1;
    }
    const auto submitted = static_cast<double>(m_run->submitted);
    const double done = submitted - static_cast<double>(m_run->masters.count()) + m_run->masters.applicationsDone();
    const double ofWork = done / std::max(submitted + m_run->arrivals.expected(), 1.0);
    const Millis until = std::max(m_run->until, Millis(1));
    return std::max(ofWork, static_cast<double>(now().count()) / static_cast<double>(until.count()));
}

const Totals& Simulation::totals() const
{
    return m_run->tally.totals();
}

std::string Simulation::digest() const
{
    return m_run->digest.text();
}

std::vector<Notice> Simulation::notices() const
{
    std::vector<Notice> notices = m_run->notices.all();
    if (const auto left = m_run->masters.ids(); ending() == Ending::Stalled && !left.empty()) {
        notices.push_back({.text = phrase("Simulation", "The run was ended because no application could make progress. "
                                                        "Applications left: %L1, of which the first is “%2”.")
                                       .arg(left.size())
                                       .arg(m_run->masters.find(left.front())->name())});
    }
    return notices;
}

const Scenario& Simulation::scenario() const
{
    return *m_run->scenario;
}

const Properties& Simulation::properties() const
{
    return m_run->properties;
}

const Engine& Simulation::engine() const
{
    return m_run->engine;
}

const Places& Simulation::places() const
{
    return m_run->nodes.places();
}

} // namespace yarnscope
