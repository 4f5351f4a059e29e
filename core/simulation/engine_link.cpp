#include "core/simulation/engine_link.h"

#include "core/scheduler/cluster.h"

#include <utility>

namespace yarnscope::simulated {
namespace {

/// Hadoop may warn a container that has ended but still occupies its node.
bool isLateWarning(const Event& event, const Masters& masters)
{
    const auto* const warned = std::get_if<event::Warned>(&event);
    if (warned == nullptr) {
        return false;
    }
    const Master* const master = masters.find(warned->container.application);
    return master == nullptr || !master->holds(warned->container);
}

} // namespace

EngineLink::EngineLink(Run& run, const Observers& observers)
    : m_run(run), m_observers(observers), m_send([this](const Command& command) { send(command); })
{
}

void EngineLink::pass(const Command& command)
{
    if (m_observers.commands) {
        m_observers.commands(command);
    }
    m_run.engine.apply(command, *this);
}

void EngineLink::advanceClock()
{
    if (const Millis behind = m_run.now - m_run.engine.now(); behind > Millis(0)) {
        pass(command::Advance{behind});
    }
}

void EngineLink::send(const Command& command)
{
    advanceClock();
    pass(command);
    noteStopping();
    m_run.skippedInARow = 0;
    m_sentSinceSamples = true;
}

void EngineLink::noteStopping()
{
    const scheduler::Cluster& cluster = m_run.engine.cluster();
    for (const ContainerId& container : m_stopped) {
        if (const auto lingering = cluster.find(container)) {
            m_run.stopping.try_emplace(cluster[*lingering].node, false);
        }
    }
    m_stopped.clear();
}

void EngineLink::heartbeat(NodeId node)
{
    if (const auto stopping = m_run.stopping.find(node); stopping != m_run.stopping.end()) {
        // The engine's nodes stop a container at once, so the heartbeat in which a real one is told is left out.
        if (!std::exchange(stopping->second, true)) {
            m_run.skippedInARow = 0;
            return;
        }
        m_run.stopping.erase(stopping);
    }
    if (m_run.heartbeats == Heartbeats::SendAll || m_run.now <= m_run.sendAllUntil ||
        !m_run.engine.canSkipHeartbeat(node)) {
        send(command::Heartbeat{node});
        return;
    }
    ++m_run.skippedInARow;
    if (m_observers.commands) {
        advanceClock();
        m_observers.commands(command::Heartbeat{node});
    }
}

void EngineLink::runRound()
{
    if (m_observers.beforeRound) {
        advanceClock();
        m_observers.beforeRound(m_run.engine);
    }
    send(command::Preempt{});
}

Result<> EngineLink::configure(const Properties& properties)
{
    send(command::Configure{properties});
    if (auto error = std::exchange(m_configureError, std::nullopt)) {
        return failure(std::move(*error));
    }
    return {};
}

Result<> EngineLink::restartWith(const Properties& properties)
{
    advanceClock();
    m_run.skippedInARow = 0;
    m_sentSinceSamples = true;
    return m_run.engine.restartWith(properties, *this);
}

void EngineLink::publishSamples()
{
    if (std::exchange(m_sentSinceSamples, false) && m_observers.samples && m_observers.events != nullptr) {
        m_run.engine.publishSamples(*m_observers.events);
    }
}

void EngineLink::accept(Millis at, const Event& event)
{
    // A third of all events, and the run itself has no use for them.
    if (std::holds_alternative<event::Running>(event) || std::holds_alternative<event::Headroom>(event)) {
        tellObservers(at, event);
        return;
    }
    m_run.digest.add(at, event);
    if (!isLateWarning(event, m_run.masters)) {
        m_run.tally.add(at, event);
    }
    m_run.masters.hear(event, surroundings());
    if (const auto* ended = m_run.newsIsLate ? std::get_if<event::Completed>(&event) : nullptr;
        ended != nullptr && (ended->cause == EndCause::Preempted || ended->cause == EndCause::Released)) {
        m_stopped.push_back(ended->container);
    }
    if (const auto* rejected = std::get_if<event::Rejected>(&event)) {
        m_run.notices.addRejection(*rejected);
    } else if (const auto* refused = std::get_if<event::AskRejected>(&event)) {
        m_run.notices.addAskRejection(*refused, m_run.masters.find(refused->application)->name());
    } else if (const auto* invalid = std::get_if<event::ConfigureRejected>(&event)) {
        m_configureError = invalid->error;
    }
    tellObservers(at, event);
}

void EngineLink::tellObservers(Millis at, const Event& event) const
{
    if (m_observers.events != nullptr) {
        m_observers.events->accept(at, event);
    }
}

} // namespace yarnscope::simulated
