#include "core/session/settings_sheet.h"

#include "core/config/property_reader.h"
#include "core/wording/notices.h"
#include "core/wording/settings.h"

#include <map>
#include <set>

namespace yarnscope {
namespace {

SettingsLine lineOfFinding(const Finding& finding, const QString& queue)
{
    return {.queue = queue,
            .text = translate(finding.notice.text),
            .origin = finding.notice.origin,
            .key = QString::fromStdString(finding.key),
            .finding = finding.severity};
}

/// A folder would fill the one line that a finding has.
void shortenFileNames(std::vector<Notice>& notes, const Properties& properties)
{
    std::set<std::string_view> files;
    for (const auto& [key, property] : properties) {
        files.insert(property.origin.file);
    }
    for (Notice& note : notes) {
        for (std::string& argument : note.text.arguments) {
            argument.erase(0, files.contains(argument) ? argument.find_last_of("/\\") + 1 : 0);
        }
    }
}

} // namespace

CheckedCluster checkedClusterOf(const ClusterView& cluster)
{
    CheckedCluster checked;
    for (const PartitionRecord& partition : cluster.partitions) {
        checked.partitions.push_back({partition.name, partition.exclusive});
    }
    checked.partitions.resize(std::max<std::size_t>(checked.partitions.size(), 1));
    for (const NodeRow& node : cluster.nodes) {
        if (node.added && !node.removed) {
            checked.partitions.at(indexOf(node.partition)).total += node.capacity;
            checked.largestNode = maxPerType(checked.largestNode, node.capacity);
        }
    }
    return checked;
}

std::vector<SettingsLine> settingsSheet(const Properties& properties, HadoopVersion version,
                                        const CheckedCluster& cluster, std::vector<Notice> notes)
{
    std::erase_if(notes, [](const Notice& note) { return std::string_view(note.text.context) != "Configuration"; });
    shortenFileNames(notes, properties);
    const ConfigurationCheck check = checkConfiguration(properties, version, cluster, notes);
    const bool hasNodes = !cluster.largestNode.isZero();
    std::vector<SettingsLine> lines;
    std::multimap<std::string, const Finding*> remarks;
    for (const Finding& finding : check.findings) {
        if (finding.severity == Severity::Note) {
            remarks.emplace(finding.key, &finding);
        } else {
            lines.push_back(lineOfFinding(finding, {}));
        }
    }
    std::set<std::string> shown;
    const auto add = [&](const std::string& path, const EffectiveSetting& setting) {
        const QString queue = QString::fromStdString(path);
        const std::string key = path.empty() ? setting.name : capacityKey(path, setting.name);
        const bool amountKnown = hasNodes || !std::holds_alternative<Resource>(setting.amount);
        lines.push_back({.queue = queue,
                         .text = QString::fromStdString(setting.name),
                         .value = describeValue(setting.value),
                         .amount = amountKnown ? describeAmount(setting.amount, check) : QString(),
                         .source = setting.source,
                         .origin = setting.origin,
                         .key = QString::fromStdString(key)});
        shown.insert(key);
        while (const auto remark = remarks.extract(key)) {
            lines.push_back(lineOfFinding(*remark.mapped(), queue));
        }
    };
    for (const EffectiveSetting& setting : check.settings) {
        add("", setting);
    }
    for (const CheckedQueue& queue : check.queues) {
        for (const EffectiveSetting& setting : queue.settings) {
            add(queue.path, setting);
        }
    }
    for (const auto& [key, property] : properties) {
        if (!shown.contains(key)) {
            add("", {key, property.value, SettingSource::Set, key, property.origin});
        }
    }
    for (const auto& [key, finding] : remarks) {
        lines.push_back(lineOfFinding(*finding, {}));
    }
    return lines;
}

} // namespace yarnscope
