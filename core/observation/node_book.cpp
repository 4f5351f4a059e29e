#include "core/observation/node_book.h"

namespace yarnscope::observation {

namespace {

constexpr std::string_view sparePrefix = "(assumed) ";

std::string hostOf(const std::string& name)
{
    return name.substr(0, name.rfind(':'));
}

bool isOutOfService(const fact::Node& told)
{
    return told.removed ||
           (told.health && told.health != NodeHealth::Healthy && told.health != NodeHealth::Decommissioning);
}

bool isStandIn(const NodeBook::Node& node)
{
    return node.name == unknownNodeName || node.name.starts_with(sparePrefix);
}

} // namespace

void NodeBook::assume(std::int64_t count, const fact::Amounts& capacity)
{
    m_assumedCount = count;
    m_assumedCapacity = m_outlet.resourceOf(capacity);
}

NodeBook::Node& NodeBook::named(const std::string& name)
{
    if (const auto known = m_byName.find(name); known != m_byName.end()) {
        return *known->second;
    }
    const std::string host = hostOf(name);
    Node*& first = m_byHost[host];
    Node* node = first;
    if (!first || (name != host && first->name != host)) {
        node = &m_nodes.emplace_back(Node{.name = name});
        first = first ? first : node;
    } else if (name != host) {
        node->name = name;
    }
    return *(m_byName[name] = node);
}

NodeBook::Node& NodeBook::learn(const std::string& name, bool fromManagerStart)
{
    if (name.empty()) {
        return learn(std::string(unknownNodeName), true);
    }
    Node& node = named(name);
    node.joinsLater = node.joinsLater || fromManagerStart;
    return node;
}

void NodeBook::learn(const fact::Node& told, bool fromManagerStart)
{
    const std::size_t known = m_nodes.size();
    Node& node = learn(told.name, fromManagerStart);
    node.joinsLater = node.joinsLater || (m_nodes.size() > known && isOutOfService(told));
    takeDetail(node.rack, told.rack, false);
    takeDetail(node.capacity, m_outlet.resourceOf(told.capacity), false);
    takeDetail(node.label, told.partition, false);
}

void NodeBook::learn(const fact::Partition& told)
{
    if (told.exclusive) {
        m_exclusive[told.name] = *told.exclusive;
    }
}

void NodeBook::learn(const fact::Label& told)
{
    m_hostLabels.try_emplace(told.node, told.partition);
}

PartitionId NodeBook::partition(const std::string& name)
{
    m_partitions.intern("");
    if (const auto known = m_partitions.find(name)) {
        return *known;
    }
    const PartitionId id = m_partitions.intern(name);
    const auto exclusive = m_exclusive.find(name);
    m_outlet.send(event::PartitionAdded{id, name, exclusive == m_exclusive.end() || exclusive->second});
    return id;
}

void NodeBook::begin()
{
    std::vector<Node*> present;
    for (Node& node : m_nodes) {
        if (!node.joinsLater) {
            present.push_back(&node);
        }
    }
    std::ranges::sort(present, {}, &Node::name);
    const std::int64_t missing = m_assumedCount - count();
    for (Node* node : present) {
        announce(*node, false);
    }
    for (std::int64_t number = 1; number <= missing; ++number) {
        Node& spare = m_nodes.emplace_back(Node{.name = std::string(sparePrefix) + std::to_string(number)});
        announce(spare, false);
        m_spares.push_back(&spare);
    }
}

void NodeBook::meet(Node& node)
{
    if (!node.declared) {
        announce(node, false);
    }
}

void NodeBook::uncount(Node& node)
{
    if (node.counted) {
        m_listed -= *node.counted;
        m_sizeless -= node.counted->isZero() && !isStandIn(node) ? 1 : 0;
        node.counted.reset();
    }
    ++m_changes;
}

void NodeBook::announce(Node& node, bool joinsNow)
{
    if (!node.declared) {
        node.declared = true;
        node.id = static_cast<NodeId>(m_declared++);
        if (!m_spares.empty() && !isStandIn(node) && count() + spares() > m_assumedCount) {
            withdraw(*m_spares.back());
            m_spares.pop_back();
        }
    }
    for (const std::string& name : {node.name, hostOf(node.name)}) {
        if (const auto label = m_hostLabels.find(name); !node.label && label != m_hostLabels.end()) {
            node.label = label->second;
        }
    }
    node.partition = partition(node.label.value_or(""));
    const std::optional<Resource> capacity =
        node.capacity || node.name == unknownNodeName ? node.capacity : m_assumedCapacity;
    uncount(node);
    node.counted = capacity.value_or(Resource{});
    m_listed += *node.counted;
    m_sizeless += node.counted->isZero() && !isStandIn(node) ? 1 : 0;

    event::NodeAdded added{
        .node = node.id, .name = node.name, .rack = node.rack, .capacity = *node.counted, .partition = node.partition};
    added.untold.set(Detail::Size, !capacity);
    added.untold.set(Detail::Start, !joinsNow);
    m_outlet.send(added);
    updateUnlisted();
}

void NodeBook::withdraw(Node& node)
{
    if (!node.counted) {
        return;
    }
    if (m_total && !isStandIn(node)) {
        m_total = atLeastZero(*m_total - *node.counted);
    }
    uncount(node);
    m_outlet.send(event::NodeRemoved{node.id});
    updateUnlisted();
}

void NodeBook::apply(const Fact& fact, const fact::Node& told)
{
    Node& node = learn(told.name, false);
    bool resized = takeDetail(node.rack, told.rack, true);
    resized = takeDetail(node.capacity, m_outlet.resourceOf(told.capacity), true) || resized;
    resized = takeDetail(node.label, told.partition, true) || resized;
    bool changed = takeDetail(node.health, told.health, true);
    if (told.healthReport && node.healthReport != *told.healthReport) {
        node.healthReport = *told.healthReport;
        changed = true;
    }
    const bool leaves = isOutOfService(told);
    const bool joins = !leaves && !node.counted;
    changed = changed || resized || joins || !node.declared || (leaves && node.counted);
    if (joins && !told.health && node.health) {
        node.health = NodeHealth::Healthy;
    }
    if (joins || !node.declared || (resized && node.counted)) {
        announce(node, joins && (node.declared || fact.after || (node.joinsLater && fact.witness == Witness::Log)));
    }
    if (leaves) {
        withdraw(node);
    } else if (fact.witness == Witness::Log) {
        node.registered = m_outlet.now();
    }
    if (changed) {
        m_outlet.send(event::NodeDescribed{node.id, node.health, node.healthReport,
                                           m_outlet.cite(fact, leaves ? Milestone::Ended : Milestone::Added)});
    }
}

void NodeBook::apply(const fact::Label& told)
{
    m_hostLabels[told.node] = told.partition;
    const bool wholeHost = hostOf(told.node) == told.node;
    for (Node& node : m_nodes) {
        const bool meant = node.name.starts_with(told.node) && (wholeHost ? hostOf(node.name) : node.name) == told.node;
        if (meant && takeDetail(node.label, std::optional(told.partition), true) && node.counted) {
            announce(node, false);
        }
    }
}

void NodeBook::apply(const fact::ClusterSize& told)
{
    m_total = m_outlet.resourceOf(told.capacity);
    updateUnlisted();
}

void NodeBook::updateUnlisted()
{
    const Resource unlisted = m_total ? atLeastZero(*m_total - m_listed) : Resource{};
    if (unlisted != m_unlisted) {
        m_unlisted = unlisted;
        ++m_changes;
        m_outlet.send(event::CapacityUnlisted{unlisted});
    }
}

std::map<std::string, Resource> NodeBook::capacities() const
{
    std::vector<Resource> sums(std::max<std::size_t>(m_partitions.size(), 1));
    sums.front() = m_unlisted;
    for (const Node& node : m_nodes) {
        if (node.counted) {
            sums[indexOf(node.partition)] += *node.counted;
        }
    }
    std::map<std::string, Resource> byName{{"", sums.front()}};
    for (std::size_t index = 1; index < sums.size(); ++index) {
        byName[m_partitions.name(static_cast<PartitionId>(index))] = sums[index];
    }
    return byName;
}

std::int64_t NodeBook::count() const
{
    return std::ssize(m_nodes) - std::ranges::count_if(m_nodes, isStandIn);
}

} // namespace yarnscope::observation
