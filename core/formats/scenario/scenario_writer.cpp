#include "core/formats/scenario/scenario_writer.h"

#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/scenario/scenario_file.h"
#include "core/formats/scenario/scenario_words.h"
#include "core/formats/scenario/yaml_writer.h"
#include "core/model/lesson.h"

#include <set>
#include <span>

namespace yarnscope {
namespace {

/// "node" of "node-07".
std::string stemOfNode(const NodeSpec& node)
{
    return node.name.substr(0, node.name.rfind('-'));
}

std::string writtenBounds(const Expectation& expectation)
{
    const MeasureUnit unit = unitOf(expectation.measure);
    const auto written = [unit](std::int64_t value) {
        if (unit == MeasureUnit::Time) {
            return writtenTime(static_cast<double>(value));
        }
        return unit == MeasureUnit::Memory && value > 0 ? writtenMemory(value) : std::to_string(value);
    };
    if (unit == MeasureUnit::Reason) {
        return expectation.reason;
    }
    if (expectation.least == expectation.most) {
        return written(expectation.least);
    }
    if (expectation.most == Expectation::unbounded) {
        return "at least " + written(expectation.least);
    }
    return (expectation.least == 0 ? "at most " : written(expectation.least) + "..") + written(expectation.most);
}

class ScenarioWriter : YamlWriter {
public:
    explicit ScenarioWriter(const Scenario& scenario) : YamlWriter(scenario.types), m_scenario(scenario) {}

    std::string write()
    {
        out() << YAML::BeginMap;
        putHead();
        putSettings("settings", m_scenario.properties);
        putLines("partitions", m_scenario.partitions, [this](const command::AddPartition& partition) {
            putText("name", partition.name);
            out() << "exclusive" << partition.exclusive;
        });
        putNodes();
        putWorkload();
        putLines("events", m_scenario.changes, [this](const TimedChange& timed) {
            putTime("at", timed.at);
            putAction(timed.change);
        });
        putExpectations("expect", m_scenario.expectations, {});
        if (m_scenario.lesson) {
            putLesson(*m_scenario.lesson);
        }
        out() << YAML::EndMap;
        return out().c_str() + std::string("\n");
    }

private:
    /// A list of maps, each on one line. An empty one is left out.
    template <class Item, class Put>
    void putLines(const char* key, const std::vector<Item>& items, const Put& put)
    {
        if (items.empty()) {
            return;
        }
        out() << key << YAML::BeginSeq;
        for (const Item& item : items) {
            out() << YAML::Flow << YAML::BeginMap;
            put(item);
            out() << YAML::EndMap;
        }
        out() << YAML::EndSeq;
    }

    void putUnlessEmpty(const char* key, const std::string& text)
    {
        if (!text.empty()) {
            putText(key, text);
        }
    }

    void putHead()
    {
        out() << "version" << scenarioVersion;
        putUnlessEmpty("title", m_scenario.title);
        putUnlessEmpty("description", m_scenario.description);
        if (m_scenario.playbackSpeed) {
            putText("speed", writtenNumber(*m_scenario.playbackSpeed) + 'x');
        }
        putText("hadoop", std::string(toString(m_scenario.rules.version)));
        if (m_scenario.rules.tieOrder != RuleSet{}.tieOrder) {
            putWord("tie-order", scenario_words::tieOrders(), m_scenario.rules.tieOrder);
        }
        out() << "seed" << m_scenario.seed;
        if (m_scenario.until) {
            putTime("until", *m_scenario.until);
        }
    }

    /// Writes like nodes as one group, if a group would give them these names and racks.
    bool putAsGroup(std::span<const NodeSpec> nodes)
    {
        NodeSpec pattern = nodes.front();
        pattern.name = stemOfNode(pattern);
        std::set<std::string_view> rackNames;
        for (const NodeSpec& node : nodes) {
            rackNames.insert(node.rack);
        }
        const std::int64_t racks = rackNames.size() > 1 ? std::ssize(rackNames) : 0;
        std::int64_t& taken = m_numbersTaken[pattern.name];
        const auto isSame = [](const NodeSpec& a, const NodeSpec& b) { return a.name == b.name && a.rack == b.rack; };
        if (pattern.name.empty() ||
            !std::ranges::equal(numberedNodes(pattern, std::ssize(nodes), racks, taken + 1), nodes, isSame)) {
            return false;
        }
        taken += std::ssize(nodes);
        out() << YAML::Flow << YAML::BeginMap;
        putText("name", pattern.name);
        out() << "count" << nodes.size();
        if (racks > 0) {
            out() << "racks" << racks;
            pattern.rack = NodeSpec{}.rack;
        }
        putNode(pattern);
        out() << YAML::EndMap;
        return true;
    }

