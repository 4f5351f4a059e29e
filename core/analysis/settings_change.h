#pragma once

#include "core/model/scenario.h"

namespace yarnscope {

/// An empty value unsets its key.
inline change::Settings settingsChangeOf(const Properties& changed)
{
    change::Settings settings;
    for (const auto& [key, property] : changed) {
        if (property.value.empty()) {
            settings.unset.push_back(key);
        } else {
            settings.set[key] = property;
        }
    }
    return settings;
}

} // namespace yarnscope
