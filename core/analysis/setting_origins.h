#pragma once

#include "core/model/resource.h"
#include "core/model/result.h"
#include "core/model/time.h"

#include <cstdint>
#include <variant>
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

struct SettingMemory {
    std::int64_t mebibytes = 0;
};

struct SettingFraction {
    double value = 0;
};

/// What a value comes to, where it is not written in real units.
using SettingAmount = std::variant<std::monostate, Resource, SettingMemory, Millis, SettingFraction>;

/// The value that holds, as it is written, and where it comes from.
struct EffectiveSetting {
    std::string name;
    std::string value;
    SettingSource source = SettingSource::Default;
    /// The property that gives the value. Empty for a default.
    std::string key;
    Origin origin;
    SettingAmount amount;
};

/// The main ones. Amounts that depend on the nodes are left to checkConfiguration().
std::vector<EffectiveSetting> effectiveClusterSettings(const Settings& settings);
std::vector<EffectiveSetting> effectiveQueueSettings(const Settings& settings, const QueueSettings& queue);

} // namespace yarnscope
