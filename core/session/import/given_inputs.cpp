#include "core/session/import/given_inputs.h"

#include "core/cluster/connection/site_files.h"
#include "core/formats/inputs/set_options.h"
#include "core/formats/scenario/node_group.h"
#include "core/model/rule_set.h"

namespace yarnscope {

namespace {

/// Site files also hold the passwords of key stores and databases, and a recording is made to be passed on.
void keepOnlyYarnSettings(Properties& properties)
{
    dropSecrets(properties);
    std::erase_if(properties, [](const auto& entry) { return !entry.first.starts_with("yarn."); });
}

Result<> assumeGivenNodes(Observer& observer, const std::string& option, const Properties& properties)
{
    return ResourceTypes::from(properties).and_then([&](const ResourceTypes& types) {
        return parseNodeOption(option, types).map([&](const std::vector<NodeSpec>& nodes) {
            const Resource& size = nodes.front().capacity;
            fact::Amounts capacity{.memoryMiB = size.memoryMiB(), .vcores = size.vcores()};
            for (std::size_t type = 2; type < types.count(); ++type) {
                capacity.further.emplace_back(types.names[type], size[type]);
            }
            observer.assumeNodes(std::ssize(nodes), capacity);
        });
    });
}

} // namespace

Result<Configuration> readGivenConfigurations(const std::vector<InputFile>& files, const FileLoader& loadInclude)
{
    std::vector<ConfigurationText> texts;
    for (const InputFile& file : files) {
        Result<std::string> text = file.text();
        if (!text) {
            return failure(text.error());
        }
        texts.push_back({file.name, std::move(*text)});
    }
    return readConfiguration(texts, loadInclude);
}

Result<std::vector<std::string>> addGivenInputs(Observer& observer, const InputRequest& request,
                                                const std::vector<InputFile>& configurations, ImportReport& report)
{
    using Strength = fact::Settings::Strength;
    std::vector<std::string> included;
    Result<Configuration> configuration = readGivenConfigurations(
        configurations, [&](const std::string& path) { return readTextFile(included.emplace_back(path)); });
    Result<Properties> set = parseSetOptions(request.settings, report.assumed);
    if (!configuration || !set) {
        return failure(configuration ? set.error() : configuration.error());
    }
    std::ranges::move(configuration->notices, std::back_inserter(report.assumed));
    keepOnlyYarnSettings(configuration->properties);
    for (const InputFile& file : configurations) {
        report.found.push_back({{file.name}, phrase("Import", "A configuration, taken to hold throughout.")});
    }
    observer.add({.witness = Witness::User, .content = fact::Settings{configuration->properties, Strength::File}});
    observer.add({.witness = Witness::User, .content = fact::Settings{*set, Strength::CommandLine}});

    if (!request.hadoop.empty()) {
        if (!nearestHadoopVersion(request.hadoop)) {
            return failure({"--hadoop"},
                           phrase("Inputs", "“%1” is not a Hadoop version, such as 3.4.1.").arg(request.hadoop));
        }
        observer.add({.witness = Witness::User, .content = fact::Manager{.version = request.hadoop}});
    }
    if (request.nodes.empty()) {
        return included;
    }
    set->merge(configuration->properties);
    return assumeGivenNodes(observer, request.nodes, *set).map([&] { return included; });
}

} // namespace yarnscope
