#include "core/simulation/standstill.h"

#include "core/engine/engine.h"
#include "core/scheduler/cluster.h"
#include "core/simulation/changes.h"
#include "core/simulation/timers.h"

#include <set>

namespace yarnscope {
namespace {

class Standstill : private EventSink {
public:
    Standstill(Engine& engine, const Observers& observers) : m_engine(engine), m_observers(observers) {}

    void runUntil(Millis time)
    {
        const Settings& settings = *m_engine.cluster().settings;
        const auto timers = simulated::Timers::of(settings);
        const auto nextMultiple = [this](Millis interval) { return ((m_engine.now() / interval) + 1) * interval; };
        while (m_engine.now() < time) {
            const Millis beat = nextMultiple(timers.nodeHeartbeat);
            const Millis round = timers.monitoring ? nextMultiple(*timers.monitoring) : Millis::max();
            send(command::Advance{std::min({beat, round, time}) - m_engine.now()});
            if (m_engine.now() == beat) {
                heartbeats();
            }
            if (m_engine.now() == round) {
                if (m_observers.beforeRound) {
                    m_observers.beforeRound(m_engine);
                }
                send(command::Preempt{});
            }
        }
    }

    Result<> change(const change::Settings& settings)
    {
        const Settings& current = *m_engine.cluster().settings;
        return simulated::propertiesAfter(settings, *current.properties, current.start.types)
            .and_then([this](Properties properties) {
                return simulated::tryRefresh(m_engine, properties).map([&] {
                    send(command::Configure{std::move(properties)});
                });
            });
    }

    Result<> change(const change::AddNodes& addition)
    {
        for (const NodeSpec& node : addition.nodes) {
            const scheduler::Cluster& cluster = m_engine.cluster();
            // The engine knows racks only by number, so a new node gets a rack of its own.
            const auto id = static_cast<NodeId>(cluster.nodes.size());
            const auto rack = static_cast<RackId>(std::numeric_limits<std::uint32_t>::max() - indexOf(id));
            if (const auto partition = cluster.partitionNames.find(node.partition);
                !partition || !cluster[*partition].exists) {
                send(command::AddPartition{.name = node.partition});
            }
            send(command::AddNode{id, node.name, rack, node.rack, node.capacity, node.partition});
        }
        return {};
    }

    Result<> change(const auto&)
    {
        return failure({}, phrase("Simulation", "Only settings and nodes can be changed in an observed cluster."));
    }

private:
    void send(const Command& command)
    {
        if (m_observers.commands) {
            m_observers.commands(command);
        }
        m_engine.apply(command, *this);
    }

    void heartbeats()
    {
        for (std::size_t index = 0; index < m_engine.cluster().nodes.size(); ++index) {
            const auto node = static_cast<NodeId>(index);
            if (m_engine.cluster().hasNode(node) && !m_engine.canSkipHeartbeat(node)) {
                send(command::Heartbeat{node});
            }
        }
        for (const ApplicationId& application : std::exchange(m_served, {})) {
            send(command::Acquire{application});
        }
    }

    void accept(Millis at, const Event& event) override
    {
        if (const auto* allocated = std::get_if<event::Allocated>(&event)) {
            m_served.insert(allocated->container.application);
        }
        if (m_observers.events != nullptr) {
            m_observers.events->accept(at, event);
        }
    }

    Engine& m_engine;
    const Observers& m_observers;
    std::set<ApplicationId> m_served;
};

} // namespace

void runAtStandstill(Engine& engine, Millis time, const Observers& observers)
{
    Standstill(engine, observers).runUntil(time);
}

Result<> changeAtStandstill(Engine& engine, const Change& change, const Observers& observers)
{
    return std::visit([&](const auto& each) { return Standstill(engine, observers).change(each); }, change);
}

} // namespace yarnscope
