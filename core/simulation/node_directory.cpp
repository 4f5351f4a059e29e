#include "core/simulation/node_directory.h"

#include <cmath>
#include <numbers>

namespace yarnscope::simulated {

NodeDirectory::NodeDirectory(const std::vector<NodeSpec>& initial) : m_initialCount(initial.size())
{
    for (const NodeSpec& spec : initial) {
        m_dataNodes[spec.partition].push_back(enter(spec));
    }
}

NodeId NodeDirectory::enter(const NodeSpec& spec)
{
    const NodeId node = m_places.nodes.intern(spec.name);
    m_entries.resize(m_places.nodes.size());
    m_entries[indexOf(node)] = {.spec = spec};
    m_racks.resize(m_entries.size());
    m_racks[indexOf(node)] = m_places.racks.intern(spec.rack);
    return node;
}

command::AddNode NodeDirectory::join(const NodeSpec& spec)
{
    const NodeId node = enter(spec);
    m_entries[indexOf(node)].present = true;
    return {.node = node,
            .name = spec.name,
            .rack = rackOf(node),
            .rackName = spec.rack,
            .capacity = spec.capacity,
            .partition = spec.partition};
}

bool NodeDirectory::isPresent(std::string_view name) const
{
    const auto node = m_places.nodes.find(name);
    return node && m_entries[indexOf(*node)].present;
}

double NodeDirectory::heartbeatPosition(NodeId node) const
{
    const auto index = static_cast<double>(indexOf(node));
    // Steps of the golden ratio spread latecomers evenly, however many they turn out to be.
    return indexOf(node) < m_initialCount ? index / static_cast<double>(m_initialCount)
                                          : std::fmod(index * std::numbers::phi, 1.0);
}

std::span<const NodeId> NodeDirectory::dataNodes(const std::string& partition) const
{
    const auto found = m_dataNodes.find(partition);
    return found == m_dataNodes.end() ? std::span<const NodeId>() : found->second;
}

} // namespace yarnscope::simulated
