#include "core/session/whatif/question.h"

#include "core/analysis/whatif/setting_guide.h"
#include "core/analysis/whatif/sweep.h"
#include "core/config/property_reader.h"
#include "core/config/short_keys.h"
#include "core/engine/engine.h"
#include "core/formats/configuration/configuration.h"
#include "core/formats/input_fault.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/model/text.h"
#include "core/scheduler/cluster.h"
#include "core/session/moment_text.h"
#include "core/session/whatif/change_mark.h"

#include <set>

namespace yarnscope::whatif {
namespace {

/// Commas within brackets belong to the value, as in [memory=1024,vcores=1].
std::vector<std::string> variedValues(std::string_view list)
{
    std::vector<std::string> values;
    bool inBrackets = false;
    for (const std::string& part : splitList(list)) {
        if (inBrackets) {
            values.back() += ',' + part;
        } else {
            values.push_back(part);
        }
        inBrackets = values.back().starts_with('[') && !values.back().ends_with(']');
    }
    return values;
}

bool isDiff(const std::vector<ConfigurationText>& files, const std::string& name)
{
    return std::ranges::any_of(files, [&](const ConfigurationText& file) {
        return file.file == name && file.text.find("<?" + std::string(changeMark)) != std::string::npos;
    });
}

template <class Value>
Value orRefuseAt(const Origin& origin, Result<Value> result)
{
    if (!result) {
        refuseInput(origin, std::move(result.error().text));
    }
    return std::move(*result);
}

/// Turns the question's words into changes of the cluster as it stands. Throws InputFault.
class QuestionReader {
public:
    explicit QuestionReader(const Simulation& present) : m_present(present), m_cluster(present.engine().cluster()) {}

    void read(const Question& question)
    {
        readConfigurations(question.configurations);
        std::set<std::string> keys;
        for (const Question::Setting& setting : question.settings) {
            readSetting(setting, keys);
        }
        if (!question.addedNodes.empty()) {
            readAddedNodes(question.addedNodes);
        }
        if (!question.removedNodes.empty()) {
            readRemovedNodes(question.removedNodes);
        }
        for (const Question::Application& application : question.applications) {
            readApplication(application);
        }
    }

    Alteration alteration;
    std::vector<VariedSetting> varied;
    std::vector<Notice> notes;

private:
    void readConfigurations(const std::vector<std::string>& paths)
    {
        if (paths.empty()) {
            return;
        }
        std::vector<ConfigurationText> files;
        files.reserve(paths.size());
        for (const std::string& path : paths) {
            files.push_back({path, orRefuse(readTextFile(path))});
        }
        Configuration configuration = orRefuse(readConfiguration(files));
        notes = std::move(configuration.notices);
        alteration.settings = std::move(configuration.properties);
        std::erase_if(alteration.settings, [](const auto& setting) { return !isSchedulingKey(setting.first); });
        // A whole capacity-scheduler.xml also says what is no longer set.
        const auto root = alteration.settings.find(capacityKey("root.queues"));
        if (root != alteration.settings.end() && !isDiff(files, root->second.origin.file)) {
            const Origin origin{root->second.origin.file};
            for (const auto& [key, property] : m_present.properties()) {
                if (key.starts_with(capacityPrefix)) {
                    alteration.settings.try_emplace(key, Property{"", origin});
                }
            }
        }
    }

    void readSetting(const Question::Setting& setting, std::set<std::string>& keys)
    {
        const std::string key = fullKey(setting.key);
        const bool repeated = !keys.insert(key).second;
        if (repeated && (setting.varied || std::ranges::count(varied, key, &VariedSetting::key) > 0)) {
            refuseInput(setting.origin(), phrase("WhatIf", "%1 is varied, so it can be given only once.").arg(key));
        }
        if (!setting.varied) {
            alteration.settings[key] = {setting.value, setting.origin()};
            return;
        }
        varied.push_back({key, variedValues(setting.value), setting.origin()});
        if (varied.back().values.empty()) {
            refuseInput(setting.origin(), phrase("WhatIf", "Give the values to try, with commas between them."));
        }
    }

