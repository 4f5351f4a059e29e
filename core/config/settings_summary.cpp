#include "core/config/settings_summary.h"

#include "core/config/settings.h"

namespace yarnscope {
namespace {

void collectLeaves(const Settings& settings, const QueueSettings& queue, bool usable, SettingsSummary& summary)
{
    const auto& vector = queue.shares.at("").minimumVector;
    usable = usable && queue.initialState == QueueState::Running && vector && vector->front().value > 0;
    if (queue.leaf) {
        summary.leaves.push_back({.path = queue.path, .usable = usable});
    }
    for (const std::string& child : queue.children) {
        collectLeaves(settings, *settings.queues.at(child), usable, summary);
    }
}

} // namespace

Result<SettingsSummary> summarizeSettings(const Properties& properties, HadoopVersion version)
{
    Result<Settings> settings = readSettings(std::make_shared<const Properties>(properties), version);
    if (!settings) {
        return failure(settings.error());
    }
    SettingsSummary summary{.types = settings->start.types,
                            .minimumAllocation = settings->start.calculator.minimum,
                            .maximumAllocation = settings->maximumAllocation,
                            .preemptionEnabled = settings->preemption.enabled,
                            .notModelled = std::move(settings->notModelled)};
    collectLeaves(*settings, *settings->queues.at("root"), true, summary);
    std::set<std::string> labels;
    for (const auto& [path, queue] : settings->queues) {
        labels.insert(queue->labels.begin(), queue->labels.end());
        for (const auto& [label, share] : queue->shares) {
            labels.insert(label);
        }
    }
    labels.erase("");
    summary.partitions = {labels.begin(), labels.end()};
    return summary;
}

} // namespace yarnscope
