#include "core/analysis/rounds/step_focus.h"
#include "core/analysis/rounds/trace_lookup.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/rounds/step_text.h"

namespace yarnscope {
namespace {

/// Protect, Share and Size, for the selectors that compare queues.
class SharingText : private RoundWords {
    Q_DECLARE_TR_FUNCTIONS(SharingText)

public:
    SharingText(const RoundTrace& round, const Step& step)
        : RoundWords(round),
          m_trace(round),
          m_lookup(round),
          m_selection(round.selections[step.selection]),
          m_partition(*step.partition)
    {
    }

    [[nodiscard]] StepText protect() const
    {
        Resource preemptable;
        Resource untouchable;
        const RoundRow* most = mostOf([&](const RoundRow& row) {
            preemptable += row.preemptable;
            untouchable += row.untouchable;
            return row.preemptable + row.untouchable;
        });
        const QString title = tr("What may be taken");
        if (most == nullptr) {
            return {title, tr("no queue is over"),
                    tr("With %1 in use, no queue holds more than its guarantee, so nothing may be taken.")
                        .arg(amount(m_lookup.before(rootQueue, m_partition).used))};
        }
        const QString over = amount(most->preemptable + most->untouchable);
        return {title,
                tr("%1 is %2 over").arg(queue(most->queue), over),
                untouchable.isZero()
                    ? tr("Queues hold %1 above their guarantees, and all of it may be taken.").arg(amount(preemptable))
                    : tr("Queues hold %1 above their guarantees: %2 may be taken, and %3 is untouchable.")
                          .arg(amount(preemptable + untouchable), amount(preemptable), amount(untouchable)),
                {tr("%1: %2 used − %3 guaranteed = %4")
                     .arg(queue(most->queue), amount(most->used), amount(most->guaranteed), over),
                 tr("Each ideal share starts at what the queue uses within its guarantee, plus what is untouchable.")}};
    }

    [[nodiscard]] StepText group(const trace::Group& group) const
    {
        Resource start;
        QStringList wanting;
        for (const trace::Start& child : group.starts) {
            start += child.ideal;
            if (child.wanting) {
                wanting << tr("%1 starts at %2 and wants more.").arg(queue(child.queue), amount(child.ideal));
            }
        }
        const auto count = static_cast<int>(wanting.size());
        const QString free = amount(group.pool - start);
        shortenDetails(wanting, wanting.size());
        return {tr("Under %1").arg(queue(group.parent)), tr("%1 to share").arg(free),
                tr("The queues under %1 start with %2 of its %3, which leaves %4 for the %Ln queue(s) wanting more.",
                   nullptr, count)
                    .arg(queue(group.parent), amount(start), amount(group.pool), free),
                wanting};
    }

    [[nodiscard]] StepText share() const
    {
        int passes = 0;
        for (const trace::Group& group : m_selection.groups) {
            passes += group.partition == m_partition ? static_cast<int>(group.passes.size()) : 0;
        }
        const RoundRow* gains = mostOf([](const RoundRow& row) { return row.ideal - row.used; });
        const RoundRow* loses = mostOf([](const RoundRow& row) { return row.used - row.ideal; });
        StepText text{tr("Ideal shares"),
                      passes == 0 ? tr("nothing to share") : tr("settled in %Ln pass(es)", nullptr, passes)};
        if (gains && loses) {
            text.sentence = tr("%1 is due %2, which is %3 more than it holds, and %4 is due %5, which is %6 less.")
                                .arg(queue(gains->queue), amount(gains->ideal), amount(gains->ideal - gains->used),
                                     queue(loses->queue), amount(loses->ideal), amount(loses->used - loses->ideal));
        } else if (gains) {
            text.sentence = tr("%1 is due %2, which is %3 more than it holds, and no queue has to give anything up.")
                                .arg(queue(gains->queue), amount(gains->ideal), amount(gains->ideal - gains->used));
        } else if (loses) {
            text.sentence = tr("%1 is due %2, which is %3 less than it holds, although no queue is due more.")
                                .arg(queue(loses->queue), amount(loses->ideal), amount(loses->used - loses->ideal));
        } else {
            text.sentence = tr("Every queue is due just what it holds, %1 in all.")
                                .arg(amount(m_lookup.before(rootQueue, m_partition).used));
        }
        text.details
            << (m_selection.selector == Selector::Balance
                    ? tr("Each pass offers what is free to the neediest queues, which may now pass their guarantees.")
                    : tr("Each pass offers what is free to the neediest queues. Demand lifts a leaf only to its "
                         "guarantee."));
        return text;
    }

    [[nodiscard]] StepText pass(const trace::Group& group, std::size_t index) const
    {
        const trace::Pass& pass = group.passes[index];
        Resource accepted;
        StepText text{tr("Pass %1 under %2").arg(QString::number(index + 1), queue(group.parent))};
        for (const trace::Offer& offer : pass.offers) {
            accepted += offer.accepted;
            if (text.details.size() < mostDetails) {
                text.details << terms(offer, pass);
            }
        }
        shortenDetails(text.details, pass.offers.size());
        text.summary = tr("%1 accepted").arg(amount(accepted));
        text.sentence = pass.offers.size() == 1
                            ? ofOneOffer(pass.offers.front(), pass)
                            : tr("The %Ln neediest queue(s) are level, and accept %1 of the %2 that is free.", nullptr,
                                 static_cast<int>(pass.offers.size()))
                                  .arg(amount(accepted), amount(pass.free));
        return text;
    }

