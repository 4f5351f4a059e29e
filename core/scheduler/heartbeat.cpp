#include "core/scheduler/heartbeat.h"

#include "core/scheduler/containers.h"
#include "core/scheduler/limits.h"
#include "core/scheduler/walk.h"

#include <utility>

namespace yarnscope::scheduler {
namespace {

/// With no limit on assignments, Hadoop would repeat a refused proposal for ever.
constexpr int mostRefusalsPerHeartbeat = 10'000;

bool hasRoom(const Cluster& cluster, const Node& node)
{
    const auto holdsMinimum = [&](const Resource& room) {
        return cluster.calculator().holdsOne(room, cluster.calculator().minimum) &&
               isWithinRoom(cluster, cluster.calculator().minimum, room);
    };
    return holdsMinimum(node.free) || (node.hasKillable() && holdsMinimum(node.free + node.killable));
}

void applyReport(Cluster& cluster, Node& node, EventSink& events)
{

    std::vector<ContainerSlot> gone;
    for (const ContainerSlot slot : node.containers) {
        if (!cluster.containerHasNews[indexOf(slot)]) {
            continue;
        }
        cluster.containerHasNews[indexOf(slot)] = false;
        Container& container = cluster[slot];
        if (container.exitStatus || container.state == ContainerState::Lingering) {
            gone.push_back(slot);
        } else if (container.state == ContainerState::Acquired) {
            container.state = ContainerState::Running;
            events.accept(cluster.now, event::Running{container.id});
        }
    }
    cluster.sortById(gone);
    for (const ContainerSlot slot : gone) {
        if (cluster[slot].state == ContainerState::Lingering) {
            vacateNode(cluster, slot);
        } else {
            cluster.quietPartition.reset();
            endContainer(cluster, slot, {.exitStatus = *cluster[slot].exitStatus}, events);
        }
    }
}

/// A42
void serveReservation(Cluster& cluster, NodeId node, EventSink& events)
{
    const ContainerSlot slot = *cluster[node].reservation;
    endLulls(cluster, cluster[slot].queue);
    Request& request = cluster[cluster[slot].application].attempt.requests[cluster[slot].request];
    if (request.wanted() == 0) {
        cluster.quietPartition.reset();
        dropReservation(cluster, slot, events);
        return;
    }
    Proposal proposal{.application = cluster[slot].application, .node = node, .served = slot};
    const Offer::Terms unlimited;
    if (Offer(cluster, proposal, unlimited).tryReservation(request)) {
        // A renewal moves only counters that no quiet walk reads, unless continue-looking is off (A34).
        if (!proposal.reserves || !cluster.settings->continuesLooking) {
            cluster.quietPartition.reset();
        }
        commit(cluster, proposal, events);
    }
}

struct RoundResult {
    Locality locality;
    bool reserved;
    bool committed;
};

/// A14 to A16
std::optional<RoundResult> runRound(Cluster& cluster, NodeId node, EventSink& events)
{
    cluster.quietPartition.reset();
    bool leftTrace = false;
    for (const WalkKind kind : {WalkKind::Own, WalkKind::Borrowing}) {
        if (kind == WalkKind::Own || cluster.lends(cluster[node].partition)) {
            Walk walk(cluster, node, kind);
            if (const Proposal* proposal = walk.run()) {
                return RoundResult{proposal->locality, proposal->reserves, commit(cluster, *proposal, events)};
            }
            leftTrace |= walk.leftTrace();
        }
    }
    if (!leftTrace) {
        cluster.quietPartition = cluster[node].partition;
    }
    return std::nullopt;
}

bool anyoneAsks(const Cluster& cluster, const Node& node)
{
    const auto asks = [&](PartitionId partition) {
        return cluster.scale().positive(cluster[rootQueue].usage[partition].pending);
    };
    return asks(node.partition) || (cluster.lends(node.partition) && asks(defaultPartition));
}

} // namespace

void heartbeat(Cluster& cluster, NodeId id, EventSink& events)
{
    Node& node = cluster[id];
    if (std::exchange(node.hasNews, false)) {
        applyReport(cluster, node, events);
    }
    if (cluster.isRecovering()) {
        return;
    }
    if (node.reservation) {
        serveReservation(cluster, id, events);
        return;
    }
    const Settings& settings = *cluster.settings;
    int proposals = 0;
    int offSwitch = 0;
    int refusals = 0;
    while (hasRoom(cluster, node) && anyoneAsks(cluster, node)) {
        const std::optional<RoundResult> result = runRound(cluster, id, events);
        if (!result || result->reserved) {
            return;
        }
        ++proposals;
        offSwitch += result->locality == Locality::OffSwitch ? 1 : 0;
        refusals += result->committed ? 0 : 1;
        if (offSwitch >= settings.maxOffSwitchAssignments || refusals >= mostRefusalsPerHeartbeat ||
            (settings.maxAssignments != -1 && proposals >= settings.maxAssignments)) {
            return;
        }
    }
}

bool isHeartbeatIdle(const Cluster& cluster, NodeId id)
{
    const Node& node = cluster[id];
    if (node.hasNews) {
        return false;
    }
    return cluster.isRecovering() || (!node.reservation && (cluster.quietPartition == node.partition ||
                                                            !anyoneAsks(cluster, node) || !hasRoom(cluster, node)));
}

} // namespace yarnscope::scheduler
