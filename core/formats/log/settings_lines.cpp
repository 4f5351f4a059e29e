#include "core/formats/log/settings_lines.h"

#include "core/config/property_reader.h"

#include <QByteArrayView>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace yarnscope::logtext {
namespace {

using LoggedName = std::pair<std::string_view, std::string_view>;

/// What Hadoop prints, and the key that it came from.
constexpr auto loggedQueueKeys =
    std::to_array<LoggedName>({{"userLimitFactor", "user-limit-factor"},
                               {"maxAMResourcePerQueuePercent", "maximum-am-resource-percent"},
                               {"maxParallelApps", "max-parallel-apps"},
                               {"defaultAppPriorityPerQueue", "default-application-priority"},
                               {"priority", "priority"},
                               {"orderingPolicy", "ordering-policy"},
                               {"preemptionDisabled", "disable_preemption"},
                               {"allowZeroCapacitySum", "allow-zero-capacity-sum"},
                               {"maxLifetime", "maximum-application-lifetime"},
                               {"defaultLifetime", "default-application-lifetime"}});

constexpr auto loggedSchedulerKeys =
    std::to_array<LoggedName>({{"nodeLocalityDelay", "node-locality-delay"},
                               {"rackLocalityAdditionalDelay", "rack-locality-additional-delay"},
                               {"reservationsContinueLooking", "reservations-continue-look-all-nodes"},
                               {"asynchronousScheduling", "schedule-asynchronously.enable"},
                               {"multiNodePlacementEnabled", "multi-node-placement-enabled"},
                               {"assignMultipleEnabled", "per-node-heartbeat.multiple-assignments-enabled"},
                               {"maxAssignPerHeartbeat", "per-node-heartbeat.maximum-container-assignments"},
                               {"offswitchPerHeartbeatLimit", "per-node-heartbeat.maximum-offswitch-assignments"},
                               {"lazy-preemption-enabled", "lazy-preemption-enabled"},
                               {"priority-utilization.underutilized-preemption.enabled",
                                "ordering-policy.priority-utilization.underutilized-preemption.enabled"}});

/// The policy prints its other settings under their own names.
constexpr auto loggedPreemptionKeys = std::to_array<LoggedName>(
    {{"Preemption-to-balance-queue-enabled", "preemption-to-balance-queue-after-satisfied.enabled"},
     {"cross-queue-preemption.conservative-drf", "conservative-drf"},
     {"in-queue-preemption.conservative-drf", "intra-queue-preemption.conservative-drf"}});

constexpr const char* monitorEnabledKey = "yarn.resourcemanager.scheduler.monitor.enable";

std::string_view keyOfLogged(std::span<const LoggedName> table, std::string_view name)
{
    const auto found = std::ranges::find(table, name, &LoggedName::first);
    return found != table.end() ? found->second : std::string_view();
}

/// Six digits undo the error of Hadoop's division by 100.
std::string loggedNumber(std::string_view value, double factor)
{
    return fmt::format("{:.6g}", QByteArrayView(value).toDouble() * factor);
}

bool isPlainDefault(std::string_view name, std::string_view value)
{
    return value == "false" || value == "2147483647" || value == "utilization" ||
           (value == "0" && name != "maxParallelApps") || (value == "-1" && name.ends_with("Lifetime"));
}

/// With absolute capacities every share is printed as 0.
bool loggedSharesAddUp(const Properties& tree)
{
    constexpr std::string_view ending = "queues";
    return std::ranges::all_of(tree, [&](const auto& entry) {
        const auto& [key, property] = entry;
        if (!key.ends_with(".queues")) {
            return true;
        }
        const std::string prefix = key.substr(0, key.size() - ending.size());
        double sum = 0;
        for (const std::string& child : splitList(property.value)) {
            const auto share = tree.find(prefix + child + ".capacity");
            if (share == tree.end() || share->second.value.ends_with('w')) {
                return share != tree.end();
            }
            sum += QByteArrayView(share->second.value).toDouble();
        }
        return std::abs(sum - 100) < 0.05 || (sum == 0 && key != capacityKey("root", "queues"));
    });
}

} // namespace

void SettingsLines::set(const std::string& key, std::string value)
{
    m_general.insert_or_assign(key, Property{std::move(value), m_log.origin()});
}

