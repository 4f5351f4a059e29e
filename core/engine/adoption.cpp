#include "core/engine/adoption.h"

#include "core/engine/attempts.h"
#include "core/scheduler/activation.h"
#include "core/scheduler/admission.h"
#include "core/scheduler/capacities.h"
#include "core/scheduler/containers.h"
#include "core/scheduler/nodes.h"
#include "core/scheduler/queue_tree.h"
#include "core/scheduler/requests.h"

#include <set>
#include <span>

namespace yarnscope::engine {
namespace {

using namespace scheduler;

/// A name that no label or queue can have, for a number that the state has skipped or whose name is taken.
template <class Id>
std::string standInName(const NameTable<Id>& names)
{
    std::string name = ' ' + std::to_string(names.size());
    while (names.find(name)) {
        name += ' ';
    }
    return name;
}

/// A scheduler without nodes, in which every name of the state has its number.
Cluster emptyClusterFor(const ClusterState& state, std::shared_ptr<const Settings> settings, TieOrder tieOrder)
{
    Cluster cluster{.settings = std::move(settings), .tieOrder = tieOrder};
    cluster.internPartition("");
    for (std::size_t index = 1; index < state.partitions.size(); ++index) {
        const PartitionRecord& partition = state.partitions[index];
        const bool exists = !cluster.partitionNames.find(partition.name);
        const PartitionId id = cluster.internPartition(exists ? partition.name : standInName(cluster.partitionNames));
        cluster[id] = {.exists = exists, .exclusive = partition.exclusive};
    }
    for (const QueueRecord& queue : state.queues) {
        const std::string path = queue.id == rootQueue ? "root" : queue.path;
        cluster.queuePaths.intern(cluster.queuePaths.find(path) ? standInName(cluster.queuePaths) : path);
        cluster.queues.push_back({.settings = std::make_shared<const QueueSettings>(QueueSettings{.path = queue.path}),
                                  .parent = queue.parent});
    }
    buildQueues(cluster);
    return cluster;
}

class Adoption : private EventSink {
public:
    Adoption(const ClusterState& state, Cluster& cluster) : m_state(state), m_cluster(cluster)
    {
        for (const auto& [id, application] : state.applications) {
            if (!hasEnded(application.phase)) {
                m_applications[id].record = &application;
            }
        }
        for (const auto& [id, container] : state.containers) {
            m_applications[id.application].containers.push_back(&container);
            cluster.epoch = std::max(cluster.epoch, id.epoch);
        }
    }

    void run(std::vector<Notice>& notes)
    {
        addQueues();
        addNodes();
        const auto isWaiting = [](const Held& held) {
            return held.record != nullptr && held.record->phase == ApplicationPhase::Waiting && held.containers.empty();
        };
        for (auto& [id, held] : m_applications) {
            std::ranges::sort(held.containers, {}, &ContainerRecord::id);
            if (!isWaiting(held)) {
                addApplication(held, true);
            }
        }
        updateCluster(m_cluster);
        restorePublishedLimits();
        for (const auto& [id, held] : m_applications) {
            if (isWaiting(held)) {
                addApplication(held, false);
            }
        }
        declareQueues(m_cluster, *this);
        m_cluster.newlyActive.clear();
        for (const std::string& path : m_unknownQueues) {
            notes.push_back({.text = phrase("Adoption", "The settings have no leaf queue %1. Its containers fill "
                                                        "their nodes, but its applications are left out.")
                                         .arg(path)});
        }
    }

private:
    struct Held {
        const ApplicationRecord* record = nullptr;
        std::vector<const ContainerRecord*> containers;

        [[nodiscard]] std::span<const OutstandingRequest> requests() const
        {
            return record->requests ? std::span(*record->requests) : std::span<const OutstandingRequest>();
        }
    };

    void accept(Millis, const Event&) override {}

    /// Queues that were made on demand take their part of the weights even while they are empty.
    void addQueues()
    {
        std::set<QueueId> parents;
        for (const QueueRecord& queue : m_state.queues) {
            if (queue.parent) {
                parents.insert(*queue.parent);
            }
        }
        for (const QueueRecord& queue : m_state.queues) {
            if (!queue.removed && !parents.contains(queue.id) && !m_cluster[queue.id].present) {
                createQueue(m_cluster, queue.path);
            }
        }
    }

