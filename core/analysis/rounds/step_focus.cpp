#include "core/analysis/rounds/step_focus.h"

#include "core/config/settings.h"

#include <set>

namespace yarnscope {
namespace {

/// Capacities must add up, so one is of no use without those of its siblings.
constexpr std::size_t mostSiblingSettings = 6;

std::optional<QueueId> focusOfPart(const RoundTrace& round, const Step& step)
{
    switch (step.part) {
    case StepPart::Demand:
        return round.demands[step.item].queue;
    case StepPart::Group:
        return round.selections[step.selection].groups[step.item].parent;
    case StepPart::Pass: {
        const trace::Group& group = round.selections[step.selection].groups[step.item];
        const std::vector<trace::Offer>& offers = group.passes[step.pass].offers;
        return offers.empty() ? group.parent : offers.front().queue;
    }
    case StepPart::InsideLeaf:
        return round.selections[step.selection].insideLeaves[step.item].queue;
    case StepPart::Action:
        return round.actions[step.item].queue;
    default:
        return std::nullopt;
    }
}

std::vector<Knob> knobsOfPick(Selector selector)
{
    using enum Knob;
    switch (selector) {
    case Selector::QueuePriority:
        return {ByQueuePriority, ReservationDelay, MovesReservations, PerRound, Priority};
    case Selector::Reservations:
        return {ForReservations, PerRound};
    case Selector::InsideQueue:
        return {InsideOrder, InsideConservative, PerRound, InsideDisabled};
    default:
        return {PerRound, Conservative, MasterShare};
    }
}

std::vector<Knob> knobsOfStep(const RoundTrace& round, const Step& step)
{
    using enum Knob;
    const Selector selector = step.isOfSelector() ? round.selections[step.selection].selector : Selector::BetweenQueues;
    const bool inside = selector == Selector::InsideQueue;
    switch (step.phase) {
    case Phase::Snapshot:
        return {Monitor, PerRound, ByQueuePriority, ForReservations, Balance, Inside, UserFactor, UserPercent};
    case Phase::Protect:
        return {Disabled, Capacity};
    case Phase::Share:
        return inside ? std::vector{Inside, InsideThreshold, InsideOrder, UserPercent}
                      : std::vector{Balance, CountsReserved, MaximumCapacity, Priority, Capacity};
    case Phase::Size:
        return inside ? std::vector{InsideCap, InsideOrder, UserPercent}
                      : std::vector{PerRound, DeadZone, Damping, Disabled};
    case Phase::Pick:
        return knobsOfPick(selector);
    case Phase::Act:
        return round.settings->preemption.toBalance ? std::vector{Wait, BalanceWait, ObserveOnly, Lazy}
                                                    : std::vector{Wait, ObserveOnly, Lazy};
    default:
        return {Wait};
    }
}

} // namespace

const trace::Sizing* leadingSizing(const trace::Selection& selection, std::optional<PartitionId> partition)
{
    const auto weight = [](const trace::Sizing& sizing) {
        const Ruling& ruling = sizing.ruling;
        return std::tuple(ruling.reason == RoundReason::Taken, sizing.target.memoryMiB(), sizing.surplus.memoryMiB(),
                          ruling.reason != RoundReason::WithinGuarantee, ruling.amount.memoryMiB());
    };
    const trace::Sizing* leading = nullptr;
    for (const trace::Sizing& sizing : selection.sizings) {
        if (partition.value_or(sizing.ruling.partition) == sizing.ruling.partition &&
            (leading == nullptr || weight(sizing) > weight(*leading))) {
            leading = &sizing;
        }
    }
    return leading;
}

const Ruling* rulingOf(const RoundStory& story, const Step& step)
{
    switch (step.part) {
    case StepPart::Held:
        return &story.trace->held[step.item];
    case StepPart::Leaf:
        return &story.trace->selections[step.selection].sizings[step.item].ruling;
    case StepPart::InsideRuling:
        return &story.trace->selections[step.selection].insideRulings[step.item];
    case StepPart::Verdict:
        return &story.trace->selections[step.selection].verdicts[step.item];
    default:
        return step.isWhole() && step.phase == Phase::Act && !story.reasons.empty() ? story.reasons.data() : nullptr;
    }
}

std::optional<QueueId> focusOf(const RoundStory& story, const Step& step)
{
    if (step.part == StepPart::Fate) {
        return story.fates[step.item].container.record.queue;
    }
    if (!story.trace || step.phase == Phase::Logged) {
        return std::nullopt;
    }
    const RoundTrace& round = *story.trace;
    if (const Ruling* ruling = rulingOf(story, step)) {
        return ruling->queue == rootQueue ? std::nullopt : std::optional(ruling->queue);
    }
    if (!step.isWhole()) {
        return focusOfPart(round, step);
    }
    if (step.phase == Phase::Snapshot) {
        const auto demand = std::ranges::find(round.demands, step.partition, &trace::UserDemand::partition);
        return demand == round.demands.end() ? std::nullopt : std::optional(demand->queue);
    }
    if (!step.isOfSelector()) {
        return round.actions.empty() ? std::nullopt : std::optional(round.actions.front().queue);
    }
    const trace::Selection& selection = round.selections[step.selection];
    if (const trace::Sizing* sizing = leadingSizing(selection, step.partition)) {
        return sizing->ruling.queue;
    }
    if (!selection.insideLeaves.empty()) {
        return selection.insideLeaves.front().queue;
    }
    return selection.verdicts.empty() ? std::nullopt : std::optional(selection.verdicts.front().queue);
}

std::vector<RoundSetting> settingsOf(const RoundStory& story, const Step& step)
{
    if (!story.trace || step.phase == Phase::Logged) {
        return {};
    }
    const RoundTrace& round = *story.trace;
    const Ruling* ruling = rulingOf(story, step);
    std::vector<RoundSetting> settings = ruling ? settingsBehind(round, *ruling) : std::vector<RoundSetting>{};
    QueueId focus = step.phase == Phase::Aftermath ? rootQueue : focusOf(story, step).value_or(rootQueue);
    if (step.part == StepPart::Group) {
        focus = round.queues[indexOf(focus)].children.front();
    }
    const PartitionId partition = step.partition.value_or(defaultPartition);
    for (const Knob knob : knobsOfStep(round, step)) {
        const bool ofLeaves = knob >= Knob::UserFactor;
        if (knob < Knob::Capacity ||
            (focus != rootQueue && (!ofLeaves || round.queues[indexOf(focus)].settings->leaf))) {
            settings.push_back(settingOf(round, knob, focus, partition));
        }
    }
    const auto capacity =
        std::ranges::find_if(settings, [](const RoundSetting& one) { return one.effective.name == "capacity"; });
    if (const auto parent =
            capacity == settings.end() ? std::nullopt : round.queues[indexOf(*capacity->queue)].parent) {
        const std::span siblings = round.queues[indexOf(*parent)].children;
        for (const QueueId sibling : siblings.first(std::min(siblings.size(), mostSiblingSettings))) {
            settings.push_back(settingOf(round, Knob::Capacity, sibling, ruling ? ruling->partition : partition));
        }
    }
    std::set<std::string> keys;
    std::erase_if(settings, [&](const RoundSetting& setting) { return !keys.insert(setting.key).second; });
    return settings;
}

} // namespace yarnscope
