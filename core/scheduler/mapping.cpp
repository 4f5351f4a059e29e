#include "core/scheduler/mapping.h"

#include "core/model/text.h"
#include "core/scheduler/queue_tree.h"

namespace yarnscope::scheduler {
namespace {

std::string applicationName(const command::Submit& submit)
{
    return submit.name.empty() ? "N/A" : submit.name;
}

/// Users have no groups, so a group's rule matches nobody.
bool matches(const MappingRule& rule, const command::Submit& submit)
{
    switch (rule.subject) {
    case MappingRule::Subject::User:
        return rule.match == "%user" || rule.match == submit.user;
    case MappingRule::Subject::Application:
        return rule.match == "%application" || rule.match == applicationName(submit);
    case MappingRule::Subject::Group:
        break;
    }
    return false;
}

std::string withDotsSpelledOut(const std::string& name)
{
    std::string spelled;
    for (const char character : name) {
        spelled += character == '.' ? std::string("_dot_") : std::string(1, character);
    }
    return spelled;
}

/// The full path of the target, if it is a leaf or one can be created there.
std::optional<std::string> resolveTarget(const Cluster& cluster, const MappingRule& rule, const command::Submit& submit)
{
    std::vector<std::string> parts = splitList(rule.target, '.');
    for (std::string& part : parts) {
        if (part == "%user") {
            part = withDotsSpelledOut(submit.user);
        } else if (part == "%application") {
            part = applicationName(submit);
        } else if (part.starts_with('%')) {
            return std::nullopt;
        }
    }
    std::optional<QueueId> deepest = findQueue(cluster, parts.front());
    if (!deepest) {
        return std::nullopt;
    }
    std::string path = cluster[*deepest].path();
    int missing = 0;
    for (std::size_t index = 1; index < parts.size(); ++index) {
        path += '.' + parts[index];
        if (const auto queue = findQueue(cluster, path)) {
            deepest = queue;
        } else {
            ++missing;
        }
    }
    const QueueSettings& settings = *cluster[*deepest].settings;
    const bool usable = missing == 0 ? settings.leaf : settings.createsChildren && missing <= 2;
    return usable ? std::optional(path) : std::nullopt;
}

} // namespace

std::optional<std::string> mapToQueue(const Cluster& cluster, const command::Submit& submit)
{
    const std::vector<MappingRule>& rules = cluster.settings->mappings;
    const auto rule =
        std::ranges::find_if(rules, [&](const MappingRule& candidate) { return matches(candidate, submit); });
    if (rule == rules.end() || (submit.queue != "default" && !cluster.settings->mappingsOverride)) {
        return submit.queue;
    }
    if (auto target = resolveTarget(cluster, *rule, submit)) {
        return target;
    }
    if (!cluster.behaviours().mappingFallsBackToDefault) {
        return submit.queue;
    }
    const auto fallback = findQueue(cluster, "root.default");
    return fallback && cluster[*fallback].isLeaf() ? std::optional(cluster[*fallback].path()) : std::nullopt;
}

} // namespace yarnscope::scheduler