void SettingsLines::noteNews()
{
    m_newsSource = m_hasNews ? m_newsSource : m_log.source;
    m_hasNews = true;
    m_newsTime = m_log.time;
}

void SettingsLines::readQueueValue(std::string_view name, std::string_view value)
{
    const auto setOwn = [this](std::string_view key, std::string text) {
        m_comingTree.insert_or_assign(capacityKey(m_queue, key), Property{std::move(text), m_log.origin()});
    };
    const std::string_view word = leadingWord(value);
    const bool isRoot = m_queue == "root";
    if (const std::string_view key = keyOfLogged(loggedQueueKeys, name); !key.empty() && !isPlainDefault(name, word)) {
        setOwn(key, std::string(word));
    } else if (const std::string_view general = keyOfLogged(loggedSchedulerKeys, name); !general.empty()) {
        set(capacityKey(general), std::string(word));
    } else if (name == "state" && word == "STOPPED") {
        setOwn("state", "STOPPED");
    } else if (isRoot) {
        return;
    } else if (name == "capacity") {
        setOwn("capacity", loggedNumber(word, 100));
    } else if (name == "weight") {
        setOwn("capacity", loggedNumber(word, 1) + 'w');
    } else if (name == "maxCapacity") {
        setOwn("maximum-capacity", loggedNumber(word, 100));
    } else if (name == "userLimit") {
        setOwn("minimum-user-limit-percent", loggedNumber(word, 1));
    } else if (const auto largest = name == "maximumAllocation" ? leadingAmounts(value) : std::nullopt) {
        setOwn("maximum-allocation-mb", std::to_string(largest->memoryMiB));
        setOwn("maximum-allocation-vcores", std::to_string(largest->vcores));
    } else if (name == "labels" && word != "*") {
        // A blank is how Hadoop is told "none".
        const std::string_view list = value.substr(0, std::min(value.find(",,"), value.find(", ")));
        setOwn("accessible-node-labels", word.empty() ? " " : fmt::format("{}", fmt::join(splitList(list), ",")));
    }
}

void SettingsLines::readPreemptionValue(std::string_view name, std::string_view value)
{
    if (const std::string_view general = keyOfLogged(loggedSchedulerKeys, name); !general.empty()) {
        set(capacityKey(general), std::string(value));
        return;
    }
    const std::string_view other = keyOfLogged(loggedPreemptionKeys, name);
    set("yarn.resourcemanager.monitor.capacity.preemption." + std::string(other.empty() ? name : other),
        std::string(value));
}

void SettingsLines::beginQueue(std::string_view name)
{
    const std::string& parent = m_parents.back();
    const std::string child(name.substr(name.rfind('.') + 1));
    m_queue = parent + '.' + child;
    if (!m_comingTree.contains(capacityKey(m_queue, "capacity"))) {
        std::string& list =
            m_comingTree.try_emplace(capacityKey(parent, "queues"), Property{"", m_log.origin()}).first->second.value;
        list += (list.empty() ? "" : ",") + child;
    }
}

Verdict SettingsLines::parentQueue(std::string_view message)
{
    constexpr std::size_t deepestTree = 64;
    const std::string_view name = leadingWord(message);
    if (name == "root") {
        m_comingTree.clear();
        m_parents.clear();
        m_queue = "root";
    } else if (m_parents.empty() || m_parents.size() > deepestTree) {
        return Verdict::Read;
    } else {
        beginQueue(name);
    }
    m_parents.push_back(m_queue);
    m_block = Block::Parent;
    continueRecord(message.substr(name.size()));
    return Verdict::Read;
}

Verdict SettingsLines::leafQueue(std::string_view message)
{
    const std::string_view name = after(message, " ");
    if (m_parents.empty() || name != leadingWord(name) || contains(name, "=")) {
        return Verdict::Other;
    }
    beginQueue(name);
    m_block = Block::Leaf;
    return Verdict::Read;
}