    void putNodes()
    {
        out() << "nodes" << YAML::BeginSeq;
        for (std::span rest = m_scenario.nodes; !rest.empty();) {
            const NodeSpec& first = rest.front();
            const auto end = std::ranges::find_if(rest, [&first](const NodeSpec& node) {
                return node.capacity != first.capacity || node.partition != first.partition ||
                       stemOfNode(node) != stemOfNode(first);
            });
            const std::span<const NodeSpec> alike(rest.begin(), end);
            if (!putAsGroup(alike)) {
                for (const NodeSpec& node : alike) {
                    out() << YAML::Flow << YAML::BeginMap;
                    putText("name", node.name);
                    putNode(node);
                    out() << YAML::EndMap;
                }
            }
            rest = rest.subspan(alike.size());
        }
        out() << YAML::EndSeq;
    }

    void putArrival(const ApplicationSpec& application)
    {
        const std::string stem = application.name.empty() ? "application" : application.name;
        std::string name = stem;
        while (!m_names.insert(name).second) {
            name = stem + " (" + std::to_string(++m_repeats[stem] + 1) + ')';
        }
        putText("name", name);
        putTime("at", application.submitAt, Millis{});
    }

    void putGenerator(const Generator& generator)
    {
        putArrival(generator.pattern);
        putDurations("every", generator.interval);
        if (generator.count) {
            out() << "count" << *generator.count;
        }
        if (generator.until) {
            putTime("until", *generator.until);
        }
        const auto putChoices = [this](const char* key, const auto& choices, const std::string& own,
                                       const auto& usual) {
            putTexts(key, choices.empty() && own != usual ? std::vector{own} : choices);
        };
        putChoices("queue", generator.queues, generator.pattern.queue, ApplicationSpec{}.queue);
        putChoices("user", generator.users, generator.pattern.user, ApplicationSpec{}.user);
        putApplication(generator.pattern);
    }

    void putWorkload()
    {
        out() << "applications" << YAML::BeginSeq;
        for (const ApplicationSpec& application : m_scenario.workload.applications) {
            out() << YAML::BeginMap;
            putArrival(application);
            putText("queue", application.queue);
            putText("user", application.user);
            putApplication(application);
            out() << YAML::EndMap;
        }
        out() << YAML::EndSeq;
        putLines("generators", m_scenario.workload.generators, [this](const Generator& each) { putGenerator(each); });
    }

    void putExpectations(const char* key, const std::vector<Expectation>& expectations, const Expectation& usual)
    {
        putLines(key, expectations, [&](const Expectation& expectation) {
            putTime("from", expectation.from, usual.from);
            if (expectation.at) {
                putTime("at", *expectation.at, usual.at);
            }
            putUnlessEmpty("queue", expectation.subject.queue);
            putUnlessEmpty("application", expectation.subject.application);
            putUnlessEmpty("user", expectation.subject.user);
            putUnlessEmpty("node", expectation.subject.node);
            out() << std::string(measureKeys.at(indexOf(expectation.measure))) << writtenBounds(expectation);
        });
    }

    void putChallenge(const Challenge& challenge)
    {
        out() << "challenge" << YAML::BeginMap;
        putTime("at", challenge.at);
        putTime("until", challenge.until);
        putText("task", challenge.task);
        const Expectation usual{.from = challenge.at, .at = challenge.until};
        putExpectations("goals", challenge.goals, usual);
        out() << "allow" << YAML::Flow << YAML::BeginSeq;
        for (const ChangeKind kind : challenge.allowed) {
            out() << std::string(scenario_words::changeKinds()[indexOf(kind)]);
        }
        out() << YAML::EndSeq;
        putUnlessEmpty("reveal", challenge.answer);
        const auto putChange = [this](const Change& change) { putAction(change); };
        putLines("solution", challenge.solution, putChange);
        putExpectations("claims", challenge.claims, usual);
        putLines("mistakes", challenge.mistakes, [&](const Mistake& mistake) {
            putLines("try", mistake.changes, putChange);
            putExpectations("claims", mistake.claims, usual);
        });
        out() << YAML::EndMap;
    }

    void putLesson(const Lesson& lesson)
    {
        out() << "lesson" << YAML::BeginMap;
        putText("introduction", lesson.introduction);
        putExpectations("claims", lesson.claims, {.at = Millis{}});
        out() << "stops" << YAML::BeginSeq;
        for (const LessonStop& stop : lesson.stops) {
            out() << YAML::BeginMap;
            putTime("at", stop.at);
            putText("ask", stop.question);
            putText("reveal", stop.answer);
            putExpectations("claims", stop.claims, {.at = stop.at});
            out() << YAML::EndMap;
        }
        out() << YAML::EndSeq;
        if (lesson.challenge) {
            putChallenge(*lesson.challenge);
        }
        out() << YAML::EndMap;
    }

    const Scenario& m_scenario;
    std::map<std::string, std::int64_t> m_numbersTaken;
    std::set<std::string> m_names;
    std::map<std::string, int> m_repeats;
};

} // namespace

std::string writeScenario(const Scenario& scenario)
{
    return ScenarioWriter(scenario).write();
}

} // namespace yarnscope
