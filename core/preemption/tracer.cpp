#include "core/preemption/tracer.h"

#include "core/preemption/round.h"
#include "core/scheduler/limits.h"

#include <span>

namespace yarnscope::preemption {

using namespace scheduler;

Tracer::Tracer(const Cluster& cluster) : m_cluster(cluster)
{
    m_trace.time = cluster.now;
    m_trace.settings = cluster.settings;
    m_trace.total = cluster.total;
    for (const Queue& queue : cluster.queues) {
        m_trace.queues.push_back({queue.settings, queue.parent, queue.children});
    }
    for (std::size_t index = 0; index < cluster.partitions.size(); ++index) {
        m_trace.partitionNames.push_back(cluster.partitionNames.name(static_cast<PartitionId>(index)));
        m_trace.partitionTotals.push_back(cluster.partitions[index].total);
    }
}

void Tracer::noteApplication(ApplicationSlot slot)
{
    const Submission& submission = m_cluster[slot].submission;
    if (!m_trace.applications.contains(submission.id)) {
        m_trace.applications[submission.id] = {submission.name, submission.user};
    }
}

void Tracer::noteDemand(const Row& row, std::uint32_t user, const Resource& limit, const Resource& counted)
{
    const Queue& leaf = m_cluster[row.queue];
    trace::UserDemand demand{.queue = row.queue, .partition = row.partition, .limit = limit, .counted = counted};
    for (const ApplicationSlot slot : leaf.active) {
        const Application& application = m_cluster[slot];
        const Resource asked = atLeastZero(application.attempt.usage[row.partition].pending);
        if (application.user == user && !asked.isZero()) {
            if (demand.asked.isZero()) {
                demand.application = application.id();
                noteApplication(slot);
            }
            demand.asked += asked;
        }
    }
    if (!demand.asked.isZero()) {
        demand.user = leaf.users.all[user].name;
        demand.used = leaf.users.all[user].usage[row.partition].used;
        m_trace.demands.push_back(std::move(demand));
    }
}

void Tracer::noteHeld(const Queue& leaf, QueueId id)
{
    const auto hold = [&](RoundReason reason, const std::vector<ApplicationSlot>& list) -> Ruling& {
        const Application& first = m_cluster[list.front()];
        noteApplication(list.front());
        return m_trace.held.emplace_back(Ruling{.reason = reason,
                                                .queue = id,
                                                .partition = first.masterPartition,
                                                .application = first.id(),
                                                .size = first.attempt.masterCharge,
                                                .value = static_cast<double>(list.size())});
    };
    if (!leaf.held.empty()) {
        hold(RoundReason::HeldByParallelLimit, leaf.held);
    }
    if (leaf.waiting.empty()) {
        return;
    }
    Ruling& ruling = hold(RoundReason::HeldByMasterLimit, leaf.waiting);
    ruling.amount = leaf.usage[ruling.partition].masterUsed;
    ruling.limit = queueMasterLimit(m_cluster, leaf, ruling.partition);
    const User& user = leaf.users.all[m_cluster[leaf.waiting.front()].user];
    if (m_cluster.calculator().fits(ruling.amount + ruling.size, ruling.limit)) {
        ruling.user = user.name;
        ruling.amount = user.usage[ruling.partition].masterUsed;
        ruling.limit = userMasterLimit(m_cluster, leaf, ruling.partition, user.weight);
    }
}

void Tracer::noteSnapshot(Round& round)
{
    m_trace.budget = round.budget;
    m_trace.snapshot = round.table();
    m_trace.extras.reserve(m_trace.snapshot.size());
    for (const RoundRow& listed : m_trace.snapshot) {
        const Row& row = round.row(listed.queue, listed.partition);
        const Queue& queue = m_cluster[row.queue];
        m_trace.extras.push_back({.asked = queue.usage[row.partition].pending,
                                  .unreservedPending = row.unreservedPending,
                                  .killable = row.killable,
                                  .maximum = row.maximum,
                                  .applications = queue.applicationCount()});
    }
    for (const QueueId leaf : round.queues.leaves) {
        noteHeld(m_cluster[leaf], leaf);
    }
}

void Tracer::beginSelection(const Round& round, Selector selector)
{
    m_trace.selections.push_back({.selector = selector, .budget = round.budget});
}

trace::Verdict& Tracer::noteVerdict(const Round& round, ContainerSlot slot, RoundReason reason)
{
    const Container& container = m_cluster[slot];
    trace::Verdict& verdict = selection().verdicts.emplace_back();
    verdict.reason = reason;
    verdict.queue = container.queue;
    verdict.partition = m_cluster[container.node].partition;
    verdict.application = container.id.application;
    verdict.container = container.id;
    verdict.node = container.node;
    verdict.size = container.size;
    verdict.created = container.created;
    verdict.priority = container.key.priority;
    verdict.master = container.master;
    verdict.reservation = container.state == ContainerState::Reserved;
    verdict.borrowed = container.borrowed;
    verdict.budgetLeft = round.budget;
    m_trace.nodeNames.try_emplace(container.node, m_cluster[container.node].name);
    if (const auto application = m_cluster.find(container.id.application)) {
        noteApplication(*application);
    }
    return verdict;
}

trace::Verdict& Tracer::noteAlreadyPicked(const Round& round, ContainerSlot slot)
{
    trace::Verdict& verdict = noteVerdict(round, slot, RoundReason::AlreadyPicked);
    verdict.value = static_cast<double>(indexOf(*round.picks.selectorOf(slot)));
    return verdict;
}

trace::Verdict& Tracer::noteOverBudget(const Round& round, ContainerSlot slot, const Resource& left)
{
    const bool couldFit = m_cluster.calculator().fits(m_cluster[slot].size, m_trace.budget);
    trace::Verdict& verdict =
        noteVerdict(round, slot, couldFit ? RoundReason::OverBudgetLeft : RoundReason::OverWholeBudget);
    verdict.limit = couldFit ? left : m_trace.budget;
    return verdict;
}

void Tracer::settleNode(const Round& round, std::size_t first, ContainerSlot reservation, bool cleared,
                        const Resource& lack)
{
    std::vector<trace::Verdict>& verdicts = selection().verdicts;
    const Container& wanted = m_cluster[reservation];
    for (trace::Verdict& verdict : std::span(verdicts).subspan(first)) {
        verdict.makesRoomFor = wanted.id;
        verdict.otherQueue = wanted.queue;
        verdict.reservedSize = wanted.size;
    }
    if (!cleared) {
        const auto wouldGo = [](const trace::Verdict& verdict) { return verdict.reason == RoundReason::Taken; };
        verdicts.erase(std::remove_if(verdicts.begin() + static_cast<std::ptrdiff_t>(first), verdicts.end(), wouldGo),
                       verdicts.end());
    }
    if (!cleared || verdicts.size() == first) {
        trace::Verdict& verdict =
            noteVerdict(round, reservation, cleared ? RoundReason::FitsAlready : RoundReason::NodeNotCleared);
        verdict.amount = m_cluster[wanted.node].free;
        verdict.limit = atLeastZero(lack);
    }
    noteApplication(wanted.application);
}

Ruling& Tracer::noteInside(const Row& row, RoundReason reason, std::optional<ApplicationSlot> application)
{
    Ruling& ruling = selection().insideRulings.emplace_back(
        Ruling{.reason = reason, .queue = row.queue, .partition = row.partition});
    if (application) {
        ruling.application = m_cluster[*application].id();
        ruling.user = m_cluster[*application].submission.user;
        noteApplication(*application);
    }
    return ruling;
}

trace::Action& Tracer::noteAction(trace::Deed deed, ContainerSlot slot)
{
    const Container& container = m_cluster[slot];
    m_trace.nodeNames.try_emplace(container.node, m_cluster[container.node].name);
    if (const auto application = m_cluster.find(container.id.application)) {
        noteApplication(*application);
    }
    return m_trace.actions.emplace_back(trace::Action{.deed = deed,
                                                      .container = container.id,
                                                      .queue = container.queue,
                                                      .partition = m_cluster[container.node].partition,
                                                      .node = container.node,
                                                      .size = container.size,
                                                      .master = container.master});
}

} // namespace yarnscope::preemption
