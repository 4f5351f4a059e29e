#include "core/observation/share_book.h"

#include "core/model/overloaded.h"

namespace yarnscope::observation {

void ShareBook::send(event::QueueSampled sample)
{
    if (const auto state = m_toldStates.find(sample.queue); state != m_toldStates.end()) {
        sample.state = state->second;
    }
    if (std::optional<event::QueueSampled>& sent = m_shares[{sample.queue, sample.partition}].sent; sent != sample) {
        sent = sample;
        m_outlet.send(sample);
    }
}

void ShareBook::apply(const fact::QueueShare& told)
{
    const Key key{m_queues.resolve(told.queue), m_nodes.partition(told.partition)};
    Share& share = m_shares[key];
    if (!told.guaranteed && !share.sent) {
        return;
    }
    share.told = share.told || told.guaranteed;
    // A queue without a maximum of its own may take the whole partition.
    event::QueueSampled sample =
        share.sent ? *share.sent
                   : event::QueueSampled{.queue = key.first,
                                         .partition = key.second,
                                         .maximum = told.maximum ? Resource{} : m_nodes.capacities()[told.partition]};
    sample.guaranteed = m_outlet.resourceOf(told.guaranteed).value_or(sample.guaranteed);
    sample.maximum = m_outlet.resourceOf(told.maximum).value_or(sample.maximum);
    sample.masterLimit = m_outlet.resourceOf(told.masterLimit).value_or(sample.masterLimit);
    sample.masterUsed = m_outlet.resourceOf(told.masterUsed).value_or(sample.masterUsed);
    send(sample);
}

void ShareBook::apply(const fact::Queue& told)
{
    const QueueId queue = m_queues.resolve(told.name);
    const auto first = m_shares.lower_bound({queue, defaultPartition});
    const auto end = m_shares.upper_bound({queue, PartitionId{UINT32_MAX}});
    if (told.removed) {
        m_shares.erase(first, end);
        m_toldStates.erase(queue);
        m_queues.remove(told.name);
    } else if (told.state) {
        m_toldStates[queue] = *told.state;
        for (auto share = first; share != end; ++share) {
            if (share->second.sent) {
                send(*share->second.sent);
            }
        }
    }
}

void ShareBook::configure(const Properties* properties, HadoopVersion version)
{
    m_engine.reset();
    m_refusal.reset();
    m_engineNodes = {};
    m_engineQueues.clear();
    m_enginePartitions.clear();
    m_nodeChanges = -1;
    if (properties) {
        m_engine.emplace(RuleSet{.version = version}).apply(command::Configure{*properties}, *this);
    }
    if (m_refusal) {
        m_engine.reset();
    }
}

void ShareBook::update()
{
    if (!m_engine || m_nodeChanges == m_nodes.changes() || !m_nodes.knowsCapacity()) {
        return;
    }
    m_nodeChanges = m_nodes.changes();
    for (const auto& [partition, capacity] : m_nodes.capacities()) {
        if (const auto known = m_engineNodes.find(partition)) {
            m_engine->apply(command::RemoveNode{*known}, *this);
        } else if (!partition.empty()) {
            m_engine->apply(command::AddPartition{.name = partition}, *this);
        }
        const NodeId node = m_engineNodes.intern(partition);
        if (capacity.memoryMiB() > 0) {
            m_engine->apply(command::AddNode{.node = node,
                                             .name = "node" + std::to_string(indexOf(node)),
                                             .rackName = "/rack",
                                             .capacity = capacity,
                                             .partition = partition},
                            *this);
        }
    }
    m_engine->publishSamples(*this);
}

void ShareBook::accept(Millis /*at*/, const Event& event)
{
    const auto pass = [this](const event::QueueSampled& sample) {
        const std::string& partition = m_enginePartitions[sample.partition];
        // Settings may name a label that no node has.
        if (!m_engineNodes.find(partition)) {
            return;
        }
        const Key key{m_queues.resolve(m_engineQueues[sample.queue]), m_nodes.partition(partition)};
        if (!m_shares[key].told) {
            m_workedOut = true;
            // This engine has no applications, so its figures for masters mean nothing.
            send({.queue = key.first,
                  .partition = key.second,
                  .state = sample.state,
                  .guaranteed = sample.guaranteed,
                  .maximum = sample.maximum});
        }
    };
    std::visit(Overloaded{
                   pass,
                   [this](const event::ConfigureRejected& rejected) { m_refusal = rejected.error; },
                   [this](const event::QueueAdded& added) { m_engineQueues[added.queue] = added.path; },
                   [this](const event::PartitionAdded& added) { m_enginePartitions[added.partition] = added.name; },
                   [](const auto&) {},
               },
               event);
}

} // namespace yarnscope::observation
