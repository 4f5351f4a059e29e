#pragma once

#include "core/observation/outlet.h"

#include <deque>
#include <map>

namespace yarnscope::observation {

/// Nodes, their partitions and the size of the cluster.
class NodeBook {
public:
    struct Node {
        NodeId id{};
        std::string name;
        std::string rack;
        std::optional<Resource> capacity;
        std::optional<std::string> label;
        PartitionId partition{};
        std::optional<NodeHealth> health;
        std::string healthReport;
        /// What it adds to the cluster; nothing while it is not part of it.
        std::optional<Resource> counted;
        bool declared = false;
        /// A log that begins with its ResourceManager names it, or it was first met out of service.
        bool joinsLater = false;
        /// When a log last told of it registering.
        std::optional<Millis> registered;
    };

    explicit NodeBook(Outlet& outlet) : m_outlet(outlet) {}

    /// Gives this size to nodes of unknown size, and makes up for those that no source names.
    void assume(std::int64_t count, const fact::Amounts& capacity);

    /// `fromManagerStart` says that the source has told of every registration so far.
    void learn(const fact::Node& told, bool fromManagerStart);
    void learn(const fact::Partition& told);
    void learn(const fact::Label& told);
    /// The node that a container names. No name gives the one that stands for unknown nodes.
    Node& learn(const std::string& name, bool fromManagerStart);

    /// Declares the nodes that must have been there from the start.
    void begin();
    void apply(const Fact& fact, const fact::Node& told);
    void apply(const fact::Label& told);
    void apply(const fact::ClusterSize& told);
    /// Declares it, if need be.
    void meet(Node& node);
    PartitionId partition(const std::string& name);

    /// By partition name, with what is on no known node. `changes` rises whenever that does.
    [[nodiscard]] std::map<std::string, Resource> capacities() const;
    [[nodiscard]] std::int64_t changes() const { return m_changes; }
    [[nodiscard]] bool knowsCapacity() const { return m_total || (m_sizeless == 0 && !m_listed.isZero()); }
    /// Without stand-ins.
    [[nodiscard]] std::int64_t count() const;
    [[nodiscard]] std::int64_t spares() const { return std::ssize(m_spares); }

private:
    Node& named(const std::string& name);
    void announce(Node& node, bool joinsNow);
    void withdraw(Node& node);
    void uncount(Node& node);
    void updateUnlisted();

    Outlet& m_outlet;
    std::deque<Node> m_nodes;
    std::unordered_map<std::string, Node*> m_byName;
    /// The first node of each host.
    std::unordered_map<std::string, Node*> m_byHost;
    std::uint32_t m_declared = 0;
    std::map<std::string, std::string> m_hostLabels;
    NameTable<PartitionId> m_partitions;
    std::map<std::string, bool> m_exclusive;

    Resource m_listed;
    std::int64_t m_sizeless = 0;
    std::optional<Resource> m_total;
    Resource m_unlisted;
    std::int64_t m_changes = 0;

    std::int64_t m_assumedCount = 0;
    std::optional<Resource> m_assumedCapacity;
    std::vector<Node*> m_spares;
};

} // namespace yarnscope::observation
