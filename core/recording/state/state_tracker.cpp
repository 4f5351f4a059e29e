#include "core/recording/state/state_tracker.h"

#include "core/recording/storage/checked_values.h"

namespace yarnscope {

namespace {

/// Hosts that requests name have ids too, so a node's id may lie beyond the last one declared.
constexpr std::size_t maxPlaceIds = 1U << 22U;

void addKnown(std::optional<Resource>& sum, const std::optional<Resource>& part)
{
    if (part) {
        sum = sum.value_or(Resource{}) + *part;
    }
}

void sumShares(QueueRecord& queue)
{
    queue.share = {};
    for (const auto& [partition, share] : queue.shares) {
        addKnown(queue.share.guaranteed, share.guaranteed);
        addKnown(queue.share.maximum, share.maximum);
        addKnown(queue.share.masterLimit, share.masterLimit);
        addKnown(queue.share.masterUsed, share.masterUsed);
        addKnown(queue.share.ideal, share.ideal);
    }
}

} // namespace

StateTracker::StateTracker(ClusterState state) : m_state(std::move(state))
{
    for (auto& [id, application] : m_state.applications) {
        m_ledgers[id] = {.application = &application, .firstQueue = application.queue.value_or(rootQueue)};
    }
    m_nodeLanes.resize(m_state.nodes.size());
    for (const auto& [id, container] : m_state.containers) {
        m_nodeLanes[indexOf(container.node)].occupy(container.nodeLane);
        ledgerOf(id.application).lanes.occupy(container.applicationLane);
    }
}

const StateTracker::Effects& StateTracker::apply(Millis at, const Event& event)
{
    m_now = at;
    m_effects.endedContainers.clear();
    m_effects.endedApplications.clear();
    m_effects.touchedQueues.clear();
    std::visit([this](const auto& value) { on(value); }, event);
    return m_effects;
}

QueueRecord& StateTracker::queueAt(QueueId id)
{
    requireIntact(indexOf(id) < m_state.queues.size());
    touch(id);
    return m_state.queues[indexOf(id)];
}

PartitionId StateTracker::declared(PartitionId id) const
{
    requireIntact(indexOf(id) < m_state.partitions.size());
    return id;
}

NodeRecord& StateTracker::nodeAt(NodeId id)
{
    requireIntact(indexOf(id) < m_state.nodes.size());
    return m_state.nodes[indexOf(id)];
}

void StateTracker::on(const event::Configured& event)
{
    requireIntact(event.types.count() >= 2 && event.types.count() <= maxResourceTypes);
    m_state.types = event.types;
    m_state.dominant = event.dominant;
    ++m_state.configurations;
    m_state.configured = m_now;
    touchAllQueues();
}

void StateTracker::touchAllQueues()
{
    for (const QueueRecord& queue : m_state.queues) {
        m_effects.touchedQueues.push_back(queue.id);
    }
}

void StateTracker::on(const event::ManagerRestarted&)
{
    m_state.restarted = m_now;
    for (auto& [id, container] : m_state.containers) {
        spare(container);
        container.awaitsRecovery = true;
    }
    for (auto& [id, application] : m_state.applications) {
        dropDemand(application);
    }
    for (QueueRecord& queue : m_state.queues) {
        queue.metrics = {};
        queue.users.clear();
    }
    forgetUserMetrics();
    for (auto& [id, application] : m_state.applications) {
        readmit(application);
    }
}

void StateTracker::on(const event::PartitionAdded& event)
{
    const std::size_t index = indexOf(event.partition);
    requireIntact(index < maxPlaceIds);
    m_state.partitions.resize(std::max(m_state.partitions.size(), index + 1));
    m_state.partitions[index] = {.name = event.name, .exclusive = event.exclusive};
}

void StateTracker::on(const event::QueueAdded& event)
{
    requireIntact(!event.parent || *event.parent < event.queue);
    if (indexOf(event.queue) == m_state.queues.size()) {
        m_state.queues.push_back({.id = event.queue, .path = event.path, .parent = event.parent});
        forgetUserMetrics();
    }
    queueAt(event.queue).removed = false;
}

void StateTracker::on(const event::QueueRemoved& event)
{
    QueueRecord& queue = queueAt(event.queue);
    queue.removed = true;
    for (auto& [partition, share] : queue.shares) {
        share = {.guaranteed = Resource{},
                 .maximum = Resource{},
                 .ideal = share.ideal ? std::optional(Resource{}) : std::nullopt};
    }
    sumShares(queue);
}

void StateTracker::on(const event::NodeAdded& event)
{
    requireIntact(indexOf(event.node) < maxPlaceIds && indexOf(event.partition) < m_state.partitions.size());
    while (m_state.nodes.size() <= indexOf(event.node)) {
        m_state.nodes.push_back({.id = static_cast<NodeId>(m_state.nodes.size())});
        m_nodeLanes.emplace_back();
    }
    NodeRecord& node = nodeAt(event.node);
    if (node.added && !node.removed) {
        m_state.capacity -= node.capacity;
    } else {
        node.added = m_now;
        node.removed.reset();
        node.untold = event.untold;
    }
    node.untold.set(Detail::Size, event.untold.has(Detail::Size));
    node.name = event.name;
    node.rack = event.rack;
    node.partition = event.partition;
    node.capacity = checkedSize(event.capacity);
    m_state.capacity += node.capacity;
}

void StateTracker::on(const event::NodeRemoved& event)
{
    NodeRecord& node = nodeAt(event.node);
    if (node.added && !node.removed) {
        node.removed = m_now;
        m_state.capacity -= node.capacity;
    }
}

void StateTracker::on(const event::RoundPlanned& event)
{
    ++m_state.rounds;
    for (const RoundRow& row : *event.table) {
        QueueRecord& queue = queueAt(row.queue);
        queue.shares[declared(row.partition)].ideal = row.ideal;
        sumShares(queue);
    }
}

void StateTracker::on(const event::QueueSampled& event)
{
    QueueRecord& queue = queueAt(event.queue);
    queue.state = event.state;
    QueueShare& share = queue.shares[declared(event.partition)];
    share.guaranteed = event.guaranteed;
    share.maximum = event.maximum;
    // A parent has no limit on masters, and its sample says nothing in those fields.
    if (share.masterLimit || !event.masterLimit.isZero() || !event.masterUsed.isZero()) {
        share.masterLimit = event.masterLimit;
        share.masterUsed = event.masterUsed;
    }
    sumShares(queue);
}

} // namespace yarnscope
