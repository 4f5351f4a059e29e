#include "core/formats/rest/watch/node_watch.h"

#include "core/formats/node_states.h"

#include <algorithm>
#include <array>
#include <utility>

namespace yarnscope::reply {
namespace {

/// Nodes find the new ResourceManager within seconds, or within a retry of their 30 seconds.
constexpr Millis registrationTime{90'000};

bool takesContainers(const Node& node)
{
    return node.state == "RUNNING" || node.state == "DECOMMISSIONING" || node.state.empty();
}

} // namespace

void NodeWatch::read(const Reply& reply, const std::string& scope)
{
    readLabels(reply);
    if (reply.metrics && reply.metrics->total && reply.metrics->total != m_size) {
        m_size = reply.metrics->total;
        m_sizeNews = m_output.reading();
    }
    const bool byRest = reply.kind == Kind::Nodes || reply.kind == Kind::OneNode;
    // JMX knows neither vcores nor labels.
    if (!byRest && (reply.nodes.empty() || m_listedByRest)) {
        return;
    }
    m_listedByRest |= reply.kind == Kind::Nodes;
    ++m_listings;
    // A node that has come back can still be listed as lost as well.
    for (const bool active : {true, false}) {
        for (const Node& node : reply.nodes) {
            if (takesContainers(node) == active) {
                readNode(node, scope);
            }
        }
    }
    if (reply.kind != Kind::OneNode && !scope.empty()) {
        dropUnlisted(scope);
    }
    m_totals.clear();
    for (const auto& [name, known] : m_nodes) {
        if (m_listedByRest && takesContainers(known.node) && known.node.capacity) {
            m_totals[known.node.label.value_or("")] += *known.node.capacity;
        }
    }
}

void NodeWatch::readLabels(const Reply& reply)
{
    for (const Label& label : reply.labels) {
        const auto [known, added] = m_partitions.try_emplace(label.name, label.exclusive);
        if (added || std::exchange(known->second, label.exclusive) != label.exclusive) {
            m_output.add(m_output.now(), fact::Partition{.name = label.name, .exclusive = label.exclusive}, label.line);
        }
    }
    for (const auto& [node, label] : reply.labelled) {
        if (std::exchange(m_labels[node], label) != label) {
            // Port 0 stands for every node of the host.
            const std::string name = node.ends_with(":0") ? node.substr(0, node.size() - 2) : node;
            m_output.add(m_output.now(), fact::Label{.node = name, .partition = label});
        }
    }
}

void NodeWatch::readNode(const Node& listed, const std::string& scope)
{
    // Until the scheduler has taken a node in, and once it has dropped it, the node is listed with no size.
    const bool sized = listed.capacity && !listed.capacity->isZero();
    if (listed.state == "NEW") {
        return;
    }
    const auto [entry, added] = m_nodes.try_emplace(listed.name);
    Known& known = entry->second;
    if (known.listing == m_listings) {
        return;
    }
    Node node = listed;
    node.capacity = sized ? listed.capacity : known.node.capacity;
    const auto essentials = [](const Node& of) {
        return std::tie(of.state, of.rack, of.capacity, of.label, of.healthReport);
    };
    if (added || known.awaited || essentials(node) != essentials(known.node)) {
        m_output.add(added ? m_output.sinceLastPoll() : m_output.since(known.seen),
                     fact::Node{.name = node.name,
                                .rack = node.rack,
                                .capacity = toFact(node.capacity),
                                .partition = node.label,
                                .health = healthOfState(node.state),
                                .healthReport = node.healthReport},
                     node.line);
    }
    known = {.node = std::move(node),
             .scope = scope,
             .seen = m_output.reading().sent,
             .listing = m_listings,
             .awaited = known.awaited && !sized && takesContainers(listed)};
}

void NodeWatch::dropUnlisted(const std::string& scope)
{
    for (auto entry = m_nodes.begin(); entry != m_nodes.end();) {
        const Known& known = entry->second;
        if (known.scope != scope || known.listing == m_listings || mayStillReturn(entry->first)) {
            ++entry;
            continue;
        }
        if (takesContainers(known.node)) {
            m_output.add(m_output.since(known.seen), fact::Node{.name = entry->first, .removed = true});
        }
        entry = m_nodes.erase(entry);
    }
}

void NodeWatch::finishPoll()
{
    if (const auto reading = std::exchange(m_sizeNews, std::nullopt); reading && !m_listedByRest) {
        m_output.resume(*reading);
        m_output.add(m_output.now(), fact::ClusterSize{.capacity = toFact(*m_size)});
    }
}

void NodeWatch::managerChanged()
{
    m_managerChanged = m_output.now().time;
    for (auto& [name, known] : m_nodes) {
        known.awaited = true;
    }
}

bool NodeWatch::awaitsAny() const
{
    return std::ranges::any_of(m_nodes, [](const auto& entry) { return entry.second.awaited; });
}

bool NodeWatch::mayStillReturn(const std::string& node) const
{
    if (!m_managerChanged || m_output.now().time - *m_managerChanged > registrationTime) {
        return false;
    }
    const auto known = m_nodes.find(node);
    return known == m_nodes.end() || known->second.awaited;
}

std::optional<Amount> NodeWatch::totalOf(const std::string& partition) const
{
    if (!m_listedByRest) {
        return partition.empty() ? m_size : std::nullopt;
    }
    const auto total = m_totals.find(partition);
    return total != m_totals.end() ? total->second : Amount{};
}

} // namespace yarnscope::reply
