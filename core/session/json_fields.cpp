#include "core/session/json_fields.h"

#include "core/recording/file/stored_names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace yarnscope {

void writeNull(JsonObject& owner, std::string_view key)
{
    owner.field(key) += "null";
}

void writeInteger(JsonObject& owner, std::string_view key, std::optional<std::int64_t> number)
{
    owner.field(key) += number ? std::to_string(*number) : "null";
}

void writeMillis(JsonObject& owner, std::string_view key, std::optional<Millis> time)
{
    writeInteger(owner, key, time ? std::optional(time->count()) : std::nullopt);
}

void writeText(JsonObject& owner, std::string_view key, std::optional<std::string_view> text)
{
    if (text) {
        owner.text(key, *text);
    } else {
        writeNull(owner, key);
    }
}

void writeTexts(JsonObject& owner, std::string_view key, const QStringList& texts)
{
    owner.field(key) += QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact).toStdString();
}

void writeAmounts(JsonObject& owner, std::string_view key, const std::optional<Resource>& resource,
                  const ResourceTypes& types)
{
    if (!resource) {
        writeNull(owner, key);
        return;
    }
    JsonObject object(owner.field(key));
    for (std::size_t type = 0; type < types.count(); ++type) {
        object.integer(types.names[type], (*resource)[type]);
    }
    object.close();
}

void writeProvenance(JsonObject& object, Provenance provenance)
{
    object.text("provenance", stored::nameOf(provenance));
}

void writeOrigin(JsonObject& object, const Origin& origin)
{
    writeText(object, "file", origin.file.empty() ? std::nullopt : std::optional<std::string_view>(origin.file));
    writeInteger(object, "line", origin.line > 0 ? std::optional(origin.line) : std::nullopt);
}

void writeEffective(JsonObject& object, const EffectiveSetting& setting)
{
    constexpr std::array sources{"set", "inherited", "default"};
    object.text("value", setting.value).text("source", sources.at(indexOf(setting.source)));
    writeOrigin(object, setting.origin);
}

} // namespace yarnscope
