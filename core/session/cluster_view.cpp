#include "core/session/cluster_view.h"

#include <algorithm>

namespace yarnscope {

namespace {

std::vector<QueueRow> queueRowsOf(const ClusterState& state, const Reader& reader)
{
    std::vector<QueueRow> rows(reader.head().queues.size());
    for (const QueueRecord& latest : reader.head().queues) {
        const std::size_t index = indexOf(latest.id);
        QueueRow& row = rows[index];
        static_cast<QueueRecord&>(row) =
            index < state.queues.size()
                ? state.queues[index]
                : QueueRecord{.id = latest.id, .path = latest.path, .parent = latest.parent, .removed = true};
        row.used = row.sampled.used.value_or(row.used);
        row.reserved = row.sampled.reserved.value_or(row.reserved);
        row.pending = row.sampled.pending.value_or(row.pending);
        row.name = row.path.substr(row.path.rfind('.') + 1);
        row.colour = reader.colours()[index];
        if (row.parent) {
            QueueRow& parent = rows[indexOf(*row.parent)];
            row.depth = parent.depth + 1;
            if (!row.removed) {
                parent.children.push_back(row.id);
            }
        }
    }
    for (const auto& [id, application] : state.applications) {
        for (auto queue = application.queue; queue && !application.ended; queue = rows[indexOf(*queue)].parent) {
            QueueRow& row = rows[indexOf(*queue)];
            ++(application.phase == ApplicationPhase::Running ? row.runningApplications : row.waitingApplications);
        }
    }
    return rows;
}

std::vector<QueueId> depthFirstOrder(const std::vector<QueueRow>& queues)
{
    std::vector<QueueId> order;
    std::vector<QueueId> waiting;
    if (!queues.empty() && !queues.front().removed) {
        waiting.push_back(rootQueue);
    }
    while (!waiting.empty()) {
        const QueueRow& queue = queues[indexOf(waiting.back())];
        waiting.pop_back();
        order.push_back(queue.id);
        waiting.insert(waiting.end(), queue.children.rbegin(), queue.children.rend());
    }
    return order;
}

std::vector<NodeRow> nodeRowsOf(const ClusterState& state)
{
    std::vector<std::vector<const ContainerRecord*>> held(state.nodes.size());
    for (const auto& [id, container] : state.containers) {
        held[indexOf(container.node)].push_back(&container);
    }
    std::vector<NodeRow> rows;
    for (const NodeRecord& node : state.nodes) {
        if (node.added && node.name != unknownNodeName) {
            rows.push_back({node, cellsOf(std::move(held[indexOf(node.id)]))});
        }
    }
    return rows;
}

std::vector<ApplicationRow> applicationRowsOf(const ClusterState& state, const Reader& reader,
                                              const ClusterView* previous)
{
    const auto& latest = reader.applications();
    std::vector<ApplicationRow> rows(latest.begin(), latest.begin() + state.applicationsSeen);
    for (const auto& [id, application] : state.applications) {
        const std::size_t ordinal = application.ordinal;
        if (previous && ordinal < previous->applications.size() && *previous->applications[ordinal] == application) {
            rows[ordinal] = previous->applications[ordinal];
        } else if (*rows[ordinal] != application) {
            rows[ordinal] = std::make_shared<const ApplicationRecord>(application);
        }
    }
    return rows;
}

} // namespace

std::vector<ContainerCell> cellsOf(std::vector<const ContainerRecord*> containers)
{
    std::ranges::sort(containers, {}, [](const ContainerRecord* container) {
        return std::tuple(container->isReservation(), container->start(), container->id);
    });
    std::vector<ContainerCell> cells;
    cells.reserve(containers.size());
    for (const ContainerRecord* container : containers) {
        cells.push_back({.id = container->id,
                         .queue = container->queue,
                         .node = container->node,
                         .size = container->size,
                         .reservation = container->isReservation(),
                         .master = container->master,
                         .warned = container->isWarned()});
    }
    return cells;
}

ClusterView viewOf(const ClusterState& state, const Reader& reader, const ClusterView* previous)
{
    requireIntact(state.applicationsSeen <= reader.applications().size() &&
                  state.queues.size() <= reader.head().queues.size());
    ClusterView view{.types = state.types,
                     .dominant = state.dominant,
                     .demandKnown = state.demandKnown,
                     .capacity = state.capacity,
                     .partitions = state.partitions,
                     .queues = queueRowsOf(state, reader),
                     .nodes = nodeRowsOf(state),
                     .applications = applicationRowsOf(state, reader, previous),
                     .sight = state.sight,
                     .scheduler = state.scheduler,
                     .sourceFiles = reader.head().sourceFiles};
    view.queueOrder = depthFirstOrder(view.queues);
    return view;
}

} // namespace yarnscope
