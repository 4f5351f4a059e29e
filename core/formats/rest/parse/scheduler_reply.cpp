#include "core/formats/input_fault.h"
#include "core/formats/rest/parse/reply_parts.h"
#include "core/model/text.h"

#include <algorithm>
#include <array>

namespace yarnscope::reply {
namespace {

struct StatedSetting {
    std::string_view field;
    std::string_view key;
};

constexpr std::array<StatedSetting, 11> statedSettings{{
    {"userLimit", "minimum-user-limit-percent"},
    {"userLimitFactor", "user-limit-factor"},
    {"configuredMaxAMResourceLimit", "maximum-am-resource-percent"},
    {"maxParallelApps", "max-parallel-apps"},
    {"queuePriority", "priority"},
    {"defaultPriority", "default-application-priority"},
    {"orderingPolicyInfo", "ordering-policy"},
    {"defaultNodeLabelExpression", "default-node-label-expression"},
    {"maxApplicationLifetime", "maximum-application-lifetime"},
    {"defaultApplicationLifetime", "default-application-lifetime"},
    {"autoCreateChildQueueEnabled", "auto-create-child-queue.enabled"},
}};

constexpr std::array<StatedSetting, 4> queueTemplates{{
    {"leafQueueTemplate", ""},
    {"autoQueueTemplateProperties", "auto-queue-creation-v2.template."},
    {"autoQueueParentTemplateProperties", "auto-queue-creation-v2.parent-template."},
    {"autoQueueLeafTemplateProperties", "auto-queue-creation-v2.leaf-template."},
}};

std::map<std::string, std::string> readStatedSettings(Element queue)
{
    std::map<std::string, std::string> settings;
    for (const auto& [field, key] : statedSettings) {
        if (const Element value = queue[field]) {
            settings.emplace(key, value.text());
        }
    }
    for (const auto& [field, prefix] : queueTemplates) {
        for (const Element property : queue[field].each("property")) {
            settings[std::string(prefix) + property["name"].text()] = property["value"].text();
        }
    }
    if (queue["autoCreationEligibility"].text() == "flexible") {
        settings["auto-queue-creation-v2.enabled"] = "true";
    }
    for (const Element label : queue.each("nodeLabels")) {
        std::string& list = settings["accessible-node-labels"];
        list += (list.empty() ? "" : ",") + label.text();
    }
    for (const Element acl : queue["queueAcls"].each("queueAcl")) {
        const std::string access = acl["accessType"].text();
        if (access == "SUBMIT_APP" || access == "ADMINISTER_QUEUE") {
            settings[access == "SUBMIT_APP" ? "acl_submit_applications" : "acl_administer_queue"] =
                acl["accessControlList"].text();
        }
    }
    for (const Element user : queue["users"].each("user")) {
        if (user["userWeight"].real().value_or(1) != 1) {
            settings["user-settings." + user["username"].text() + ".weight"] = user["userWeight"].text();
        }
    }
    return settings;
}

QueueShare readQueueShare(Element figures)
{
    QueueShare share{.capacity = figures["capacity"].real(),
                     .maximum = figures["maxCapacity"].real(),
                     .absoluteCapacity = figures["absoluteCapacity"].real(),
                     .absoluteMaximum = figures["absoluteMaxCapacity"].real(),
                     .masterPercent = figures["maxAMLimitPercentage"].real(),
                     .configuredMinimum = readAmount(figures["configuredMinResource"]).value_or(Amount{}),
                     .configuredMaximum = readAmount(figures["configuredMaxResource"]).value_or(Amount{})};
    if (const auto weight = figures["weight"].real(); weight >= 0) {
        share.weight = weight;
    }
    for (const Element entry : figures["queueCapacityVectorInfo"].each("capacityVectorEntries")) {
        share.vector[entry["resourceName"].text()] = entry["resourceValue"].text();
    }
    return share;
}

std::optional<Amount> amountWithout(std::optional<Amount> used, const std::optional<Amount>& reserved)
{
    if (used && reserved) {
        const auto reduce = [](std::int64_t& value, std::int64_t less) { value -= std::min(value, less); };
        reduce(used->memoryMiB, reserved->memoryMiB);
        reduce(used->vcores, reserved->vcores);
        for (const auto& [type, value] : reserved->others) {
            reduce(used->others[type], value);
        }
        std::erase_if(used->others, [](const auto& entry) { return entry.second == 0; });
    }
    return used;
}

void readPartitions(Element element, Queue& queue)
{
    for (const Element figures : element["capacities"].each("queueCapacitiesByPartition")) {
        const std::string label = partitionName(figures["partitionName"].text());
        queue.shares[label] = readQueueShare(figures);
        queue.amounts[label].guaranteed = readAmount(figures["effectiveMinResource"]);
        queue.amounts[label].maximum = readAmount(figures["effectiveMaxResource"]);
    }
    for (const Element usage : element["resources"].each("resourceUsagesByPartition")) {
        QueueAmounts& amounts = queue.amounts[partitionName(usage["partitionName"].text())];
        amounts.reserved = readAmount(usage["reserved"]);
        amounts.used = amountWithout(readAmount(usage["used"]), amounts.reserved);
        amounts.pending = readAmount(usage["pending"]);
        if (queue.leaf) {
            amounts.masterUsed = readAmount(usage["amUsed"]);
            amounts.masterLimit = readAmount(usage["amLimit"]);
        }
    }
    // Before Hadoop 2.8 the queue's own fields are all there is.
    queue.shares.try_emplace("", readQueueShare(element));
    QueueAmounts& plain = queue.amounts[""];
    if (!plain.used) {
        plain.used = readAmount(element["resourcesUsed"]);
        plain.masterUsed = readAmount(element["usedAMResource"]);
    }
    if (!plain.masterLimit) {
        plain.masterLimit = readAmount(element.firstOf({"AMResourceLimit", "aMResourceLimit"}));
    }
}

std::optional<QueueState> readQueueState(Element state)
{
    const std::string word = state.text();
    if (word == "RUNNING") {
        return QueueState::Running;
    }
    if (word == "DRAINING") {
        return QueueState::Draining;
    }
    return word == "STOPPED" ? std::optional(QueueState::Stopped) : std::nullopt;
}

std::string readQueuePath(Element queue, const std::string& parent)
{
    constexpr std::size_t longest = 4096;
    const std::string name = queue["queueName"].text();
    if (name.empty()) {
        refuseInput(queue.origin(), phrase("Replies", "A queue has no “queueName”."));
    }
    std::string path = parent.empty() || name.starts_with(parent + '.') ? name : parent + '.' + name;
    if (path.size() > longest) {
        refuseInput(queue.origin(), phrase("Replies", "A queue's path is longer than %1 characters.").arg(longest));
    }
    return path;
}

void readCapacityQueue(Element element, const std::string& parent, Scheduler& scheduler)
{
    const std::vector<Element> children = element["queues"].each("queue");
    Queue queue{.line = element.line(),
                .path = readQueuePath(element, parent),
                .leaf = children.empty() && (element["userLimit"] || element["numActiveApplications"]),
                .state = readQueueState(element["state"]),
                .settings = readStatedSettings(element),
                .maximumAllocation = readAmount(element["maximumAllocation"]),
                .userMasterLimit = readAmount(element["userAMResourceLimit"]),
                .maxApplications = element["maxApplications"].count(),
                .preemptionDisabled = element["preemptionDisabled"].flag(),
                .innerPreemptionDisabled = element["intraQueuePreemptionDisabled"].flag()};
    readPartitions(element, queue);
    const std::string path = queue.path;
    scheduler.queues.push_back(std::move(queue));
    for (const Element child : children) {
        readCapacityQueue(child, path, scheduler);
    }
}

/// Root has no amounts of its own in the reply.
void sumChildrenIntoRoot(std::vector<Queue>& queues)
{
    std::map<std::string, QueueAmounts>& root = queues.front().amounts;
    if (root[""].used) {
        return;
    }
    for (const Queue& queue : queues) {
        if (std::ranges::count(queue.path, '.') != 1) {
            continue;
        }
        for (const auto& [label, amounts] : queue.amounts) {
            for (const auto field : {&QueueAmounts::used, &QueueAmounts::reserved, &QueueAmounts::pending}) {
                if (std::optional<Amount>& sum = root[label].*field; amounts.*field) {
                    sum = sum.value_or(Amount{}) += *(amounts.*field);
                }
            }
        }
    }
}

void readHealth(Element health, Reply& reply)
{
    noteTime(reply.notBefore, health["lastrun"].time());
    const auto read = [&](const std::string& operation, Element details) {
        if (operation == "last-preemption") {
            reply.scheduler->lastPreempted = parseContainerId(details["containerId"].text());
        }
    };
    for (const Element operation : health.each("operationsInfo")) {
        read(operation["operation"].text(), operation);
        for (const Element entry : operation.each("entry")) {
            read(entry["key"].text(), entry["value"]);
        }
    }
}

void readFairQueue(Element element, const std::string& parent, Scheduler& scheduler)
{
    std::vector<Element> children;
    for (const Element list : element.each("childQueues")) {
        std::ranges::copy(list["queueName"] ? std::vector{list} : list.each("queue"), std::back_inserter(children));
    }
    QueueAmounts amounts{.guaranteed = readAmount(element.firstOf({"steadyFairResources", "fairResources"})),
                         .maximum = readAmount(element["maxResources"]),
                         .used = readAmount(element["usedResources"]),
                         .reserved = readAmount(element["reservedResources"])};
    // Its demand includes what it holds.
    amounts.pending = amountWithout(readAmount(element["demandResources"]), amounts.used);
    if (const auto cluster = readAmount(element["clusterResources"]); cluster && amounts.maximum) {
        amounts.maximum = Amount{.memoryMiB = std::min(amounts.maximum->memoryMiB, cluster->memoryMiB),
                                 .vcores = std::min(amounts.maximum->vcores, cluster->vcores)};
    }
    if (children.empty()) {
        amounts.masterLimit = readAmount(element["amMaxResources"]);
        amounts.masterUsed = readAmount(element["amUsedResources"]);
    }
    const std::string path = readQueuePath(element, parent);
    scheduler.queues.push_back(
        {.line = element.line(), .path = path, .leaf = children.empty(), .amounts = {{"", amounts}}});
    for (const Element child : children) {
        readFairQueue(child, path, scheduler);
    }
}

void readFifoQueue(Element info, Scheduler& scheduler)
{
    const auto total = readAmount(info["totalNodeCapacity"], {});
    const QueueAmounts amounts{.guaranteed = total, .maximum = total, .used = readAmount(info["usedNodeCapacity"], {})};
    scheduler.queues.push_back({.line = info.line(), .path = "root", .leaf = false, .amounts = {{"", amounts}}});
    scheduler.queues.push_back({.line = info.line(),
                                .path = "root.default",
                                .state = readQueueState(info["qstate"]),
                                .amounts = {{"", amounts}}});
}

} // namespace

void readScheduler(Element info, Reply& reply)
{
    Scheduler& scheduler = reply.scheduler.emplace();
    const std::string type = info["type"].text();
    if (info["rootQueue"]) {
        scheduler.kind = SchedulerKind::Fair;
        readFairQueue(info["rootQueue"], {}, scheduler);
    } else if (type == "fifoScheduler") {
        scheduler.kind = SchedulerKind::Fifo;
        readFifoQueue(info, scheduler);
    } else if (info["queueName"]) {
        readCapacityQueue(info, {}, scheduler);
        sumChildrenIntoRoot(scheduler.queues);
        readHealth(info["health"], reply);
    } else {
        refuseInput(info.origin(), phrase("Replies", "The scheduler's reply lists no queues."));
    }
    reply.schedulerKind = scheduler.kind;
}

void readSchedulerOverview(Element overview, Reply& reply)
{
    const std::string type = asciiLowercase(overview["schedulerType"].text());
    if (type.starts_with("capacity")) {
        reply.schedulerKind = SchedulerKind::Capacity;
    } else if (type.starts_with("fair") || type.starts_with("fifo")) {
        reply.schedulerKind = type.starts_with("fair") ? SchedulerKind::Fair : SchedulerKind::Fifo;
    }
    const auto set = [&](const std::string& key, std::int64_t value) {
        reply.properties[key] = {.value = std::to_string(value), .origin = overview.origin()};
    };
    // Its maximum is lowered to the largest node, so it is not the setting.
    if (const auto least = readAmount(overview["minimumAllocation"])) {
        set("yarn.scheduler.minimum-allocation-mb", least->memoryMiB);
        set("yarn.scheduler.minimum-allocation-vcores", least->vcores);
    }
    if (const auto priority = overview["applicationPriority"].count()) {
        set("yarn.cluster.max-application-priority", *priority);
    }
}

} // namespace yarnscope::reply
