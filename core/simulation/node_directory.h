#pragma once

#include "core/model/name_table.h"
#include "core/model/scenario.h"

#include <map>
#include <span>

namespace yarnscope::simulated {

/// Every node that a run has seen, whether it is in the cluster now or lost.
class NodeDirectory {
public:
    explicit NodeDirectory(const std::vector<NodeSpec>& initial);

    /// Notes the node as present, and returns the command that registers it.
    command::AddNode join(const NodeSpec& spec);
    void lose(NodeId node) { m_entries[indexOf(node)].present = false; }

    [[nodiscard]] bool isPresent(std::string_view name) const;
    [[nodiscard]] const NodeSpec& spec(NodeId node) const { return m_entries[indexOf(node)].spec; }
    [[nodiscard]] RackId rackOf(NodeId node) const { return m_racks[indexOf(node)]; }
    /// From 0 up to 1: where in the heartbeat interval its turn is.
    [[nodiscard]] double heartbeatPosition(NodeId node) const;
    /// The nodes that the partition began with. Data stays where it is when nodes come and go.
    [[nodiscard]] std::span<const NodeId> dataNodes(const std::string& partition) const;
    [[nodiscard]] const Places& places() const { return m_places; }

private:
    struct Entry {
        NodeSpec spec;

        bool present = false;
    };

    NodeId enter(const NodeSpec& spec);

    Places m_places;
    std::vector<Entry> m_entries;
    /// Apart from the rest, since every task reads them.
    std::vector<RackId> m_racks;
    std::size_t m_initialCount;
    std::map<std::string, std::vector<NodeId>> m_dataNodes;
};

} // namespace yarnscope::simulated
