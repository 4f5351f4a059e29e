#include "core/preemption/inside_plan.h"
#include "core/preemption/selectors.h"
#include "core/preemption/victim_order.h"

namespace yarnscope::preemption {
namespace {

using namespace scheduler;

using InsidePlans = std::map<std::pair<QueueId, PartitionId>, InsidePlan>;

/// The end of P33.
void deductFromOwed(Round& round, InsidePlans& plans)
{
    for (const auto& entry : round.picks.byId()) {
        const Container& container = round.cluster[entry.pick.slot];
        const PartitionId partition = round.cluster[container.node].partition;
        const auto plan = plans.find({container.queue, partition});
        for (std::size_t index = 0; plan != plans.end() && index < plan->second.applications.size(); ++index) {
            Resource& owed = plan->second.applications[index].owed;
            if (round.cluster.scale(partition).greater(owed, container.size)) {
                owed -= container.size;
            }
        }
    }
}

/// Whether losing the container would take its user down to the limit in the container's partition.
bool isProtectedByUserLimit(const Round& round, const InsidePlans& plans, const Container& container,
                            const Resource& userUsed)
{
    const Cluster& cluster = round.cluster;
    const auto plan = plans.find({container.queue, cluster[container.node].partition});
    if (!round.settings.userLimitFirst || plan == plans.end()) {
        return false;
    }
    const auto user = plan->second.users.find(cluster[container.application].user);
    return user != plan->second.users.end() &&
           !cluster.scale().greater(userUsed - container.size, user->second.limit + user->second.masters);
}

void noteSparedInside(Round& round, const InsidePlans& plans, ContainerSlot slot, const Resource& userUsed, bool met)
{
    const Container& container = round.cluster[slot];
    trace::Verdict& verdict =
        round.tracer->noteVerdict(round, slot, met ? RoundReason::TargetMet : RoundReason::UserWouldFall);
    const auto plan = plans.find({verdict.queue, verdict.partition});
    if (plan == plans.end()) {
        return;
    }
    if (met) {
        for (const InsidePlan::Application& application : plan->second.applications) {
            verdict.limit += application.owed;
        }
        return;
    }
    const InsidePlan::User& user = plan->second.users.at(round.cluster[container.application].user);
    verdict.user = round.cluster[container.application].submission.user;
    verdict.amount = userUsed;
    verdict.limit = user.limit + user.masters;
}

void notePlans(Round& round, const InsidePlans& plans)
{
    Tracer& tracer = *round.tracer;
    for (const auto& [place, plan] : plans) {
        if (plan.applications.empty()) {
            continue;
        }
        trace::InsideLeaf& leaf = tracer.selection().insideLeaves.emplace_back(
            trace::InsideLeaf{.queue = place.first, .partition = place.second, .pool = plan.pool, .cap = plan.cap});
        for (const InsidePlan::Application& entry : plan.applications) {
            tracer.noteApplication(entry.slot);
            const Resource tasks = entry.used - entry.master - entry.picked;
            leaf.claims.push_back({.application = round.cluster[entry.slot].id(),
                                   .priority = entry.priority,
                                   .used = entry.used - entry.master,
                                   .pending = entry.pending,
                                   .ideal = entry.ideal,
                                   .want = atLeastZero(entry.ideal - tasks),
                                   .spare = entry.spare,
                                   .owed = entry.owed});
        }
    }
    for (const PartitionId partition : round.partitions) {
        for (const QueueId id : round.queues.leaves) {
            const Row& row = round.row(id, partition);
            const Queue& leaf = round.cluster[id];
            if (row.wasWanting && (leaf.settings->preemptionDisabled || leaf.settings->innerPreemptionDisabled)) {
                tracer.noteInside(row, RoundReason::InsideOff).value = 1;
            } else if (!row.wasWanting && !leaf.usage[partition].pending.isZero() && leaf.applicationCount() > 1) {
                Ruling& ruling = tracer.noteInside(row, RoundReason::NotWanting);
                ruling.amount = row.ideal;
                ruling.limit = row.used + row.pending;
            }
        }
    }
}

/// P34
void collectOwed(Round& round, const InsidePlans& plans, QueueId leaf, PartitionId partition)
{
    const Cluster& cluster = round.cluster;
    const InsidePlan& plan = plans.at({leaf, partition});
    Targets targets;
    for (const InsidePlan::Application& application : plan.applications) {
        targets[partition] += application.owed;
    }
    std::map<std::uint32_t, InsidePlan::User> users = plan.users;
    for (const InsidePlan::Application& application : plan.applications) {
        if (application.owed.isZero() || targets.empty()) {
            continue;
        }
        Resource& userUsed = users.at(application.user).used;
        VictimOrder victims(round, cluster[application.slot].attempt);
        while (const auto victim = victims.next()) {
            const ContainerSlot slot = *victim;
            if (cluster[slot].master || round.isPicked(slot)) {
                round.noteSkipped(slot, round.isPicked(slot) ? RoundReason::AlreadyPicked : RoundReason::MasterNever);
                continue;
            }
            if (targets.empty() || isProtectedByUserLimit(round, plans, cluster[slot], userUsed)) {
                if (round.tracer) {
                    noteSparedInside(round, plans, slot, userUsed, targets.empty());
                }
                break;
            }
            if (round.tryToTake(targets, {slot, Selector::InsideQueue}, round.settings.insideConservative)) {
                userUsed -= cluster[slot].size;
            }
        }
    }
}

} // namespace

void selectInsideQueues(Round& round)
{
    InsidePlans plans;
    for (const PartitionId partition : round.partitions) {
        for (const QueueId queue : round.wanting[partition]) {
            if (round.cluster[queue].isLeaf()) {
                plans.emplace(std::pair(queue, partition), planInside(round, round.row(queue, partition)));
            }
        }
    }
    round.deductEarlierPicks();
    deductFromOwed(round, plans);
    if (round.tracer) {
        notePlans(round, plans);
    }
    for (const PartitionId partition : round.partitions) {
        for (const QueueId queue : round.wanting[partition]) {
            const QueueSettings& settings = *round.cluster[queue].settings;
            if (settings.leaf && !settings.preemptionDisabled && !settings.innerPreemptionDisabled) {
                collectOwed(round, plans, queue, partition);
            }
        }
    }
}

} // namespace yarnscope::preemption
