#include "core/session/simulated_run.h"

#include "core/analysis/teaching/challenge.h"
#include "core/formats/scenario/change_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace yarnscope {

namespace {

constexpr Millis advanceInterval{20};

/// A setting without an origin would be shown as a default.
Result<> interveneAsUser(Simulation& simulation, Change change, const Observers& observers)
{
    const Origin here{QCoreApplication::translate("Session", "changed here").toStdString()};
    if (auto* settings = std::get_if<change::Settings>(&change)) {
        for (auto& [key, property] : settings->set) {
            property.origin = property.origin.file.empty() ? here : property.origin;
        }
    }
    return simulation.intervene(change, observers).map_error([&](Error refusal) {
        refusal.origin = refusal.origin == here ? Origin{} : refusal.origin;
        return refusal;
    });
}

} // namespace

Result<std::unique_ptr<SimulatedRun>> SimulatedRun::start(std::shared_ptr<const Scenario> scenario,
                                                          std::unique_ptr<Recorder> recorder)
{
    auto run = std::make_unique<SimulatedRun>(std::move(scenario), std::move(recorder));
    run->m_simulation.runUntil(Millis{}, run->observers());
    return run->pause().map([&] { return std::move(run); });
}

SimulatedRun::SimulatedRun(std::shared_ptr<const Scenario> scenario, std::unique_ptr<Recorder> recorder)
    : m_simulation(std::move(scenario)), m_recorder(std::move(recorder))
{
    // A fast run could be past its first stop before the window has had its say.
    if (const auto& lesson = m_simulation.scenario().lesson) {
        m_stops = pausesOf(*lesson);
    }
}

SimulatedRun::~SimulatedRun()
{
    if (m_keepsRecording) {
        std::ignore = m_recorder->finish(m_simulation.now());
    }
}

void SimulatedRun::anchor()
{
    m_anchorClock = Clock::now();
    m_anchorTime = m_simulation.now();
}

void SimulatedRun::run(std::optional<Millis> until)
{
    m_running = !m_simulation.isFinished();
    m_until = until;
    anchor();
}

void SimulatedRun::setSpeed(double speed)
{
    m_speed = speed;
    anchor();
}

Result<> SimulatedRun::pause()
{
    m_running = false;
    m_checkpoints->keep(m_simulation, m_changes->size());
    return m_recorder->sync(m_simulation.now());
}

Result<> SimulatedRun::step()
{
    if (!m_simulation.isFinished()) {
        m_simulation.step(observers());
    }
    return pause();
}

Result<> SimulatedRun::intervene(const Change& change)
{
    return interveneAsUser(m_simulation, change, observers()).and_then([&] {
        const Millis now = m_simulation.now();
        m_savedAt.reset();
        auto changes = std::make_shared<std::vector<TimedChange>>(*m_changes);
        changes->push_back({.at = now, .change = change});
        m_changes = changes;
        m_recorder->noteIntervention(now, writeChange(changes->back(), m_simulation.scenario().types));
        return m_recorder->sync(now);
    });
}

Result<> SimulatedRun::save(const std::string& path)
{
    return m_recorder->saveCopy(m_simulation.now(), path).map([&] {
        m_savedAt = m_simulation.now();
        anchor();
    });
}

Millis SimulatedRun::dueTime() const
{
    constexpr double farFuture = 1e17;
    if (m_until || m_speed == flatOut) {
        return m_until.value_or(Millis::max());
    }
    const double elapsed = std::chrono::duration<double, std::milli>(Clock::now() - m_anchorClock).count();
    return m_anchorTime + Millis(static_cast<std::int64_t>(std::min(elapsed * m_speed, farFuture)));
}

Result<> SimulatedRun::advance()
{
    if (!m_running) {
        return {};
    }
    const auto nextStop = std::ranges::upper_bound(m_stops, m_simulation.now());
    const Millis stop = m_until.value_or(nextStop == m_stops.end() ? Millis::max() : *nextStop);
    const Millis due = std::min(dueTime(), stop);
    const Clock::time_point deadline = Clock::now() + advanceInterval;
    while (Clock::now() < deadline && m_simulation.now() < due && !m_simulation.isFinished()) {
        m_strider.stride(m_simulation, due, observers(), m_changes->size());
    }
    m_behind = m_simulation.now() < due;
    if (m_simulation.isFinished() || m_simulation.now() >= stop) {
        return pause();
    }
    // Time that the machine could not keep up with is not made up for later.
    if (m_behind) {
        anchor();
    }
    return m_recorder->flush(m_simulation.now()).map_error([&](Error error) {
        m_running = false;
        return error;
    });
}

std::optional<Millis> SimulatedRun::nextAdvance() const
{
    if (!m_running) {
        return std::nullopt;
    }
    return m_behind ? Millis{} : advanceInterval;
}

SimulatedRun::Report SimulatedRun::report() const
{
    const Playback atRest = m_simulation.isFinished() ? Playback::Finished : Playback::Paused;
    return {.playback = m_running ? Playback::Running : atRest,
            .now = m_simulation.now(),
            .progress = m_simulation.progress(),
            .unsaved = m_savedAt != m_simulation.now(),
            .warnings = m_simulation.notices(),
            .changes = m_changes};
}

} // namespace yarnscope
