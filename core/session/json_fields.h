#pragma once

#include "core/analysis/setting_origins.h"
#include "core/formats/script/json_object.h"
#include "core/model/resource_types.h"
#include "core/recording/recording_info.h"

#include <QStringList>

#include <optional>

/// What the JSON of all subcommands has in common. Whatever is unknown is written as null.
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

void writeNull(JsonObject& owner, std::string_view key);
void writeInteger(JsonObject& owner, std::string_view key, std::optional<std::int64_t> number);
void writeMillis(JsonObject& owner, std::string_view key, std::optional<Millis> time);
void writeText(JsonObject& owner, std::string_view key, std::optional<std::string_view> text);
void writeTexts(JsonObject& owner, std::string_view key, const QStringList& texts);
void writeAmounts(JsonObject& owner, std::string_view key, const std::optional<Resource>& resource,
                  const ResourceTypes& types);

/// `provenance`
void writeProvenance(JsonObject& object, Provenance provenance);
/// `file` and `line`
void writeOrigin(JsonObject& object, const Origin& origin);
/// `value`, `source` and the origin.
void writeEffective(JsonObject& object, const EffectiveSetting& setting);

} // namespace yarnscope
