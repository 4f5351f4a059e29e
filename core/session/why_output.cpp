#include "core/formats/script/json_object.h"
#include "core/session/why.h"
#include "core/wording/units.h"
#include "core/wording/waits.h"

#include <QCoreApplication>

#include <span>

namespace yarnscope {
namespace {

std::string_view reasonCode(WaitReason reason)
{
    constexpr std::array codes{
        "no-usable-nodes", "parallel-limit", "master-limit",   "user-master-limit", "next-activation", "partition",
        "never-fits",      "user-limit",     "queue-maximum",  "cluster-full",      "does-not-fit",    "nodes-reserved",
        "recovering",      "nodes-avoided",  "locality-delay", "behind-others",     "next-heartbeat"};
    static_assert(codes.size() == indexOf(WaitReason::NextHeartbeat) + 1);
    return codes.at(indexOf(reason));
}

class WhyJson {
public:
    explicit WhyJson(const ResourceTypes& types) : m_types(types) {}

    std::string write(const std::vector<WhyAnswer::Entry>& entries) &&
    {
        objects(entries, [&](JsonObject& object, const WhyAnswer::Entry& entry) { writeEntry(object, entry); });
        return std::move(m_json);
    }

private:
    template <class Items, class Write>
    void objects(const Items& items, Write write)
    {
        m_json += '[';
        for (const auto& item : items) {
            m_json += &item == &items.front() ? "" : ",";
            JsonObject object(m_json);
            write(object, item);
            object.close();
        }
        m_json += ']';
    }

    void amounts(JsonObject& owner, std::string_view key, const Resource& resource) const
    {
        JsonObject object(owner.field(key));
        for (std::size_t type = 0; type < m_types.count(); ++type) {
            object.integer(m_types.names[type], resource[type]);
        }
        object.close();
    }

    void writeObstacle(JsonObject& object, const Wait& wait, const Obstacle& obstacle)
    {
        object.text("reason", reasonCode(obstacle.reason))
            .text("sentence", describeObstacle(wait, obstacle, m_types).toStdString());
        const WaitReason reason = obstacle.reason;
        if (reason == WaitReason::MasterLimit || reason == WaitReason::UserMasterLimit ||
            reason == WaitReason::UserLimit || reason == WaitReason::QueueMaximum) {
            object.text("limit_queue", obstacle.queue).text("resource", m_types.names[obstacle.type]);
            amounts(object, "held", obstacle.held);
            amounts(object, "limit", obstacle.limit);
        }
        object.field("holders");
        objects(obstacle.holders, [&](JsonObject& entry, const Holder& holder) {
            entry.text("application", toString(holder.application)).text("name", holder.name);
            amounts(entry, "amount", holder.amount);
        });
    }

    void writeFix(JsonObject& object, const Fix& fix) const
    {
        object.text("sentence", describeFix(fix, m_types).toStdString());
        if (const auto* setting = std::get_if<SettingChange>(&fix.change)) {
            const auto escaped = [](const std::string& text) {
                return QString::fromStdString(text).toHtmlEscaped().toStdString();
            };
            object.text("key", setting->key).text("value", setting->to);
            object.text("xml", "<property>\n  <name>" + escaped(setting->key) + "</name>\n  <value>" +
                                   escaped(setting->to) + "</value>\n</property>\n");
        } else {
            amounts(object, "add_node", std::get<NodeSpec>(fix.change).capacity);
        }
        if (fix.servedAfter) {
            object.integer("served_after_ms", fix.servedAfter->count());
        } else if (fix.stillWaits) {
            object.text("then", reasonCode(fix.stillWaits->obstacles.front().reason));
        }
    }

    void writeEntry(JsonObject& object, const WhyAnswer::Entry& entry)
    {
        const Wait& wait = entry.wait;
        object.text("application", toString(wait.application))
            .text("name", wait.name)
            .text("user", wait.user)
            .text("queue", wait.queue);
        object.text("partition", wait.partition)
            .boolean("master", wait.forMaster)
            .integer("containers", wait.containers);
        amounts(object, "size", wait.size);
        writeObstacle(object, wait, wait.obstacles.front());
        object.field("others");
        objects(std::span(wait.obstacles).subspan(1),
                [&](JsonObject& other, const Obstacle& obstacle) { writeObstacle(other, wait, obstacle); });
        object.field("fixes");
        objects(entry.fixes, [&](JsonObject& other, const Fix& fix) { writeFix(other, fix); });
    }

    const ResourceTypes& m_types;
    std::string m_json;
};

} // namespace

std::string whyJson(const WhyAnswer& answer)
{
    return WhyJson(answer.types).write(answer.entries);
}

QString whyText(const WhyAnswer& answer)
{
    if (answer.entries.empty()) {
        return QCoreApplication::translate("Why", "Nothing waits at %1.").arg(formatClock(answer.at));
    }
    QStringList paragraphs;
    for (const auto& [wait, fixes] : answer.entries) {
        QStringList lines{describeWait(wait, answer.types),
                          describeObstacle(wait, wait.obstacles.front(), answer.types),
                          describeHolders(wait.obstacles.front(), answer.types)};
        for (const Obstacle& next : std::span(wait.obstacles).subspan(1)) {
            lines << QCoreApplication::translate("Why", "Also: %1").arg(describeObstacle(wait, next, answer.types));
        }
        for (const Fix& fix : fixes) {
            lines << QCoreApplication::translate("Why", "Fix: %1").arg(describeFix(fix, answer.types));
        }
        lines.removeAll(QString());
        paragraphs << lines.join(QStringLiteral("\n  "));
    }
    return paragraphs.join(QStringLiteral("\n\n"));
}

} // namespace yarnscope