    void addNodes()
    {
        for (const NodeRecord& node : m_state.nodes) {
            if (node.name.empty() || node.removed || node.capacity.isZero()) {
                continue;
            }
            addNode(m_cluster,
                    {.node = node.id, .name = node.name, .rack = m_racks.intern(node.rack), .capacity = node.capacity},
                    node.partition);
            m_nodesOfHost.emplace(node.name.substr(0, node.name.rfind(':')), node.id);
        }
        catchUpOnUpdates(m_cluster);
    }

    /// A leaf's master limit rests on a value that Hadoop remembers (A26). The limit that it reports tells that value.
    void restorePublishedLimits()
    {
        for (const QueueRecord& record : m_state.queues) {
            Queue& leaf = m_cluster[record.id];
            const auto share = record.shares.find(defaultPartition);
            const float fraction = leaf.usage[defaultPartition].masterFraction;
            if (!leaf.present || !leaf.isLeaf() || share == record.shares.end() || !share->second.masterLimit ||
                fraction <= 0) {
                continue;
            }
            for (std::size_t type = 0; type < maxResourceTypes; ++type) {
                const auto behind = static_cast<double>((*share->second.masterLimit)[type]) / fraction;
                leaf.publishedLimit[type] =
                    std::max(truncated(std::max(behind, 0.0)) - 1, leaf.usage[defaultPartition].guaranteed[type]);
            }
            leaf.usage[defaultPartition].masterLimit = *share->second.masterLimit;
        }
    }

    [[nodiscard]] Submission submissionOf(const Held& held) const
    {
        const ApplicationRecord& record = *held.record;
        Submission submission{.id = record.id,
                              .user = record.user,
                              .name = record.name,
                              .queue = record.queuePath,
                              .priority = record.priority,
                              .masterSize = m_cluster.calculator().minimum,
                              .maxAttempts = m_cluster.settings->start.defaultMaxAttempts};
        const auto takeMaster = [&](const Resource& size, PartitionId partition) {
            submission.masterSize = size;
            submission.masterLabel = m_cluster.partitionNames.name(partition);
        };
        if (const auto master = std::ranges::find_if(held.containers, &ContainerRecord::master);
            master != held.containers.end()) {
            takeMaster((*master)->size, (*master)->partition);
        } else if (const auto asked = std::ranges::find_if(held.requests(), &OutstandingRequest::master);
                   asked != held.requests().end()) {
            takeMaster(asked->size, asked->partition);
        }
        return submission;
    }

    void addApplication(const Held& held, bool active)
    {
        std::optional<ApplicationSlot> slot;
        if (held.record != nullptr) {
            if (const auto admitted = admitApplication(m_cluster, submissionOf(held), true)) {
                slot = *admitted;
            } else {
                m_unknownQueues.insert(held.record->queuePath);
            }
        }
        if (!slot) {
            for (const ContainerRecord* container : held.containers) {
                if (m_cluster.hasNode(container->node) && !container->isReservation()) {
                    m_cluster[container->node].free -= container->size;
                }
            }
            return;
        }
        startAttempt(*slot, held, active);
        for (const OutstandingRequest& request : held.requests()) {
            addRequest(m_cluster[*slot], request);
        }
        for (const ContainerRecord* container : held.containers) {
            if (m_cluster.hasNode(container->node)) {
                container->isReservation() ? addReservation(*slot, *container) : addRunning(*slot, *container);
            }
        }
    }

    void startAttempt(ApplicationSlot slot, const Held& held, bool active)
    {
        const ApplicationRecord& record = *held.record;
        Application& application = m_cluster[slot];
        const AttemptRecord last = record.attempts.empty() ? AttemptRecord{.number = 1} : record.attempts.back();
        Attempt& attempt = application.attempt = {.number = last.number,
                                                  .start = last.started.value_or(record.submitted.value_or(Millis{})),
                                                  .masterCharge = application.submission.masterSize,
                                                  .activationAnnounced = active};
        for (const ContainerRecord* container : held.containers) {
            attempt.lastContainerNumber = std::max(attempt.lastContainerNumber, container->id.number);
            attempt.master = container->master ? container->id : attempt.master;
        }
        // Without a master, the next container would be taken for one.
        if (!attempt.master && record.phase == ApplicationPhase::Running &&
            std::ranges::none_of(held.requests(), &OutstandingRequest::master)) {
            attempt.master = ContainerId{.application = record.id, .attempt = attempt.number};
        }
        active ? joinLeafAsActive(m_cluster, slot) : joinLeaf(m_cluster, slot);
    }

