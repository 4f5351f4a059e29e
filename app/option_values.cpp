#include "app/option_values.h"

#include "core/analysis/whatif/setting_guide.h"
#include "core/formats/scenario/quantities.h"
#include "core/model/text.h"
#include "core/session/moment_text.h"

namespace yarnscope {

Result<> readTimeOption(const char* option, const std::optional<std::string>& text, std::optional<Millis>& target)
{
    return text ? parseMoment(*text, {.file = option}).map([&](Millis time) { target = time; }) : Result<>();
}

Result<> readDurationOption(const char* option, const std::optional<std::string>& text, std::optional<Millis>& target)
{
    return text ? parseDuration(*text, {.file = option}).map([&](Millis time) { target = time; }) : Result<>();
}

std::vector<std::string> withFullKeys(std::vector<std::string> settings)
{
    for (std::string& setting : settings) {
        if (const std::size_t equals = setting.find('='); equals != std::string::npos) {
            setting.replace(0, equals, whatif::fullKey(std::string(trimmed(setting.substr(0, equals)))));
        }
    }
    return settings;
}

} // namespace yarnscope
