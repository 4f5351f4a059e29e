#include "core/formats/scenario/change_text.h"

#include "core/formats/scenario/cluster_reader.h"
#include "core/formats/scenario/yaml_writer.h"

namespace yarnscope {

std::string writeChange(const TimedChange& change, const ResourceTypes& types)
{
    YamlWriter writer(types);
    writer.out() << YAML::Flow << YAML::BeginMap;
    writer.putTime("at", change.at);
    writer.putAction(change.change);
    writer.out() << YAML::EndMap;
    return writer.out().c_str();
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
