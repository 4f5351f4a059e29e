#include "core/config/mapping_rules.h"

#include "core/model/text.h"

namespace yarnscope {
namespace {

/// By full path, or by a short name that only one queue has.
const QueueSettings* configuredQueue(const Settings& settings, std::string_view name)
{
    if (const auto exact = settings.queues.find(name); exact != settings.queues.end()) {
        return exact->second.get();
    }
    const auto hasName = [&](const auto& entry) { return entry.second->name == name; };
    const bool unique = std::ranges::count_if(settings.queues, hasName) == 1;
    return unique ? std::ranges::find_if(settings.queues, hasName)->second.get() : nullptr;
}

/// Whether the part of the target before its first variable leads to a leaf, or to a place where one can be.
bool isUsableTarget(const Settings& settings, const std::string& target)
{
    const std::vector<std::string> parts = splitList(target, '.');
    const auto variable = std::ranges::find_if(parts, [](const std::string& part) { return part.starts_with('%'); });
    if (variable == parts.begin()) {
        return !parts.empty();
    }
    const QueueSettings* queue = configuredQueue(settings, parts.front());
    auto part = parts.begin() + 1;
    for (; queue != nullptr && part != variable; ++part) {
        const auto child = settings.queues.find(queue->path + '.' + *part);
        if (child == settings.queues.end()) {
            // A parent without children of its own creates them in the legacy way (C45).
            const bool creates = queue->createsChildren || (!queue->leaf && queue->children.empty());
            return creates && variable - part <= (variable == parts.end() ? 2 : 1);
        }
        queue = child->second.get();
    }
    return queue != nullptr && queue->leaf == (variable == parts.end());
}

} // namespace

std::vector<MappingRule> readMappingRules(PropertyReader& reader, const Settings& settings)
{
    std::vector<MappingRule> rules;
    if (trimmed(reader.text(capacityKey("mapping-rule-format")).value_or("")) == "json") {
        return rules;
    }
    const auto add = [&](const std::string& key, MappingRule rule) {
        if (!isUsableTarget(settings, rule.target)) {
            reader.refuse(key,
                          phrase("Settings", "%1: the target \"%2\" is not a leaf queue, or its name is not unique.")
                              .arg(rule.target));
        }
        if (rule.subject == MappingRule::Subject::Group || rule.target.find("_group") != std::string::npos) {
            reader.markNotModelled(key);
        }
        rules.push_back(std::move(rule));
    };

    const std::string userKey = capacityKey("queue-mappings");
    for (const std::string& entry : splitList(reader.text(userKey).value_or(""))) {
        const std::vector<std::string> parts = splitList(entry, ':');
        if (parts.size() == 3 && (parts[0] == "u" || parts[0] == "g")) {
            add(userKey,
                {parts[0] == "u" ? MappingRule::Subject::User : MappingRule::Subject::Group, parts[1], parts[2]});
        } else {
            reader.refuse(
                userKey, phrase("Settings", "%1: \"%2\" is not of the form u:USER:QUEUE or g:GROUP:QUEUE.").arg(entry));
        }
    }
    const std::string nameKey = "yarn.scheduler.queue-placement-rules.app-name";
    for (const std::string& entry : splitList(reader.text(nameKey).value_or(""))) {
        const std::vector<std::string> parts = splitList(entry, ':');
        if (parts.size() == 2) {
            add(nameKey, {MappingRule::Subject::Application, parts[0], parts[1]});
        } else {
            reader.refuse(nameKey, phrase("Settings", "%1: \"%2\" is not of the form NAME:QUEUE.").arg(entry));
        }
    }
    return rules;
}

} // namespace yarnscope
