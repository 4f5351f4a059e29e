#include "core/session/details.h"

#include "core/session/cluster_lookup.h"
#include "core/session/cluster_view.h"

#include <algorithm>

namespace yarnscope {

namespace {

std::vector<ContainerEvent> eventsOf(const ContainerRecord& container)
{
    std::vector<ContainerEvent> events;
    const auto add = [&](const std::optional<Millis>& time, ContainerStep step) {
        if (time) {
            events.push_back({*time, step});
        }
    };
    add(container.reserved, ContainerStep::Reserved);
    add(container.allocated, ContainerStep::Allocated);
    add(container.acquired, ContainerStep::Acquired);
    add(container.running, ContainerStep::Running);
    for (const Warning& warning : container.warnings) {
        add(warning.warned, ContainerStep::Warned);
        add(warning.spared, ContainerStep::Spared);
    }
    add(container.finished, container.isReservation() ? ContainerStep::Unreserved : ContainerStep::Finished);
    std::ranges::stable_sort(events, {}, &ContainerEvent::time);
    return events;
}

struct DetailsFinder {
    const ClusterState& state;
    const ClusterView& view;
    const Reader& reader;

    Details operator()(std::monostate) const { return {}; }

    Details operator()(QueueId id) const
    {
        if (indexOf(id) >= state.queues.size()) {
            return {};
        }
        QueueDetails details{.queue = view.queues[indexOf(id)]};
        for (const auto& entry : state.applications) {
            auto queue = entry.second.queue;
            while (queue && queue != id) {
                queue = state.queues[indexOf(*queue)].parent;
            }
            if (queue && !entry.second.ended) {
                details.applications.push_back(view.applications[entry.second.ordinal]);
            }
        }
        std::ranges::sort(details.applications, {}, &ApplicationRecord::ordinal);
        return details;
    }

    Details operator()(NodeId id) const
    {
        const NodeRow* node = findNodeIn(view, id);
        if (node == nullptr) {
            return {};
        }
        return NodeDetails{.node = *node, .partition = view.partitions[indexOf(node->partition)].name};
    }

    Details operator()(const ApplicationId& id) const
    {
        const ApplicationRow latest = reader.findApplication(id);
        if (!latest) {
            return {};
        }
        std::vector<const ContainerRecord*> live;
        for (const auto& entry : state.containers) {
            if (entry.first.application == id) {
                live.push_back(&entry.second);
            }
        }
        return ApplicationDetails{.application = atCursor(latest->ordinal), .containers = cellsOf(live)};
    }

    Details operator()(const ContainerId& id) const
    {
        const std::optional<ContainerRecord> container = reader.findContainer(id);
        if (!container) {
            return {};
        }
        const ClusterState& head = reader.head();
        const NodeRecord& node = head.nodes[indexOf(container->node)];
        return ContainerDetails{.container = *container,
                                .events = eventsOf(*container),
                                .application = atCursor(container->application),
                                .queuePath = head.queues[indexOf(container->queue)].path,
                                .nodeName = node.name,
                                .rack = node.rack,
                                .partition = head.partitions[indexOf(container->partition)].name};
    }

    [[nodiscard]] ApplicationRow atCursor(std::size_t ordinal) const
    {
        return ordinal < view.applications.size() ? view.applications[ordinal] : reader.applications()[ordinal];
    }
};

} // namespace

Details detailsOf(const Selection& selection, const ClusterState& state, const ClusterView& view, const Reader& reader)
{
    return std::visit(DetailsFinder{state, view, reader}, selection);
}

} // namespace yarnscope
