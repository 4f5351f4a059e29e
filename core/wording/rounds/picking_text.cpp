#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/rounds/step_text.h"
#include "core/wording/units.h"

namespace yarnscope {
namespace {

/// Pick and Act.
class PickingText : private RoundWords {
    Q_DECLARE_TR_FUNCTIONS(PickingText)

public:
    explicit PickingText(const RoundTrace& round) : RoundWords(round), m_trace(round) {}

    [[nodiscard]] StepText pick(const trace::Selection& selection) const
    {
        Resource chosen;
        int count = 0;
        std::map<RoundReason, int> skipped;
        for (const trace::Verdict& verdict : selection.verdicts) {
            if (verdict.reason == RoundReason::Taken) {
                chosen += verdict.size;
                ++count;
            } else {
                ++skipped[verdict.reason];
            }
        }
        StepText text{
            tr("Choose containers"), tr("%Ln chosen, %1", nullptr, count).arg(amount(chosen)),
            tr("The round chooses %Ln container(s) holding %1, which leaves %2 of its budget.", nullptr, count)
                .arg(amount(chosen), amount(selection.budget - chosen))};
        if (count == 0) {
            text.summary = tr("none");
            const auto telling = std::ranges::find_if(selection.verdicts, [](const trace::Verdict& verdict) {
                return verdict.reason != RoundReason::MasterSetAside && verdict.reason != RoundReason::MasterNever;
            });
            text.sentence =
                telling == selection.verdicts.end() ? ofNoCandidates(selection) : describeRuling(m_trace, *telling);
        }
        for (const auto& [reason, times] : skipped) {
            text.details << tr("Passed over: %1 (%2)").arg(describe(reason), formatCount(times));
        }
        return text;
    }

    [[nodiscard]] StepText verdict(Selector selector, const trace::Verdict& verdict) const
    {
        const bool taken = verdict.reason == RoundReason::Taken;
        StepText text{title(*verdict.container), taken ? tr("chosen") : describe(verdict.reason),
                      taken ? choice(selector, verdict) : describeRuling(m_trace, verdict)};
        text.details << tr("%1 · %2 on %3 · priority %4 · %5 old")
                            .arg(QString::fromStdString(toString(*verdict.container)), amount(verdict.size),
                                 node(*verdict.node), QString::number(verdict.priority),
                                 formatDuration(m_trace.time - verdict.created));
        if (taken) {
            text.details << (verdict.makesRoomFor ? tr("The reservation then lacks %1, and %2 of the budget is left.")
                                                  : tr("That leaves %1 of the target and %2 of the budget."))
                                .arg(amount(verdict.targetLeft), amount(verdict.budgetLeft));
        }
        return text;
    }

    [[nodiscard]] QString choice(Selector selector, const trace::Verdict& taken) const
    {
        const QString name = container(*taken.container);
        const QString size = amount(taken.size);
        const QString from = queue(taken.queue);
        if (taken.makesRoomFor) {
            return (selector == Selector::QueuePriority
                        ? tr("The round chooses %1 (%2) to clear %3 for %4, whose queue %5 has the higher priority and "
                             "has reserved %6 there.")
                        : tr("The round chooses %1 (%2) to clear %3 for %4 in %5, which has reserved %6 there."))
                .arg(name, size, node(*taken.node), application(taken.makesRoomFor->application),
                     queue(taken.otherQueue), amount(taken.reservedSize));
        }
        if (taken.reservation) {
            return tr("Reservations go first, so that of %1 on %2 counts %3 towards what %4 must give up.")
                .arg(application(*taken.application), node(*taken.node), size, from);
        }
        if (taken.borrowed && selector != Selector::InsideQueue) {
            return tr("The round chooses %1 (%2) because it only borrows %3, and borrowers go first.")
                .arg(name, size, partition(taken.partition));
        }
        if (taken.master) {
            return tr("The round chooses %1 (%2) although it is a master, because %3 still owes %4 after all its other "
                      "containers.")
                .arg(name, size, from, amount(taken.limit));
        }
        return (selector == Selector::InsideQueue
                    ? tr("With %4 still owed inside %3, the round chooses %1 (%2): its application ranks last of those "
                         "that owe, and loses its least urgent, newest containers first.")
                    : tr("With %4 still to take from %3, the round chooses %1 (%2): the application served last loses "
                         "first, starting with its least urgent, newest containers."))
            .arg(name, size, from, amount(taken.limit));
    }

