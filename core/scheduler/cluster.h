#pragma once

#include "core/config/settings.h"
#include "core/model/event.h"
#include "core/model/name_table.h"
#include "core/scheduler/application.h"
#include "core/scheduler/dense_map.h"
#include "core/scheduler/queue.h"

#include <deque>

namespace yarnscope::scheduler {

struct Partition {
    /// False for a label that queues name but the cluster does not have.
    bool exists = false;
    bool exclusive = true;
    Resource total;
    int nodes = 0;
    /// By QueueId.
    std::vector<QueueRank> ranks;
};

/// A heartbeat that is skipped reads no more than the first line of the cache.
struct alignas(64) Node {
    bool present = false;
    /// Its next heartbeat has something to report.
    bool hasNews = false;
    /// If not, `killable` is zero and need not be read.
    bool mayHaveKillable = false;
    RackId rack{};
    PartitionId partition{};
    std::optional<ContainerSlot> reservation;
    /// In no order; lingering ones too.
    std::vector<ContainerSlot> containers;
    Resource free;
    Resource killable;
    Resource capacity;
    std::string name;

    [[nodiscard]] bool hasKillable() const { return mayHaveKillable && !killable.isZero(); }
};

/// The present queues in the orders in which a preemption round takes them.
struct QueueOrder {
    /// Parents before their children.
    std::vector<QueueId> all;
    /// P38
    std::vector<QueueId> leaves;
    /// By QueueId: each parent's children by path, which is how they enter the heap of P13.
    std::vector<std::vector<QueueId>> siblings;
};

/// Something that the manager does after the scheduler's turn. Hadoop passes such work through one queue, so what
/// needs fewer messages happens first.
struct FollowUp {
    enum class Kind : std::uint8_t {
        UpdateCluster,
        FetchMaster,
        MasterEnded,
        RemoveAttempt,
        AddAttempt,
        AskForMaster,
        RemoveApplication,
    };

    Kind kind = Kind::UpdateCluster;
    /// How many times it passes through the queue before it happens.
    int hops = 1;
    ApplicationSlot application{};
    Outcome outcome = Outcome::Finished;
    int exitStatus = 0;
    NodeId node{};
};

/// All that one life of the scheduler knows. It is plain data: a copy is a checkpoint. The rules are the free
/// functions of this folder.
struct Cluster {
    std::shared_ptr<const Settings> settings;
    TieOrder tieOrder = TieOrder::Ascending;
    Millis now{};
    Millis started{};
    std::int32_t epoch = 0;
    /// Nothing is scheduled up to and including this time (L27).
    std::optional<Millis> recoveringUntil;

    NameTable<PartitionId> partitionNames;
    /// Every partition, by ascending name.
    std::vector<PartitionId> partitionIds;
    std::vector<Partition> partitions;

    std::vector<Node> nodes;
    int nodeCount = 0;
    Resource total;
    Resource largestNode;
    /// Nodes have come while there were no applications, and the queues have not heard of it yet.
    bool updateDue = false;

    NameTable<QueueId> queuePaths;
    std::vector<Queue> queues;
    std::unordered_multimap<std::string, QueueId> queuesByName;
    /// Null until somebody needs it, and again when the tree changes.
    std::shared_ptr<const QueueOrder> queueOrder;

    SlotArray<ApplicationSlot, Application> applications;
    DenseMap<ApplicationId, ApplicationSlot> applicationById;
    /// By slot: a walk has seen that it asks for nothing and has reserved nothing, and it has not done so since.
    std::vector<bool> applicationIsIdle;
    SlotArray<ContainerSlot, Container> containers;
    ProbingTable<ContainerSlot> containerById;
    /// By slot: its node has something to report of it.
    std::vector<bool> containerHasNews;
    std::int64_t acquiredContainers = 0;

    /// Every size that has been asked for, by SizeId.
    std::vector<Resource> sizes;
    FlatMap<decltype(Resource::amounts), SizeId> sizeIds;

    /// By user name, across all queues (A6).
    std::unordered_map<std::string, int> runnableOfUser;
    std::unordered_map<std::string, std::vector<ApplicationSlot>> heldOfUser;

    /// The last walk, in this partition, found nothing whatever the node; and nothing has changed since.
    std::optional<PartitionId> quietPartition;

    std::deque<FollowUp> followUps;
    std::vector<ApplicationId> newlyActive;
    std::vector<ApplicationId> staleDemands;
    std::vector<QueueId> staleQueues;

    Partition& operator[](PartitionId id) { return partitions[indexOf(id)]; }
    Node& operator[](NodeId id) { return nodes[indexOf(id)]; }
    Queue& operator[](QueueId id) { return queues[indexOf(id)]; }
    Application& operator[](ApplicationSlot slot) { return applications[slot]; }
    Container& operator[](ContainerSlot slot) { return containers[slot]; }
    const Partition& operator[](PartitionId id) const { return partitions[indexOf(id)]; }
    const Node& operator[](NodeId id) const { return nodes[indexOf(id)]; }
    const Queue& operator[](QueueId id) const { return queues[indexOf(id)]; }
    const Application& operator[](ApplicationSlot slot) const { return applications[slot]; }
    const Container& operator[](ContainerSlot slot) const { return containers[slot]; }

    const Resource& operator[](SizeId id) const { return sizes[indexOf(id)]; }

    [[nodiscard]] const Calculator& calculator() const { return settings->start.calculator; }
    [[nodiscard]] const Behaviours& behaviours() const { return settings->behaviours; }
    /// Comparisons against the whole cluster (C4), and against one partition.
    [[nodiscard]] Scale scale() const { return calculator().scale(total); }
    [[nodiscard]] Scale scale(PartitionId partition) const { return calculator().scale((*this)[partition].total); }

    [[nodiscard]] bool isRecovering() const { return recoveringUntil && now <= *recoveringUntil; }
    /// Of its node. Most clusters have one partition, and need not fetch the node to know it.
    [[nodiscard]] PartitionId partitionOf(const Container& container) const
    {
        return partitions.size() == 1 ? defaultPartition : (*this)[container.node].partition;
    }
    /// Whether work without a label may borrow the partition (A45).
    [[nodiscard]] bool lends(PartitionId id) const { return id != defaultPartition && !(*this)[id].exclusive; }
    [[nodiscard]] bool hasNode(NodeId id) const { return indexOf(id) < nodes.size() && (*this)[id].present; }
    [[nodiscard]] std::optional<ApplicationSlot> find(const ApplicationId& id) const;
    [[nodiscard]] std::optional<ContainerSlot> find(const ContainerId& id) const;
    [[nodiscard]] User& userOf(const Application& application)
    {
        return (*this)[application.queue].users.all[application.user];
    }

    [[nodiscard]] QueueId idOf(const Queue& queue) const { return static_cast<QueueId>(&queue - queues.data()); }

    PartitionId internPartition(std::string_view label);
    SizeId internSize(const Resource& size);
    void markForSample(QueueId queue);
    /// Has the container's node report on it with the next heartbeat.
    void markForReport(ContainerSlot slot);
    void sortById(std::vector<ContainerSlot>& slotsToSort) const;

    /// Calls `visit` with the queue and then with each of its ancestors.
    template <class Visit>
    void upFrom(QueueId queue, Visit visit)
    {
        for (std::optional<QueueId> id = queue; id; id = (*this)[*id].parent) {
            visit((*this)[*id]);
        }
    }

    /// Changes the metrics of an application's user in its leaf. Queues are summed when they are read.
    template <class Change>
    void count(const Application& application, Change change)
    {

        change(userOf(application).counters);
    }
};

} // namespace yarnscope::scheduler
