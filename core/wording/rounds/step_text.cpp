#include "core/wording/rounds/step_text.h"

#include "core/analysis/rounds/trace_lookup.h"
#include "core/wording/names.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/units.h"

namespace yarnscope {
namespace {

class SnapshotText : private RoundWords {
    Q_DECLARE_TR_FUNCTIONS(SnapshotText)

public:
    explicit SnapshotText(const RoundTrace& round) : RoundWords(round), m_trace(round), m_lookup(round) {}

    [[nodiscard]] StepText whole(PartitionId partition) const
    {
        int leaves = 0;
        int asking = 0;
        for (const RoundRow& row : m_trace.snapshot) {
            if (row.partition == partition && m_lookup.isLeaf(row.queue)) {
                ++leaves;
                asking += m_lookup.scale().positive(row.pending) ? 1 : 0;
            }
        }
        const RoundRow& root = m_lookup.before(rootQueue, partition);
        const trace::Extras& extras = m_trace.extras[m_lookup.rowOf(rootQueue, partition)];
        const QString used = amount(root.used);
        const QString total = amount(m_trace.partitionTotals[indexOf(partition)]);
        StepText text{tr("Snapshot"), tr("%Ln queue(s), %1 with demand", nullptr, leaves).arg(formatCount(asking)),
                      asking == 0 ? tr("The round sees %1 of %2 in use, and no demand for more.").arg(used, total)
                                  : tr("The round sees %1 of %2 in use, and a demand for %3 more in %Ln queue(s).",
                                       nullptr, asking)
                                        .arg(used, total, amount(root.pending))};
        text.details << tr("budget = %1 × %2 = %3")
                            .arg(number(m_trace.settings->preemption.perRound), amount(m_trace.total),
                                 amount(m_trace.budget));
        if (extras.asked != root.pending) {
            text.details << tr("Applications ask for %1, but limits let only %2 count.")
                                .arg(amount(extras.asked), amount(root.pending));
        }
        if (!root.reserved.isZero()) {
            text.details << tr("Reservations hold %1 of what is in use; without them the demand is %2.")
                                .arg(amount(root.reserved), amount(extras.unreservedPending));
        }
        if (!extras.killable.isZero()) {
            text.details << tr("%1 is already killable.").arg(amount(extras.killable));
        }
        return text;
    }

    [[nodiscard]] StepText ofUser(const trace::UserDemand& demand) const
    {
        const QString user = inOneLine(demand.user);
        return {tr("%1 in %2", "a user in a queue").arg(user, queue(demand.queue)),
                tr("%1 counts").arg(amount(demand.counted)),
                tr("%1 asks for %2 in %3 and holds %4 against a user limit of %5, so %6 counts as demand.")
                    .arg(user, amount(demand.asked), queue(demand.queue), amount(demand.used), amount(demand.limit),
                         amount(demand.counted)),
                {tr("room = %1 − %2 = %3")
                     .arg(amount(demand.limit), amount(demand.used), amount(demand.limit - demand.used))}};
    }

private:
    const RoundTrace& m_trace;
    TraceLookup m_lookup;
};

} // namespace

void shortenDetails(QStringList& details, std::size_t count)
{
    if (std::cmp_greater(count, mostDetails)) {
        details.resize(mostDetails - 1);
        const auto rest = static_cast<int>(count - details.size());
        details << QCoreApplication::translate("StepText", "And %Ln more.", nullptr, rest);
    }
}

StepText describeSnapshot(const RoundTrace& round, const Step& step)
{
    if (step.part == StepPart::Held) {
        const Ruling& held = round.held[step.item];
        return {RoundWords(round).queue(held.queue), describe(held.reason), describeRuling(round, held)};
    }
    const SnapshotText text(round);
    return step.isWhole() ? text.whole(*step.partition) : text.ofUser(round.demands[step.item]);
}

StepText describeStep(const RoundStory& story, const Step& step)
{
    switch (step.phase) {
    case Phase::Logged:
        return describeLogged(*story.logged);
    case Phase::Snapshot:
        return describeSnapshot(*story.trace, step);
    case Phase::Pick:
    case Phase::Act:
        return describePicking(story, step);
    case Phase::Aftermath:
        return describeAftermath(story, step);
    default:
        return story.trace->selections[step.selection].selector == Selector::InsideQueue
                   ? describeInside(*story.trace, step)
                   : describeSharing(*story.trace, step);
    }
}

QString trailOf(const RoundStory& story, const Step& step)
{
    QStringList trail{placeOfStep(story, step), describeStep(story, story.steps[step.whole]).title,
                      step.isWhole() ? QString() : describeStep(story, step).title};
    trail.removeAll(QString());
    return trail.join(QStringLiteral(" › "));
}

QString placeOfStep(const RoundStory& story, const Step& step)
{
    QStringList parts;
    if (step.isOfSelector() && story.trace->selections.size() > 1) {
        parts << RoundWords::selector(story.trace->selections[step.selection].selector);
    }
    if (step.partition && story.trace->snapshot.front().partition != story.trace->snapshot.back().partition) {
        parts << (step.partition == defaultPartition ? QCoreApplication::translate("StepText", "Default partition")
                                                     : QCoreApplication::translate("StepText", "Partition %1")
                                                           .arg(RoundWords(*story.trace).partition(*step.partition)));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace yarnscope
