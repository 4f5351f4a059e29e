#include "core/recording/file/keyframe.h"

#include "core/recording/file/observed_fields.h"
#include "core/recording/file/storage_failure.h"
#include "core/recording/state/lane_pool.h"
#include "core/recording/state/sorted_records.h"

#include <algorithm>

namespace yarnscope {

template <>
struct Fields<QueueMetrics> {
    static void of(auto& value, auto& archive)
    {
        archive(value.allocated, value.pending, value.reserved, value.allocatedContainers, value.pendingContainers,
                value.reservedContainers, value.aggregateAllocated, value.aggregateReleased, value.aggregatePreempted,
                value.aggregateNodeLocal, value.aggregateRackLocal, value.aggregateOffSwitch, value.appsSubmitted,
                value.appsPending, value.appsRunning, value.appsCompleted, value.appsFailed, value.appsKilled,
                value.aggregateAcquired, value.preempted, value.preemptedMemorySeconds, value.preemptedVcoreSeconds);
    }
};

template <>
struct Fields<ContainerTotals> {
    static void of(auto& value, auto& archive)
    {
        archive(value.allocated, value.acquired, value.nodeLocal, value.rackLocal, value.offSwitch, value.warned,
                value.killed, value.spared);
    }
};

template <>
struct Fields<QueueShare> {
    static void of(auto& value, auto& archive)
    {
        archive(value.guaranteed, value.maximum, value.masterLimit, value.masterUsed, value.ideal);
    }
};

template <>
struct Fields<QueueRecord> {
    static void of(auto& value, auto& archive)
    {
        archive(value.id, value.path, value.parent, value.removed, value.state, value.used, value.reserved,
                value.pending, value.share, value.shares, value.totals, value.metrics, value.users, value.sampled);
    }
};

template <>
struct Fields<PartitionRecord> {
    static void of(auto& value, auto& archive) { archive(value.name, value.exclusive); }
};

template <>
struct Fields<NodeRecord> {
    static void of(auto& value, auto& archive)
    {
        archive(value.id, value.name, value.rack, value.partition, value.capacity, value.used, value.reserved,
                value.added, value.removed, value.untold, value.health, value.healthReport, value.source);
    }
};

template <>
struct Fields<AttemptRecord> {
    static void of(auto& value, auto& archive)
    {
        archive(value.number, value.started, value.activated, value.launched, value.ended, value.outcome);
    }
};

template <>
struct Fields<Demand> {
    static void of(auto& value, auto& archive) { archive(value.amount, value.containers); }
};

template <>
struct Fields<ApplicationRecord> {
    static void of(auto& value, auto& archive)
    {
        archive(value.id, value.ordinal, value.name, value.user, value.queue, value.queuePath, value.priority,
                value.phase, value.refusal, value.submitted, value.launched, value.ended, value.attempts, value.used,
                value.reserved, value.pending, value.demands, value.liveContainers, value.allocatedContainers,
                value.preemptedContainers, value.untold, value.report, value.requests, value.demandInferred,
                value.sources);
    }
};

template <>
struct Fields<Warning> {
    static void of(auto& value, auto& archive) { archive(value.warned, value.spared); }
};

/// A live one has no end yet.
template <>
struct Fields<ContainerRecord> {
    static void of(auto& value, auto& archive)
    {
        archive(value.id, value.node, value.queue, value.partition, value.application, value.size, value.priority,
                value.requestId, value.locality, value.master, value.reserved, value.allocated, value.acquired,
                value.running, value.warnings, value.awaitsRecovery, value.nodeLane, value.applicationLane,
                value.untold, value.report, value.sources);
    }
};

/// Its applications and containers follow.
template <>
struct Fields<ClusterState> {
    static void of(auto& value, auto& archive)
    {
        archive(value.types.names, value.dominant, value.configurations, value.rounds, value.applicationsSeen,
                value.demandKnown, value.capacity, value.partitions, value.queues, value.nodes, value.configured,
                value.restarted, value.sight, value.hadoopVersion, value.scheduler, value.unlistedCapacity,
                value.sourceFiles);
    }
};

namespace {

/// In order of id, which compresses better and gives the same bytes for the same state.
template <class Id, class Record>
void encodeRecords(Encoder& encoder, const std::unordered_map<Id, Record>& records)
{
    encoder(records.size());
    for (const Record* record : sortedBy(records, &Record::id)) {
        encoder(*record);
    }
}

template <class Id, class Record>
void decodeRecords(Decoder& decoder, std::unordered_map<Id, Record>& records)
{
    const std::size_t count = decoder.takeCount();
    records.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        auto record = decoder.take<Record>();
        const Id id = record.id;
        records.emplace(id, std::move(record));
    }
}

/// Others index by these numbers without looking.
void requireConsistent(const ClusterState& state)
{
    requireIntact(!state.partitions.empty() && state.types.count() >= 2 && state.types.count() <= maxResourceTypes);
    for (std::size_t index = 0; index < state.queues.size(); ++index) {
        const QueueRecord& queue = state.queues[index];
        requireIntact(indexOf(queue.id) == index && (!queue.parent || *queue.parent < queue.id));
    }
    for (std::size_t index = 0; index < state.nodes.size(); ++index) {
        const NodeRecord& node = state.nodes[index];
        requireIntact(indexOf(node.id) == index && indexOf(node.partition) < state.partitions.size());
    }
    for (const auto& [id, application] : state.applications) {
        requireIntact(application.queue && indexOf(*application.queue) < state.queues.size() &&
                      application.ordinal < state.applicationsSeen);
    }
    for (const auto& [id, container] : state.containers) {
        requireIntact(indexOf(container.node) < state.nodes.size() && indexOf(container.queue) < state.queues.size() &&
                      indexOf(container.partition) < state.partitions.size() &&
                      container.application < state.applicationsSeen && state.applications.contains(id.application) &&
                      std::max(container.nodeLane, container.applicationLane) < maxLanes);
    }
}

} // namespace

std::string encodeKeyframe(const ClusterState& state)
{
    Encoder encoder;
    encoder(state);
    encodeRecords(encoder, state.applications);
    encodeRecords(encoder, state.containers);
    return compressed(encoder.bytes());
}

ClusterState decodeKeyframe(std::string_view bytes)
{
    Decoder decoder(decompressed(bytes));
    auto state = decoder.take<ClusterState>();
    decodeRecords(decoder, state.applications);
    decodeRecords(decoder, state.containers);
    requireConsistent(state);
    return state;
}

} // namespace yarnscope
