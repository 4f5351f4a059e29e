#include "core/session/json_fields.h"
#include "core/session/why/why_output.h"
#include "core/wording/findings/findings.h"

namespace yarnscope {
namespace {

class ChangesJson {
public:
    explicit ChangesJson(const RangeChanges& changes) : m_changes(changes) {}

    void writeCluster(JsonObject& object) const
    {
        object.integer("start_ms", m_changes.range.start.count()).integer("end_ms", m_changes.range.end.count());
        writeProvenance(object, m_changes.provenance);
        object.text("text", changesText(m_changes).toStdString());
        amounts(object, "capacity", m_changes.capacity);
        amounts(object, "used", m_changes.used);
        amounts(object, "pending", m_changes.pending);
        for (const auto& [key, count] :
             {std::pair("waiting", m_changes.waiting), std::pair("running", m_changes.running)}) {
            JsonObject(object.field(key)).integer("before", count.before).integer("after", count.after).close();
        }
        writeInteger(object, "containers_allocated", m_changes.allocated);
        writeInteger(object, "containers_warned", m_changes.warned);
        writeInteger(object, "containers_killed", m_changes.killed);
    }

    void writeEvents(JsonObject& object) const
    {
        writeObjects(object.field("restarts"), m_changes.restarts,
                     [](JsonObject& entry, Millis time) { writeMillis(entry, "time_ms", time); });
        writeObjects(object.field("gaps"), m_changes.gaps, [](JsonObject& entry, const RecordedGap& gap) {
            writeMillis(entry, "start_ms", gap.start);
            writeMillis(entry, "end_ms", gap.end);
            entry.text("cause", gap.cause);
        });
        writeObjects(object.field("settings"), m_changes.settings, [](JsonObject& entry, const auto& setting) {
            entry.integer("time_ms", setting.time.count()).text("key", setting.key);
            writeText(entry, "before", setting.value.before);
            writeText(entry, "after", setting.value.after);
        });
        writeObjects(object.field("nodes"), m_changes.nodes, [](JsonObject& entry, const RangeChanges::Node& node) {
            entry.integer("time_ms", node.time.count()).text("node", node.name);
            entry.text("change", std::array{"joined", "came-back", "left"}.at(indexOf(node.kind)));
        });
    }

    void writeSubjects(JsonObject& object) const
    {
        writeObjects(object.field("queues"), m_changes.queues, [this](JsonObject& entry, const auto& queue) {
            entry.text("path", queue.path);
            entry.boolean("added", queue.exists.after && !queue.exists.before);
            entry.boolean("removed", queue.exists.before && !queue.exists.after);
            kills(entry, queue.preempted);
            amounts(entry, "used", queue.used);
            amounts(entry, "pending", queue.pending);
            amounts(entry, "guaranteed", queue.guaranteed);
        });
        writeObjects(object.field("applications"), m_changes.applications, [this](JsonObject& entry, const auto& each) {
            entry.text("application", toString(each.id)).text("name", each.name).text("queue", each.queue);
            entry.boolean("submitted", each.submitted).boolean("ended", each.ending.has_value());
            kills(entry, each.preempted);
            amounts(entry, "used", partOf(m_changes.used, each.used));
            amounts(entry, "pending", partOf(m_changes.pending, each.pending));
        });
    }

private:
    /// What the source does not tell of the cluster, it does not tell of an application.
    static RangeChanges::AmountShift partOf(const RangeChanges::AmountShift& whole, const Shift<Resource>& part)
    {
        return {whole.before ? std::optional(part.before) : std::nullopt,
                whole.after ? std::optional(part.after) : std::nullopt};
    }

    void kills(JsonObject& owner, std::int64_t count) const
    {
        writeInteger(owner, "containers_killed", m_changes.killed ? std::optional(count) : std::nullopt);
    }

    void amounts(JsonObject& owner, std::string_view key, const RangeChanges::AmountShift& shift) const
    {
        JsonObject object(owner.field(key));
        writeAmounts(object, "before", shift.before, m_changes.types);
        writeAmounts(object, "after", shift.after, m_changes.types);
        object.close();
    }

    const RangeChanges& m_changes;
};

} // namespace

std::string changesJson(const RangeChanges& changes)
{
    std::string json;
    JsonObject object(json);
    const ChangesJson writer(changes);
    writer.writeCluster(object);
    writer.writeEvents(object);
    writer.writeSubjects(object);
    object.close();
    return json;
}

} // namespace yarnscope
