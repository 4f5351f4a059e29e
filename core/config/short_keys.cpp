#include "core/config/short_keys.h"

#include "core/config/known_keys.h"
#include "core/config/property_reader.h"

#include <algorithm>

namespace yarnscope {

std::string fullKey(const std::string& key)
{
    if (key.starts_with("root.") || std::ranges::count(known_keys::ofScheduler, key) > 0) {
        return capacityKey(key);
    }
    return std::ranges::count(known_keys::ofPreemption, key) > 0 ? std::string(preemptionPrefix) + key : key;
}

} // namespace yarnscope
