#include "core/analysis/waits/remedies.h"
#include "core/config/known_keys.h"
#include "core/config/property_reader.h"

namespace yarnscope::waiting {
namespace {

SettingChange preemptionSwitch(std::string_view name, bool on = true)
{
    return {std::string(preemptionPrefix).append(name), on ? "true" : "false", on ? "false" : "true"};
}

/// P33: inside a queue, an application gives only to another user's, or to one of higher priority.
bool hasGiverInLeaf(const scheduler::Cluster& cluster, const Wait& wait, const scheduler::Queue& leaf)
{
    const scheduler::Application& asker = cluster[*cluster.find(wait.application)];
    return std::ranges::any_of(leaf.active, [&](scheduler::ApplicationSlot slot) {
        return cluster[slot].user != asker.user || cluster[slot].submission.priority < asker.submission.priority;
    });
}

/// The leaf's applications, if all are one user's and ask alike. Their order then decides who gets a container, but not
/// whether the leaf gets one.
std::vector<ApplicationId> interchangeableIn(const scheduler::Cluster& cluster, const Wait& wait,
                                             const scheduler::Queue& leaf)
{
    std::vector<ApplicationId> applications;
    for (const scheduler::ApplicationSlot slot : leaf.active) {
        const scheduler::Application& application = cluster[slot];
        const auto asksAlike = [&](std::uint32_t index) {
            const scheduler::Request& request = application.attempt.requests[index];
            return request.anywhere->size == wait.size && request.entryCount() == 1 && request.anywhere->relaxes &&
                   cluster.partitionNames.name(request.partition) == wait.partition;
        };
        if (application.submission.user != wait.user || !application.attempt.master ||
            !std::ranges::all_of(application.attempt.openRequests, asksAlike)) {
            return {};
        }
        applications.push_back(application.id());
    }
    return applications;
}

/// Preemption as such, and then with each further selector that could apply.
std::vector<SettingChanges> waysToPreempt(const scheduler::Cluster& cluster, const Wait& wait,
                                          const scheduler::Queue& leaf)
{
    const PreemptionSettings& policy = cluster.settings->preemption;
    SettingChanges basics;
    if (!policy.enabled) {
        basics.push_back({known_keys::monitorSwitch, "true", "false"});
    }
    if (policy.observeOnly) {
        basics.push_back(preemptionSwitch("observe_only", false));
    }
    std::vector<SettingChanges> ways;
    const auto addIf = [&](bool applies, SettingChanges changes) {
        changes.insert(changes.begin(), basics.begin(), basics.end());
        if (applies && !changes.empty()) {
            ways.push_back(std::move(changes));
        }
    };
    const scheduler::QueueUsage& usage = leaf.usage[*cluster.partitionNames.find(wait.partition)];
    const bool isShort = cluster.scale().less(usage.used - usage.reserved, usage.guaranteed);
    addIf(isShort, {});
    for (const Holder& holder : wait.binding().holders) {
        if (const scheduler::Queue& holding = cluster[holder.queue];
            &holding != &leaf && holding.settings->preemptionDisabled && policy.enabled) {
            addIf(isShort, {{capacityKey(holding.path(), "disable_preemption"), "false", "true"}});
            break;
        }
    }
    addIf(isShort && !policy.forReservations && !usage.reserved.isZero(),
          {preemptionSwitch("select_based_on_reserved_containers")});
    const bool hasGiver = hasGiverInLeaf(cluster, wait, leaf);
    addIf(!policy.insideQueues && hasGiver, {preemptionSwitch("intra-queue-preemption.enabled")});
    addIf(policy.insideQueues && policy.insideConservative && cluster.calculator().dominant && hasGiver,
          {preemptionSwitch("intra-queue-preemption.conservative-drf", false)});
    const std::string balance = "preemption-to-balance-queue-after-satisfied.";
    addIf(!isShort && !policy.toBalance && usage.used != cluster[rootQueue].usage[defaultPartition].used,
          {preemptionSwitch(balance + "enabled"),
           {std::string(preemptionPrefix) + balance + "max-wait-before-kill", std::to_string(policy.wait.count()),
            std::to_string(policy.balanceWait.count())}});
    return ways;
}

} // namespace

std::vector<RemedyLine> hasteningRemedies(const scheduler::Cluster& cluster, const Wait& wait)
{
    const Settings& settings = *cluster.settings;
    const scheduler::Queue& leaf = cluster[cluster[*cluster.find(wait.application)].queue];
    std::vector<RemedyLine> lines = restartRemedies(cluster, wait);
    const auto addIf = [&](bool applies, const std::string& key, const std::string& to, const std::string& from) {
        if (applies) {
            lines.push_back({.steps = {SettingChanges{{key, to, from}}}});
        }
    };
    const WaitReason reason = wait.binding().reason;
    if (wait.binding().isLackOfRoom()) {
        lines.push_back({.steps = waysToPreempt(cluster, wait, leaf)});
        const bool hasRivalInLeaf = std::ranges::any_of(wait.obstacles, [&](const Obstacle& obstacle) {
            return obstacle.reason == WaitReason::BehindOthers && obstacle.queue == wait.queue;
        });
        if (hasRivalInLeaf && leaf.settings->order == ApplicationOrder::Fifo) {
            lines.push_back({.steps = {SettingChanges{{capacityKey(wait.queue, "ordering-policy"), "fair", "fifo"}}},
                             .takesTurnOf = interchangeableIn(cluster, wait, leaf)});
        }
    }
    addIf(reason == WaitReason::LocalityDelay && settings.nodeDelay > 0, capacityKey("node-locality-delay"), "0",
          std::to_string(settings.nodeDelay));
    addIf(reason == WaitReason::LocalityDelay && settings.rackExtraDelay > 0,
          capacityKey("rack-locality-additional-delay"), "0", std::to_string(settings.rackExtraDelay));
    addIf(reason == WaitReason::OwnReservation, capacityKey("reservations-continue-look-all-nodes"), "true", "false");
    addIf(reason == WaitReason::HeartbeatLimit && settings.maxOffSwitchAssignments < settings.maxAssignments,
          capacityKey("per-node-heartbeat.maximum-offswitch-assignments"), std::to_string(settings.maxAssignments),
          std::to_string(settings.maxOffSwitchAssignments));
    return lines;
}

} // namespace yarnscope::waiting
