#include "core/analysis/findings/findings.h"

#include "core/analysis/findings/detectors.h"
#include "core/recording/reader.h"

#include <set>

namespace yarnscope {
namespace {

/// A large job asks for several times a small cluster, and that is no fault.
constexpr std::int64_t runawayTimesCluster = 100;
constexpr std::int64_t runawayContainers = 1'000'000;

void addNodeFindings(const ClusterState& state, std::vector<RunFinding>& findings)
{
    std::vector<NodeRecord> unusable;
    std::int64_t usable = 0;
    for (const NodeRecord& node : state.nodes) {
        const bool hasRetired = node.health == NodeHealth::Decommissioned || node.health == NodeHealth::ShutDown;
        if (node.name.empty() || node.name == unknownNodeName || hasRetired) {
            continue;
        }
        if (node.removed || node.health == NodeHealth::Unhealthy) {
            unusable.push_back(node);
        } else {
            ++usable;
        }
    }
    const Selection subject = unusable.empty() ? Selection() : Selection(unusable.front().id);
    const bool knowsNodes = !state.sight.untold.has(Aspect::Capacity) && !state.queues.empty();
    if (knowsNodes && usable == 0 && state.unlistedCapacity.isZero()) {
        std::set<ApplicationId> waiting;
        for (const auto& [id, application] : state.applications) {
            if (application.phase < ApplicationPhase::Running) {
                waiting.insert(id);
            }
        }
        // A ResourceManager that has just started has no nodes yet, and that troubles nobody.
        if (!waiting.empty() || !unusable.empty()) {
            const Selection shown = unusable.empty() ? Selection(*waiting.begin()) : subject;
            findings.push_back({finding::NoUsableNodes{std::ssize(waiting), std::move(unusable)}, shown});
        }
    } else if (!unusable.empty()) {
        findings.push_back({finding::UnusableNodes{std::move(unusable), usable}, subject});
    }
}

void addRunawayRequests(const ClusterState& state, std::vector<RunFinding>& findings)
{
    const std::int64_t capacity = state.capacity.memoryMiB();
    for (const auto& [id, application] : state.applications) {
        const Demand& pending = application.pending;
        if (pending.containers >= runawayContainers ||
            (capacity > 0 && pending.amount.memoryMiB() / runawayTimesCluster >= capacity)) {
            const Holder asker{id, application.name, application.queue.value_or(rootQueue), pending.amount};
            findings.push_back({finding::RunawayRequest{asker, pending.containers, state.capacity}, id,
                                static_cast<double>(pending.amount.memoryMiB())});
        }
    }
}

/// Masters first, and of those the one that has waited longest.
auto seniorityOf(const Wait& wait)
{
    return std::pair(wait.masterAwaitedSince.value_or(Millis::max()), wait.application);
}

void addHeldByLimits(std::span<const Wait> waits, std::vector<RunFinding>& findings)
{
    // Reason, its form, and whose limit it is: a queue's, a user's or a partition's.
    std::map<std::tuple<WaitReason, bool, std::string, std::string, std::string>, std::vector<const Wait*>> groups;
    for (const Wait& wait : waits) {
        const Obstacle& obstacle = wait.binding();
        const WaitReason reason = obstacle.reason;
        const bool ofUser = reason == WaitReason::UserLimit || reason == WaitReason::UserMasterLimit ||
                            obstacle.detail == WaitDetail::OfUser;
        if (obstacle.isAmountLimit() || reason == WaitReason::ParallelLimit || reason == WaitReason::Partition ||
            reason == WaitReason::NeverFits || reason == WaitReason::NextActivation) {
            groups[{reason, ofUser, obstacle.queue, ofUser ? wait.user : "", wait.partition}].push_back(&wait);
        }
    }
    for (const auto& [key, members] : groups) {
        finding::HeldByLimit held{*std::ranges::min(members, {}, [](const Wait* wait) { return seniorityOf(*wait); })};
        double weight = 0;
        for (const Wait* wait : members) {
            held.applications.push_back(wait->application);
            // One that cannot start at all is worse off than one that runs more slowly.
            weight += wait->isForMaster() || wait->binding().reason == WaitReason::NeverFits ? 10 : 1;
        }
        const Selection subject = held.oldest.application;
        findings.push_back({std::move(held), subject, weight});
    }
}

} // namespace

std::vector<RunFinding> findFindings(Reader& reader, Millis at, std::span<const Wait> waits)
{
    std::vector<RunFinding> findings;
    const ClusterState& state = reader.stateAt(at);
    addNodeFindings(state, findings);
    addRunawayRequests(state, findings);
    addHeldByLimits(waits, findings);
    finding::addPreemptionLoops(reader, at, findings);
    finding::addStarvedQueues(reader, at, waits, findings);
    std::ranges::stable_sort(
        findings, {}, [](const RunFinding& each) { return std::tuple(each.what.index(), -each.weight, each.subject); });
    return findings;
}

} // namespace yarnscope
