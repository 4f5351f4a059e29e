#include "core/formats/trace/trace_model.h"

#include "core/formats/scenario/likely_word.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/scenario/scenario_words.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

using ModelSetter = std::function<void(const YamlValue&)>;

std::map<std::string_view, ModelSetter> modelSetters(TraceModel& model)
{
    const auto memory = [](std::int64_t& target) {
        return [&target](const YamlValue& value) { target = value.memory(); };
    };
    const auto count = [](auto& target, std::int64_t least, std::int64_t most) {
        return [&target, least, most](const YamlValue& value) { target = value.wholeNumber(least, most); };
    };
    return {
        {"yarnscope.trace.queues", [&](const YamlValue& value) { model.queues = splitList(value.text()); }},
        {"yarnscope.trace.users", count(model.users, 1, mostUnits)},
        {"yarnscope.trace.when-warned",
         [&](const YamlValue& value) { model.whenWarned = value.choice<WhenWarned>(scenario_words::whenWarned()); }},
        {"yarnscope.trace.map-input", memory(model.mapInputMiB)},
        {"yarnscope.trace.reduce-input", memory(model.reduceInputMiB)},
        {"yarnscope.trace.map-memory", memory(model.map[0])},
        {"yarnscope.trace.map-vcores", count(model.map[1], 1, mostUnits)},
        {"yarnscope.trace.reduce-memory", memory(model.reduce[0])},
        {"yarnscope.trace.reduce-vcores", count(model.reduce[1], 1, mostUnits)},
        {"yarnscope.trace.master-memory", memory(model.master[0])},
        {"yarnscope.trace.task-overhead", [&](const YamlValue& value) { model.taskOverhead = value.duration(); }},
        {"yarnscope.trace.throughput", memory(model.throughputMiB)},
        {"yarnscope.trace.spread", [&](const YamlValue& value) { model.spread = value.share(); }},
        {"yarnscope.trace.replicas", count(model.replicas, 0, maxReplicas)},
        {"yarnscope.trace.synth-time-unit", [&](const YamlValue& value) { model.synthTimeUnit = value.duration(); }},
        {"yarn.sls.nm.memory.mb", memory(model.slsNode[0])},
        {"yarn.sls.nm.vcores", count(model.slsNode[1], 1, mostUnits)},
        {"yarn.sls.container.memory.mb", memory(model.slsContainer[0])},
        {"yarn.sls.container.vcores", count(model.slsContainer[1], 1, mostUnits)},
        {"yarn.sls.am.container.memory", memory(model.slsMaster[0])},
        {"yarn.sls.am.container.vcores", count(model.slsMaster[1], 1, mostUnits)},
    };
}

} // namespace

Result<TraceModel> TraceModel::takeFrom(Properties& properties, std::vector<Notice>& notes)
{
    return catchingFaults([&] {
        TraceModel model;
        Words known;
        for (const auto& [key, set] : modelSetters(model)) {
            known.push_back(key);
            if (const auto found = properties.find(key); found != properties.end()) {
                const auto& [text, origin] = found->second;
                const YamlTree value{YamlTree::Kind::Text, origin.line, origin.column, text};
                set(YamlValue(value, origin.file));
            }
        }
        std::erase_if(properties, [&](const auto& entry) {
            const auto& [key, property] = entry;
            if (!key.starts_with("yarnscope.")) {
                return false;
            }
            if (const auto likely = likelyWord(key, known); !likely) {
                notes.push_back({property.origin, phrase("Trace", "%1 is unknown and has no effect.").arg(key)});
            } else if (*likely != key) {
                notes.push_back({property.origin, phrase("Trace", "%1 is unknown and has no effect. Did you mean %2?")
                                                      .arg(key)
                                                      .arg(std::string(*likely))});
            }
            return true;
        });
        return model;
    });
}

} // namespace yarnscope