    /// They join the racks of their partition in turn.
    void readAddedNodes(const std::string& text)
    {
        const Origin origin{"--add-nodes"};
        const std::size_t at = std::min(text.find('@'), text.size());
        const std::string partition(trimmed(std::string_view(text).substr(std::min(at + 1, text.size()))));
        const auto partitionId = m_cluster.partitionNames.find(partition);
        if (!partitionId || !m_cluster[*partitionId].exists) {
            refuseInput(origin, phrase("WhatIf", "The cluster has no partition “%1”.").arg(partition));
        }
        std::set<RackId> used;
        for (const scheduler::Node& node : m_cluster.nodes) {
            if (node.present && node.partition == *partitionId) {
                used.insert(node.rack);
            }
        }
        const std::vector<RackId> racks(used.begin(), used.end());
        alteration.addedNodes = orRefuseAt(origin, parseNodeOption(text.substr(0, at), m_present.scenario().types));
        std::size_t dealt = 0;
        for (NodeSpec& node : alteration.addedNodes) {
            do {
                node.name.insert(0, "added-");
            } while (m_present.places().nodes.find(node.name));
            node.partition = partition;
            node.origin = origin;
            if (!racks.empty()) {
                node.rack = m_present.places().racks.name(racks[dealt++ % racks.size()]);
            }
        }
    }

    void readRemovedNodes(const std::string& text)
    {
        const Origin origin{"--remove-nodes"};
        std::vector<std::string> present;
        for (std::size_t index = 0; index < m_cluster.nodes.size(); ++index) {
            if (m_cluster.nodes[index].present) {
                present.push_back(m_present.places().nodes.name(static_cast<NodeId>(index)));
            }
        }
        if (trimmed(text).find_first_not_of("+-0123456789") == std::string_view::npos) {
            const std::int64_t count = orRefuse(parseWholeNumber(trimmed(text), 1, std::ssize(present), origin));
            alteration.removedNodes.assign(present.end() - count, present.end());
            return;
        }
        for (const std::string& name : splitList(text)) {
            // A real node's name ends in its port.
            const auto isNamed = [&name](const std::string& node) {
                return node == name || node.starts_with(name + ':');
            };
            const std::size_t before = alteration.removedNodes.size();
            std::ranges::copy_if(present, std::back_inserter(alteration.removedNodes), isNamed);
            std::erase_if(present, isNamed);
            if (alteration.removedNodes.size() == before) {
                refuseInput(origin, phrase("WhatIf", "Node “%1” is not in the cluster at that moment.").arg(name));
            }
        }
    }

    void readApplication(Question::Application fields)
    {
        for (const ApplicationField& field : applicationFields) {
            std::string& text = fields[field.name];
            text = trimmed(text).empty() ? std::string(field.usual) : std::string(trimmed(text));
            if (text.empty()) {
                refuseInput(originOfApplicationField(field.name), phrase("WhatIf", "This must be given."));
            }
        }
        const auto number = [&](const char* field, std::int64_t most) {
            return orRefuse(parseWholeNumber(fields[field], 1, most, originOfApplicationField(field)));
        };
        const auto memory = [&](const char* field) {
            const std::int64_t amount = orRefuse(parseMemory(fields[field], originOfApplicationField(field)));
            if (amount < 1) {
                refuseInput(originOfApplicationField(field), phrase("WhatIf", "This must be more than nothing."));
            }
            return amount;
        };
        const Millis duration = orRefuse(parseDuration(fields["duration"], originOfApplicationField("duration")));
        const Stage stage{.tasks = Distribution::fixed(static_cast<double>(number("tasks", mostTasks))),
                          .size = Resource::of(memory("memory"), number("vcores", mostUnits)),
                          .duration = Distribution::fixed(static_cast<double>(duration.count()))};
        alteration.applications.push_back({.spec = {.name = fields["name"],
                                                    .user = fields["user"],
                                                    .queue = fields["queue"],
                                                    .master = {.size = Resource::of(memory("master"), 1)},
                                                    .stages = {stage}},
                                           .queueOrigin = originOfApplicationField("queue"),
                                           .masterOrigin = originOfApplicationField("master"),
                                           .memoryOrigin = originOfApplicationField("memory"),
                                           .vcoresOrigin = originOfApplicationField("vcores")});
    }

