#include "core/engine/engine.h"

#include "core/engine/manager.h"
#include "core/scheduler/capacities.h"
#include "core/scheduler/heartbeat.h"
#include "core/scheduler/reporting.h"

namespace yarnscope {

Engine::Engine(RuleSet rules) : m_manager(std::make_unique<Manager>(rules)) {}

Engine::Engine(const Engine& other) : m_manager(std::make_unique<Manager>(*other.m_manager)) {}

Engine::Engine(Engine&& other) noexcept = default;

Engine& Engine::operator=(const Engine& other)
{
    return *this = Engine(other);
}

Engine& Engine::operator=(Engine&& other) noexcept = default;

Engine::~Engine() = default;

Engine Engine::adopt(const ClusterState& state, Settings settings, RuleSet rules, Millis now,
                     std::vector<Notice>& notes)
{
    Engine engine(rules);
    engine.m_manager->adopt(state, std::make_shared<const Settings>(std::move(settings)), now, notes);
    return engine;
}

void Engine::apply(const Command& command, EventSink& events)
{
    m_manager->apply(command, events);
}

Result<> Engine::restartWith(Properties properties, EventSink& events)
{
    auto found = std::make_shared<const Properties>(std::move(properties));
    return readSettings(found, rules().version).map([&](const Settings&) {
        // A restart reads nothing else of the old settings anew.
        auto settings = std::make_shared<Settings>(*cluster().settings);
        settings->properties = found;
        m_manager->cluster().settings = std::move(settings);
        apply(command::Restart{}, events);
    });
}

RoundTrace Engine::planRound(Millis time) const
{
    scheduler::Cluster copy = snapshot();
    copy.now = std::max(copy.now, time);
    return m_manager->policy().plan(std::move(copy));
}

void Engine::publishSamples(EventSink& events)
{
    scheduler::catchUpOnUpdates(m_manager->cluster());
    scheduler::publishSamples(m_manager->cluster(), events);
}

bool Engine::canSkipHeartbeat(NodeId node) const
{
    return m_manager->cluster().hasNode(node) && scheduler::isHeartbeatIdle(m_manager->cluster(), node);
}

RuleSet Engine::rules() const
{
    return m_manager->rules();
}

Millis Engine::now() const
{
    return m_manager->cluster().now;
}

bool Engine::isConfigured() const
{
    return m_manager->cluster().settings != nullptr;
}

SchedulerReport Engine::report() const
{
    return m_manager->cluster().updateDue ? scheduler::makeReport(snapshot())
                                          : scheduler::makeReport(m_manager->cluster());
}

const scheduler::Cluster& Engine::cluster() const
{
    return m_manager->cluster();
}

scheduler::Cluster Engine::snapshot() const
{
    scheduler::Cluster copy = m_manager->cluster();
    scheduler::endAllLulls(copy);
    scheduler::catchUpOnUpdates(copy);
    return copy;
}

} // namespace yarnscope
