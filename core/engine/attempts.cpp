#include "core/engine/attempts.h"

#include "core/scheduler/activation.h"
#include "core/scheduler/admission.h"
#include "core/scheduler/capacities.h"
#include "core/scheduler/containers.h"
#include "core/scheduler/requests.h"
#include "core/scheduler/users.h"

namespace yarnscope::engine {
namespace {

using namespace scheduler;
using Kind = FollowUp::Kind;

/// Storing a state takes two messages: the write, and its confirmation.
constexpr int storeHops = 2;
/// From the verdict to the new attempt's start, and from there to the scheduler.
constexpr int newAttemptHops = 3;

/// L11
bool countsAsFailure(int status)
{
    return status != exit_status::aborted && status != exit_status::disksFailed && status != exit_status::preempted &&
           status != exit_status::killedByManager;
}

/// L9
bool blamesNode(int status)
{
    return status > 0 || status < exit_status::killedAfterApplication || (status < 0 && status > exit_status::aborted);
}

/// L14
std::vector<NodeId> nodesToAvoid(const Cluster& cluster, const Application& application)
{
    const int labelled = cluster[application.masterPartition].nodes;
    const double threshold =
        double{cluster.settings->start.blamedNodesThreshold} * (labelled > 0 ? labelled : cluster.nodeCount);
    return static_cast<double>(application.blamedNodes.size()) < threshold ? application.blamedNodes
                                                                           : std::vector<NodeId>{};
}

void askForMaster(Cluster& cluster, Application& application)
{
    Resource& size = application.submission.masterSize;
    size = cluster.calculator().normalize(size, largestContainer(cluster));
    application.attempt.avoidedNodes = nodesToAvoid(cluster, application);
    updateRequests(cluster, application, {.count = 1, .priority = masterKey.priority, .requestId = masterKey.requestId},
                   size, application.masterPartition);
    headroom(cluster, application); // Nobody reads it, but working it out refreshes a cache (A31).
}

void onMasterEnded(Cluster& cluster, const FollowUp& report)
{
    Application& application = cluster[report.application];
    if (cluster.settings->start.avoidsBlamedNodes && blamesNode(report.exitStatus) && cluster.hasNode(report.node) &&
        std::ranges::count(application.blamedNodes, report.node) == 0) {
        application.blamedNodes.push_back(report.node);
    }
    const Outcome outcome = application.finishing ? Outcome::Finished : Outcome::Failed;
    const bool counts = !application.finishing && countsAsFailure(report.exitStatus);
    application.submission.countedFailures += counts ? 1 : 0;
    application.attempt.failureCounts = counts;
    scheduleAttemptEnd(cluster, report.application, outcome, application.finishing ? 1 : storeHops + 1);
}

/// L12
void decideOnRetry(Cluster& cluster, const FollowUp& end)
{
    const Submission& submission = cluster[end.application].submission;
    if (end.outcome == Outcome::Failed && submission.maxAttempts > 1 &&
        submission.countedFailures < submission.maxAttempts) {
        cluster.followUps.push_back(
            {.kind = Kind::AddAttempt, .hops = newAttemptHops - 1, .application = end.application});
    } else {
        cluster.followUps.push_back({.kind = Kind::RemoveApplication,
                                     .hops = end.outcome == Outcome::Finished ? 1 : storeHops + 1,
                                     .application = end.application,
                                     .outcome = end.outcome});
    }
}

/// L6
void removeAttempt(Cluster& cluster, const FollowUp& end, EventSink& events)
{
    Application& application = cluster[end.application];
    Attempt& attempt = application.attempt;
    attempt.stopped = true;
    std::vector<ContainerSlot> containers = attempt.containers;
    cluster.sortById(containers);
    for (const ContainerSlot slot : containers) {
        endContainer(cluster, slot, {.cause = EndCause::AttemptEnded}, events);
    }
    for (const ContainerSlot slot : reservationsOf(cluster, attempt)) {
        dropReservation(cluster, slot, events);
    }
    clearRequests(cluster, application);
    if (!attempt.endedBeforeRestart) {
        events.accept(cluster.now,
                      event::AttemptEnded{application.id(), attempt.number, end.outcome, attempt.failureCounts});
    }
    leaveLeaf(cluster, end.application);
}

void runFollowUp(Cluster& cluster, const FollowUp& work, EventSink& events)
{
    if (work.kind != Kind::UpdateCluster) {
        endLulls(cluster, cluster[work.application].queue);
    }
    switch (work.kind) {
    case Kind::UpdateCluster:
        updateCluster(cluster);
        break;
    case Kind::FetchMaster:
        acquireContainers(cluster, cluster[work.application], events);
        headroom(cluster, cluster[work.application]);
        break;
    case Kind::MasterEnded:
        onMasterEnded(cluster, work);
        break;
    case Kind::RemoveAttempt:
        decideOnRetry(cluster, work);
        removeAttempt(cluster, work, events);
        break;
    case Kind::AddAttempt: {
        const int number = cluster[work.application].attempt.number + 1;
        events.accept(cluster.now, event::AttemptStarted{cluster[work.application].id(), number});
        addAttempt(cluster, work.application, number, false);
        cluster.followUps.push_back({.kind = Kind::AskForMaster, .application = work.application});
        break;
    }
    case Kind::AskForMaster:
        askForMaster(cluster, cluster[work.application]);
        break;
    case Kind::RemoveApplication:
        events.accept(cluster.now, event::ApplicationEnded{cluster[work.application].id(), work.outcome});
        dismissApplication(cluster, work.application);
        break;
    }
}

} // namespace

void addAttempt(Cluster& cluster, ApplicationSlot slot, int number, bool recovered)
{
    Application& application = cluster[slot];
    application.attempt = {.number = number,
                           .start = cluster.now,
                           .recovered = recovered,
                           .masterCharge = application.submission.masterSize};
    joinLeaf(cluster, slot);
}

void scheduleFirstAttempt(Cluster& cluster, ApplicationSlot slot)
{
    cluster.followUps.push_back({.kind = Kind::AddAttempt, .hops = newAttemptHops, .application = slot});
}

void scheduleAttemptEnd(Cluster& cluster, ApplicationSlot slot, Outcome outcome, int hops)
{
    cluster.followUps.push_back({.kind = Kind::RemoveAttempt, .hops = hops, .application = slot, .outcome = outcome});
}

void settle(Cluster& cluster, EventSink& events)
{
    while (!cluster.followUps.empty()) {
        FollowUp work = cluster.followUps.front();
        cluster.followUps.pop_front();
        if (--work.hops > 0) {
            cluster.followUps.push_back(work);
        } else {
            cluster.quietPartition.reset();
            runFollowUp(cluster, work, events);
        }
    }
}

} // namespace yarnscope::engine
