#include "core/session/import/refused_settings.h"

#include "core/config/settings_summary.h"
#include "core/formats/configuration/configuration.h"
#include "core/formats/inputs/set_options.h"

namespace yarnscope {

std::optional<Notice> refusalOfSettings(const InputRequest& request, const FoundInputs& found)
{
    std::vector<ConfigurationText> texts;
    for (const InputFile& file : found.files) {
        Result<std::string> text = file.kind == InputKind::Configuration ? file.text() : failure({});
        if (!text) {
            return std::nullopt;
        }
        texts.push_back({file.name, std::move(*text)});
    }
    std::vector<Notice> notes;
    Result<Configuration> configuration = readConfiguration(texts);
    Result<Properties> properties = parseSetOptions(request.settings, notes);
    if (texts.empty() || !request.example.empty() || !configuration || !properties) {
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
