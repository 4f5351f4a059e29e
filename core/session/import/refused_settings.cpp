#include "core/session/import/refused_settings.h"

#include "core/config/settings_summary.h"
#include "core/formats/inputs/set_options.h"
#include "core/session/import/given_inputs.h"

namespace yarnscope {

std::optional<Notice> refusalOfSettings(const InputRequest& request, const FoundInputs& found)
{
    const auto isConfiguration = [](const InputFile& file) { return file.kind == InputKind::Configuration; };
    if (found.files.empty() || !request.example.empty() || !std::ranges::all_of(found.files, isConfiguration)) {
        return std::nullopt;
    }
    std::vector<Notice> notes;
    Result<Configuration> configuration = readGivenConfigurations(found.files);
    Result<Properties> properties = parseSetOptions(request.settings, notes);
    if (!configuration || !properties) {
        return std::nullopt;
    }
    properties->merge(configuration->properties);
    if (properties->try_emplace("yarn.scheduler.capacity.root.queues", Property{"default"}).second) {
        properties->try_emplace("yarn.scheduler.capacity.root.default.capacity", Property{"100"});
    }
    const auto summary =
        summarizeSettings(*properties, nearestHadoopVersion(request.hadoop).value_or(RuleSet{}.version));
    return summary ? std::nullopt : std::optional(summary.error());
}

} // namespace yarnscope
