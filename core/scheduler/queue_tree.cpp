#include "core/scheduler/queue_tree.h"

#include "core/config/sibling_checks.h"
#include "core/scheduler/activation.h"
#include "core/scheduler/capacities.h"
#include "core/scheduler/ordering.h"
#include "core/scheduler/tie_order.h"
#include "core/scheduler/users.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

std::optional<QueueId> queueAt(const Cluster& cluster, std::string_view path)
{
    const auto id = cluster.queuePaths.find(path);
    return id && cluster[*id].present ? id : std::nullopt;
}

void adoptSettings(Cluster& cluster, QueueId id, std::shared_ptr<const QueueSettings> settings)
{
    for (const auto& entry : settings->shares) {
        cluster.internPartition(entry.first);
    }
    Queue& queue = cluster[id];
    queue.settings = std::move(settings);
    for (const PartitionId partition : cluster.partitionIds) {
        const std::string& label = cluster.partitionNames.name(partition);
        const auto found = queue.settings->shares.find(label);
        QueueUsage& usage = queue.usage[partition];
        usage.accessible = queue.settings->canAccess(label);
        usage.share = found == queue.settings->shares.end() ? nullptr : &found->second;
        usage.capacity = usage.share != nullptr ? usage.share->capacity : 0;
        usage.maximumFraction = usage.share != nullptr ? usage.share->maximum : 0;
        usage.masterFraction = usage.share != nullptr ? usage.share->masterFraction : usage.masterFraction;
        usage.absolute = 0;
        usage.absoluteMaximum = 0;
    }
    queue.publishedLimit = cluster.total;
    resetApplicationOrder(cluster, queue);
    reloadUserWeights(queue);
}

void setChildren(Cluster& cluster, QueueId parent, std::vector<QueueId> children)
{
    for (std::size_t position = 0; position < children.size(); ++position) {
        cluster[children[position]].listPosition = position;
    }
    cluster[parent].children = std::move(children);
    cluster.queueOrder.reset();
}

void collectQueues(const Cluster& cluster, QueueId id, QueueOrder& order)
{
    order.all.push_back(id);
    if (cluster[id].isLeaf()) {
        order.leaves.push_back(id);
    }
    for (const QueueId child : cluster[id].children) {
        collectQueues(cluster, child, order);
    }
    order.siblings[indexOf(id)] = cluster[id].children;
    std::ranges::sort(order.siblings[indexOf(id)], {}, [&](QueueId child) -> auto& { return cluster[child].path(); });
}

/// Adds the queue and its configured subtree, but does not list it under its parent.
QueueId addQueue(Cluster& cluster, const std::shared_ptr<const QueueSettings>& settings, std::optional<QueueId> parent)
{
    const QueueId id = cluster.queuePaths.intern(settings->path);
    cluster.queues.resize(cluster.queuePaths.size());
    for (Partition& partition : cluster.partitions) {
        partition.ranks.resize(cluster.queues.size());
    }
    Queue& queue = cluster[id];
    queue.present = true;
    queue.parent = parent;
    queue.state = settings->initialState;
    queue.tracksKillable = !settings->dynamic;
    queue.hasUserMetrics = cluster.settings->userMetrics;
    cluster.queuesByName.emplace(settings->name, id);
    adoptSettings(cluster, id, settings);
    std::vector<QueueId> children;
    children.reserve(settings->children.size());
    for (const std::string& child : settings->children) {
        children.push_back(addQueue(cluster, cluster.settings->queues.at(child), id));
    }
    setChildren(cluster, id, std::move(children));
    return id;
}

void removeQueue(Cluster& cluster, QueueId id)
{
    cluster[id].present = false;
    const auto [first, last] = cluster.queuesByName.equal_range(cluster[id].settings->name);
    cluster.queuesByName.erase(std::find_if(first, last, [id](const auto& entry) { return entry.second == id; }));
    for (const QueueId child : std::exchange(cluster[id].children, {})) {
        removeQueue(cluster, child);
    }
}

void stopSubtree(Cluster& cluster, QueueId id)
{
    Queue& queue = cluster[id];
    queue.state = queue.applicationCount() > 0 ? QueueState::Draining : QueueState::Stopped;
    for (const QueueId child : queue.children) {
        stopSubtree(cluster, child);
    }
}

void refreshQueue(Cluster& cluster, QueueId id, const std::shared_ptr<const QueueSettings>& settings);

