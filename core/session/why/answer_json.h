#pragma once

#include "core/formats/script/json_object.h"
#include "core/model/resource.h"
#include "core/model/resource_types.h"
#include "core/recording/recording_info.h"

namespace yarnscope {

/// Appends an array with one object for each item, which `write(object, item)` fills.
template <class Items, class Write>
void writeObjects(std::string& json, const Items& items, const Write& write)
{
    json += '[';
    for (const auto& item : items) {
        json += json.back() == '[' ? "" : ",";
        JsonObject object(json);
        write(object, item);
        object.close();
    }
    json += ']';
}

inline void writeAmounts(JsonObject& owner, std::string_view key, const Resource& resource, const ResourceTypes& types)
{
    JsonObject object(owner.field(key));
    for (std::size_t type = 0; type < types.count(); ++type) {
        object.integer(types.names[type], resource[type]);
    }
    object.close();
}

inline std::string_view provenanceCode(Provenance provenance)
{
    return std::array{"simulated", "observed", "reconstructed"}.at(static_cast<std::size_t>(provenance));
}

} // namespace yarnscope
