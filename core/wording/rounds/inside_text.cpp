#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/rounds/step_text.h"

namespace yarnscope {
namespace {

/// Share and Size, for the selector that compares the applications of a leaf.
class InsideText : private RoundWords {
    Q_DECLARE_TR_FUNCTIONS(InsideText)

public:
    InsideText(const RoundTrace& round, const Step& step)
        : RoundWords(round), m_trace(round), m_selection(round.selections[step.selection]), m_step(step)
    {
    }

    [[nodiscard]] StepText whole() const
    {
        const bool shares = m_step.phase == Phase::Share;
        const trace::InsideLeaf* leading = nullptr;
        int leaves = 0;
        for (const trace::InsideLeaf& leaf : m_selection.insideLeaves) {
            if (leaf.partition == m_step.partition) {
                ++leaves;
                leading = leading && weightOf(*leading) >= weightOf(leaf) ? leading : &leaf;
            }
        }
        const auto ruling = std::ranges::find(m_selection.insideRulings, m_step.partition, &Ruling::partition);
        StepText text = leading ? ofLeaf(*leading) : StepText{.summary = tr("no queue to look into")};
        if (leading == nullptr) {
            text.sentence = ruling == m_selection.insideRulings.end()
                                ? tr("No queue wants more, so no applications are compared.")
                                : describeRuling(m_trace, *ruling);
        } else if (leaves > 1) {
            text.summary = tr("in %Ln queue(s)", nullptr, leaves);
        }
        text.title = shares ? tr("Ideals of applications") : tr("Who owes how much");
        return text;
    }

    [[nodiscard]] StepText ofLeaf(const trace::InsideLeaf& leaf) const
    {
        const bool shares = m_step.phase == Phase::Share;
        const QString wanted = amount(sum(leaf, &trace::Claim::want));
        const QString owed = amount(sum(leaf, &trace::Claim::owed));
        StepText text{queue(leaf.queue), shares ? tr("%1 wanted").arg(wanted) : tr("%1 owed").arg(owed)};
        text.sentence =
            shares
                ? tr("%1 divides %2 among %Ln application(s), and those below their ideal want %3.", nullptr,
                     static_cast<int>(leaf.claims.size()))
                      .arg(queue(leaf.queue), amount(leaf.pool), wanted)
                : tr("In %1, applications want %2 and others can spare %3 under a cap of %4, so %5 is owed.")
                      .arg(queue(leaf.queue), wanted, amount(sum(leaf, &trace::Claim::spare)), amount(leaf.cap), owed);
        for (const trace::Claim& claim :
             std::span(leaf.claims).first(std::min<std::size_t>(leaf.claims.size(), mostDetails))) {
            const QString name = application(claim.application);
            text.details << (shares ? tr("%1: priority %2 · holds %3 · asks for %4 · ideal %5")
                                          .arg(name, QString::number(claim.priority), amount(claim.used),
                                               amount(claim.pending), amount(claim.ideal))
                                    : tr("%1: wants %2 · can spare %3 · owes %4")
                                          .arg(name, amount(claim.want), amount(claim.spare), amount(claim.owed)));
        }
        shortenDetails(text.details, leaf.claims.size());
        return text;
    }

private:
    static Resource sum(const trace::InsideLeaf& leaf, Resource trace::Claim::* member)
    {
        Resource total;
        for (const trace::Claim& claim : leaf.claims) {
            total += claim.*member;
        }
        return total;
    }

    static std::int64_t weightOf(const trace::InsideLeaf& leaf) { return sum(leaf, &trace::Claim::want).memoryMiB(); }

    const RoundTrace& m_trace;
    const trace::Selection& m_selection;
    const Step& m_step;
};

} // namespace

StepText describeInside(const RoundTrace& round, const Step& step)
{
    const trace::Selection& selection = round.selections[step.selection];
    if (step.part == StepPart::InsideRuling) {
        const Ruling& ruling = selection.insideRulings[step.item];
        const RoundWords words(round);
        return {ruling.application ? words.application(*ruling.application) : words.queue(ruling.queue),
                describe(ruling.reason), describeRuling(round, ruling)};
    }
    const InsideText text(round, step);
    return step.isWhole() ? text.whole() : text.ofLeaf(selection.insideLeaves[step.item]);
}

} // namespace yarnscope