Verdict SettingsLines::queueDone(std::string_view message)
{
    std::string_view name = wordAfter(message, ": ");
    name = name.substr(0, name.find(':'));
    if (m_parents.empty()) {
        return Verdict::Read;
    }
    const auto isNamed = [name](const std::string& path) {
        return path == name || path.ends_with('.' + std::string(name));
    };
    const bool wasLeaf = m_queue != m_parents.back() && isNamed(m_queue);
    if (!wasLeaf && isNamed(m_parents.back())) {
        m_parents.pop_back();
    }
    m_queue.clear();
    if (m_parents.empty()) {
        ++m_log.tally.queueTrees;
        m_formerTree = std::exchange(m_tree, std::exchange(m_comingTree, {}));
        noteNews();
    }
    return Verdict::Read;
}

Verdict SettingsLines::refreshFailed(std::string_view)
{
    if (m_hasNews && !m_formerTree.empty()) {
        m_tree = std::exchange(m_formerTree, {});
    }
    m_parents.clear();
    return Verdict::Read;
}

Verdict SettingsLines::scheduler(std::string_view message)
{
    const std::string_view calculator = between(message, "calculator=class ", ",");
    const auto least = amountsAfter(message, "minimumAllocation=");
    const auto most = amountsAfter(message, "maximumAllocation=");
    if (calculator.empty() || !least || !most) {
        return Verdict::Broken;
    }
    set(capacityKey("resource-calculator"), std::string(calculator));
    set("yarn.scheduler.minimum-allocation-mb", std::to_string(least->memoryMiB));
    set("yarn.scheduler.minimum-allocation-vcores", std::to_string(least->vcores));
    set("yarn.scheduler.maximum-allocation-mb", std::to_string(most->memoryMiB));
    set("yarn.scheduler.maximum-allocation-vcores", std::to_string(most->vcores));
    for (const auto& [name, key] : loggedSchedulerKeys) {
        if (const std::string_view value = wordAfter(message, std::string(name) + '='); !value.empty()) {
            set(capacityKey(key), std::string(value));
        }
    }
    noteNews();
    return Verdict::Read;
}

Verdict SettingsLines::preemption(std::string_view)
{
    m_log.tally.preemptionEnabled = true;
    set(monitorEnabledKey, "true");
    m_block = Block::Preemption;
    noteNews();
    return Verdict::Read;
}

bool SettingsLines::continueRecord(std::string_view line)
{
    if (m_block == Block::None || !contains(line, "=")) {
        return false;
    }
    // A parent has all its values in a row, and the others one on a line.
    for (std::string_view rest = line; !rest.empty(); rest = m_block == Block::Parent ? after(rest, ", ") : "") {
        const std::string_view name = trimmed(rest.substr(0, rest.find('=')));
        const std::string_view value = afterSpaces(after(rest, "="));
        if (m_block != Block::Preemption) {
            readQueueValue(name, value);
        } else if (!contains(name, " ") && !value.empty()) {
            readPreemptionValue(name, leadingWord(value));
        }
    }
    return true;
}

void SettingsLines::forget()
{
    m_parents.clear();
    m_tree.clear();
    m_general.clear();
    m_hasNews = false;
}

void SettingsLines::tell(std::optional<Millis> time)
{
    m_hasNews = false;
    const auto add = [&](Fact::Content content) {
        m_log.facts->push_back({.time = time, .source = m_newsSource, .content = std::move(content)});
    };
    fact::Settings settings{.properties = m_general, .replacesQueues = !m_tree.empty() && loggedSharesAddUp(m_tree)};
    m_log.tally.sharesMissing = !m_tree.empty() && !settings.replacesQueues;
    for (const auto& [key, property] : m_tree) {
        const std::string_view last = std::string_view(key).substr(key.rfind('.') + 1);
        // Hadoop prints these for every leaf, also where they only follow from a setting of the cluster.
        const auto general = m_general.find("yarn.scheduler." + std::string(last));
        const bool follows = last.starts_with("maximum-allocation")
                                 ? general == m_general.end() || general->second.value == property.value
                                 : last == "disable_preemption" && !m_general.contains(monitorEnabledKey);
        if (settings.replacesQueues && !follows) {
            settings.properties.emplace(key, property);
        } else if (!settings.replacesQueues && last == "capacity") {
            add(fact::Queue{.name = std::string(between(key, "yarn.scheduler.capacity.", ".capacity"))});
        }
    }
    add(std::move(settings));
}

} // namespace yarnscope::logtext
