#pragma once

#include "core/model/result.h"

#include <cstdint>
#include <vector>

namespace yarnscope {

struct QueueSettings;
struct Settings;

enum class SettingSource : std::uint8_t {
    Set,
    /// From an ancestor, or from the setting for all queues.
    Inherited,
    Default,
};

/// The value that holds, as it is written, and where it comes from.
struct EffectiveSetting {
    std::string name;
    std::string value;
    SettingSource source = SettingSource::Default;
    /// The property that gives the value. Empty for a default.
    std::string key;
    Origin origin;
};

/// The main ones.
std::vector<EffectiveSetting> effectiveClusterSettings(const Settings& settings);
std::vector<EffectiveSetting> effectiveQueueSettings(const Settings& settings, const QueueSettings& queue);

} // namespace yarnscope
