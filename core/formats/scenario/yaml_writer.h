#pragma once

#include "core/formats/scenario/yaml_value.h"
#include "core/model/scenario.h"

#include <yaml-cpp/emitter.h>

namespace yarnscope {

/// Writes the parts of a scenario, and leaves out what is the default. Each `put` with a key adds to an open map.
class YamlWriter {
public:
    explicit YamlWriter(const ResourceTypes& types) : m_types(types) {}

    [[nodiscard]] YAML::Emitter& out() { return m_out; }

    /// In quotes unless it is a plain word.
    void putValue(const std::string& text);
    void putText(const char* key, const std::optional<std::string>& text);
    void putTexts(const char* key, const std::vector<std::string>& texts);
    void putTime(const char* key, Millis time, std::optional<Millis> usual = {});
    void putWord(const char* key, const Words& words, auto value)
    {
        m_out << key << std::string(words[indexOf(value)]);
    }
    void putSize(const Resource& size, const Resource& usual = {});
    void putSettings(const char* key, const Properties& properties);
    void putDurations(const char* key, const Distribution& distribution);

    /// These put keys into the open map of a node, an application or an event. Names, an application's queue and
    /// user, and times of arrival are left to the caller.
    void putNode(const NodeSpec& node);
    void putApplication(const ApplicationSpec& application);
    void putAction(const Change& change);

private:
    void putDistribution(const char* key, const Distribution& distribution, std::string (*written)(double),
                         double usualMost);
    void putListedTasks(const std::vector<ListedTask>& tasks);
    void putPreference(const HostPreference& preference);
    void putStage(const Stage& stage);
    void putMaster(const MasterSpec& master);

    const ResourceTypes& m_types;
    YAML::Emitter m_out;
};

} // namespace yarnscope
