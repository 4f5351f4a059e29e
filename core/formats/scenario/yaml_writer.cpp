#include "core/formats/scenario/yaml_writer.h"

#include "core/formats/scenario/quantities.h"
#include "core/formats/scenario/scenario_words.h"
#include "core/model/overloaded.h"
#include "core/model/text.h"

#include <algorithm>

namespace yarnscope {

void YamlWriter::putValue(const std::string& text)
{
    if (asciiLowercase(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._/-") != std::string::npos ||
        text.starts_with('-') || text.starts_with('.')) {
        m_out << YAML::DoubleQuoted;
    }
    m_out << text;
}

void YamlWriter::putText(const char* key, const std::optional<std::string>& text)
{
    if (text) {
        m_out << key;
        putValue(*text);
    }
}

void YamlWriter::putTexts(const char* key, const std::vector<std::string>& texts)
{
    if (texts.empty()) {
        return;
    }
    m_out << key << YAML::Flow << YAML::BeginSeq;
    for (const std::string& text : texts) {
        putValue(text);
    }
    m_out << YAML::EndSeq;
}

void YamlWriter::putTime(const char* key, Millis time, std::optional<Millis> usual)
{
    if (time != usual) {
        m_out << key << writtenTime(static_cast<double>(time.count()));
    }
}

void YamlWriter::putSize(const Resource& size, const Resource& usual)
{
    m_out << "memory" << writtenMemory(size.memoryMiB());
    if (size.vcores() != usual.vcores()) {
        m_out << "vcores" << size.vcores();
    }
    if (size != Resource::of(size.memoryMiB(), size.vcores())) {
        m_out << "resources" << YAML::BeginMap;
        for (std::size_t type = 2; type < m_types.count(); ++type) {
            putValue(m_types.names[type]);
            m_out << size[type];
        }
        m_out << YAML::EndMap;
    }
}

void YamlWriter::putSettings(const char* key, const Properties& properties)
{
    m_out << key << YAML::BeginMap;
    for (const auto& [name, property] : properties) {
        putValue(name);
        putValue(property.value);
    }
    m_out << YAML::EndMap;
}

void YamlWriter::putDurations(const char* key, const Distribution& distribution)
{
    putDistribution(key, distribution, writtenTime, static_cast<double>(longestTime.count()));
}

void YamlWriter::putDistribution(const char* key, const Distribution& distribution, std::string (*written)(double),
                                 double usualMost)
{
    using Shape = Distribution::Shape;
    m_out << key;
    if (distribution.shape == Shape::Fixed) {
        m_out << written(std::clamp(distribution.mean, distribution.least, distribution.most));
        return;
    }
    if (distribution.shape == Shape::Uniform) {
        m_out << written(distribution.least) + ".." + written(distribution.most);
        return;
    }
    m_out << YAML::Flow << YAML::BeginMap;
    putWord("shape", scenario_words::shapes(), distribution.shape);
    m_out << "mean" << written(distribution.mean);
    if (distribution.shape != Shape::Exponential) {
        m_out << "deviation" << written(distribution.deviation);
    }
    if (distribution.least > 0) {
        m_out << "min" << written(distribution.least);
    }
    if (distribution.most < usualMost) {
        m_out << "max" << written(distribution.most);
    }
    m_out << YAML::EndMap;
}

void YamlWriter::putListedTasks(const std::vector<ListedTask>& tasks)
{
    m_out << "listed" << YAML::BeginSeq;
    for (const ListedTask& task : tasks) {
        if (task.host.empty()) {
            m_out << writtenTime(static_cast<double>(task.duration.count()));
        } else {
            m_out << YAML::BeginMap;
            putTime("duration", task.duration);
            putText("host", task.host);
            m_out << YAML::EndMap;
        }
    }
    m_out << YAML::EndSeq;
}

void YamlWriter::putPreference(const HostPreference& preference)
{
    if (preference == HostPreference{}) {
        return;
    }
    m_out << "locality" << YAML::BeginMap << "share" << writtenNumber(preference.share);
    m_out << "replicas" << preference.replicas;
    putTexts("hosts", preference.hosts);
    if (preference.relaxTo != command::RelaxTo::Any) {
        putWord("relax-to", scenario_words::relaxTo(), preference.relaxTo);
    }
    m_out << YAML::EndMap;
}

void YamlWriter::putStage(const Stage& stage)
{
    m_out << YAML::Flow << YAML::BeginMap;
    if (stage.listed.empty()) {
        putDistribution("tasks", stage.tasks, writtenNumber, static_cast<double>(mostTasks));
    }
    putSize(stage.size, Resource::of(1024, 1));
    if (stage.listed.empty()) {
        putDurations("duration", stage.duration);
    } else {
        putListedTasks(stage.listed);
    }
    putText("partition", stage.partition);
    putTime("delay", stage.delay, Millis{});
    if (stage.parallel > 0) {
        m_out << "parallel" << stage.parallel;
    }
    if (stage.priority != Stage{}.priority) {
        m_out << "priority" << stage.priority;
    }
    if (stage.withPrevious) {
        m_out << "with-previous" << true;
    }
    if (stage.failingShare > 0) {
        m_out << "failing" << writtenNumber(stage.failingShare);
    }
    putPreference(stage.preference);
    m_out << YAML::EndMap;
}

void YamlWriter::putMaster(const MasterSpec& master)
{
    const MasterSpec usual;
    if (master == usual) {
        return;
    }
    m_out << "master" << YAML::Flow << YAML::BeginMap;
    putSize(master.size, usual.size);
    putText("partition", master.partition);
    putTime("startup", master.startup, usual.startup);
    putTime("heartbeat", master.heartbeat, usual.heartbeat);
    if (master.whenWarned != usual.whenWarned) {
        putWord("when-warned", scenario_words::whenWarned(), master.whenWarned);
    }
    if (master.newAttempt != usual.newAttempt) {
        putWord("new-attempt", scenario_words::newAttempt(), master.newAttempt);
    }
    if (!master.failures.empty()) {
        m_out << "failures" << YAML::BeginSeq;
        for (const MasterFailure& planned : master.failures) {
            m_out << YAML::BeginMap;
            putTime("after", planned.after);
            m_out << "exit-status" << planned.exitStatus << YAML::EndMap;
        }
        m_out << YAML::EndSeq;
    }
    m_out << YAML::EndMap;
}

void YamlWriter::putApplication(const ApplicationSpec& application)
{
    putText("partition", application.partition);
    if (application.priority) {
        m_out << "priority" << *application.priority;
    }
    if (application.maxAttempts > 0) {
        m_out << "attempts" << application.maxAttempts;
    }
    putMaster(application.master);
    if (!application.stages.empty()) {
        m_out << "stages" << YAML::BeginSeq;
        for (const Stage& stage : application.stages) {
            putStage(stage);
        }
        m_out << YAML::EndSeq;
    }
}

void YamlWriter::putNode(const NodeSpec& node)
{
    putSize(node.capacity);
    if (node.rack != NodeSpec{}.rack) {
        putText("rack", node.rack);
    }
    if (!node.partition.empty()) {
        putText("partition", node.partition);
    }
}

void YamlWriter::putAction(const Change& change)
{
    std::visit(Overloaded{
                   [this](const change::Submit& submit) {
                       m_out << "submit" << YAML::BeginMap;
                       putText("name", submit.application.name);
                       putText("queue", submit.application.queue);
                       putText("user", submit.application.user);
                       putApplication(submit.application);
                       m_out << YAML::EndMap;
                   },
                   [this](const change::Kill& kill) {
                       const auto* id = std::get_if<ApplicationId>(&kill.application);
                       putText("kill", id != nullptr ? toString(*id) : std::get<std::string>(kill.application));
                   },
                   [this](const change::AddNodes& addition) {
                       m_out << "add-nodes" << YAML::BeginSeq;
                       for (const NodeSpec& node : addition.nodes) {
                           m_out << YAML::BeginMap;
                           putText("name", node.name);
                           putNode(node);
                           m_out << YAML::EndMap;
                       }
                       m_out << YAML::EndSeq;
                   },
                   [this](const change::LoseNode& loss) { putText("lose-node", loss.name); },
                   [this](const change::RestoreNode& back) { putText("restore-node", back.name); },
                   [this](const change::Settings& settings) {
                       putSettings("set", settings.set);
                       putTexts("unset", settings.unset);
                   },
                   [this](const change::RestartManager&) { m_out << "restart" << "manager"; },
               },
               change);
}

} // namespace yarnscope
