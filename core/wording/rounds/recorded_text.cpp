#include "core/wording/rounds/recorded_text.h"

#include "core/wording/names.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/step_text.h"
#include "core/wording/units.h"

namespace yarnscope {
namespace {

/// What the recording says, as opposed to what the engine plans.
class RecordedText {
    Q_DECLARE_TR_FUNCTIONS(RecordedText)

public:
    static StepText logged(const LoggedTable& table)
    {
        const auto rows = static_cast<int>(table.rows.size());
        const auto lacksAmounts = [](const RoundRow& row) { return row.untold.has(RoundColumn::Used); };
        const auto weighs = [&](auto test) {
            return std::ranges::any_of(table.rows, [&](const RoundRow& row) {
                return !row.untold.has(RoundColumn::Weight) && test(row.weight[0]);
            });
        };
        StepText text{tr("Hadoop's table"), tr("%Ln row(s)", nullptr, rows)};
        if (std::ranges::all_of(table.rows, lacksAmounts)) {
            text.summary = tr("amounts are missing");
            text.sentence = tr("Hadoop logged %Ln row(s) for this round, but all amounts are missing from the file, so "
                               "only NORM is known.",
                               nullptr, rows);
        } else {
            text.sentence = ofLoggedAmounts(table);
        }
        if (weighs([](float weight) { return std::isnan(weight); })) {
            text.details << tr("NaN is no error. It means that the queue took part in no pass of the sharing: it "
                               "wanted nothing, or nothing was free.");
        }
        if (weighs([](float weight) { return weight == 1; })) {
            text.details << tr(
                "A NORM of 1 means that the queue was the only one among its siblings that wanted more.");
        }
        if (std::ranges::any_of(table.rows, [](const RoundRow& row) { return row.pass > 0; })) {
            text.details << tr(
                "The log has a queue several times in this round, as old versions print it once for each partition.");
        }
        if (table.selected) {
            text.details << tr("Hadoop selected %Ln container(s).", nullptr, static_cast<int>(*table.selected));
        }
        return text;
    }

    static StepText aftermath(const RoundStory& story)
    {
        const auto kills = static_cast<int>(std::ranges::count(story.fates, true, &Fate::killed));
        const auto warnings = static_cast<int>(story.fates.size()) - kills;
        StepText text{tr("Aftermath"), tr("nothing follows")};
        if (story.entry.kind == RoundKind::Planned || story.isReplanned()) {
            text.summary = tr("not recorded");
            text.sentence = tr("This round was planned on a copy of the cluster, so nothing follows from it.");
        } else if (story.fates.empty()) {
            text.sentence = tr("The round warned and killed nothing, so nothing follows from it.");
        } else {
            text.summary = kills > 0 ? tr("who got the space") : tr("how the warnings ended");
            text.sentence = kills > 0 ? ofKills(story.fates, kills) : ofWarnings(story.fates, warnings);
            if (kills > 0 && warnings > 0) {
                text.details << ofWarnings(story.fates, warnings);
            }
        }
        return text;
    }

    static StepText fate(const RoundStory& story, const Fate& fate)
    {
        const ContainerRecord& container = fate.container.record;
        StepText text{tr("%1 #%2", "an application and the number of its container")
                          .arg(inOneLine(fate.container.application), QString::number(container.id.number))};
        text.details << QString::fromStdString(toString(container.id));
        if (fate.killed) {
            text.summary = fate.heirs.empty() ? tr("killed")
                                              : tr("space to %1").arg(RoundWords::shortPath(fate.heirs.front().queue));
            text.sentence = describeHeirs(fate.container, fate.heirs, story.recordedUntil);
            text.details << (fate.warnedIn ? tr("It was warned in round %1.").arg(*fate.warnedIn)
                                           : tr("No warning of it is recorded."));
        } else {
            const Warning& warning = warningOf(fate);
            text.summary = tr("still warned");
            if (fate.killedIn || warning.spared) {
                text.summary = fate.killedIn ? tr("killed in round %1").arg(*fate.killedIn) : tr("spared");
            }
            text.sentence = describeWarningEnd(container, warning, fate.killedIn);
        }
        return text;
    }

    static QString heirs(const NamedContainer& ended, const std::vector<NamedContainer>& heirs, Millis recordedUntil)
    {
        const QString node = inOneLine(ended.node);
        if (ended.node == unknownNodeName) {
            return tr("The recording does not say on which node it ran, and so not who got its space.");
        }
        if (heirs.empty()) {
            return *ended.record.finished + heirWindow > recordedUntil
                       ? tr("When the recording ends, nobody has taken its space on %1.").arg(node)
                       : tr("Nobody took its space on %1 within %2.").arg(node, formatDuration(heirWindow));
        }
        const NamedContainer& first = heirs.front();
        const QString after = formatDuration(*first.record.allocated - *ended.record.finished);
        if (first.record.id.application == ended.record.id.application) {
            return tr("Its space on %1 went back to the same application %2 later, as %3.")
                .arg(node, after, shortName(first));
        }
        return tr("Its space on %1 went to %2 in %3, %4 later.")
            .arg(node, shortName(first), RoundWords::shortPath(first.queue), after);
    }