/// Whether the child stays.
bool refreshChild(Cluster& cluster, const QueueSettings& parent, QueueId child)
{
    const auto old = cluster[child].settings;
    if (const auto next = cluster.settings->queues.find(old->path); next != cluster.settings->queues.end()) {
        if (next->second->leaf == old->leaf) {
            refreshQueue(cluster, child, next->second);
        } else {
            removeQueue(cluster, child);
            addQueue(cluster, next->second, cluster[child].parent);
        }
        return true;
    }
    if (old->dynamic && !parent.leaf) {
        auto again = readDynamicQueue(*cluster.settings, parent, old->path, old->leaf, cluster.total);
        auto settings = old;
        if (again) {
            settings = std::make_shared<const QueueSettings>(std::move(*again));
        }
        refreshQueue(cluster, child, settings);
        return true;
    }
    removeQueue(cluster, child);
    return false;
}

void refreshQueue(Cluster& cluster, QueueId id, const std::shared_ptr<const QueueSettings>& settings)
{
    adoptSettings(cluster, id, settings);
    cluster[id].tracksKillable = true;
    if (settings->configuredState == QueueState::Running) {
        cluster[id].state = QueueState::Running;
    } else if (settings->configuredState == QueueState::Stopped && cluster[id].state == QueueState::Running) {
        stopSubtree(cluster, id);
    }
    if (settings->leaf && cluster.behaviours().activationBeforeRefresh) {
        runActivationPass(cluster, id);
    }

    // Hadoop merges old and new children in a hash table, and that is their order from now on (A22).
    const std::vector<QueueId> old = cluster[id].children;
    std::vector<QueueId> children;
    std::ranges::copy_if(old, std::back_inserter(children),
                         [&](QueueId child) { return refreshChild(cluster, *settings, child); });
    std::vector<std::string> configured = settings->children;
    sortTies(configured, cluster.tieOrder, configured.size(), std::identity{});
    std::size_t mostEntries = old.size();
    for (const std::string& path : configured) {
        if (!queueAt(cluster, path)) {
            children.push_back(addQueue(cluster, cluster.settings->queues.at(path), id));
            ++mostEntries;
        }
    }
    sortTies(children, cluster.tieOrder, mostEntries, [&](QueueId child) -> auto& { return cluster[child].path(); });
    setChildren(cluster, id, std::move(children));
}

Result<> refusedRefresh(const Settings& next, const std::string& key, Phrase cause)
{
    PropertyReader reader(*next.properties);
    reader.refuse(key, std::move(cause));
    return failure(*reader.fault());
}

/// `parentRuns` is whether the parent will be running after the refresh.
Result<> checkQueueRefresh(const Cluster& cluster, const Settings& next, const Queue& queue, bool parentRuns)
{
    const std::string stateKey = capacityKey(queue.path(), "state");
    const auto found = next.queues.find(queue.path());
    const QueueSettings* settings = found == next.queues.end() ? nullptr : found->second.get();
    if (settings == nullptr) {
        const auto state = next.properties->find(stateKey);
        const bool stops = state != next.properties->end() && state->second.value == "STOPPED";
        if (!queue.settings->dynamic && queue.state != QueueState::Stopped && !stops) {
            return refusedRefresh(next, stateKey,
                                  phrase("Settings", "%1 must be STOPPED before the queue can be removed."));
        }
    } else if (queue.isLeaf() && !settings->leaf && queue.state != QueueState::Stopped &&
               settings->initialState != QueueState::Stopped) {
        return refusedRefresh(next, stateKey,
                              phrase("Settings", "%1 must be STOPPED before the leaf can become a parent."));
    } else if (queue.isLeaf() && settings->leaf &&
               !fitsInEveryType(queue.settings->maximumAllocation, settings->maximumAllocation)) {
        return refusedRefresh(next, capacityKey(queue.path(), "maximum-allocation"),
                              phrase("Settings", "%1: a refresh cannot lower a queue's maximum allocation."));
    } else if (settings->configuredState == QueueState::Running && queue.state != QueueState::Running && !parentRuns) {
        return refusedRefresh(next, stateKey,
                              phrase("Settings", "%1: a queue cannot be started while its parent is stopped."));
    }
    const bool runs = settings != nullptr && settings->configuredState.value_or(queue.state) == QueueState::Running;
    for (const QueueId child : queue.children) {
        if (Result<> checked = checkQueueRefresh(cluster, next, cluster[child], runs); !checked) {
            return checked;
        }
    }
    return {};
}

