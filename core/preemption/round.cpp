#include "core/preemption/round.h"

#include "core/scheduler/queue_tree.h"
#include "core/scheduler/tie_order.h"
#include "core/scheduler/users.h"

#include <utility>

namespace yarnscope::preemption {

using namespace scheduler;

Round::Round(Cluster& cluster, Tracer* tracer)
    : cluster(cluster),
      tracer(tracer),
      settings(cluster.settings->preemption),
      queues(orderOfQueues(cluster)),
      budget(scaled(cluster.total, settings.perRound)),
      m_firstRow(cluster.partitions.size())
{
    endAllLulls(cluster);
    std::ranges::copy_if(cluster.partitionIds, std::back_inserter(partitions),
                         [&](PartitionId id) { return cluster[id].exists; });
    sortTies(partitions, cluster.tieOrder, partitions.size(),
             [&](PartitionId id) -> auto& { return cluster.partitionNames.name(id); });
    m_rows.resize(partitions.size() * cluster.queues.size());
    for (std::size_t index = 0; index < partitions.size(); ++index) {
        m_firstRow[indexOf(partitions[index])] = index * cluster.queues.size();
        takeSnapshot(rootQueue, partitions[index]);
    }
    if (tracer) {
        tracer->noteSnapshot(*this);
    }
}

void Round::takeSnapshot(QueueId id, PartitionId partition)
{
    Queue& queue = cluster[id];
    const QueueUsage& usage = queue.usage[partition];
    const Resource& total = cluster[partition].total;

    Row& own = row(id, partition);
    own.queue = id;
    own.partition = partition;
    own.used = usage.used;
    own.reserved = usage.reserved;
    own.killable = settings.lazy ? usage.killable : Resource{};
    own.absolute = usage.absolute;
    own.guaranteed = usage.guaranteed.isZero() ? scaled(total, usage.absolute) : usage.guaranteed;
    own.maximum =
        usage.maximum.isZero() ? scaled(total, cluster.lends(partition) ? 1 : usage.absoluteMaximum) : usage.maximum;
    if (queue.isLeaf()) {
        trimPending(queue, own);
    }
    for (const QueueId child : queue.children) {
        prefetchUpTo(cluster[child], cluster[child].usage[defaultPartition].share);
        prefetchUpTo(cluster[child].active, cluster[child].preempted);
    }
    for (const QueueId child : queue.children) {
        takeSnapshot(child, partition);
        Row& below = row(child, partition);
        below.priority = queue.settings->ordersChildrenByPriority ? cluster[child].settings->priority : 0;
        own.pending += below.pending;
        own.unreservedPending += below.unreservedPending;
    }
}

// P7. Each user's room caps the sum of that user's applications, so their order does not matter.
void Round::trimPending(Queue& leaf, Row& row)
{
    const bool asks = cluster[row.partition].ranks[indexOf(row.queue)].asks;
    if (!asks && !leaf.users.mayLackActive) {
        // All that is left of the loop below is that the first user's limit refreshes the cache.
        if (!leaf.active.empty()) {
            refreshUserLimit(cluster, leaf, row.partition, WalkKind::Own);
        }
        return;
    }
    m_demands.clear();
    for (const ApplicationSlot slot : leaf.active) {
        prefetchUpTo(cluster[slot], cluster[slot].attempt.lastContainerNumber);
    }
    for (const ApplicationSlot slot : leaf.active) {
        const Application& application = cluster[slot];
        auto demand = std::ranges::find(m_demands, application.user, &Demand::user);
        if (demand == m_demands.end()) {
            const User& user = ensureUser(leaf, application.user);
            const Resource limit = userLimit(cluster, leaf, user, row.partition, WalkKind::Own);
            demand = m_demands.insert(demand, {.user = application.user,
                                               .limit = limit,
                                               .room = atLeastZero(limit - user.usage[row.partition].used)});
        }
        const AttemptUsage& usage = application.attempt.usage[row.partition];
        demand->pending += atLeastZero(usage.pending);
        demand->unreserved += atLeastZero(usage.pending - usage.reserved);
    }
    for (const Demand& demand : m_demands) {
        row.pending += minPerType(demand.room, demand.pending);
        row.unreservedPending += minPerType(demand.room, demand.unreserved);
        if (tracer && !demand.pending.isZero()) {
            tracer->noteDemand(row, demand.user, demand.limit, minPerType(demand.room, demand.pending));
        }
    }
}

RoundTable Round::table() const
{
    RoundTable rows;
    rows.reserve(partitions.size() * queues.all.size());
    for (const PartitionId partition : partitions) {
        for (const QueueId queue : queues.all) {
            rows.push_back(static_cast<const RoundRow&>(m_rows[m_firstRow[indexOf(partition)] + indexOf(queue)]));
        }
    }
    return rows;
}

bool Round::tryToTake(Targets& targets, const Pick& candidate, bool conservative)
{
    const Calculator& calculator = cluster.calculator();
    const Container& container = cluster[candidate.slot];
    const auto open = targets.find(cluster.partitionOf(container));
    if (open == targets.end() || isPicked(candidate.slot)) {
        if (tracer) {
            noteUntargeted(candidate);
        }
        return false;
    }
    Resource& target = open->second;
    for (std::size_t type = 0; type < calculator.types; ++type) {
        target[type] = target[type] == 0 ? -1 : target[type];
    }
    const bool helps = conservative ? calculator.allPositive(target)
                                    : cluster.scale().less(atLeastZero(target - container.size), atLeastZero(target));
    if (!calculator.fits(container.size, budget)) {
        if (tracer) {
            tracer->noteOverBudget(*this, candidate.slot, budget).targetLeft = atLeastZero(target);
        }
        return false;
    }
    if (!calculator.anyPositive(target) || !helps) {
        if (tracer) {
            trace::Verdict& verdict = tracer->noteVerdict(
                *this, candidate.slot, conservative ? RoundReason::TypeNotOver : RoundReason::FreesNoWantedType);
            verdict.limit = verdict.targetLeft = atLeastZero(target);
        }
        return false;
    }
    target -= container.size;
    budget -= container.size;
    if (tracer) {
        trace::Verdict& verdict = tracer->noteVerdict(*this, candidate.slot, RoundReason::Taken);
        verdict.limit = atLeastZero(target + container.size);
        verdict.targetLeft = atLeastZero(target);
    }
    if (!cluster.scale().positive(target)) {
        targets.erase(open);
    }
    pick(candidate);
    return true;
}

void Round::noteUntargeted(const Pick& candidate)
{
    const Container& container = cluster[candidate.slot];
    const Resource& target = row(container.queue, cluster[container.node].partition).target;
    if (isPicked(candidate.slot)) {
        tracer->noteAlreadyPicked(*this, candidate.slot);
    } else if (candidate.selector != Selector::InsideQueue && cluster.scale().positive(target)) {
        tracer->noteVerdict(*this, candidate.slot, RoundReason::TargetMet).limit = target;
    } else {
        tracer->noteVerdict(*this, candidate.slot, RoundReason::NoTargetOnPartition);
    }
}

void Round::noteSkipped(ContainerSlot slot, RoundReason reason) const
{
    if (tracer && reason == RoundReason::AlreadyPicked) {
        tracer->noteAlreadyPicked(*this, slot);
    } else if (tracer) {
        tracer->noteVerdict(*this, slot, reason);
    }
}

Targets Round::targetsOf(QueueId leaf)
{
    Targets targets;
    for (const PartitionId partition : partitions) {
        if (const Resource& target = row(leaf, partition).target; cluster.scale().positive(target)) {
            targets.emplace(partition, target);
        }
    }
    return targets;
}

void Round::deductEarlierPicks()
{
    for (const auto& entry : picks.byId()) {
        const Container& container = cluster[entry.pick.slot];
        const PartitionId partition = cluster[container.node].partition;
        const Scale scale = cluster.scale(partition);
        Resource& target = row(container.queue, partition).target;
        if (scale.greater(target, container.size)) {
            target -= container.size;
        }
        target = scale.higher(target, {});
    }
}

void Round::noteWanting(Row& row)
{
    if (!std::exchange(row.wasWanting, true)) {
        wanting[row.partition].push_back(row.queue);
    }
}

} // namespace yarnscope::preemption
