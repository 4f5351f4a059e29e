#include "core/session/file_check.h"

#include "core/formats/configuration/configuration.h"
#include "core/formats/inputs/defaults.h"
#include "core/formats/scenario/node_group.h"

namespace yarnscope {

Result<ConfigurationCheck> checkFiles(const std::vector<std::string>& paths, const std::optional<std::string>& nodes,
                                      HadoopVersion version, std::vector<Notice>& notes)
{
    std::vector<ConfigurationText> files;
    for (const std::string& path : paths) {
        Result<std::string> text = readTextFile(path);
        if (!text) {
            return failure(text.error());
        }
        files.push_back({path, std::move(*text)});
    }
    Result<Configuration> configuration = readConfiguration(files);
    if (!configuration) {
        return failure(configuration.error());
    }
    const Result<ResourceTypes> types = ResourceTypes::from(configuration->properties);
    if (!types) {
        return failure(types.error());
    }
    constexpr std::int64_t assumedNodes = 20;
    const auto cluster = nodes ? parseNodeOption(*nodes, *types) : defaultNodes(assumedNodes, notes);
    return cluster.map([&](const std::vector<NodeSpec>& specs) {
        return checkConfiguration(std::move(configuration->properties), version,
                                  {std::ssize(specs), specs.front().capacity}, configuration->notices);
    });
}

} // namespace yarnscope