    const Simulation& m_present;
    const scheduler::Cluster& m_cluster;
};

} // namespace

Result<std::vector<Question::Setting>> parseSettings(const std::vector<std::string>& set,
                                                     const std::vector<std::string>& varied)
{
    std::vector<Question::Setting> settings;
    for (const bool varies : {false, true}) {
        for (const std::string& text : varies ? varied : set) {
            const std::size_t equals = text.find('=');
            const std::string key(trimmed(std::string_view(text).substr(0, equals)));
            if (equals == std::string::npos || key.empty()) {
                return varies ? failure({"--vary"}, phrase("WhatIf", "“%1” is not KEY=A,B,C.").arg(text))
                              : failure({"--set"}, phrase("Inputs", "“%1” is not KEY=VALUE.").arg(text));
            }
            settings.push_back({key, text.substr(equals + 1), varies});
        }
    }
    return settings;
}

Origin Question::Setting::origin() const
{
    return {(varied ? "--vary " : "--set ") + key};
}

std::optional<Question> questionOf(const Remedy& remedy, const ResourceTypes& types)
{
    Question question;
    if (const auto* nodes = std::get_if<NewNodes>(&remedy)) {
        std::string& spec = question.addedNodes;
        spec = std::to_string(nodes->count) + 'x' + std::to_string(nodes->capacity.memoryMiB()) + "MiB," +
               std::to_string(nodes->capacity.vcores());
        for (std::size_t type = 2; type < types.count(); ++type) {
            spec += ',' + types.names[type] + '=' + std::to_string(nodes->capacity[type]);
        }
        spec += nodes->partition.empty() ? "" : '@' + nodes->partition;
        return question;
    }
    for (const yarnscope::SettingChange& change : std::get<SettingChanges>(remedy)) {
        question.settings.push_back({change.key, change.to});
    }
    return question.settings.empty() ? std::nullopt : std::optional(question);
}

Origin originOfApplicationField(const std::string& field)
{
    return {"--submit " + field};
}

Result<Question::Application> parseApplication(const std::string& text)
{
    Question::Application application;
    for (const std::string& part : splitList(text)) {
        const std::size_t equals = part.find('=');
        const std::string name(trimmed(std::string_view(part).substr(0, equals)));
        if (equals == std::string::npos || std::ranges::count(applicationFields, name, &ApplicationField::name) == 0) {
            return failure({"--submit"},
                           phrase("WhatIf", "“%1” is not FIELD=VALUE. The fields are queue, tasks, memory, "
                                            "vcores, duration, name, user and master.")
                               .arg(part));
        }
        application[name] = part.substr(equals + 1);
    }
    return application;
}

Result<ForkChoice> forkChoiceOf(const Question& question, TimeRange recorded)
{
    return catchingFaults([&] {
        ForkChoice choice{.time = recorded.start};
        if (!question.from.empty()) {
            choice.time = orRefuse(parseMoment(question.from, {"--from"})).within(recorded);
        }
        if (!question.seed.empty()) {
            choice.seed =
                orRefuse(parseWholeNumber(question.seed, 0, std::numeric_limits<std::int64_t>::max(), {"--seed"}));
        }
        if (!question.seeds.empty()) {
            choice.seeds = orRefuse(parseWholeNumber(question.seeds, 1, mostSeeds, {"--seeds"}));
        }
        return choice;
    });
}

Result<Comparison> answer(const Question& question, const Study& study, const CompareOptions& options)
{
    const Planner planner(study.starts.front().simulation);
    const auto plan = [&] {
        QuestionReader reader(planner.present());
        reader.read(question);
        Sweep sweep = orRefuse(planSweep(planner, reader.alteration, reader.varied));
        sweep.notes.insert(sweep.notes.end(), reader.notes.begin(), reader.notes.end());
        return sweep;
    };
    return catchingFaults(plan).and_then([&](const Sweep& sweep) {
        return compare(study, sweep.plans, options).map([&](Comparison comparison) {
            comparison.assumptions.insert(comparison.assumptions.begin(), sweep.notes.begin(), sweep.notes.end());
            return comparison;
        });
    });
}

} // namespace yarnscope::whatif
