#pragma once

#include "core/preemption/round_trace.h"
#include "core/scheduler/cluster.h"

namespace yarnscope::preemption {

class Round;
struct Pick;
struct Row;

/// Listens to the planner, and writes down what it does. It only reads the cluster.
class Tracer {
public:
    explicit Tracer(const scheduler::Cluster& cluster);

    [[nodiscard]] RoundTrace take() && { return std::move(m_trace); }

    void noteDemand(const Row& row, std::uint32_t user, const Resource& limit, const Resource& counted);
    void noteSnapshot(Round& round);

    void beginSelection(const Round& round, Selector selector);
    [[nodiscard]] trace::Selection& selection() { return m_trace.selections.back(); }
    [[nodiscard]] trace::Group& group() { return selection().groups.back(); }

    /// It is valid until the next verdict.
    trace::Verdict& noteVerdict(const Round& round, scheduler::ContainerSlot slot, RoundReason reason);
    trace::Verdict& noteAlreadyPicked(const Round& round, scheduler::ContainerSlot slot);
    /// The container does not fit the budget that is `left`.
    trace::Verdict& noteOverBudget(const Round& round, scheduler::ContainerSlot slot, const Resource& left);
    /// A node is cleared wholly or not at all, so the verdicts from `first` on are settled together.
    void settleNode(const Round& round, std::size_t first, scheduler::ContainerSlot reservation, bool cleared,
                    const Resource& lack);
    Ruling& noteInside(const Row& row, RoundReason reason, std::optional<scheduler::ApplicationSlot> application = {});
    void noteApplication(scheduler::ApplicationSlot slot);

    trace::Action& noteAction(trace::Deed deed, scheduler::ContainerSlot slot);

private:
    void noteHeld(const scheduler::Queue& leaf, QueueId id);

    const scheduler::Cluster& m_cluster;
    RoundTrace m_trace;
};

} // namespace yarnscope::preemption
