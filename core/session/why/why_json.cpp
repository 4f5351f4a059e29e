#include "core/analysis/rounds/round_settings.h"
#include "core/session/json_fields.h"
#include "core/session/why/why_output.h"
#include "core/wording/notices.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/waits/fixes.h"
#include "core/wording/waits/obstacles.h"

namespace yarnscope {
namespace {

class WhyJson {
public:
    explicit WhyJson(const WhyAnswer& answer) : m_answer(answer), m_types(answer.types) {}

    void writeEntry(JsonObject& object, const WhyAnswer::Entry& entry) const
    {
        const Wait& wait = entry.wait;
        object.text("application", toString(wait.application)).text("name", wait.name).text("user", wait.user);
        object.text("queue", wait.queue).text("partition", wait.partition);
        object.boolean("master", wait.isForMaster()).integer("containers", wait.containers);
        writeAmounts(object, "size", wait.size, m_types);
        writeObstacle(object, wait, wait.binding());
        writeObjects(object.field("others"), std::span(wait.obstacles).subspan(1),
                     [&](JsonObject& other, const Obstacle& obstacle) { writeObstacle(other, wait, obstacle); });
        if (entry.preemption) {
            writeHelp(object, *entry.preemption);
        }
        if (entry.trials && entry.trials->servedUnchanged) {
            object.integer("served_unchanged_after_ms", entry.trials->servedUnchanged->count());
        }
        writeObjects(object.field("fixes"), entry.trials ? std::span(entry.trials->fixes) : std::span<const Fix>(),
                     [&](JsonObject& other, const Fix& fix) { writeFix(other, fix, *entry.trials); });
        writeProvenance(object.integer("time_ms", m_answer.at.count()), m_answer.provenance);
        if (!entry.diagnostic.empty()) {
            object.text("diagnostic", entry.diagnostic);
        }
        QStringList assumptions;
        for (const Notice& assumption : m_answer.assumptions) {
            assumptions << translate(assumption.text);
        }
        writeTexts(object, "assumptions", assumptions);
    }

private:
    void writeObstacle(JsonObject& object, const Wait& wait, const Obstacle& obstacle) const
    {
        object.text("reason", codeOf(obstacle.reason)).text("rule", 'W' + std::to_string(obstacle.rule()));
        object.text("sentence", describeObstacle(wait, obstacle, m_types).toStdString());
        if (obstacle.isAmountLimit()) {
            object.text("limit_queue", obstacle.queue).text("resource", m_types.names[obstacle.type]);
            writeAmounts(object, "held", obstacle.held, m_types);
            writeAmounts(object, "limit", obstacle.limit, m_types);
            object.text("basis", describeBasis(wait, obstacle, m_types).join(u' ').toStdString());
        }
        if (obstacle.reason == WaitReason::UserLimit) {
            object.integer("users", obstacle.basis.users).integer("users_left_out", obstacle.basis.usersLeftOut);
        } else if (obstacle.reason == WaitReason::ParallelLimit) {
            object.integer("running", obstacle.count).integer("allowed", obstacle.countLimit);
        } else if (obstacle.reason == WaitReason::ClusterFull || obstacle.reason == WaitReason::DoesNotFit) {
            object.text("resource", m_types.names[obstacle.type]).integer("nodes", obstacle.countLimit);
            writeAmounts(object, "free", obstacle.held, m_types);
            writeAmounts(object, "largest_free", obstacle.limit, m_types);
        } else if (obstacle.reason == WaitReason::NeverFits) {
            writeAmounts(object, "largest_node", obstacle.limit, m_types);
        }
        writeObjects(object.field("holders"), obstacle.holders, [&](JsonObject& entry, const Holder& holder) {
            entry.text("application", toString(holder.application)).text("name", holder.name);
            writeAmounts(entry, "amount", holder.amount, m_types);
        });
    }

    void writeHelp(JsonObject& owner, const PreemptionHelp& help) const
    {
        JsonObject object(owner.field("preemption"));
        writeAmounts(object, "reclaim", help.outlook.reclaimed, m_types);
        writeObjects(object.field("reasons"), help.outlook.reasons, [&](JsonObject& entry, const Ruling& ruling) {
            entry.text("reason", codeOf(ruling.reason))
                .text("sentence", describeRuling(*help.round, ruling).toStdString());
            if (const std::vector<RoundSetting> settings = settingsBehind(*help.round, ruling); !settings.empty()) {
                entry.text("key", settings.front().key);
            }
        });
        object.close();
    }

    void writeFix(JsonObject& object, const Fix& fix, const FixTrials& trials) const
    {
        const QString sentence = describeRemedy(fix.change, m_types) + u' ' + describeTrial(fix, trials, m_types);
        object.text("sentence", sentence.toStdString());
        if (const auto* nodes = std::get_if<NewNodes>(&fix.change)) {
            writeAmounts(object, "add_node", nodes->capacity, m_types);
            object.integer("nodes", nodes->count);
        } else {
            const auto& changes = std::get<SettingChanges>(fix.change);
            const auto writeSetting = [](JsonObject& entry, const SettingChange& change) {
                entry.text("key", change.key).text("value", change.to);
            };
            if (!changes.empty()) {
                writeSetting(object, changes.front());
                object.text("xml", xmlOf(fix.change).toStdString());
            }
            writeObjects(object.field("settings"), changes, writeSetting);
        }
        object.boolean("needs_restart", fix.needsRestart).boolean("sooner", fix.isSooner);
        if (fix.servedAfter) {
            object.integer("served_after_ms", fix.servedAfter->count());
        } else if (fix.stillWaits) {
            object.text("then", codeOf(fix.stillWaits->binding().reason));
        }
    }

    const WhyAnswer& m_answer;
    const ResourceTypes& m_types;
};

} // namespace

std::string whyJson(const WhyAnswer& answer)
{
    std::string json;
    writeObjects(json, answer.entries,
                 [&](JsonObject& object, const WhyAnswer::Entry& entry) { WhyJson(answer).writeEntry(object, entry); });
    return json;
}

} // namespace yarnscope
