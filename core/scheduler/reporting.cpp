#include "core/scheduler/reporting.h"

#include "core/scheduler/limits.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

struct RolledUp {
    QueueCounters total;
    std::map<std::string, QueueCounters> byUser;
};

/// By queue id. A removed queue still counts in its ancestors (L30).
std::vector<RolledUp> rollUpCounters(const Cluster& cluster)
{
    std::vector<RolledUp> rolled(cluster.queues.size());
    for (std::size_t index = 0; index < cluster.queues.size(); ++index) {
        const Queue& source = cluster.queues[index];
        for (std::optional id = static_cast<QueueId>(index); id; id = cluster[*id].parent) {
            rolled[indexOf(*id)].total.aggregatePreempted += source.preempted;
            for (const User& user : source.users.all) {
                rolled[indexOf(*id)].total += user.counters;
                if (user.hasSubmitted && cluster[*id].hasUserMetrics) {
                    rolled[indexOf(*id)].byUser[user.name] += user.counters;
                }
            }
        }
    }
    return rolled;
}

SchedulerReport::Usage reportUsage(const Cluster& cluster, const Queue& queue, PartitionId partition)
{
    const QueueUsage& usage = queue.usage[partition];
    SchedulerReport::Usage row{.partition = cluster.partitionNames.name(partition),
                               .used = usage.used,
                               .pending = usage.pending,
                               .reserved = usage.reserved,
                               .guaranteed = usage.guaranteed,
                               .maximum = usage.maximum,
                               .usedCapacity = usage.utilization,
                               .masterLimit = usage.masterLimit,
                               .masterUsed = usage.masterUsed};
    for (const User& user : queue.users.all) {
        if (queue.isLeaf() && user.attempts() > 0) {
            const Resource limit = userLimitTerms(cluster, queue, partition, WalkKind::Own).limit;
            row.users.push_back(
                {user.name, user.usage[partition].used, cluster.calculator().multiplyDown(limit, user.weight)});
        }
    }
    std::ranges::sort(row.users, {}, &SchedulerReport::User::name);
    return row;
}

SchedulerReport::Queue reportQueue(const Cluster& cluster, QueueId id, const RolledUp& counters)
{
    const Queue& queue = cluster[id];
    SchedulerReport::Queue row{.id = id,
                               .path = queue.path(),
                               .state = queue.state,
                               .leaf = queue.isLeaf(),
                               .activeApplications = static_cast<int>(queue.active.size()),
                               .pendingApplications = static_cast<int>(queue.waiting.size()),
                               .heldApplications = static_cast<int>(queue.held.size()),
                               .maxApplications = queue.maxApplications,
                               .counters = counters.total};
    for (const PartitionId partition : cluster.partitionIds) {
        if (cluster[partition].exists) {
            row.usage.push_back(reportUsage(cluster, queue, partition));
        }
    }
    for (const auto& [user, own] : counters.byUser) {
        row.userCounters.push_back({user, own});
    }
    return row;
}

void sampleQueue(Cluster& cluster, QueueId id, EventSink& events)
{
    Queue& queue = cluster[id];
    queue.sampleStale = false;
    for (const PartitionId partition : cluster.partitionIds) {
        const QueueUsage& usage = queue.usage[partition];
        const event::QueueSampled sample{
            id, partition, queue.state, usage.guaranteed, usage.maximum, usage.masterLimit, usage.masterUsed};
        if (!queue.present) {
            queue.lastSample[partition].reset();
        } else if (cluster[partition].exists && std::exchange(queue.lastSample[partition], sample) != sample) {
            events.accept(cluster.now, sample);
        }
    }
}

void sampleDemand(const Cluster& cluster, Application& application, EventSink& events)
{
    application.listedForSample = false;
    for (const PartitionId partition : cluster.partitionIds) {
        if (std::as_const(application).attempt.usage[partition].demandChanged && cluster[partition].exists) {
            AttemptUsage& usage = application.attempt.usage[partition];
            usage.demandChanged = false;
            events.accept(cluster.now,
                          event::DemandSampled{application.id(), partition, usage.pending, usage.pendingContainers});
        }
    }
}

} // namespace

SchedulerReport makeReport(const Cluster& cluster)
{
    SchedulerReport report{
        .nodes = cluster.nodeCount, .resources = cluster.total, .acquired = cluster.acquiredContainers};
    const std::vector<RolledUp> counters = rollUpCounters(cluster);
    for (std::size_t index = 0; index < cluster.queues.size(); ++index) {
        if (cluster.queues[index].present) {
            report.queues.push_back(reportQueue(cluster, static_cast<QueueId>(index), counters[index]));
        }
    }
    std::ranges::sort(report.queues, {}, &SchedulerReport::Queue::path);
    for (const auto& [id, slot] : cluster.applicationById) {
        const Attempt& attempt = cluster[slot].attempt;
        report.applications.push_back({.id = id,
                                       .attempt = attempt.number,
                                       .used = attempt.usage.sum(&AttemptUsage::used),
                                       .pending = attempt.usage.sum(&AttemptUsage::pending),
                                       .reserved = attempt.usage.sum(&AttemptUsage::reserved)});
    }
    std::ranges::sort(report.applications, {}, &SchedulerReport::Application::id);
    return report;
}

void publishSamples(Cluster& cluster, EventSink& events)
{
    for (const QueueId id : cluster.staleQueues) {
        sampleQueue(cluster, id, events);
    }
    cluster.staleQueues.clear();
    for (const ApplicationId& id : cluster.staleDemands) {
        if (const auto slot = cluster.find(id)) {
            sampleDemand(cluster, cluster[*slot], events);
        }
    }
    cluster.staleDemands.clear();
}

} // namespace yarnscope::scheduler
