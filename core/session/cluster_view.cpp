#include "core/session/cluster_view.h"

#include "core/session/node_summary.h"

#include <algorithm>

namespace yarnscope {

namespace {

void fillQueueRows(std::vector<QueueRow>& rows, const ClusterState& state, const Reader& reader)
{
    rows.resize(reader.head().queues.size());
    for (const QueueRecord& latest : reader.head().queues) {
        const std::size_t index = indexOf(latest.id);
        QueueRow& row = rows[index];
        QueueRecord& record = row;
        if (index < state.queues.size()) {
            record = state.queues[index];
        } else {
            record = {.id = latest.id, .path = latest.path, .parent = latest.parent, .removed = true};
        }
        row.used = row.sampled.used.value_or(row.used);
        row.reserved = row.sampled.reserved.value_or(row.reserved);
        row.pending = row.sampled.pending.value_or(row.pending);
        row.name = row.path.substr(row.path.rfind('.') + 1);
        row.colour = reader.colours()[index];
        row.depth = row.parent ? rows[indexOf(*row.parent)].depth + 1 : 0;
        row.children.clear();
        row.runningApplications = 0;
        row.waitingApplications = 0;
        if (row.parent && !row.removed) {
            rows[indexOf(*row.parent)].children.push_back(row.id);
        }
    }
    for (const auto& [id, application] : state.applications) {
        for (auto queue = application.queue; queue && !application.ended; queue = rows[indexOf(*queue)].parent) {
            QueueRow& row = rows[indexOf(*queue)];
            ++(application.phase == ApplicationPhase::Running ? row.runningApplications : row.waitingApplications);
        }
    }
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

ContainerCell cellOf(const ContainerRecord& container)
{
    return {.id = container.id,
            .queue = container.queue,
            .node = container.node,
            .size = container.size,
            .reservation = container.isReservation(),
            .master = container.master,
            .warned = container.isWarned(),
            .start = container.start()};
}

void sortCells(std::vector<ContainerCell>& cells)
{
    std::ranges::sort(cells, {},
                      [](const ContainerCell& cell) { return std::tie(cell.reservation, cell.start, cell.id); });
}

void fillNodeRows(std::vector<NodeRow>& rows, const ClusterState& state)
{
    const auto isListed = [](const NodeRecord& node) { return node.added && node.name != unknownNodeName; };
    rows.resize(static_cast<std::size_t>(std::ranges::count_if(state.nodes, isListed)));
    std::vector<std::vector<ContainerCell>*> cells(state.nodes.size());
    for (auto row = rows.begin(); const NodeRecord& node : state.nodes) {
        if (isListed(node)) {
            static_cast<NodeRecord&>(*row) = node;
            row->containers.clear();
            cells[indexOf(node.id)] = &(row++)->containers;
        }
    }
    for (const auto& [id, container] : state.containers) {
        if (std::vector<ContainerCell>* onNode = cells[indexOf(container.node)]) {
            onNode->push_back(cellOf(container));
        }
    }
    for (NodeRow& row : rows) {
        sortCells(row.containers);
    }
}

/// Most have ended, and are right already. Leaving those alone spares a long run from touching each one's count.
void fillApplicationRows(std::vector<ApplicationRow>& rows, const ClusterState& state, const Reader& reader,
                         const ClusterView* previous)
{
    const auto& latest = reader.applications();
    rows.resize(state.applicationsSeen);
    std::vector<bool> isLive(rows.size());
    for (const auto& [id, application] : state.applications) {
        const std::size_t ordinal = application.ordinal;
        isLive[ordinal] = true;
        if (previous && ordinal < previous->applications.size() && *previous->applications[ordinal] == application) {
            rows[ordinal] = previous->applications[ordinal];
        } else if (*latest[ordinal] == application) {
            rows[ordinal] = latest[ordinal];
        } else {
            rows[ordinal] = std::make_shared<const ApplicationRecord>(application);
        }
    }
    for (std::size_t ordinal = 0; ordinal < rows.size(); ++ordinal) {
        if (!isLive[ordinal] && rows[ordinal] != latest[ordinal]) {
            rows[ordinal] = latest[ordinal];
        }
    }
}

} // namespace

std::vector<ContainerCell> cellsOf(const std::vector<const ContainerRecord*>& containers)
{
    std::vector<ContainerCell> cells;
    cells.reserve(containers.size());
    for (const ContainerRecord* container : containers) {
        cells.push_back(cellOf(*container));
    }
    sortCells(cells);
    return cells;
}

void fillView(ClusterView& view, const ClusterState& state, const Reader& reader, const ClusterView* previous)
{
    requireIntact(state.applicationsSeen <= reader.applications().size() &&
                  state.queues.size() <= reader.head().queues.size());
    view = {.types = state.types,
            .dominant = state.dominant,
            .demandKnown = state.demandKnown,
            .capacity = state.capacity,
            .partitions = state.partitions,
            .queues = std::move(view.queues),
            .nodes = std::move(view.nodes),
            .applications = std::move(view.applications),
            .sight = state.sight,
            .scheduler = state.scheduler,
            .sourceFiles = reader.head().sourceFiles};
    fillQueueRows(view.queues, state, reader);
    view.queueOrder = depthFirstOrder(view.queues);
    fillNodeRows(view.nodes, state);
    view.nodeSummary = summarizeNodes(view.nodes);
    fillApplicationRows(view.applications, state, reader, previous);
}

} // namespace yarnscope