    [[nodiscard]] StepText act(const std::vector<Ruling>& reasons) const
    {
        StepText text{tr("Warn or kill")};
        if (!reasons.empty()) {
            text.summary = describe(reasons.front().reason);
            text.sentence = describeRuling(m_trace, reasons.front());
            for (const Ruling& reason :
                 std::span(reasons).subspan(1, std::min<std::size_t>(reasons.size() - 1, mostDetails))) {
                text.details << describeRuling(m_trace, reason);
            }
            shortenDetails(text.details, reasons.size() - 1);
            return text;
        }
        const auto count = [&](trace::Deed deed) {
            return static_cast<int>(std::ranges::count(m_trace.actions, deed, &trace::Action::deed));
        };
        const int killable = count(trace::Deed::MadeKillable);
        const QString warned = formatCount(count(trace::Deed::Warned));
        const QString killed = formatCount(count(trace::Deed::Killed) + killable);
        text.summary = (killable > 0 ? tr("%1 warned, %2 killable") : tr("%1 warned, %2 killed")).arg(warned, killed);
        text.sentence =
            (killable > 0
                 ? tr("Of the containers that it chose, the round warns %1, leaves %2 waiting and makes %3 killable.")
                 : tr("Of the containers that it chose, the round warns %1, leaves %2 waiting and kills %3."))
                .arg(warned, formatCount(count(trace::Deed::Waiting)), killed);
        text.details << (count(trace::Deed::Cancelled) > 0
                             ? tr("It cancels %Ln reservation(s).", nullptr, count(trace::Deed::Cancelled))
                             : QString())
                     << (count(trace::Deed::Moved) > 0
                             ? tr("It moves %Ln reservation(s).", nullptr, count(trace::Deed::Moved))
                             : QString())
                     << (count(trace::Deed::Forgotten) > 0
                             ? tr("It forgets %Ln old warning(s).", nullptr, count(trace::Deed::Forgotten))
                             : QString());
        text.details.removeAll(QString());
        return text;
    }

    [[nodiscard]] StepText action(const trace::Action& action) const
    {
        const QString name = container(action.container);
        const QString since = formatDuration(m_trace.time - action.warned);
        const QString wait = formatDuration(action.wait);
        StepText text{title(action.container), describe(action.deed)};
        switch (action.deed) {
        case trace::Deed::Warned:
            text.sentence = tr("The round warns %1, which dies if a round chooses it again after %2.").arg(name, wait);
            break;
        case trace::Deed::Waiting:
            text.sentence = tr("The round leaves %1 waiting: it was warned %2 ago, and has %3 left.")
                                .arg(name, since, formatDuration(action.warned + action.wait - m_trace.time));
            break;
        case trace::Deed::Killed:
            text.sentence =
                tr("The round kills %1: it was warned %2 ago, and the wait of %3 is over.").arg(name, since, wait);
            break;
        case trace::Deed::MadeKillable:
            text.sentence =
                tr("Warned %2 ago, %1 becomes killable, and dies once a queue below its guarantee needs its node.")
                    .arg(name, since);
            break;
        case trace::Deed::Cancelled:
            text.sentence = tr("The round cancels the reservation of %1 for %2 on %3 at once.")
                                .arg(application(action.container.application), amount(action.size), node(action.node));
            break;
        case trace::Deed::Moved:
            text.sentence = tr("The round moves the reservation of %1 for %2 to %3, which can be cleared.")
                                .arg(application(action.container.application), amount(action.size), node(action.node));
            break;
        case trace::Deed::Forgotten:
            text.sentence =
                tr("The round spares %1: its warning is %2 old, and one is kept for only %3.").arg(name, since, wait);
            break;
        }
        text.details << tr("%1 · %2 on %3")
                            .arg(QString::fromStdString(toString(action.container)), amount(action.size),
                                 node(action.node));
        if (action.asReservation) {
            text.details << tr(
                "Hadoop lists it under the record of its reservation, so its master is not told, and it does not die.");
        }
        return text;
    }

private:
    static QString ofNoCandidates(const trace::Selection& selection)
    {
        if (selection.selector <= Selector::Reservations) {
            return tr("No node is reserved, so none is cleared.");
        }
        return selection.verdicts.empty() ? tr("Nothing is asked of any queue, so no container is looked at.")
                                          : tr("Only masters are left, and none of them is taken.");
    }

    [[nodiscard]] QString title(const ContainerId& id) const
    {
        return tr("%1 #%2", "an application and the number of its container")
            .arg(application(id.application), QString::number(id.number));
    }

    const RoundTrace& m_trace;
};

} // namespace

QString describeChoice(const RoundTrace& round, Selector selector, const trace::Verdict& taken)
{
    return PickingText(round).choice(selector, taken);
}

StepText describePicking(const RoundStory& story, const Step& step)
{
    const PickingText text(*story.trace);
    if (step.phase == Phase::Act) {
        return step.isWhole() ? text.act(story.reasons) : text.action(story.trace->actions[step.item]);
    }
    const trace::Selection& selection = story.trace->selections[step.selection];
    return step.isWhole() ? text.pick(selection) : text.verdict(selection.selector, selection.verdicts[step.item]);
}

} // namespace yarnscope