    static QString warningEnd(const ContainerRecord& container, const Warning& warning,
                              std::optional<std::int64_t> killedIn)
    {
        if (killedIn) {
            return tr("It was killed in round %1, %2 after its warning.")
                .arg(QString::number(*killedIn), formatDuration(*container.finished - warning.warned));
        }
        if (!warning.spared) {
            return tr("Its warning of %1 is the last that is recorded of it.").arg(formatClock(warning.warned));
        }
        const QString after = formatDuration(*warning.spared - warning.warned);
        if (warning.spared != container.finished) {
            return tr("It was spared: no round chose it once the wait was over, and the warning lapsed after %1.")
                .arg(after);
        }
        return container.cause == EndCause::Released
                   ? tr("It was not killed: its master gave it back %1 after the warning.").arg(after)
                   : tr("It was not killed: it ended %1 after the warning.").arg(after);
    }

private:
    static const Warning& warningOf(const Fate& fate)
    {
        return *std::ranges::find(fate.container.record.warnings, fate.time, &Warning::warned);
    }

    static QString ofLoggedAmounts(const LoggedTable& table)
    {
        const auto asked = [](const RoundRow& row) {
            return std::pair(row.target.memoryMiB(), row.excess.memoryMiB());
        };
        const RoundRow& most = *std::ranges::max_element(table.rows, {}, asked);
        if (most.target.memoryMiB() <= 0 && most.excess.memoryMiB() <= 0) {
            return tr("In the %Ln row(s) that Hadoop logged, no queue is asked to give anything up.", nullptr,
                      static_cast<int>(table.rows.size()));
        }
        return tr("Hadoop logged that %1 holds %2 against an ideal share of %3, with %4 to take and %5 asked for.")
            .arg(RoundWords::shortPath(table.queues[indexOf(most.queue)]), formatMemory(most.used.memoryMiB()),
                 formatMemory(most.ideal.memoryMiB()), formatMemory(most.excess.memoryMiB()),
                 most.untold.has(RoundColumn::Target) ? unknownText() : formatMemory(most.target.memoryMiB()));
    }

    static QString ofKills(const std::vector<Fate>& fates, int kills)
    {
        int toOthers = 0;
        int back = 0;
        for (const Fate& fate : fates) {
            if (!fate.heirs.empty()) {
                ++(fate.heirs.front().record.id.application == fate.container.record.id.application ? back : toOthers);
            }
        }
        return tr("Of the space of %Ln killed container(s), that of %1 went to other applications, and that of %2 back "
                  "to the victim.",
                  nullptr, kills)
            .arg(formatCount(toOthers), formatCount(back));
    }

    static QString ofWarnings(const std::vector<Fate>& fates, int warnings)
    {
        const auto killed =
            std::ranges::count_if(fates, [](const Fate& fate) { return !fate.killed && fate.killedIn; });
        const auto spared = std::ranges::count_if(
            fates, [](const Fate& fate) { return !fate.killed && !fate.killedIn && warningOf(fate).spared; });
        return tr("Of its %Ln warning(s), the recording shows %1 ending in a kill, %2 without one, and %3 still open.",
                  nullptr, warnings)
            .arg(formatCount(killed), formatCount(spared), formatCount(warnings - killed - spared));
    }
};

} // namespace

QString shortName(const NamedContainer& container)
{
    return QCoreApplication::translate("RoundWords", "container %1 of %2")
        .arg(QString::number(container.record.id.number), inOneLine(container.application));
}

QString describeHeirs(const NamedContainer& ended, const std::vector<NamedContainer>& heirs, Millis recordedUntil)
{
    return RecordedText::heirs(ended, heirs, recordedUntil);
}

QString describeWarningEnd(const ContainerRecord& container, const Warning& warning,
                           std::optional<std::int64_t> killedIn)
{
    return RecordedText::warningEnd(container, warning, killedIn);
}

StepText describeLogged(const LoggedTable& table)
{
    return RecordedText::logged(table);
}

StepText describeAftermath(const RoundStory& story, const Step& step)
{
    return step.isWhole() ? RecordedText::aftermath(story) : RecordedText::fate(story, story.fates[step.item]);
}

} // namespace yarnscope
