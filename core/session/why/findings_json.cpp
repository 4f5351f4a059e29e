#include "core/session/why/answer_json.h"
#include "core/session/why/why_output.h"
#include "core/wording/findings/findings.h"

namespace yarnscope {
namespace {

struct FindingFields {
    JsonObject& object;
    const ResourceTypes& types;

    void nodes(const std::vector<NodeRecord>& unusable) const
    {
        writeObjects(object.field("nodes"), unusable, [](JsonObject& entry, const NodeRecord& node) {
            entry.text("node", node.name).text("health_report", node.healthReport);
        });
    }

    void application(const Holder& holder) const
    {
        object.text("application", toString(holder.application)).text("name", holder.name);
    }

    void operator()(const finding::NoUsableNodes& none) const
    {
        object.text("kind", "no-usable-nodes").integer("waiting", none.waiting);
        nodes(none.unusable);
    }

    void operator()(const finding::UnusableNodes& some) const
    {
        object.text("kind", "unusable-nodes").integer("usable", some.usable);
        nodes(some.unusable);
    }

    void operator()(const finding::PreemptionLoop& loop) const
    {
        object.text("kind", "preemption-loop");
        application(loop.victim);
        object.integer("killed", loop.killed)
            .integer("returned", loop.returned)
            .integer("since_ms", loop.since.count());
    }

    void operator()(const finding::RunawayRequest& runaway) const
    {
        object.text("kind", "runaway-request");
        application(runaway.asker);
        writeAmounts(object.integer("containers", runaway.containers), "pending", runaway.asker.amount, types);
    }

    void operator()(const finding::StarvedQueue& starved) const
    {
        object.text("kind", "starved-queue").text("queue", starved.queue).text("partition", starved.partition);
        writeAmounts(object, "used", starved.used, types);
        writeAmounts(object, "guaranteed", starved.guaranteed, types);
        writeAmounts(object, "pending", starved.pending, types);
        object.integer("since_ms", starved.since.count());
    }

    void operator()(const finding::HeldByLimit& held) const
    {
        const Obstacle& limit = held.oldest.binding();
        object.text("kind", "held-by-limit").text("reason", codeOf(limit.reason));
        object.text("queue", limit.queue.empty() ? held.oldest.queue : limit.queue);
        writeObjects(object.field("applications"), held.applications,
                     [](JsonObject& entry, const ApplicationId& id) { entry.text("application", toString(id)); });
        if (held.oldest.masterAwaitedSince) {
            object.integer("since_ms", held.oldest.masterAwaitedSince->count());
        }
    }
};

/// An object with `before` and `after`, each left out if it is unknown or not set.
template <class Value, class Write>
void writeShift(JsonObject& owner, std::string_view key, const Shift<std::optional<Value>>& shift, const Write& write)
{
    JsonObject object(owner.field(key));
    if (shift.before) {
        write(object, "before", *shift.before);
    }
    if (shift.after) {
        write(object, "after", *shift.after);
    }
    object.close();
}

class ChangesJson {
public:
    explicit ChangesJson(const RangeChanges& changes) : m_changes(changes) {}

    void writeCluster(JsonObject& object) const
    {
        object.integer("from_ms", m_changes.range.start.count()).integer("to_ms", m_changes.range.end.count());
        object.text("provenance", provenanceCode(m_changes.provenance))
            .text("text", changesText(m_changes).toStdString());
        amounts(object, "capacity", m_changes.capacity);
        amounts(object, "used", m_changes.used);
        amounts(object, "pending", m_changes.pending);
        for (const auto& [key, count] :
             {std::pair("waiting", m_changes.waiting), std::pair("running", m_changes.running)}) {
            JsonObject(object.field(key)).integer("before", count.before).integer("after", count.after).close();
        }
        for (const auto& [key, count] :
             {std::pair("containers_allocated", m_changes.allocated), std::pair("containers_warned", m_changes.warned),
              std::pair("containers_killed", m_changes.killed)}) {
            if (count) {
                object.integer(key, *count);
            }
        }
    }

    void writeEvents(JsonObject& object) const
    {
        writeObjects(object.field("restarts"), m_changes.restarts,
                     [](JsonObject& entry, Millis time) { entry.integer("at_ms", time.count()); });
        writeObjects(object.field("gaps"), m_changes.gaps, [](JsonObject& entry, const RecordedGap& gap) {
            entry.integer("from_ms", gap.start.count()).text("cause", gap.cause);
            if (gap.end) {
                entry.integer("to_ms", gap.end->count());
            }
        });
        writeObjects(object.field("settings"), m_changes.settings, [](JsonObject& entry, const auto& setting) {
            entry.integer("at_ms", setting.time.count()).text("key", setting.key);
            writeShift(entry, "value", setting.value, std::mem_fn(&JsonObject::text));
        });
        writeObjects(object.field("nodes"), m_changes.nodes, [](JsonObject& entry, const RangeChanges::Node& node) {
            entry.integer("at_ms", node.time.count()).text("node", node.name);
            entry.text("change", std::array{"joined", "came-back", "left"}.at(indexOf(node.kind)));
        });
    }

    void writeSubjects(JsonObject& object) const
    {
        writeObjects(object.field("queues"), m_changes.queues, [this](JsonObject& entry, const auto& queue) {
            entry.text("queue", queue.path).integer("preempted", queue.preempted);
            entry.boolean("added", queue.exists.after && !queue.exists.before);
            entry.boolean("removed", queue.exists.before && !queue.exists.after);
            amounts(entry, "used", queue.used);
            amounts(entry, "pending", queue.pending);
            amounts(entry, "guaranteed", queue.guaranteed);
        });
        writeObjects(object.field("applications"), m_changes.applications, [this](JsonObject& entry, const auto& each) {
            entry.text("application", toString(each.id)).text("name", each.name).text("queue", each.queue);
            entry.boolean("submitted", each.submitted).boolean("ended", each.ending.has_value());
            entry.integer("preempted", each.preempted);
            amounts(entry, "used", {each.used.before, each.used.after});
            amounts(entry, "pending", {each.pending.before, each.pending.after});
        });
    }

private:
    void amounts(JsonObject& owner, std::string_view key, const RangeChanges::AmountShift& shift) const
    {
        writeShift(owner, key, shift, [this](JsonObject& object, std::string_view side, const Resource& amount) {
            writeAmounts(object, side, amount, m_changes.types);
        });
    }

    const RangeChanges& m_changes;
};

} // namespace

std::string findingsJson(const Survey& survey)
{
    std::string json;
    writeObjects(json, survey.findings, [&](JsonObject& object, const RunFinding& finding) {
        std::visit(FindingFields{object, survey.types}, finding.what);
        object.text("sentence", describeFinding(finding, survey.at).toStdString());
    });
    return json;
}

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
