#include "core/session/rounds/round_json.h"

#include "core/analysis/reconstruction/forecast.h"
#include "core/analysis/rounds/step_focus.h"
#include "core/config/queue_settings.h"
#include "core/model/known.h"
#include "core/session/json_fields.h"
#include "core/wording/rounds/container_end_text.h"
#include "core/wording/rounds/round_text.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/rounds/step_text.h"

namespace yarnscope {
namespace {

void writeRoundNumber(JsonObject& owner, std::string_view key, const RoundEntry* round)
{
    writeInteger(owner, key, round ? std::optional(round->number) : std::nullopt);
}

std::optional<std::string_view> unlessStandIn(std::string_view name)
{
    return isStandIn(name) ? std::nullopt : std::optional(name);
}

void writeHeirs(JsonObject& owner, const std::vector<NamedContainer>& heirs)
{
    writeObjects(owner.field("heirs"), heirs, [](JsonObject& object, const NamedContainer& heir) {
        object.text("container", toString(heir.record.id)).text("application", toString(heir.record.id.application));
        writeMillis(object.text("queue", heir.queue), "allocated_ms", heir.record.allocated);
    });
}

void writeNorm(JsonObject& owner, const std::array<float, maxResourceTypes>& weight, const ResourceTypes& types)
{
    JsonObject object(owner.field("NORM"));
    for (std::size_t type = 0; type < types.count(); ++type) {
        object.real(types.names[type], weight.at(type));
    }
    object.close();
}

class StoryJson {
public:
    explicit StoryJson(const RoundStory& story) : m_story(story) {}

    void write(JsonObject& object) const
    {
        writeProvenance(object, m_story.provenance);
        writeTexts(object, "notes", describeProvenance(m_story));
        writeObjects(object.field("reasons"), m_story.reasons, [&](JsonObject& entry, const Ruling& ruling) {
            entry.text("reason", codeOf(ruling.reason))
                .text("sentence", describeRuling(*m_story.trace, ruling).toStdString());
            if (ruling.queue != rootQueue) {
                entry.text("queue", pathOf(ruling.queue));
            }
            writeSettings(entry, settingsBehind(*m_story.trace, ruling));
        });
        std::vector<Step> phases;
        std::ranges::copy_if(m_story.steps, std::back_inserter(phases), &Step::isWhole);
        writeObjects(object.field("steps"), phases,
                     [&](JsonObject& entry, const Step& step) { writePhase(entry, step.whole); });
        if (m_story.replanning) {
            JsonObject replanned(object.field("replanned"));
            replanned.boolean("differs", m_story.replanning->difference.has_value());
            if (m_story.replanning->difference) {
                replanned.text("step", codeOf(m_story.replanning->difference->step.phase));
            } else if (m_story.replanning->laterRound) {
                replanned.integer("later_round", *m_story.replanning->laterRound);
            }
            replanned.text("sentence", describeReplanning(m_story).join(u' ').toStdString()).close();
        }
    }

private:
    [[nodiscard]] const std::string& pathOf(QueueId queue) const
    {
        return m_story.trace->queues[indexOf(queue)].settings->path;
    }

    static void writeSettings(JsonObject& owner, const std::vector<RoundSetting>& settings)
    {
        writeObjects(owner.field("settings"), settings, [](JsonObject& object, const RoundSetting& setting) {
            writeEffective(object.text("key", setting.key), setting.effective);
        });
    }

    void writeWords(JsonObject& object, const Step& step) const
    {
        const StepText text = describeStep(m_story, step);
        object.text("title", text.title.toStdString()).text("sentence", text.sentence.toStdString());
        writeTexts(object, "details", text.details);
    }

    void writePhase(JsonObject& object, std::size_t index) const
    {
        const Step& step = m_story.steps[index];
        object.text("step", codeOf(step.phase));
        if (step.isOfSelector()) {
            object.text("selector", codeOf(m_story.trace->selections[step.selection].selector));
        }
        if (step.partition) {
            object.text("partition", m_story.trace->partitionNames[indexOf(*step.partition)]);
        }
        writeWords(object, step);
        writeSettings(object, settingsOf(m_story, step));
        writeObjects(object.field("table"), tableAt(m_story, index),
                     [&](JsonObject& entry, const StepRow& row) { writeRow(entry, row); });
        const std::span after = std::span(m_story.steps).subspan(index + 1);
        writeObjects(object.field("parts"), std::span(after.begin(), std::ranges::find_if(after, &Step::isWhole)),
                     [&](JsonObject& entry, const Step& part) { writePart(entry, part); });
    }

    void writeRow(JsonObject& object, const StepRow& row) const
    {
        const RoundRow& values = row.values;
        object.text("queue", row.logged ? m_story.logged->queues[indexOf(values.queue)] : pathOf(values.queue));
        object.text("partition", (row.logged ? m_story.logged->partitions
                                             : m_story.trace->partitionNames)[indexOf(values.partition)]);
        QStringList changed;
        for (std::size_t index = 0; index < stepColumnCount; ++index) {
            const auto column = static_cast<StepColumn>(index);
            const std::string_view ownName = column == StepColumn::Chosen ? "chosen" : "maximum";
            const std::string name(hadoopNameOf(column).empty() ? ownName : hadoopNameOf(column));
            if (row.has(column) && column == StepColumn::Weight) {
                writeNorm(object, values.weight, m_story.types);
            } else if (row.has(column)) {
                writeAmounts(object, name, row.amount(column), m_story.types);
            } else {
                writeNull(object, name);
            }
            if (row.changed[index]) {
                changed << QString::fromStdString(name);
            }
        }
        writeTexts(object, "changed", changed);
    }