    [[nodiscard]] StepText size() const
    {
        const trace::Sizing* leading = leadingSizing(m_selection, m_partition);
        Resource targets;
        int count = 0;
        for (const trace::Sizing& sizing : m_selection.sizings) {
            if (sizing.ruling.partition == m_partition && sizing.ruling.reason == RoundReason::Taken) {
                targets += sizing.target;
                ++count;
            }
        }
        StepText text = leading ? leaf(*leading) : StepText{.sentence = tr("There is no leaf to take from.")};
        text.title = tr("Cap and pace");
        if (count > 1) {
            text.summary = tr("%1 from %Ln queue(s)", nullptr, count).arg(amount(targets));
            text.details << tr("In all the round asks %Ln queue(s) for %1.", nullptr, count).arg(amount(targets));
        }
        return text;
    }

    [[nodiscard]] StepText leaf(const trace::Sizing& sizing) const
    {
        const Ruling& ruling = sizing.ruling;
        const PreemptionSettings& settings = m_trace.settings->preemption;
        const QString name = queue(ruling.queue);
        const QString surplus = amount(sizing.surplus);
        const QString excess = amount(sizing.excess);
        const QString target = amount(sizing.target);
        StepText text{name, tr("%1 → %2").arg(surplus, target)};
        if (ruling.reason != RoundReason::Taken) {
            text.summary = describe(ruling.reason);
            text.sentence = describeRuling(m_trace, ruling);
        } else if (sizing.scale < 1) {
            text.sentence = tr("%1 holds %2 more than it may keep; the round's budget cuts that to %3, of which the "
                               "round asks for %4.")
                                .arg(name, surplus, excess, target);
        } else {
            text.sentence =
                tr("%1 holds %2 more than it may keep, and the round asks for %3 of that.").arg(name, surplus, target);
        }
        if (sizing.surplus.isZero()) {
            return text;
        }
        QStringList sums;
        if (sizing.scale < 1) {
            sums << tr("scale = %1 ÷ %2 = %3")
                        .arg(amount(m_selection.budget), amount(sizing.need), number(sizing.scale));
        }
        sums << tr("dead zone = %1 × %2 = %3")
                    .arg(number(1 + settings.deadZone), amount(m_lookup.before(ruling.queue, m_partition).guaranteed),
                         amount(sizing.deadZoneEnd));
        if (ruling.reason == RoundReason::Taken && !m_selection.countsReserved) {
            sums << tr("pace = %1 × %2 = %3").arg(number(settings.damping), excess, target);
        }
        text.details << sums.join(QStringLiteral(" · "));
        return text;
    }

private:
    /// The leaf for which `measure` is highest, if it is above 0 for any.
    [[nodiscard]] const RoundRow* mostOf(const std::function<Resource(const RoundRow&)>& measure) const
    {
        const RoundRow* most = nullptr;
        Resource highest;
        for (const RoundRow& row : m_selection.sized) {
            if (row.partition == m_partition && m_lookup.isLeaf(row.queue)) {
                if (const Resource own = measure(row); m_lookup.scale().greater(own, highest)) {
                    highest = own;
                    most = &row;
                }
            }
        }
        return most;
    }

    [[nodiscard]] QString ofOneOffer(const trace::Offer& offer, const trace::Pass& pass) const
    {
        const std::array patterns{
            QT_TR_NOOP("%1 is the neediest; it is offered %2 of the %3 that is free, and accepts all %4."),
            QT_TR_NOOP(
                "%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, which meets its demand."),
            QT_TR_NOOP("%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, as far as its "
                       "maximum allows."),
            QT_TR_NOOP("%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, as far as its "
                       "guarantee or its use allows.")};
        return tr(patterns.at(indexOf(offer.bound)))
            .arg(queue(offer.queue), amount(offer.offered), amount(pass.free), amount(offer.accepted));
    }

    [[nodiscard]] QString terms(const trace::Offer& offer, const trace::Pass& pass) const
    {
        const std::array bounds{QT_TR_NOOP("the offer"), QT_TR_NOOP("its demand"), QT_TR_NOOP("its maximum"),
                                QT_TR_NOOP("its guarantee or use")};
        QStringList weights;
        for (std::size_t type = 0; type < m_trace.settings->start.calculator.countedTypes(); ++type) {
            weights << number(offer.weight.at(type));
        }
        const bool guaranteed = offer.fill < std::numeric_limits<int>::max();
        return tr("%1: fill %2 · offer = %3 × %4 = %5 · accepted %6 · bound: %7")
            .arg(queue(offer.queue), guaranteed ? number(offer.fill) : QStringLiteral("∞"), weights.join(u'/'),
                 amount(pass.free), amount(offer.offered), amount(offer.accepted), tr(bounds.at(indexOf(offer.bound))));
    }

    const RoundTrace& m_trace;
    TraceLookup m_lookup;
    const trace::Selection& m_selection;
    PartitionId m_partition;
};

} // namespace

StepText describeSharing(const RoundTrace& round, const Step& step)
{
    const SharingText text(round, step);
    const trace::Selection& selection = round.selections[step.selection];
    switch (step.phase) {
    case Phase::Protect:
        return step.isWhole() ? text.protect() : text.group(selection.groups[step.item]);
    case Phase::Share:
        return step.isWhole() ? text.share() : text.pass(selection.groups[step.item], step.pass);
    default:
        return step.isWhole() ? text.size() : text.leaf(selection.sizings[step.item]);
    }
}

} // namespace yarnscope
