#pragma once

#include "core/model/cluster_state.h"
#include "core/model/properties.h"
#include "core/recording/recording_info.h"
#include "core/recording/series.h"
#include "core/recording/timeline.h"

#include <memory>

namespace yarnscope {

struct QueueRow : QueueRecord {
    /// The last part of the path.
    std::string name;
    /// 0 for the root.
    int depth = 0;
    /// Without removed ones, in the configured order.
    std::vector<QueueId> children;
    QueueColour colour;
    /// At or below it. Waiting ones have no container yet.
    int runningApplications = 0;
    int waitingApplications = 0;

    [[nodiscard]] bool isLeaf() const { return children.empty(); }
};

/// As much of a live container as a map or a list needs.
struct ContainerCell {
    ContainerId id;
    QueueId queue{};
    NodeId node{};
    Resource size;
    bool reservation = false;
    bool master = false;
    bool warned = false;
    Millis start{};
};

struct NodeRow : NodeRecord {
    /// Oldest first, with reservations last.
    std::vector<ContainerCell> containers;
};

/// What the node map tells of a rack while its nodes are folded away.
struct FoldedRack {
    /// Beyond so many nodes, tiles get too small to read.
    static constexpr std::size_t mostUnfoldedNodes = 400;

    std::string name;
    /// Positions in ClusterView::nodes.
    std::vector<int> nodes;
    /// In MiB, of the nodes that are not lost.
    std::int64_t capacity = 0;
    std::int64_t used = 0;
    int lostNodes = 0;
    int warnedContainers = 0;
    bool reserved = false;
};

/// What views would otherwise work out from all nodes at every frame.
struct NodeSummary {
    /// Neither lost nor a stand-in.
    std::int64_t present = 0;
    /// The most memory that one node has free, in MiB. Unknown if the size of a node is.
    std::optional<std::int64_t> largestFree;
    /// By name. It is empty where nodes are few, or where racks would not group them.
    std::vector<FoldedRack> racks;
};

using ApplicationRow = std::shared_ptr<const ApplicationRecord>;

/// The cluster after all events up to and including the cursor's millisecond.
struct ClusterView {
    ResourceTypes types;
    bool dominant = false;
    /// If not, show every pending amount as unknown.
    bool demandKnown = false;
    /// Unknown if the source has told no configuration.
    std::optional<bool> preemptionEnabled;
    Resource capacity;
    /// Indexed by id.
    std::vector<PartitionRecord> partitions;
    /// Indexed by id. It has every queue of the recording, so that any span or series finds its name and colour;
    /// those that do not exist at the cursor are marked `removed`.
    std::vector<QueueRow> queues;
    /// The queues that exist, depth first from the root.
    std::vector<QueueId> queueOrder;
    /// Those that have registered by now, lost ones too, by rising id.
    std::vector<NodeRow> nodes;
    NodeSummary nodeSummary;
    /// All so far, indexed by ordinal. A row that has not changed since the last frame is the same pointer.
    std::vector<ApplicationRow> applications;
    /// Never null, and the same pointer until the configuration changes.
    std::shared_ptr<const Properties> settings;
    /// What a real cluster's source tells at the cursor. A queue's amounts here are Hadoop's samples, where it has any.
    Sight sight;
    std::optional<SchedulerKind> scheduler;
    /// Indexed by Citation::file.
    std::vector<std::string> sourceFiles;

    /// Whether `queue` is `ancestor` or below it.
    [[nodiscard]] bool isWithin(QueueId queue, QueueId ancestor) const
    {
        const std::optional<QueueId> parent = queues[indexOf(queue)].parent;
        return queue == ancestor || (parent && isWithin(*parent, ancestor));
    }
};

struct QueueDetails {
    QueueRow queue;
    /// The live ones at or below it.
    std::vector<ApplicationRow> applications;
};

struct NodeDetails {
    NodeRow node;
    std::string partition;
};

struct ApplicationDetails {
    /// As at the cursor; as last recorded if it comes after the cursor.
    ApplicationRow application;
    /// Live at the cursor, oldest first.
    std::vector<ContainerCell> containers;
};

enum class ContainerStep : std::uint8_t {
    Reserved,
    Allocated,
    Acquired,
    Running,
    Warned,
    Spared,
    Unreserved,
    Finished
};

struct ContainerEvent {
    Millis time{};
    ContainerStep step = ContainerStep::Allocated;

    friend bool operator==(const ContainerEvent&, const ContainerEvent&) = default;
};

/// Its whole recorded life, wherever the cursor is. `cause` and `exitStatus` make its diagnostics.
struct ContainerDetails {
    ContainerRecord container;
    std::vector<ContainerEvent> events;
    ApplicationRow application;
    std::string queuePath;
    std::string nodeName;
    std::string rack;
    std::string partition;
};

/// The first stands for no selection, or one that the recording does not have at the cursor.
using Details = std::variant<std::monostate, QueueDetails, NodeDetails, ApplicationDetails, ContainerDetails>;

struct Match {
    Selection subject;
    /// A path, a host, a container's id, or an application's name or else its id.
    std::string label;
    /// A rack, an application's id or a container's node.
    std::string detail;
    /// When an application or a container was there, for moving the cursor or the view to it.
    std::optional<TimeRange> time;
};

/// From the whole recording, ignoring case. Exact matches come first.
struct Matches {
    static constexpr std::size_t limit = 50;

    std::string text;
    std::vector<Match> found;
    bool truncated = false;
};

/// An immutable answer to a FrameRequest. A part that has not changed since the last frame is the same pointer, so
/// compare pointers before repainting. A part that was not asked for is null; `cluster` and `details` never are.
struct Frame {
    /// Its end is the latest moment, and counts as recorded.
    TimeRange recorded;
    /// Within `recorded`.
    Millis cursor{};
    /// The cursor follows the latest moment.
    bool live = true;
    std::shared_ptr<const ClusterView> cluster;
    std::shared_ptr<const SeriesSet> series;
    std::shared_ptr<const Timeline> timeline;
    /// The whole run in memory, for the strip above the timeline. Its Killed tallies are the preemption ticks.
    std::shared_ptr<const SeriesSet> overview;
    std::shared_ptr<const Details> details;
    std::shared_ptr<const Matches> matches;

    friend bool operator==(const Frame&, const Frame&) = default;
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace yarnscope
