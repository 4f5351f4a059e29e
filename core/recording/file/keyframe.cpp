#include "core/recording/file/keyframe.h"

#include "core/recording/file/live_containers.h"
#include "core/recording/file/observed_fields.h"
#include "core/recording/state/requested.h"
#include "core/recording/state/sorted_records.h"
#include "core/recording/storage/storage_failure.h"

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
                value.pending, value.share, value.shares, value.totals, value.metrics, value.sampled);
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

/// Its queues, nodes, applications and containers follow.
template <>
struct Fields<ClusterState> {
    static void of(auto& value, auto& archive)
    {
        archive(value.types.names, value.dominant, value.configurations, value.rounds, value.applicationsSeen,
                value.demandKnown, value.capacity, value.partitions, value.configured, value.restarted, value.sight,
                value.hadoopVersion, value.scheduler, value.unlistedCapacity, value.sourceFiles);
    }
};

namespace {

/// The columns of one kind of record.
struct KeyframeRows {
    std::size_t first = 0;
    std::size_t width = 0;

    [[nodiscard]] constexpr std::size_t end() const { return first + width; }
};

constexpr KeyframeRows queueRows{liveContainerColumns, 80};
constexpr KeyframeRows userRows{queueRows.end(), 32};
constexpr KeyframeRows nodeRows{userRows.end(), 24};
constexpr KeyframeRows applicationRows{nodeRows.end(), 64};

void encodeQueues(Encoder& encoder, const std::vector<QueueRecord>& queues)
{
    encoder(queues.size());
    for (const QueueRecord& queue : queues) {
        encoder.row(queueRows.first, queueRows.width, queue.users.size(), queue);
        for (const auto& [user, metrics] : queue.users) {
            encoder.row(userRows.first, userRows.width, user, metrics);
        }
    }
}

void decodeQueues(Decoder& decoder, std::vector<QueueRecord>& queues)
{
    for (std::size_t left = decoder.takeCount(); left > 0; --left) {
        QueueRecord& queue = queues.emplace_back();
        std::size_t users = 0;
        for (decoder.row(queueRows.first, queueRows.width, users, queue); users > 0; --users) {
            std::pair<std::string, QueueMetrics> user;
            decoder.row(userRows.first, userRows.width, user.first, user.second);
            queue.users.insert(queue.users.end(), std::move(user));
        }
    }
}

constexpr std::int64_t mostCounted = std::int64_t{1} << 30U;

/// Others index by these numbers without looking.
void requireConsistent(const ClusterState& state)
{
    const auto areDeclared = [&](const auto& byPartition) {
        return byPartition.empty() || indexOf(byPartition.rbegin()->first) < state.partitions.size();
    };
    requireIntact(!state.partitions.empty() && state.types.count() >= 2 && state.types.count() <= maxResourceTypes);
    // The journal counts on from these.
    requireIntact(state.applicationsSeen < mostCounted && state.configurations < mostCounted &&
                  state.rounds < INT64_MAX / 2);
    for (std::size_t index = 0; index < state.queues.size(); ++index) {
        const QueueRecord& queue = state.queues[index];
        requireIntact(indexOf(queue.id) == index && (!queue.parent || *queue.parent < queue.id) &&
                      areDeclared(queue.shares));
    }
    for (std::size_t index = 0; index < state.nodes.size(); ++index) {
        const NodeRecord& node = state.nodes[index];
        requireIntact(indexOf(node.id) == index && indexOf(node.partition) < state.partitions.size());
        checkedSize(node.capacity);
    }
    for (const auto& [id, application] : state.applications) {
        requireIntact(application.queue && indexOf(*application.queue) < state.queues.size() &&
                      application.ordinal < state.applicationsSeen && areDeclared(application.demands) &&
                      arePartitionsDeclared(application.requests, state));
    }
}

} // namespace

std::string encodeKeyframe(const ClusterState& state)
{
    Encoder encoder(applicationRows.end());
    encoder(state);
    encodeQueues(encoder, state.queues);
    encoder(state.nodes.size(), state.applications.size());
    for (const NodeRecord& node : state.nodes) {
        encoder.row(nodeRows.first, nodeRows.width, node);
    }
    // In an order that compresses well, and gives the same bytes for the same state.
    for (const ApplicationRecord* application : sortedBy(state.applications, &ApplicationRecord::ordinal)) {
        encoder.row(applicationRows.first, applicationRows.width, *application);
    }
    encodeLiveContainers(encoder, state);
    return encoder.packed();
}

ClusterState decodeKeyframe(std::string_view bytes, ClusterState spare)
{
    Decoder decoder(bytes, applicationRows.end());
    auto state = decoder.take<ClusterState>();
    state.containers = std::move(spare.containers);
    state.containers.clear();
    state.nodes.reserve(spare.nodes.size());
    state.queues.reserve(spare.queues.size());
    spare = {};
    decodeQueues(decoder, state.queues);
    const std::size_t nodes = decoder.takeCount();
    const std::size_t applications = decoder.takeCount();
    while (state.nodes.size() < nodes) {
        decoder.row(nodeRows.first, nodeRows.width, state.nodes.emplace_back());
    }
    for (std::size_t left = applications; left > 0; --left) {
        ApplicationRecord application;
        decoder.row(applicationRows.first, applicationRows.width, application);
        const ApplicationId id = application.id;
        state.applications.emplace(id, std::move(application));
    }
    requireConsistent(state);
    sumRequests(state);
    decodeLiveContainers(decoder, state);
    return state;
}

} // namespace yarnscope
