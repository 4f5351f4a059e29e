#include "core/session/json_fields.h"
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
        object.text("code", "no-usable-nodes").integer("waiting", none.waiting);
        nodes(none.unusable);
    }

    void operator()(const finding::UnusableNodes& some) const
    {
        object.text("code", "unusable-nodes").integer("usable", some.usable);
        nodes(some.unusable);
    }

    void operator()(const finding::PreemptionLoop& loop) const
    {
        object.text("code", "preemption-loop");
        application(loop.victim);
        object.integer("killed", loop.killed)
            .integer("returned", loop.returned)
            .integer("since_ms", loop.since.count());
    }

    void operator()(const finding::RunawayRequest& runaway) const
    {
        object.text("code", "runaway-request");
        application(runaway.asker);
        writeAmounts(object.integer("containers", runaway.containers), "pending", runaway.asker.amount, types);
    }

    void operator()(const finding::StarvedQueue& starved) const
    {
        object.text("code", "starved-queue").text("queue", starved.queue).text("partition", starved.partition);
        writeAmounts(object, "used", starved.used, types);
        writeAmounts(object, "guaranteed", starved.guaranteed, types);
        writeAmounts(object, "pending", starved.pending, types);
        object.integer("since_ms", starved.since.count());
    }

    void operator()(const finding::HeldByLimit& held) const
    {
        const Obstacle& limit = held.oldest.binding();
        object.text("code", "held-by-limit").text("reason", codeOf(limit.reason));
        object.text("queue", limit.queue.empty() ? held.oldest.queue : limit.queue);
        writeObjects(object.field("applications"), held.applications,
                     [](JsonObject& entry, const ApplicationId& id) { entry.text("application", toString(id)); });
        writeMillis(object, "since_ms", held.oldest.masterAwaitedSince);
    }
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

} // namespace yarnscope