std::optional<QueueId> createChild(Cluster& cluster, QueueId parentId, std::string_view name, bool leaf)
{
    const Queue& parent = cluster[parentId];
    std::vector<const QueueSettings*> siblings;
    siblings.reserve(parent.children.size());
    for (const QueueId child : parent.children) {
        siblings.push_back(cluster[child].settings.get());
    }
    const bool weighted = commonShareKind(*parent.settings, siblings, cluster.behaviours()) == ShareKind::Weight;
    auto settings = readDynamicQueue(*cluster.settings, *parent.settings, parent.path() + '.' + std::string(name), leaf,
                                     cluster.total);
    if (!settings || std::ssize(siblings) >= parent.settings->maxCreatedChildren ||
        (!weighted && cluster.settings->legacyQueueMode)) {
        return std::nullopt;
    }
    if (!settings->configuredState) {
        settings->initialState = parent.state == QueueState::Running ? QueueState::Running : QueueState::Stopped;
    }
    std::vector<QueueId> children = parent.children;
    const QueueId id = addQueue(cluster, std::make_shared<const QueueSettings>(std::move(*settings)), parentId);
    children.push_back(id);
    setChildren(cluster, parentId, std::move(children));
    updateCluster(cluster, parentId);
    return id;
}

} // namespace

void buildQueues(Cluster& cluster)
{
    cluster.internPartition("");
    addQueue(cluster, cluster.settings->queues.at("root"), std::nullopt);
    updateCluster(cluster);
    for (std::size_t index = 0; !cluster.behaviours().guaranteesBeforeNodes && index < cluster.queues.size(); ++index) {
        for (const PartitionId partition : cluster.partitionIds) {
            QueueUsage& usage = cluster.queues[index].usage[partition];
            usage.guaranteed = usage.maximum = usage.masterLimit = {};
        }
    }
}

Result<> checkRefresh(const Cluster& cluster, const Settings& next)
{
    return checkQueueRefresh(cluster, next, cluster[rootQueue], true);
}

void refreshQueues(Cluster& cluster, std::shared_ptr<const Settings> next)
{
    cluster.settings = std::move(next);
    refreshQueue(cluster, rootQueue, cluster.settings->queues.at("root"));
    updateCluster(cluster);
}

void declareQueues(Cluster& cluster, EventSink& events)
{
    // A parent is numbered before its children.
    for (std::size_t index = cluster.queues.size(); index-- > 0;) {
        if (Queue& queue = cluster.queues[index]; !queue.present && std::exchange(queue.declared, false)) {
            events.accept(cluster.now, event::QueueRemoved{static_cast<QueueId>(index)});
        }
    }
    for (std::size_t index = 0; index < cluster.queues.size(); ++index) {
        if (Queue& queue = cluster.queues[index]; queue.present && !std::exchange(queue.declared, true)) {
            events.accept(cluster.now, event::QueueAdded{static_cast<QueueId>(index), queue.path(), queue.parent});
        }
    }
}

const QueueOrder& orderOfQueues(Cluster& cluster)
{
    if (!cluster.queueOrder) {
        QueueOrder order{.siblings = std::vector<std::vector<QueueId>>(cluster.queues.size())};
        collectQueues(cluster, rootQueue, order);
        sortTies(order.leaves, cluster.tieOrder, order.leaves.size(),
                 [&](QueueId id) -> auto& { return cluster[id].path(); });
        cluster.queueOrder = std::make_shared<const QueueOrder>(std::move(order));
    }
    return *cluster.queueOrder;
}

std::optional<QueueId> findQueue(const Cluster& cluster, const std::string& name)
{
    if (const auto exact = queueAt(cluster, name)) {
        return exact;
    }
    return cluster.queuesByName.count(name) == 1 ? std::optional(cluster.queuesByName.find(name)->second)
                                                 : std::nullopt;
}

std::optional<QueueId> createQueue(Cluster& cluster, const std::string& path)
{
    std::vector<std::string> missing;
    std::string known = path;
    std::optional<QueueId> id;
    while (!id) {
        const std::size_t dot = known.rfind('.');
        if (dot == std::string::npos || dot + 1 == known.size() || missing.size() == maxQueueDepth) {
            return std::nullopt;
        }
        missing.push_back(known.substr(dot + 1));
        known.resize(dot);
        id = findQueue(cluster, known);
    }
    auto depth = std::ssize(missing);
    const Queue* configured = &cluster[*id];
    for (; configured->settings->dynamic; configured = &cluster[*configured->parent]) {
        ++depth;
    }
    if (!cluster[*id].settings->createsChildren || depth > configured->settings->maxCreatedDepth) {
        return std::nullopt;
    }
    for (; id && !missing.empty(); missing.pop_back()) {
        id = createChild(cluster, *id, missing.back(), missing.size() == 1);
    }
    return id;
}

void stopIfDrained(Cluster& cluster, QueueId leaf)
{
    for (std::optional<QueueId> id = leaf; id; id = cluster[*id].parent) {
        if (Queue& queue = cluster[*id]; queue.state == QueueState::Draining && queue.applicationCount() == 0) {
            queue.state = QueueState::Stopped;
            cluster.markForSample(*id);
        }
    }
}

} // namespace yarnscope::scheduler
