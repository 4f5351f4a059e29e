#include "core/analysis/rounds/round_difference.h"

#include "core/analysis/rounds/trace_lookup.h"

#include <set>

namespace yarnscope {
namespace {

using MaybeDifference = std::optional<RoundDifference>;

class PlanComparison {
    using Kind = RoundDifference::Kind;

public:
    PlanComparison(const RoundTrace& before, const RoundTrace& after)
        : m_before(before), m_after(after), m_earlier(before), m_later(after)
    {
    }

    [[nodiscard]] MaybeDifference first() const
    {
        if (m_before.selections.empty() != m_after.selections.empty()) {
            return RoundDifference{.step = {.phase = Phase::Act}};
        }
        MaybeDifference found =
            inColumn(m_before.snapshot, m_after.snapshot, &RoundRow::guaranteed, Kind::Guarantee, {});
        found = found ? found : inColumn(m_before.snapshot, m_after.snapshot, &RoundRow::pending, Kind::Demand, {});
        for (std::size_t index = 0; !found && index < m_after.selections.size(); ++index) {
            found = inSelection(index);
        }
        found = found ? found : amongNotChosen();
        return found ? found : inActions();
    }

private:
    [[nodiscard]] MaybeDifference inColumn(const RoundTable& before, const RoundTable& after,
                                           Resource RoundRow::* column, Kind kind, Step step) const
    {
        // A change may add queues, so rows are matched by queue.
        std::map<std::pair<QueueId, PartitionId>, Resource> known;
        for (const RoundRow& row : before) {
            known[{row.queue, row.partition}] = row.*column;
        }
        for (const RoundRow& row : after) {
            const Resource& was = known[{row.queue, row.partition}];
            if (m_later.isLeaf(row.queue) && m_later.scale().compare(was, row.*column) != 0) {
                step.partition = row.partition;
                return RoundDifference{kind, step, row.queue, row.partition, was, row.*column};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] MaybeDifference inSelection(std::size_t index) const
    {
        const trace::Selection& after = m_after.selections[index];
        const trace::Selection* before = m_earlier.selection(after.selector);
        // A selector that is new is measured against the one that always runs.
        const RoundTable& sized = (before ? before : m_earlier.selection(Selector::BetweenQueues))->sized;
        for (const auto& [column, kind, phase] : {std::tuple(&RoundRow::untouchable, Kind::Untouchable, Phase::Protect),
                                                  std::tuple(&RoundRow::ideal, Kind::Ideal, Phase::Share),
                                                  std::tuple(&RoundRow::target, Kind::Target, Phase::Size)}) {
            if (auto found = inColumn(sized, after.sized, column, kind, {.phase = phase, .selection = index})) {
                return found;
            }
        }
        const std::vector<ContainerId> victims = m_before.victims();
        const std::set<ContainerId> chosen(victims.begin(), victims.end());
        for (std::size_t item = 0; item < after.verdicts.size(); ++item) {
            const trace::Verdict& verdict = after.verdicts[item];
            if (verdict.reason == RoundReason::Taken && !chosen.contains(*verdict.container)) {
                return RoundDifference{.kind = Kind::Chosen,
                                       .step = {Phase::Pick, StepPart::Verdict, index, {}, item},
                                       .queue = verdict.queue,
                                       .container = verdict.container};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] MaybeDifference amongNotChosen() const
    {
        const std::vector<ContainerId> victims = m_after.victims();
        const std::set<ContainerId> chosen(victims.begin(), victims.end());
        for (const ContainerId& id : m_before.victims()) {
            if (!chosen.contains(id)) {
                return RoundDifference{.kind = Kind::NotChosen,
                                       .step = {.phase = Phase::Pick, .selection = m_after.selections.size() - 1},
                                       .container = id};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] MaybeDifference inActions() const
    {
        std::map<ContainerId, trace::Deed> deeds;
        for (const trace::Action& action : m_before.actions) {
            deeds[action.container] = action.deed;
        }
        for (std::size_t item = 0; item < m_after.actions.size(); ++item) {
            const trace::Action& action = m_after.actions[item];
            const auto was = deeds.extract(action.container);
            if (!was || was.mapped() != action.deed) {
                return RoundDifference{.kind = Kind::Deed,
                                       .step = {.phase = Phase::Act, .part = StepPart::Action, .item = item},
                                       .container = action.container,
                                       .deedBefore = was ? std::optional(was.mapped()) : std::nullopt,
                                       .deedAfter = action.deed};
            }
        }
        if (deeds.empty()) {
            return std::nullopt;
        }
        return RoundDifference{.kind = Kind::Deed,
                               .step = {.phase = Phase::Act},
                               .container = deeds.begin()->first,
                               .deedBefore = deeds.begin()->second};
    }

    const RoundTrace& m_before;
    const RoundTrace& m_after;
    TraceLookup m_earlier;
    TraceLookup m_later;
};

} // namespace

std::optional<RoundDifference> firstDifference(const RoundTrace& before, const RoundTrace& after)
{
    return PlanComparison(before, after).first();
}

} // namespace yarnscope
