#include "core/engine/restart.h"

#include "core/engine/attempts.h"
#include "core/scheduler/admission.h"
#include "core/scheduler/capacities.h"
#include "core/scheduler/containers.h"
#include "core/scheduler/nodes.h"
#include "core/scheduler/queue_tree.h"

namespace yarnscope::engine {
namespace {

using namespace scheduler;

/// A scheduler that knows nothing but the names and numbers that its events have already used.
Cluster successorOf(const Cluster& old, std::shared_ptr<const Settings> settings)
{
    Cluster next{.settings = std::move(settings),
                 .tieOrder = old.tieOrder,
                 .now = old.now,
                 .started = old.now,
                 .epoch = old.epoch + 1,
                 .partitionNames = old.partitionNames,
                 .partitionIds = old.partitionIds,
                 .queuePaths = old.queuePaths};
    for (const Partition& partition : old.partitions) {
        next.partitions.push_back({.exists = partition.exists, .exclusive = partition.exclusive});
    }
    for (const Queue& queue : old.queues) {
        next.queues.push_back({.settings = queue.settings, .declared = queue.declared, .parent = queue.parent});
    }
    buildQueues(next);
    return next;
}

class Recovery {
public:
    Recovery(const Cluster& old, Cluster& cluster, EventSink& events) : m_old(old), m_cluster(cluster), m_events(events)
    {
    }

    void run()
    {
        const std::vector<NodeId> nodes = nodesByName(m_old);
        for (const NodeId node : nodes) {
            forgetWhatNoNodeRuns(node);
        }
        tell(event::ManagerRestarted{});
        const Settings& settings = *m_cluster.settings;
        tell(event::Configured{settings.properties, settings.start.types, settings.start.calculator.dominant});

        const std::map<ApplicationId, ApplicationSlot> stored(m_old.applicationById.begin(),
                                                              m_old.applicationById.end());
        for (const auto& [id, slot] : stored) {
            recoverApplication(m_old[slot]);
        }
        settle(m_cluster, m_events);
        for (const NodeId node : nodes) {
            registerNode(node);
            settle(m_cluster, m_events);
        }
        for (const ContainerId& id : m_recovered) {
            if (const auto slot = m_cluster.find(id); slot && m_cluster[*slot].hasProcess()) {
                tell(event::Recovered{id, m_cluster[*slot].node});
            }
        }
        declareQueues(m_cluster, m_events);
    }

private:
    void tell(const Event& event) { m_events.accept(m_cluster.now, event); }
    void drop(const ContainerId& id)
    {
        tell(event::Completed{id, exit_status::killedByManager, EndCause::ManagerRestarted});
    }

    void forgetWhatNoNodeRuns(NodeId id)
    {
        for (const ContainerSlot slot : m_old[id].containers) {
            if (m_old[slot].state == ContainerState::Allocated) {
                drop(m_old[slot].id);
            }
        }
        if (const auto reservation = m_old[id].reservation) {
            tell(event::Unreserved{m_old[*reservation].id, id});
        }
    }

    /// L24, L25
    void recoverApplication(const Application& stored)
    {
        if (stored.finishing) {
            tell(event::ApplicationEnded{stored.id(), Outcome::Finished});
            return;
        }
        // The store hears of an attempt when it gets its master, or ends.
        const Attempt& attempt = stored.attempt;
        const int lastStored = attempt.master ? attempt.number : attempt.number - 1;
        Submission submission = stored.submission;
        submission.masterSize =
            m_cluster.calculator().normalize(submission.masterSize, m_cluster.settings->maximumAllocation);
        const auto slot = admitApplication(m_cluster, submission, lastStored > 0);
        if (!slot) {
            if (lastStored == 0) {
                tell(event::Rejected{stored.id(), slot.error(), submission.queue, submission.user, submission.name});
            }
            tell(event::ApplicationEnded{stored.id(), lastStored == 0 ? Outcome::Failed : Outcome::Killed});
        } else if (lastStored == 0) {
            scheduleFirstAttempt(m_cluster, *slot);
        } else {
            addAttempt(m_cluster, *slot, lastStored, true);
            m_cluster[*slot].attempt.master = attempt.master;
            if (!attempt.master) {
                m_cluster[*slot].attempt.endedBeforeRestart = true;
                scheduleAttemptEnd(m_cluster, *slot, Outcome::Failed, 1);
            }
        }
    }

    /// L26
    void registerNode(NodeId id)
    {
        const Node& node = m_old[id];
        const bool registers = canRegister(m_cluster, node.capacity);
        if (registers) {
            addNode(m_cluster, {.node = id, .name = node.name, .rack = node.rack, .capacity = node.capacity},
                    node.partition);
        }
        std::vector<ContainerSlot> listed = node.containers;
        std::erase_if(listed, [&](ContainerSlot slot) { return !m_old[slot].hasProcess(); });
        m_old.sortById(listed);
        for (const ContainerSlot slot : listed) {
            const Container& container = m_old[slot];
            const auto application = m_cluster.find(container.id.application);
            if (registers && application && m_cluster[*application].attempt.number == container.id.attempt) {
                recoverContainer(container, *application);
            } else {
                drop(container.id);
            }
        }
        if (!registers) {
            tell(event::NodeRemoved{id});
        }
    }

    void recoverContainer(const Container& reported, ApplicationSlot application)
    {
        if (reported.exitStatus) {
            tell(event::Completed{reported.id, *reported.exitStatus, EndCause::Exited});
            if (reported.master) {
                m_cluster.followUps.push_back({.kind = FollowUp::Kind::MasterEnded,
                                               .application = application,
                                               .exitStatus = *reported.exitStatus,
                                               .node = reported.node});
            }
            return;
        }
        if (reported.state == ContainerState::Acquired) {
            tell(event::Running{reported.id});
        }
        const ContainerSlot slot = addContainer(m_cluster, {.id = reported.id,
                                                            .key = reported.key,
                                                            .size = reported.size,
                                                            .created = reported.created,
                                                            .application = application,
                                                            .queue = m_cluster[application].queue,
                                                            .node = reported.node,
                                                            .requested = reported.requested,
                                                            .state = ContainerState::Running,
                                                            .master = reported.master});
        occupyNode(m_cluster, slot, reported.size);
        chargeQueues(m_cluster, slot, reported.size, m_events);
        m_recovered.push_back(reported.id);
    }

    const Cluster& m_old;
    Cluster& m_cluster;
    EventSink& m_events;
    std::vector<ContainerId> m_recovered;
};

} // namespace

bool canRegister(const Cluster& cluster, const Resource& nodeCapacity)
{
    const Resource& minimum = cluster.calculator().minimum;
    return nodeCapacity.memoryMiB() >= minimum.memoryMiB() && nodeCapacity.vcores() >= minimum.vcores();
}

void restart(Cluster& cluster, std::shared_ptr<const Settings> settings, bool storeHasApplications, EventSink& events)
{
    const Cluster old = std::move(cluster);
    cluster = successorOf(old, std::move(settings));
    if (storeHasApplications) {
        cluster.recoveringUntil = cluster.now + cluster.settings->start.recoveryWait;
    }
    Recovery(old, cluster, events).run();
}

} // namespace yarnscope::engine
