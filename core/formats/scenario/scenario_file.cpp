#include "core/formats/scenario/scenario_file.h"

#include "core/formats/scenario/cluster_reader.h"
#include "core/formats/scenario/lesson_reader.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/scenario/scenario_words.h"
#include "core/formats/scenario/workload_reader.h"

#include <set>

namespace yarnscope {
namespace {

Words scenarioKeys()
{
    return {"version",      "title",      "description",   "speed",    "hadoop",     "tie-order",
            "seed",         "until",      "configuration", "settings", "partitions", "nodes",
            "applications", "generators", "traces",        "events",   "expect",     "lesson"};
}

void checkScenarioVersion(const YamlValue& root)
{
    const auto version = root["version"];
    if (!version) {
        root.refuse(phrase("Scenario", "A scenario needs the line “version: %1”.").arg(scenarioVersion));
    }
    if (version->wholeNumber(1, std::numeric_limits<int>::max()) > scenarioVersion) {
        version->refuse(phrase("Scenario", "This scenario has version %1, and this yarnscope reads up to version %2.")
                            .arg(version->text())
                            .arg(scenarioVersion));
    }
}

double readPlaybackSpeed(const YamlValue& value)
{
    std::string_view text = value.text();
    text.remove_suffix(text.ends_with('x') ? 1 : 0);
    const auto speed = parseAmount(text, {});
    if (!speed || *speed == 0) {
        value.refuse(phrase("Scenario", "“%1” is not a speed, such as 30x.").arg(value.text()));
    }
    return *speed;
}

std::vector<NamedFile> readNamedFiles(const YamlValue& list)
{
    std::vector<NamedFile> files;
    for (const YamlValue& item : list.items()) {
        files.push_back({item.name(), item.origin()});
    }
    return files;
}

Workload readWorkload(const YamlValue& root, const ResourceTypes& types)
{
    Workload workload;
    std::set<std::string> names;
    // Random draws follow the name, and so does an event that kills.
    const auto claim = [&](const std::string& name, const YamlValue& item) {
        if (!names.insert(name).second) {
            item.refuse(phrase("Scenario", "There are two applications or generators named “%1”.").arg(name));
        }
    };
    for (const YamlValue& item : root.itemsOf("applications")) {
        const std::string name = "application-" + std::to_string(workload.applications.size() + 1);
        claim(workload.applications.emplace_back(readApplication(item, name, types)).name, item);
    }
    for (const YamlValue& item : root.itemsOf("generators")) {
        const std::string name = "generator-" + std::to_string(workload.generators.size() + 1);
        claim(workload.generators.emplace_back(readGenerator(item, name, types)).pattern.name, item);
    }
    return workload;
}

/// Finds the keys that name hosts, wherever an application or an event may stand.
void checkHostNames(const YamlValue& value, const std::set<std::string>& hosts)
{
    if (value.kind() == YamlTree::Kind::List) {
        for (const YamlValue& item : value.items()) {
            checkHostNames(item, hosts);
        }
    } else if (value.kind() == YamlTree::Kind::Map) {
        for (const auto& [key, inner] : value.entries()) {
            if (key.text() == "hosts" || key.text() == "lose-node" || key.text() == "restore-node") {
                for (const YamlValue& host : inner.items()) {
                    if (!hosts.contains(host.text())) {
                        host.refuse(phrase("Scenario", "There is no node “%1”. The names go from “%2” to “%3”.")
                                        .arg(host.text())
                                        .arg(*hosts.begin())
                                        .arg(*hosts.rbegin()));
                    }
                }
            } else if (key.text() != "settings" && key.text() != "set") {
                checkHostNames(inner, hosts);
            }
        }
    }
}

} // namespace

Result<ScenarioFile> ScenarioFile::open(const std::string& text, const std::string& file)
{
    return catchingFaults([&] {
        ScenarioFile opened;
        opened.m_file = file;
        opened.m_tree = orRefuse(parseYaml(text, file));
        opened.readHead();
        return opened;
    });
}

void ScenarioFile::readHead()
{
    const YamlValue root(*m_tree, m_file);
    // A newer file is refused for its version rather than for its keys.
    if (!root["version"]) {
        root.allowOnly(scenarioKeys());
    }
    checkScenarioVersion(root);
    root.allowOnly(scenarioKeys());
    root.readInto(m_head.title, "title", &YamlValue::text);
    root.readInto(m_head.description, "description", &YamlValue::text);
    root.readInto(m_head.playbackSpeed, "speed", readPlaybackSpeed);
    root.readInto(m_head.rules.tieOrder, "tie-order", &YamlValue::choice<TieOrder>, scenario_words::tieOrders());
    root.readInto(m_head.seed, "seed", &YamlValue::wholeNumber, 0, std::numeric_limits<std::int64_t>::max());
    root.readInto(m_head.until, "until", &YamlValue::duration);
    root.readInto(m_head.properties, "settings", readSettingsMap);
    root.readInto(m_head.partitions, "partitions", readPartitions);
    root.readInto(m_head.expectations, "expect", readExpectations, Expectation{});
    root.readInto(m_configurations, "configuration", readNamedFiles);
    root.readInto(m_traces, "traces", readNamedFiles);
    if (const auto version = root["hadoop"]) {
        m_hadoop = {version->text(), version->origin()};
    }
}

Result<ScenarioFile::Body> ScenarioFile::body(const ResourceTypes& types, bool checkHosts) const
{
    return catchingFaults([&] {
        const YamlValue root(*m_tree, m_file);
        Body body;
        std::map<std::string, std::int64_t> numbersTaken;
        std::set<std::string> hosts;
        const auto noteHosts = [&](const std::vector<NodeSpec>& nodes) {
            std::ranges::transform(nodes, std::inserter(hosts, hosts.end()), &NodeSpec::name);
            if (std::ssize(hosts) > mostNodes) {
                refuseInput(nodes.back().origin, tooManyNodes());
            }
        };
        if (const auto nodes = root["nodes"]) {
            body.nodes = readNodeGroups(*nodes, types, numbersTaken);
            noteHosts(*body.nodes);
        }
        if (root["applications"] || root["generators"]) {
            body.workload = readWorkload(root, types);
        }
        for (const YamlValue& item : root.itemsOf("events")) {
            const TimedChange& timed = body.changes.emplace_back(readTimedChange(item, types, numbersTaken));
            if (const auto* addition = std::get_if<change::AddNodes>(&timed.change)) {
                noteHosts(addition->nodes);
            }
        }
        std::ranges::stable_sort(body.changes, {}, &TimedChange::at);
        if (const auto lesson = root["lesson"]) {
            body.lesson = std::make_shared<const Lesson>(readLesson(*lesson, types, numbersTaken));
        }
        if (checkHosts && body.nodes && !hosts.empty()) {
            checkHostNames(root, hosts);
        }
        return body;
    });
}

bool looksLikeScenario(std::string_view text)
{
    return std::ranges::any_of(scenarioKeys(), [text](std::string_view key) {
        const std::string start = std::string(key) + ':';
        return text.starts_with(start) || text.find('\n' + start) != std::string_view::npos;
    });
}

} // namespace yarnscope
