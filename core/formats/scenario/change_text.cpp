#include "core/formats/scenario/change_text.h"

#include "core/formats/scenario/cluster_reader.h"
#include "core/formats/scenario/scenario_words.h"
#include "core/model/overloaded.h"

#include <yaml-cpp/emitter.h>

#include <charconv>
#include <cmath>

namespace yarnscope {
namespace {

class ChangeWriter {
public:
    explicit ChangeWriter(const ResourceTypes& types) : m_types(types)
    {
        m_out.SetMapFormat(YAML::Flow);
        m_out.SetSeqFormat(YAML::Flow);
    }

    std::string write(const TimedChange& timed)
    {
        m_out << YAML::BeginMap;
        putTime("at", timed.at);
        std::visit(Overloaded{
                       [this](const change::Submit& submit) { putApplication(submit.application); },
                       [this](const change::Kill& kill) {
                           const auto* id = std::get_if<ApplicationId>(&kill.application);
                           putText("kill", id != nullptr ? toString(*id) : std::get<std::string>(kill.application));
                       },
                       [this](const change::AddNodes& addition) { putNodes(addition.nodes); },
                       [this](const change::LoseNode& loss) { putText("lose-node", loss.name); },
                       [this](const change::RestoreNode& back) { putText("restore-node", back.name); },
                       [this](const change::Settings& settings) { putSettings(settings); },
                       [this](const change::RestartManager&) { m_out << "restart" << "manager"; },
                   },
                   timed.change);
        m_out << YAML::EndMap;
        return m_out.c_str();
    }

private:
    static std::string exact(double value)
    {
        std::array<char, 400> digits{};
        char* const end =
            std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr;
        return {digits.data(), end};
    }

    void putText(const char* key, const std::optional<std::string>& text)
    {
        if (text) {
            m_out << key << YAML::DoubleQuoted << *text;
        }
    }

    void putTexts(const char* key, const std::vector<std::string>& texts)
    {
        m_out << key << YAML::BeginSeq;
        for (const std::string& text : texts) {
            m_out << YAML::DoubleQuoted << text;
        }
        m_out << YAML::EndSeq;
    }

    void putTime(const char* key, Millis time) { m_out << key << std::to_string(time.count()) + "ms"; }

    void putWord(const char* key, const Words& words, auto value)
    {
        m_out << key << std::string(words[indexOf(value)]);
    }

    void putSize(const Resource& size)
    {
        m_out << "memory" << size.memoryMiB() << "vcores" << size.vcores() << "resources" << YAML::BeginMap;
        for (std::size_t type = 2; type < m_types.count(); ++type) {
            putAmount(m_types.names[type], size[type]);
        }
        m_out << YAML::EndMap;
    }

    void putAmount(const std::string& type, std::int64_t amount) { m_out << YAML::DoubleQuoted << type << amount; }

    void putDistribution(const char* key, const Distribution& distribution, const char* unit)
    {
        using Shape = Distribution::Shape;
        m_out << key;
        if (distribution.shape == Shape::Fixed) {
            m_out << exact(std::clamp(distribution.mean, distribution.least, distribution.most)) + unit;
            return;
        }
        m_out << YAML::BeginMap;
        putWord("shape", scenario_words::shapes(), distribution.shape);
        if (distribution.shape != Shape::Uniform) {
            m_out << "mean" << exact(distribution.mean) + unit;
        }
        if (distribution.shape == Shape::Normal || distribution.shape == Shape::LogNormal) {
            m_out << "deviation" << exact(distribution.deviation) + unit;
        }
        m_out << "min" << exact(distribution.least) + unit;
        if (std::isfinite(distribution.most)) {
            m_out << "max" << exact(distribution.most) + unit;
        }
        m_out << YAML::EndMap;
    }

    void putStage(const Stage& stage)
    {
        m_out << YAML::BeginMap;
        putDistribution("tasks", stage.tasks, "");
        putSize(stage.size);
        putDistribution("duration", stage.duration, "ms");
        putText("partition", stage.partition);
        if (stage.parallel > 0) {
            m_out << "parallel" << stage.parallel;
        }
        putTime("delay", stage.delay);
        m_out << "priority" << stage.priority << "with-previous" << stage.withPrevious;
        m_out << "failing" << exact(stage.failingShare) << "locality" << YAML::BeginMap;
        m_out << "share" << exact(stage.preference.share) << "replicas" << stage.preference.replicas;
        putTexts("hosts", stage.preference.hosts);
        putWord("relax-to", scenario_words::relaxTo(), stage.preference.relaxTo);
        m_out << YAML::EndMap << YAML::EndMap;
    }

    void putMaster(const MasterSpec& master)
    {
        m_out << "master" << YAML::BeginMap;
        putSize(master.size);
        putText("partition", master.partition);
        putTime("startup", master.startup);
        putTime("heartbeat", master.heartbeat);
        putWord("when-warned", scenario_words::whenWarned(), master.whenWarned);
        putWord("new-attempt", scenario_words::newAttempt(), master.newAttempt);
        m_out << "failures" << YAML::BeginSeq;
        for (const MasterFailure& planned : master.failures) {
            m_out << YAML::BeginMap << "exit-status" << planned.exitStatus;
            putTime("after", planned.after);
            m_out << YAML::EndMap;
        }
        m_out << YAML::EndSeq << YAML::EndMap;
    }

    void putApplication(const ApplicationSpec& application)
    {
        m_out << "submit" << YAML::BeginMap;
        putText("name", application.name);
        putText("queue", application.queue);
        putText("user", application.user);
        putText("partition", application.partition);
        if (application.priority) {
            m_out << "priority" << *application.priority;
        }
        if (application.maxAttempts > 0) {
            m_out << "attempts" << application.maxAttempts;
        }
        putMaster(application.master);
        m_out << "stages" << YAML::BeginSeq;
        for (const Stage& stage : application.stages) {
            putStage(stage);
        }
        m_out << YAML::EndSeq << YAML::EndMap;
    }

    void putNodes(const std::vector<NodeSpec>& nodes)
    {
        m_out << "add-nodes" << YAML::BeginSeq;
        for (const NodeSpec& node : nodes) {
            m_out << YAML::BeginMap;
            putText("name", node.name);
            putText("rack", node.rack);
            putText("partition", node.partition);
            putSize(node.capacity);
            m_out << YAML::EndMap;
        }
        m_out << YAML::EndSeq;
    }

    void putSettings(const change::Settings& settings)
    {
        m_out << "set" << YAML::BeginMap;
        for (const auto& [key, property] : settings.set) {
            m_out << YAML::DoubleQuoted << key << YAML::DoubleQuoted << property.value;
        }
        m_out << YAML::EndMap;
        putTexts("unset", settings.unset);
    }

    const ResourceTypes& m_types;
    YAML::Emitter m_out;
};

} // namespace

std::string writeChange(const TimedChange& change, const ResourceTypes& types)
{
    return ChangeWriter(types).write(change);
}

Result<TimedChange> readChange(const std::string& text, const std::string& name, const ResourceTypes& types)
{
    return catchingFaults([&] {
        const auto tree = orRefuse(parseYaml(text, name));
        std::map<std::string, std::int64_t> numbersTaken;
        return readTimedChange(YamlValue(*tree, name), types, numbersTaken);
    });
}

} // namespace yarnscope
