#include "core/formats/inputs/set_options.h"

#include "core/config/short_keys.h"
#include "core/model/text.h"

namespace yarnscope {

Result<Properties> parseSetOptions(const std::vector<std::string>& settings, std::vector<Notice>& notes)
{
    Properties properties;
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        const std::string key = fullKey(std::string(trimmed(std::string_view(setting).substr(0, equals))));
        if (equals == std::string::npos || key.empty()) {
            return failure({"--set"}, phrase("Inputs", "“%1” is not KEY=VALUE.").arg(setting));
        }
        if (!key.starts_with("yarn")) {
            notes.push_back({{"--set"}, phrase("Inputs", "%1 is no setting of YARN, and has no effect.").arg(key)});
        }
        properties[key] = {setting.substr(equals + 1), {"--set"}};
    }
    return properties;
}

} // namespace yarnscope
