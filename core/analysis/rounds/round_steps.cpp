#include "core/analysis/rounds/round_steps.h"

#include "core/analysis/rounds/trace_lookup.h"

namespace yarnscope {
namespace {

class StepLister {
public:
    StepLister(const RoundTrace& round, std::vector<Step>& steps) : m_round(round), m_lookup(round), m_steps(steps) {}

    void run()
    {
        for (const PartitionId partition : m_lookup.partitions()) {
            begin({.phase = Phase::Snapshot, .partition = partition});
            addParts(StepPart::Demand, m_round.demands);
            addParts(StepPart::Held, m_round.held);
        }
        for (std::size_t index = 0; index < m_round.selections.size(); ++index) {
            const trace::Selection& selection = m_round.selections[index];
            for (const PartitionId partition : m_lookup.partitions()) {
                const Step place{.selection = index, .partition = partition};
                if (selection.selector == Selector::InsideQueue) {
                    addInside(selection, place);
                } else if (selection.selector != Selector::QueuePriority) {
                    addSharing(selection, place);
                }
            }
            begin({.phase = Phase::Pick, .selection = index});
            addParts(StepPart::Verdict, selection.verdicts);
        }
        begin({.phase = Phase::Act});
        addParts(StepPart::Action, m_round.actions);
    }

private:
    void begin(Step step)
    {
        step.whole = m_steps.size();
        m_steps.push_back(step);
    }

    void begin(Phase phase, Step place)
    {
        place.phase = phase;
        begin(place);
    }

    void addPart(StepPart part, std::size_t item, std::size_t pass = 0)
    {
        Step step = m_steps.back();
        step.part = part;
        step.item = item;
        step.pass = pass;
        m_steps.push_back(step);
    }

    [[nodiscard]] bool covers(PartitionId partition) const
    {
        return m_steps.back().partition.value_or(partition) == partition;
    }

    void addParts(StepPart part, const auto& items)
    {
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (covers(items[index].partition)) {
                addPart(part, index);
            }
        }
    }

    void addSharing(const trace::Selection& selection, const Step& place)
    {
        begin(Phase::Protect, place);
        addParts(StepPart::Group, selection.groups);
        begin(Phase::Share, place);
        for (std::size_t index = 0; index < selection.groups.size(); ++index) {
            const trace::Group& group = selection.groups[index];
            for (std::size_t pass = 0; covers(group.partition) && pass < group.passes.size(); ++pass) {
                addPart(StepPart::Pass, index, pass);
            }
        }
        begin(Phase::Size, place);
        for (std::size_t index = 0; index < selection.sizings.size(); ++index) {
            if (covers(selection.sizings[index].ruling.partition)) {
                addPart(StepPart::Leaf, index);
            }
        }
    }

    void addInside(const trace::Selection& selection, const Step& place)
    {
        begin(Phase::Share, place);
        addParts(StepPart::InsideLeaf, selection.insideLeaves);
        begin(Phase::Size, place);
        addParts(StepPart::InsideRuling, selection.insideRulings);
        addParts(StepPart::InsideLeaf, selection.insideLeaves);
    }

    const RoundTrace& m_round;
    TraceLookup m_lookup;
    std::vector<Step>& m_steps;
};

} // namespace

void addPlannedSteps(const RoundTrace& round, std::vector<Step>& steps)
{
    StepLister(round, steps).run();
}

void addPhase(std::vector<Step>& steps, Phase phase, StepPart part, std::size_t count)
{
    const std::size_t whole = steps.size();
    steps.push_back({.phase = phase, .whole = whole});
    for (std::size_t item = 0; item < count; ++item) {
        steps.push_back({.phase = phase, .part = part, .item = item, .whole = whole});
    }
}

std::optional<std::size_t> stepCalled(const std::vector<Step>& steps, std::string_view name)
{
    std::size_t phases = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        phases += step.isWhole() ? 1 : 0;
        const std::string part = step.isWhole() ? "" : ':' + std::to_string(index - step.whole);
        if (name == std::string(codeOf(step.phase)) + part || name == std::to_string(phases) + part) {
            return index;
        }
    }
    return std::nullopt;
}

std::string_view codeOf(Phase phase)
{
    constexpr std::array codes{"logged", "snapshot", "protect", "share", "size", "pick", "act", "aftermath"};
    return codes.at(indexOf(phase));
}

} // namespace yarnscope
