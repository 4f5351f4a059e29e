#include "core/simulation/changes.h"

#include "core/config/property_reader.h"
#include "core/model/overloaded.h"
#include "core/scheduler/cluster.h"

namespace yarnscope::simulated {
namespace {

struct RefusalSink : EventSink {
    void accept(Millis, const Event& event) override
    {
        if (const auto* rejected = std::get_if<event::ConfigureRejected>(&event)) {
            result = failure(rejected->error);
        }
    }

    Result<> result;
};

} // namespace

Result<Properties> propertiesAfter(const change::Settings& settings, Properties properties, const ResourceTypes& types)
{
    for (const std::string& key : settings.unset) {
        properties.erase(key);
    }
    for (const auto& [key, property] : settings.set) {
        properties[key] = property;
    }
    if (const auto next = ResourceTypes::from(properties); !next || *next != types) {
        return failure({}, phrase("Simulation", "The resource types cannot change during a run."));
    }
    return properties;
}

Result<> tryRefresh(Engine engine, Properties properties)
{
    RefusalSink sink;
    engine.apply(command::Configure{std::move(properties)}, sink);
    return sink.result;
}

Result<> Changes::startCluster()
{
    if (auto configured = m_link.configure(m_run.properties); !configured) {
        return configured;
    }
    for (const command::AddPartition& partition : m_run.scenario->partitions) {
        m_run.partitions.insert(partition.name);
        m_link.send(partition);
    }
    return addNodes(m_run.scenario->nodes);
}

void Changes::submit(Arrival arrival)
{
    ++m_run.submitted;
    ++m_run.lastId.number;
    const ApplicationId id = m_run.lastId;
    const ApplicationSpec& spec = *arrival.spec;
    m_run.lastInput = m_run.now;
    m_run.masters.add(id, Master(id, arrival.name, arrival.spec, Dice(m_run.scenario->seed).of(arrival.name)));
    m_link.send(command::Submit{.application = id,
                                .user = std::move(arrival.user),
                                .master = spec.master.size,
                                .queue = std::move(arrival.queue),
                                .priority = spec.priority,
                                .partition = spec.partition,
                                .masterPartition = spec.master.partition,
                                .maxAttempts = spec.maxAttempts,
                                .name = std::move(arrival.name)});
}

Result<> Changes::make(const Change& change)
{
    m_run.masters.removeEnded();
    return std::visit([this](const auto& each) { return apply(each); }, change).map([this] {
        m_run.lastInput = m_run.now;
    });
}

Result<> Changes::apply(const change::Submit& submission)
{
    submit(Arrival::of(std::make_shared<const ApplicationSpec>(submission.application)));
    return {};
}

Result<> Changes::apply(const change::Kill& kill)
{
    bool found = false;
    for (const ApplicationId id : m_run.masters.ids()) {
        const Master& master = *m_run.masters.find(id);
        const bool named = std::visit(Overloaded{[&](const std::string& name) { return name == master.name(); },
                                                 [&](ApplicationId wanted) { return wanted == id; }},
                                      kill.application);
        if (named && !master.hasUnregistered()) {
            m_link.send(command::KillApplication{id});
            found = true;
        }
    }
    if (!found) {
        const std::string name = std::visit(
            Overloaded{[](const std::string& text) { return text; }, [](ApplicationId id) { return toString(id); }},
            kill.application);
        return failure({}, phrase("Simulation", "Application “%1” cannot be killed: it is not running.").arg(name));
    }
    return {};
}

Result<> Changes::addNodes(const std::vector<NodeSpec>& nodes)
{
    const Resource& minimum = m_run.timers.minimumAllocation;
    std::set<std::string_view> names;
    for (const NodeSpec& node : nodes) {
        if (m_run.nodes.isPresent(node.name) || !names.insert(node.name).second) {
            return failure({}, phrase("Simulation", "Node “%1” is already in the cluster.").arg(node.name));
        }
        if (node.capacity.memoryMiB() < minimum.memoryMiB() || node.capacity.vcores() < minimum.vcores()) {
            return failure(node.origin,
                           phrase("Simulation", "Node “%1” is smaller than the minimum allocation.").arg(node.name));
        }
    }
    for (const NodeSpec& node : nodes) {
        if (!node.partition.empty() && m_run.partitions.insert(node.partition).second) {
            m_link.send(command::AddPartition{.name = node.partition});
        }
        const command::AddNode registration = m_run.nodes.join(node);
        m_run.ring.add(registration.node, m_run.nodes.heartbeatPosition(registration.node));
        m_link.send(registration);
    }
    return {};
}

Result<> Changes::apply(const change::AddNodes& addition)
{
    return addNodes(addition.nodes);
}

Result<> Changes::apply(const change::LoseNode& loss)
{
    if (!m_run.nodes.isPresent(loss.name)) {
        return failure({}, phrase("Simulation", "Node “%1” cannot be lost: it is not in the cluster.").arg(loss.name));
    }
    const NodeId node = *m_run.nodes.places().nodes.find(loss.name);
    m_run.nodes.lose(node);
    m_run.ring.remove(node);
    m_link.send(command::RemoveNode{node});
    return {};
}

Result<> Changes::apply(const change::RestoreNode& restoration)
{
    const auto node = m_run.nodes.places().nodes.find(restoration.name);
    if (!node) {
        return failure(
            {}, phrase("Simulation", "Node “%1” cannot come back: it was never in the cluster.").arg(restoration.name));
    }
    return addNodes({m_run.nodes.spec(*node)});
}

Result<> Changes::tryOut(const change::Settings& settings) const
{
    return propertiesAfter(settings, m_run.properties, m_run.scenario->types).and_then([this](Properties properties) {
        return tryRefresh(m_run.engine, std::move(properties));
    });
}

Result<> Changes::apply(const change::Settings& settings)
{
    auto properties = propertiesAfter(settings, m_run.properties, m_run.scenario->types);
    if (!properties) {
        return failure(properties.error());
    }
    if (auto configured = m_link.configure(*properties); !configured) {
        return configured;
    }
    m_run.properties = std::move(*properties);
    // Only a change outside the scheduler's own file can move the minimum, for which all has to be read anew.
    const auto isOfScheduler = [](const std::string& key) { return key.starts_with(capacityPrefix); };
    const bool keepsMinimum = std::ranges::all_of(settings.unset, isOfScheduler) &&
                              std::ranges::all_of(settings.set, isOfScheduler, &Properties::value_type::first);
    if (auto timers = keepsMinimum ? Result<Timers>(Timers::of(*m_run.engine.cluster().settings))
                                   : Timers::from(m_run.properties, m_run.scenario->rules.version)) {
        // Nodes learn their interval when they register, and some of Hadoop keeps the first minimum.
        timers->nodeHeartbeat = m_run.timers.nodeHeartbeat;
        timers->minimumAllocation = maxPerType(timers->minimumAllocation, m_run.timers.minimumAllocation);
        if (timers->monitoring != m_run.timers.monitoring) {
            m_run.nextRound = never;
        }
        m_run.timers = *timers;
    }
    return {};
}

Result<> Changes::apply(const change::RestartManager&)
{
    m_link.send(command::Restart{});
    recover();
    return {};
}

Result<> Changes::restartWith(const change::Settings& settings)
{
    const auto properties = propertiesAfter(settings, m_run.properties, m_run.scenario->types);
    const auto timers = properties.and_then(
        [this](const Properties& next) { return Timers::from(next, m_run.scenario->rules.version); });
    if (!timers) {
        return failure(timers.error());
    }
    m_run.masters.removeEnded();
    if (auto restarted = m_run.started ? m_link.restartWith(*properties) : Result<>(); !restarted) {
        return restarted;
    }
    m_run.properties = *properties;
    m_run.timers = *timers;
    m_run.nextRound = never;
    m_run.lastInput = m_run.now;
    // Nodes register again, and learn their interval anew.
    m_run.ring = NodeRing(timers->nodeHeartbeat);
    const Places& places = m_run.nodes.places();
    for (std::size_t index = 0; index < places.nodes.size(); ++index) {
        if (const auto node = static_cast<NodeId>(index); m_run.nodes.isPresent(places.nodes.name(node))) {
            m_run.ring.add(node, m_run.nodes.heartbeatPosition(node));
        }
    }
    if (m_run.started) {
        recover();
    }
    return {};
}

void Changes::recover()
{
    m_run.masters.rejoin(m_link.surroundings());
    m_run.sendAllUntil = m_run.now + m_run.timers.recoveryWait + m_run.timers.nodeHeartbeat;
}

} // namespace yarnscope::simulated
