#include "core/analysis/rounds/end_ahead.h"

#include "core/analysis/rewind.h"
#include "core/analysis/rounds/aftermath.h"

#include <map>
#include <utility>

namespace yarnscope {
namespace {

/// Waits for a container's end, and for a victim until its node has given away what was freed there with it.
class EndWatch : public EventSink {
public:
    EndWatch(const ContainerRecord& container, std::map<ContainerId, std::int64_t> neighbours)
        : m_id(container.id),
          m_node(container.node),
          m_isVictim(!container.warnings.empty()),
          m_memoryOnNode(std::move(neighbours))
    {
    }

    void accept(Millis at, const Event& event) override
    {
        const auto* unreserved = std::get_if<event::Unreserved>(&event);
        if (const auto* allocated = std::get_if<event::Allocated>(&event); allocated && allocated->node == m_node) {
            addAllocation(at, *allocated);
        } else if (const auto* completed = std::get_if<event::Completed>(&event)) {
            addCompletion(at, *completed);
        } else if (const auto* warned = std::get_if<event::Warned>(&event)) {
            m_isVictim = m_isVictim || warned->container == m_id;
        } else if (unreserved && unreserved->container == m_id) {
            m_end = m_until = at;
        }
    }

    [[nodiscard]] bool isOver(Millis now) const { return m_until || (m_end && now >= *m_end + heirWindow); }
    [[nodiscard]] EndAhead upTo(Millis now) const { return {m_end.value_or(now), m_until.value_or(now)}; }

private:
    void addAllocation(Millis at, const event::Allocated& allocated)
    {
        // A reservation that is fulfilled lives on.
        if (allocated.container == m_id) {
            m_end = m_until = std::nullopt;
        }
        m_memoryOnNode[allocated.container] = allocated.size.memoryMiB();
        m_freedMiB -= allocated.size.memoryMiB();
        if (m_end && !m_until && m_freedMiB <= 0) {
            m_until = at;
        }
    }

    void addCompletion(Millis at, const event::Completed& completed)
    {
        const bool killed = completed.exitStatus == exit_status::preempted;
        const auto neighbour = m_memoryOnNode.extract(completed.container);
        if (m_end) {
            return;
        }
        // Victims of one round on one node are served in order, so those before it come first.
        if (neighbour && killed) {
            m_freedMiB = (std::exchange(m_lastKill, at) == at ? m_freedMiB : 0) + neighbour.mapped();
        }
        if (completed.container == m_id) {
            m_end = at;
            m_until = killed || m_isVictim ? std::nullopt : m_end;
            m_freedMiB = neighbour && !killed ? neighbour.mapped() : m_freedMiB;
        }
    }

    ContainerId m_id;
    NodeId m_node;
    /// It has been warned, so its master may give it back.
    bool m_isVictim;
    std::map<ContainerId, std::int64_t> m_memoryOnNode;
    Millis m_lastKill = Millis::min();
    std::int64_t m_freedMiB = 0;
    std::optional<Millis> m_end;
    std::optional<Millis> m_until;
};

std::map<ContainerId, std::int64_t> memoryOnNode(const ClusterState& state, NodeId node)
{
    std::map<ContainerId, std::int64_t> memory;
    for (const auto& [id, container] : state.containers) {
        if (container.node == node) {
            memory[id] = container.size.memoryMiB();
        }
    }
    return memory;
}

} // namespace

Result<EndAhead> lookAheadToEnd(Rewind& rewind, const ContainerId& id)
{
    Reader& reader = rewind.reader();
    const Millis now = reader.recorded().end;
    const std::optional<ContainerRecord> container = reader.findContainer(id);
    if (!container) {
        return EndAhead{now, now};
    }
    const bool isVictim = container->wasPreempted() || !container->warnings.empty();
    if (container->finished && (!isVictim || *container->finished + heirWindow <= now)) {
        return EndAhead{*container->finished, now};
    }
    const Millis from = container->finished ? *container->finished - Millis(1) : now;
    EndWatch watch(*container, memoryOnNode(reader.stateAt(from), container->node));
    return rewind.resumeAt(from).and_then([&](Simulation simulation) -> Result<EndAhead> {
        while (!watch.isOver(simulation.now()) && !simulation.isFinished()) {
            simulation.runUntil(simulation.now() + Millis(1000), {.events = &watch});
            if (const Result<> allowed = rewind.reportProgress(simulation.progress()); !allowed) {
                return failure(allowed.error());
            }
        }
        return watch.upTo(simulation.now());
    });
}

} // namespace yarnscope
