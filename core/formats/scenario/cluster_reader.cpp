#include "core/formats/scenario/cluster_reader.h"

#include "core/formats/scenario/likely_word.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/scenario/workload_reader.h"

#include <set>

namespace yarnscope {
namespace {

std::string settingText(const std::string& key, const YamlValue& value)
{
    if (value.kind() == YamlTree::Kind::Text) {
        return value.text();
    }
    std::string joined;
    for (const YamlValue& item : value.items()) {
        joined += (joined.empty() ? "" : ",") + item.text();
    }
    // YAML takes the brackets of an absolute capacity, [memory=4096,vcores=4], for a list.
    return value.kind() == YamlTree::Kind::List && key.ends_with("capacity") ? '[' + joined + ']' : joined;
}

void addSettings(Properties& properties, const std::string& prefix, const YamlValue& map)
{
    constexpr std::size_t longestKey = 1000;
    for (const auto& [name, value] : map.entries()) {
        const std::string key = prefix + name.name();
        if (key.size() > longestKey) {
            name.refuse(phrase("Scenario", "The name of a setting may be up to %1 bytes long.").arg(longestKey));
        }
        if (value.kind() == YamlTree::Kind::Map) {
            addSettings(properties, key + '.', value);
        } else if (!properties.try_emplace(key, Property{settingText(key, value), name.origin()}).second) {
            name.refuse(phrase("Scenario", "“%1” is given twice.").arg(key));
        }
    }
}

std::vector<NodeSpec> readNodeGroup(const YamlValue& map, const ResourceTypes& types,
                                    std::map<std::string, std::int64_t>& numbersTaken)
{
    map.allowOnly({"name", "count", "memory", "vcores", "resources", "rack", "racks", "partition"});
    const Resource essential{{map.required("memory").memory(), map.required("vcores").wholeNumber(1, mostUnits)}};
    NodeSpec node{.name = "node", .capacity = readSize(map, essential, types), .origin = map.origin()};
    if (const auto name = map["name"]) {
        node.name = orRefuse(checkedHostName(name->text(), name->origin()));
    }
    if (const auto partition = map["partition"]; partition && !partition->text().empty()) {
        node.partition = orRefuse(checkedPartitionName(partition->text(), partition->origin()));
    }
    std::int64_t count = 1;
    map.readInto(count, "count", &YamlValue::wholeNumber, 1, mostNodes);
    std::int64_t racks = 0;
    map.readInto(racks, "racks", &YamlValue::wholeNumber, 1, count);
    if (const auto rack = map["rack"]) {
        if (racks > 0) {
            rack->refuse(phrase("Scenario", "Give either “rack” or “racks”."));
        }
        node.rack = rackPath(rack->name());
    }
    if (map["name"] && !map["count"]) {
        return {node};
    }
    std::int64_t& taken = numbersTaken[node.name];
    taken += count;
    return numberedNodes(node, count, racks, taken - count + 1);
}

void checkOneAction(const YamlValue& map, Words otherKeys)
{
    const Words actions{"submit", "kill", "add-nodes", "lose-node", "restore-node", "set", "unset", "restart"};
    otherKeys.insert(otherKeys.end(), actions.begin(), actions.end());
    map.allowOnly(otherKeys);
    const auto given = std::ranges::count_if(actions, [&map](std::string_view key) { return map[key].has_value(); });
    if (given - (map["set"] && map["unset"] ? 1 : 0) != 1) {
        map.refuse(phrase("Scenario", "An event needs exactly one of: %1.").arg(commaSeparated(actions)));
    }
}

Change readAction(const YamlValue& map, const ResourceTypes& types, std::map<std::string, std::int64_t>& numbersTaken)
{
    if (const auto application = map["submit"]) {
        return change::Submit{readApplication(*application, "application", types)};
    }
    if (const auto victim = map["kill"]) {
        const auto id = parseApplicationId(victim->name());
        return id ? change::Kill{*id} : change::Kill{victim->name()};
    }
    if (const auto nodes = map["add-nodes"]) {
        return change::AddNodes{readNodeGroups(*nodes, types, numbersTaken)};
    }
    if (const auto node = map["lose-node"]) {
        return change::LoseNode{node->name()};
    }
    if (const auto node = map["restore-node"]) {
        return change::RestoreNode{node->name()};
    }
    if (const auto what = map["restart"]) {
        if (what->text() != "manager") {
            what->refuse(phrase("Scenario", "Only the ResourceManager can be restarted: write “restart: manager”."));
        }
        return change::RestartManager{};
    }
    change::Settings settings;
    map.readInto(settings.set, "set", readSettingsMap);
    map.readInto(settings.unset, "unset", &YamlValue::names);
    return settings;
}

} // namespace

Properties readSettingsMap(const YamlValue& map)
{
    Properties properties;
    addSettings(properties, "", map);
    return properties;
}

std::vector<command::AddPartition> readPartitions(const YamlValue& list)
{
    std::vector<command::AddPartition> partitions;
    std::set<std::string> names;
    for (const YamlValue& map : list.items()) {
        map.allowOnly({"name", "exclusive"});
        const YamlValue name = map.required("name");
        command::AddPartition& partition = partitions.emplace_back();
        partition.name = orRefuse(checkedPartitionName(name.text(), name.origin()));
        map.readInto(partition.exclusive, "exclusive", &YamlValue::flag);
        if (!names.insert(partition.name).second) {
            name.refuse(phrase("Scenario", "“%1” is given twice.").arg(partition.name));
        }
    }
    return partitions;
}

std::vector<NodeSpec> readNodeGroups(const YamlValue& list, const ResourceTypes& types,
                                     std::map<std::string, std::int64_t>& numbersTaken)
{
    std::vector<NodeSpec> nodes;
    std::set<std::string> names;
    for (const YamlValue& map : list.items()) {
        for (NodeSpec& node : readNodeGroup(map, types, numbersTaken)) {
            if (!names.insert(node.name).second) {
                map.refuse(phrase("Scenario", "There are two nodes named “%1”.").arg(node.name));
            }
            nodes.push_back(std::move(node));
        }
        if (std::ssize(nodes) > mostNodes) {
            map.refuse(tooManyNodes());
        }
    }
    return nodes;
}

Change readUntimedChange(const YamlValue& map, const ResourceTypes& types,
                         std::map<std::string, std::int64_t>& numbersTaken)
{
    checkOneAction(map, {});
    return readAction(map, types, numbersTaken);
}

TimedChange readTimedChange(const YamlValue& map, const ResourceTypes& types,
                            std::map<std::string, std::int64_t>& numbersTaken)
{
    checkOneAction(map, {"at"});
    return {
        .at = map.required("at").duration(), .change = readAction(map, types, numbersTaken), .origin = map.origin()};
}

} // namespace yarnscope