    void addRequest(Application& application, const OutstandingRequest& request)
    {
        RequestKey key = request.master ? masterKey : RequestKey{request.priority.value_or(1), request.requestId};
        while (application.attempt.requestByKey.contains(key)) {
            ++key.requestId;
        }
        const auto strict = request.anyNodeOfRack ? command::RelaxTo::Rack : command::RelaxTo::Node;
        command::Ask ask{.count = request.count,
                         .priority = key.priority,
                         .requestId = key.requestId,
                         .relaxTo = request.anyNode ? command::RelaxTo::Any : strict};
        for (const NamedCount& rack : request.racks) {
            ask.racks.push_back({m_racks.intern(rack.name), rack.count});
        }
        for (const NamedCount& host : request.hosts) {
            for (auto [node, end] = m_nodesOfHost.equal_range(host.name); node != end; ++node) {
                ask.hosts.push_back({node->second, host.count});
            }
        }
        updateRequests(m_cluster, application, ask, request.size, request.partition);
    }

    ContainerSlot book(ApplicationSlot slot, const ContainerRecord& record, RequestKey key, ContainerState state)
    {
        const Application& application = m_cluster[slot];
        // Sources do not say which label a container asked for. Work that shows no other sign of one has borrowed.
        const bool borrowed = m_cluster.lends(record.partition) && application.masterPartition != record.partition &&
                              !application.attempt.usage[record.partition].everAsked;
        return addContainer(m_cluster, {.id = record.id,
                                        .key = key,
                                        .size = record.size,
                                        .created = record.allocated.value_or(record.start()),
                                        .application = slot,
                                        .queue = application.queue,
                                        .node = record.node,
                                        .requested = borrowed ? defaultPartition : record.partition,
                                        .state = state,
                                        .master = record.master,
                                        .wasReserved = record.reserved.has_value()});
    }

    void addRunning(ApplicationSlot application, const ContainerRecord& record)
    {
        const RequestKey key = record.master ? masterKey : RequestKey{record.priority, record.requestId};
        const ContainerSlot slot = book(application, record, key, ContainerState::Running);
        occupyNode(m_cluster, slot, record.size);
        chargeQueues(m_cluster, slot, record.size, *this);
    }

    /// A reservation stands for a request that is still open.
    void addReservation(ApplicationSlot slot, const ContainerRecord& record)
    {
        if (m_cluster[record.node].reservation) {
            return;
        }
        Application& application = m_cluster[slot];
        const std::vector<Request>& requests = application.attempt.requests;
        auto request = std::ranges::find_if(
            requests, [&](const Request& open) { return open.wanted() > 0 && open.anywhere->size == record.size; });
        if (request == requests.end()) {
            addRequest(application, {.size = record.size,
                                     .count = 1,
                                     .partition = record.partition,
                                     .master = !application.attempt.master});
            request = std::prev(requests.end());
        }
        const ContainerSlot reservation = book(slot, record, request->key, ContainerState::Reserved);
        reserveNode(m_cluster, reservation);
        chargeQueues(m_cluster, reservation, record.size, *this);
    }

    const ClusterState& m_state;
    Cluster& m_cluster;
    std::map<ApplicationId, Held> m_applications;
    NameTable<RackId> m_racks;
    std::multimap<std::string, NodeId> m_nodesOfHost;
    std::set<std::string> m_unknownQueues;
};

} // namespace

Cluster adoptState(const ClusterState& state, std::shared_ptr<const Settings> settings, TieOrder tieOrder, Millis now,
                   std::vector<Notice>& notes)
{
    Cluster cluster = emptyClusterFor(state, std::move(settings), tieOrder);
    cluster.now = now;
    Adoption(state, cluster).run(notes);
    return cluster;
}

} // namespace yarnscope::engine
