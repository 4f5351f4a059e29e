#pragma once

#include "core/engine/engine.h"
#include "core/observation/node_book.h"
#include "core/observation/queue_book.h"

namespace yarnscope::observation {

/// The guarantees and maximums of queues: as Hadoop tells them, or else as the engine works them out from the settings
/// and the size of the cluster.
class ShareBook final : private EventSink {
public:
    ShareBook(Outlet& outlet, QueueBook& queues, NodeBook& nodes) : m_outlet(outlet), m_queues(queues), m_nodes(nodes)
    {
    }

    void apply(const fact::QueueShare& told);
    void apply(const fact::Queue& told);

    /// No properties switch the engine off.
    void configure(const Properties* properties, HadoopVersion version);
    /// Follows the nodes.
    void update();

    /// Why the engine does not take the latest settings.
    [[nodiscard]] const std::optional<Error>& refusal() const { return m_refusal; }
    [[nodiscard]] bool workedOutAny() const { return m_workedOut; }

private:
    using Key = std::pair<QueueId, PartitionId>;

    struct Share {
        std::optional<event::QueueSampled> sent;
        bool told = false;
    };

    /// From the engine.
    void accept(Millis at, const Event& event) override;
    void send(event::QueueSampled sample);

    Outlet& m_outlet;
    QueueBook& m_queues;
    NodeBook& m_nodes;
    std::map<Key, Share> m_shares;
    std::map<QueueId, QueueState> m_toldStates;

    /// It has one node for each partition, of the size of that partition.
    std::optional<Engine> m_engine;
    NameTable<NodeId> m_engineNodes;
    std::map<QueueId, std::string> m_engineQueues;
    std::map<PartitionId, std::string> m_enginePartitions;
    std::int64_t m_nodeChanges = -1;
    std::optional<Error> m_refusal;
    bool m_workedOut = false;
};

} // namespace yarnscope::observation
