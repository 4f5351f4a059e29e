#include "core/session/file_check.h"

#include "core/formats/configuration/configuration.h"
#include "core/formats/inputs/defaults.h"
#include "core/formats/inputs/input_files.h"
#include "core/formats/scenario/node_group.h"

namespace yarnscope {
namespace {

/// A file that is named goes to the reader unless it is plainly something else, since that can point at the fault.
Result<> addConfigurationsAt(const std::string& path, std::vector<ConfigurationText>& files, std::vector<Notice>& notes)
{
    Result<FoundInputs> found = FoundInputs{{{.name = path, .path = path, .kind = InputKind::Configuration}}};
    if (isFolderOrArchive(path)) {
        found = findInputs({&path, 1});
    }
    if (!found) {
        return failure(found.error());
    }
    notes.insert(notes.end(), found->ignored.begin(), found->ignored.end());
    std::erase_if(found->files, [](const InputFile& file) { return file.kind != InputKind::Configuration; });
    if (found->files.empty()) {
        return failure({path}, phrase("Inputs", "This holds no configuration."));
    }
    for (const InputFile& file : found->files) {
        Result<std::string> text = file.text();
        if (!text) {
            return failure(text.error());
        }
        const Result<InputKind> kind = recogniseInput(*text, {});
        if (kind == InputKind::Scenario) {
            return failure({file.name}, phrase("Inputs", "This is a scenario. Run it with “yarnscope simulate”."));
        }
        if (kind == InputKind::Log) {
            return failure({file.name}, phrase("Inputs", "This is a log. Read it with “yarnscope import”."));
        }
        files.push_back({file.name, std::move(*text)});
    }
    return {};
}

} // namespace

Result<ConfigurationCheck> checkFiles(const std::vector<std::string>& paths, const std::optional<std::string>& nodes,
                                      HadoopVersion version, std::vector<Notice>& notes)
{
    std::vector<ConfigurationText> files;
    for (const std::string& path : paths) {
        if (const Result<> added = addConfigurationsAt(path, files, notes); !added) {
            return failure(added.error());
        }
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
