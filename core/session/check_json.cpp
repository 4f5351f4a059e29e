#include "core/session/check_json.h"

#include "core/session/json_fields.h"
#include "core/wording/notices.h"

namespace yarnscope {
namespace {

void writeKeyIfAny(JsonObject& object, std::string_view key)
{
    writeText(object, "key", key.empty() ? std::nullopt : std::optional(key));
}

void writeSettingAmount(JsonObject& owner, const SettingAmount& amount, const ResourceTypes& types)
{
    if (const auto* resource = std::get_if<Resource>(&amount)) {
        writeAmounts(owner, "amount", *resource, types);
    } else if (const auto* memory = std::get_if<SettingMemory>(&amount)) {
        JsonObject(owner.field("amount")).integer("memory", memory->mebibytes).close();
    } else if (const auto* time = std::get_if<Millis>(&amount)) {
        JsonObject(owner.field("amount")).integer("ms", time->count()).close();
    } else {
        writeNull(owner, "amount");
    }
}

void writeSettingsByName(JsonObject& owner, const std::vector<EffectiveSetting>& settings, const ResourceTypes& types)
{
    JsonObject byName(owner.field("settings"));
    for (const EffectiveSetting& setting : settings) {
        JsonObject object(byName.field(setting.name));
        writeKeyIfAny(object, setting.key);
        writeEffective(object, setting);
        writeSettingAmount(object, setting.amount, types);
        object.close();
    }
    byName.close();
}

void writeCheckedQueue(JsonObject& object, const CheckedQueue& queue, const ResourceTypes& types)
{
    object.text("path", queue.path).boolean("leaf", queue.leaf);
    writeAmounts(object, "guaranteed", queue.guaranteed, types);
    writeAmounts(object, "maximum", queue.maximum, types);
    writeAmounts(object, "master_limit", queue.leaf ? std::optional(queue.masterLimit) : std::nullopt, types);
    writeInteger(object, "max_applications", queue.leaf ? std::optional(queue.maxApplications) : std::nullopt);
    writeSettingsByName(object, queue.settings, types);
}

void writeCheckFinding(JsonObject& object, const Finding& finding)
{
    constexpr std::array severities{"error", "warning", "note"};
    object.text("severity", severities.at(indexOf(finding.severity))).text("code", finding.code);
    object.text("sentence", translate(finding.notice.text).toStdString());
    writeKeyIfAny(object, finding.key);
    writeOrigin(object, finding.notice.origin);
}

} // namespace

std::string checkJson(const ConfigurationCheck& check)
{
    std::string json;
    JsonObject object(json);
    object.boolean("accepted", check.isAccepted()).integer("nodes", check.nodes.count);
    writeAmounts(object, "total", check.nodes.capacity * check.nodes.count, check.types);
    writeSettingsByName(object, check.settings, check.types);
    writeObjects(object.field("queues"), check.queues,
                 [&](JsonObject& entry, const CheckedQueue& queue) { writeCheckedQueue(entry, queue, check.types); });
    writeObjects(object.field("findings"), check.findings, writeCheckFinding);
    object.close();
    return json;
}

} // namespace yarnscope