    void writePart(JsonObject& object, const Step& part) const
    {
        writeWords(object, part);
        if (const auto container = m_story.containerOf(part)) {
            object.text("container", toString(*container));
        }
        if (part.part == StepPart::Fate) {
            const Fate& fate = m_story.fates[part.item];
            writeHeirs(object.text("queue", fate.container.queue).boolean("killed", fate.killed), fate.heirs);
            return;
        }
        object.text("queue", pathOf(focusOf(m_story, part).value_or(rootQueue)));
        if (const Ruling* ruling = rulingOf(m_story, part)) {
            object.text("reason", codeOf(ruling->reason));
        } else if (part.part == StepPart::Action) {
            constexpr std::array deeds{"warned", "waiting", "killed", "killable", "cancelled", "moved", "forgotten"};
            object.text("action", deeds.at(indexOf(m_story.trace->actions[part.item].deed)));
        }
    }

    const RoundStory& m_story;
};

void writeChoice(JsonObject& object, const Choice& choice, const ResourceTypes& types)
{
    writeProvenance(object, choice.provenance);
    object.boolean("reproduced", choice.isTaken());
    if (!choice.isTaken()) {
        return;
    }
    object.text("selector", codeOf(choice.trace.selections[choice.selection].selector));
    writeObjects(object.field("needed_by"), choice.askers, [&](JsonObject& entry, const Asker& asker) {
        entry.text("queue", choice.trace.queues[indexOf(asker.queue)].settings->path);
        if (asker.application) {
            entry.text("application", toString(*asker.application));
        }
        writeAmounts(entry, "lacks", asker.lacks, types);
    });
}

} // namespace

void writeRoundEntry(JsonObject& object, const RoundList& list, const RoundEntry& round, const ResourceTypes& types)
{
    object.integer("round", round.number).integer("time_ms", round.time.count());
    object.text("kind", std::array{"recorded", "inferred", "coming"}.at(indexOf(round.kind)));
    object.integer("warned", round.warned).integer("killed", round.killed);
    // A recording keeps only these two types of it.
    writeAmounts(object, "reclaim", round.reclaim, {{types.names[0], types.names[1]}});
    writeObjects(object.field("victims"), list.blowsOf(round), [](JsonObject& entry, const Blow& blow) {
        entry.text("container", toString(blow.container->id)).text("action", blow.killed ? "killed" : "warned");
    });
    const bool hasReason = round.reason && round.reason != RoundReason::Taken;
    writeText(object, "reason", hasReason ? std::optional(codeOf(*round.reason)) : std::nullopt);
}

void writeLoggedWeights(JsonObject& owner, const LoggedWeights& weights, const ResourceTypes& types)
{
    writeObjects(owner.field("logged"), weights, [&](JsonObject& object, const LoggedWeight& row) {
        writeNorm(object.text("queue", row.queue).text("partition", row.partition), row.weight, types);
    });
}

void writeRoundStory(JsonObject& object, const RoundStory& story)
{
    StoryJson(story).write(object);
}

void writeContainerEnd(JsonObject& object, const ContainerEnd& end)
{
    const ContainerRecord& record = end.container.record;
    QStringList sentences;
    std::ranges::transform(describeEnd(end), std::back_inserter(sentences), &EndSentence::text);
    object.text("container", toString(record.id)).text("application", toString(record.id.application));
    writeText(object, "queue", unlessStandIn(end.container.queue));
    writeText(object, "node", unlessStandIn(end.container.node));
    object.text("reason", codeOfEnd(record)).text("sentence", sentences.join(u' ').toStdString());
    object.field("fixes") += "[]";
    writeInteger(object, "exit_status", record.exitStatus);
    writeMillis(object, "allocated_ms", record.untold.unless(Detail::Start, record.allocated));
    writeMillis(object, "warned_ms",
                record.warnings.empty() ? std::nullopt : std::optional(record.warnings.back().warned));
    writeMillis(object, "finished_ms", record.untold.unless(Detail::End, record.finished));
    writeMillis(object, "lost_ms", end.losesWork() ? end.ran() : std::nullopt);
    object.boolean("spared", !record.warnings.empty() && record.warnings.back().spared && !record.wasPreempted());
    writeRoundNumber(object, "round", end.round());
    writeRoundNumber(object, "warned_round", end.warnedIn.empty() ? nullptr : &end.warnedIn.back());
    writeRoundNumber(object, "killed_round", end.killedIn ? &*end.killedIn : nullptr);
    if (end.choice) {
        writeChoice(object, *end.choice, end.types);
    }
    writeHeirs(object, end.heirs.value_or(std::vector<NamedContainer>{}));
}

void writeKillScore(JsonObject& owner, const KillScore& score)
{
    JsonObject object(owner.field("score"));
    object.integer("kills", score.kills)
        .integer("examined", score.examined)
        .integer("reproduced", score.reproduced)
        .close();
}

} // namespace yarnscope
