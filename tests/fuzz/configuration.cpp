#include "core/formats/configuration/configuration.h"

#include "core/config/settings_summary.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    const std::vector<ConfigurationText> files{{"input", std::string(bytes)}};
    // Every include is the input itself, so no file is opened.
    const auto configuration = readConfiguration(files, [&](const std::string&) { return files.front().text; });
    if (configuration) {
        std::ignore = summarizeSettings(configuration->properties, RuleSet{}.version);
    }
}
