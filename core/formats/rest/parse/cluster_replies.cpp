#include "core/formats/rest/parse/reply_parts.h"

#include <algorithm>

namespace yarnscope::reply {
namespace {

std::optional<Amount> readNodeCapacity(Element node, const std::optional<Amount>& used)
{
    if (auto total = readAmount(node["totalResource"])) {
        return total;
    }
    // What is available is negative on a node that was made smaller.
    const auto available = node["availMemoryMB"].integer();
    if (!used || !available) {
        return std::nullopt;
    }
    const auto plus = [](std::int64_t held, std::int64_t free) {
        return held + std::clamp(free, -held, maxReplyCount);
    };
    Amount total = *used;
    total += Amount{.others = readAmount(node["availableResource"]).value_or(Amount{}).others};
    total.memoryMiB = plus(used->memoryMiB, *available);
    total.vcores = plus(used->vcores, node["availableVirtualCores"].integer().value_or(0));
    return total;
}

void readLabel(Element label, Reply& reply)
{
    // Before Hadoop 2.8 a label is only a name.
    const std::string name = partitionName(label["name"] ? label["name"].text() : label.text());
    if (!name.empty() && std::ranges::find(reply.labels, name, &Label::name) == reply.labels.end()) {
        reply.labels.push_back(
            {.line = label.line(), .name = name, .exclusive = label["exclusivity"].flag().value_or(true)});
    }
}

} // namespace

void readInfo(Element info, Reply& reply)
{
    reply.manager = Manager{.id = info["id"].integer(),
                            .startedOn = info["startedOn"].time(),
                            .haState = info["haState"].text(),
                            .version = info.firstOf({"resourceManagerVersion", "hadoopVersion"}).text()};
    noteTime(reply.notBefore, reply.manager->startedOn);
}

void readMetrics(Element metrics, Reply& reply)
{
    ClusterMetrics& figures = reply.metrics.emplace();
    if (const auto running = metrics["appsRunning"].count()) {
        figures.liveApplications = *running + metrics["appsPending"].count().value_or(0);
    }
    figures.activeNodes = metrics["activeNodes"].count();
    figures.total = readAmount(metrics["totalMB"], metrics["totalVirtualCores"]);
    figures.used = readAmount(metrics["allocatedMB"], metrics["allocatedVirtualCores"]);
    figures.reserved = readAmount(metrics["reservedMB"], metrics["reservedVirtualCores"]);
    figures.pending = readAmount(metrics["pendingMB"], metrics["pendingVirtualCores"]);
}

void readNode(Element element, Reply& reply)
{
    Node node{.line = element.line(),
              .name = element["id"].text(),
              .rack = element["rack"].text(),
              .state = element["state"].text(),
              .healthReport = element["healthReport"].text(),
              .label = element["nodeLabels"].text(),
              .used = readAmount(element["usedResource"])};
    if (node.name.empty()) {
        ++reply.skipped;
        return;
    }
    if (!node.used) {
        node.used = readAmount(element["usedMemoryMB"], element["usedVirtualCores"]);
    }
    node.capacity = readNodeCapacity(element, node.used);
    noteTime(reply.notBefore, element["lastHealthUpdate"].time());
    reply.nodes.push_back(std::move(node));
}

void readLabels(Element top, Reply& reply)
{
    const auto labelsIn = [](Element list) {
        return list["nodeLabelInfo"] ? list.each("nodeLabelInfo") : list.each("nodeLabels");
    };
    for (const Element label : labelsIn(top)) {
        readLabel(label, reply);
    }
    for (const Element entry : top["nodeToLabels"].each("entry")) {
        for (const Element label : labelsIn(entry["value"])) {
            readLabel(label, reply);
            reply.labelled[entry["key"].text()] = label["name"] ? label["name"].text() : label.text();
        }
    }
    for (const Element entry : top["labelsToNodes"].each("entry")) {
        readLabel(entry["key"], reply);
        for (const Element node : entry["value"].each("nodes")) {
            reply.labelled[node.text()] = entry["key"]["name"].text();
        }
    }
}

void readProperties(Element list, Reply& reply)
{
    for (const Element property : list.each(list["properties"] ? "properties" : "property")) {
        const std::string key = property.firstOf({"key", "name"}).text();
        const bool isDefault = property.firstOf({"resource", "source"}).text().ends_with("-default.xml");
        if (key.empty()) {
            ++reply.skipped;
        } else if (!isDefault) {
            reply.properties[key] = {.value = property["value"].text(), .origin = property.origin()};
        }
    }
}

} // namespace yarnscope::reply
