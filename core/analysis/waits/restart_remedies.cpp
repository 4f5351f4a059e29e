#include "core/analysis/waits/remedies.h"
#include "core/config/property_reader.h"

namespace yarnscope::waiting {
namespace {

/// Requests are rounded up to the minimum allocation, so under a lower one this request may fit into what is left. It
/// is halved down to Hadoop's default. A master keeps the size that it was given when it was submitted.
std::vector<SettingChanges> lowerMinimums(const scheduler::Cluster& cluster, const Wait& wait)
{
    constexpr std::int64_t defaultMiB = 1024;
    const Obstacle& binding = wait.binding();
    const bool isOfNodes = binding.reason == WaitReason::ClusterFull || binding.reason == WaitReason::DoesNotFit ||
                           binding.reason == WaitReason::NeverFits;
    if (wait.isForMaster() || binding.type != 0 || (!isOfNodes && binding.reason != WaitReason::QueueMaximum)) {
        return {};
    }
    const std::int64_t room = (isOfNodes ? binding.limit : binding.limit - binding.held).memoryMiB();
    const std::int64_t current = cluster.calculator().minimum.memoryMiB();
    std::vector<SettingChanges> steps;
    for (std::int64_t lower = current; lower > defaultMiB;) {
        lower = std::max(lower / 2, defaultMiB);
        if (wait.size.memoryMiB() - current + lower <= room) {
            steps.push_back({{"yarn.scheduler.minimum-allocation-mb", std::to_string(lower), std::to_string(current)}});
        }
    }
    return steps;
}

} // namespace

std::vector<RemedyLine> restartRemedies(const scheduler::Cluster& cluster, const Wait& wait)
{
    std::vector<RemedyLine> lines{{.steps = lowerMinimums(cluster, wait), .needsRestart = true}};
    const auto addIf = [&](bool applies, const SettingChange& change) {
        if (applies) {
            lines.push_back({.steps = {SettingChanges{change}}, .needsRestart = true});
        }
    };
    const Obstacle& binding = wait.binding();
    const std::string calculators = "org.apache.hadoop.yarn.util.resource.";
    // Further resource types need the dominant calculator.
    addIf(binding.type == 1 && cluster.calculator().countedTypes() == 2,
          {capacityKey("resource-calculator"), calculators + "DefaultResourceCalculator",
           calculators + "DominantResourceCalculator"});
    const auto mayNotBorrow = [](const Obstacle& each) { return each.detail == WaitDetail::MasterMayNotBorrow; };
    addIf(cluster.behaviours().mastersMayBorrow && std::ranges::any_of(wait.obstacles, mayNotBorrow),
          {"yarn.resourcemanager.node-labels.am.allow-non-exclusive-allocation", "true", "false"});
    addIf(binding.reason == WaitReason::NodesAvoided,
          {"yarn.resourcemanager.am-scheduling.node-blacklisting-enabled", "false", "true"});
    return lines;
}

} // namespace yarnscope::waiting
