#include "core/analysis/rounds/round_reasons.h"

#include "core/analysis/rounds/trace_lookup.h"

#include <set>

namespace yarnscope {
namespace {

/// Gathers a round's reasons, the most decisive first. With `asker`, only those that keep room from that leaf.
class ReasonGatherer {
    using enum RoundReason;

public:
    ReasonGatherer(const RoundTrace& round, std::optional<QueueId> asker)
        : m_round(round), m_lookup(round), m_scale(m_lookup.scale()), m_asker(asker)
    {
    }

    std::vector<Ruling> gather() &&
    {
        const PreemptionSettings& settings = m_round.settings->preemption;
        if (!settings.enabled) {
            return {{.reason = MonitorOff}};
        }
        const trace::Selection* balance = m_lookup.selection(Selector::Balance);
        const trace::Selection& sharing = balance ? *balance : *m_lookup.selection(Selector::BetweenQueues);
        if (settings.observeOnly && (m_asker || !m_round.victims().empty())) {
            add({.reason = ObserveOnly});
        }
        if (!m_asker) {
            addActions({trace::Deed::Waiting, trace::Deed::Warned}, StillWaiting);
        }
        const bool isOwed = !m_asker || gains(sharing, *m_asker);
        if (isOwed) {
            addVerdicts({Selector::BetweenQueues, Selector::Balance});
            addSizings(sharing, {EnoughKillable, DeadZone, RoundedToNothing});
        }
        addVerdicts({Selector::QueuePriority, Selector::Reservations, Selector::InsideQueue});
        addInside({TypeNotOver, SameUserPriority, UserNotOver, CapUsedUp});
        const std::size_t beforeDemand = m_found.size();
        addDemands(sharing);
        addInside({InsideOff, TooEmpty, NotWanting, OneApplication, ApplicationWithinIdeal});
        if (m_found.empty()) {
            addIdleness();
        }
        if (m_found.size() > beforeDemand && m_found.back().reason != NoDemand) {
            addSizings(sharing, {Protected, WithinIdeal, WithinGuarantee});
        }
        if (!m_asker) {
            addActions({trace::Deed::Forgotten}, Forgotten);
        }
        return std::move(m_found);
    }

private:
    using Reasons = std::initializer_list<RoundReason>;

    void add(const Ruling& ruling)
    {
        if (m_seen.emplace(ruling.reason, ruling.queue, ruling.partition).second) {
            m_found.push_back(ruling);
        }
    }

    [[nodiscard]] bool concerns(QueueId queue) const { return !m_asker || queue == *m_asker; }

    [[nodiscard]] bool gains(const trace::Selection& sharing, QueueId leaf) const
    {
        return std::ranges::any_of(m_lookup.partitions(), [&](PartitionId partition) {
            const RoundRow& row = sharing.sized[m_lookup.rowOf(leaf, partition)];
            return m_scale.greater(row.ideal, row.used);
        });
    }

    void addActions(std::initializer_list<trace::Deed> deeds, RoundReason reason)
    {
        for (const trace::Action& action : m_round.actions) {
            if (std::ranges::find(deeds, action.deed) != deeds.end()) {
                add({.reason = reason,
                     .queue = action.queue,
                     .partition = action.partition,
                     .application = action.container.application,
                     .container = action.container,
                     .node = action.node,
                     .size = action.size,
                     .value = static_cast<double>((m_round.time - action.warned).count()),
                     .valueLimit = static_cast<double>(action.wait.count())});
            }
        }
    }

    void addVerdicts(std::initializer_list<Selector> selectors)
    {
        // These say little while there is another reason.
        const auto isRoutine = [](RoundReason reason) {
            return reason == MasterNever || reason == AlreadyPicked || reason == AlreadyKillable ||
                   reason == TargetMet || reason == NodeNotCleared || reason == NoTargetOnPartition;
        };
        for (const bool routine : {false, true}) {
            for (const Selector selector : selectors) {
                const trace::Selection* selection = m_lookup.selection(selector);
                const bool forAll = selector == Selector::BetweenQueues || selector == Selector::Balance;
                for (std::size_t index = 0; selection && index < selection->verdicts.size(); ++index) {
                    const trace::Verdict& verdict = selection->verdicts[index];
                    if (verdict.reason != Taken && verdict.reason != MasterSetAside &&
                        isRoutine(verdict.reason) == routine &&
                        (forAll || concerns(verdict.makesRoomFor ? verdict.otherQueue : verdict.queue))) {
                        add(verdict);
                    }
                }
            }
        }
    }

    void addSizings(const trace::Selection& sharing, Reasons reasons)
    {
        for (const RoundReason reason : reasons) {
            for (const trace::Sizing& sizing : sharing.sizings) {
                const Ruling& ruling = sizing.ruling;
                if (ruling.reason == reason && ruling.queue != m_asker && m_scale.positive(ruling.amount)) {
                    add(ruling);
                }
            }
        }
    }

    void addInside(Reasons reasons)
    {
        const trace::Selection* inside = m_lookup.selection(Selector::InsideQueue);
        for (const RoundReason reason : inside ? reasons : Reasons{}) {
            for (const Ruling& ruling : inside->insideRulings) {
                if (ruling.reason == reason && concerns(ruling.queue)) {
                    add(ruling);
                }
            }
        }
    }

    void addDemands(const trace::Selection& sharing)
    {
        std::vector<std::size_t> askers;
        for (std::size_t index = 0; index < sharing.sized.size(); ++index) {
            const QueueId queue = sharing.sized[index].queue;
            if (m_lookup.isLeaf(queue) && concerns(queue) && m_scale.positive(m_round.extras[index].asked)) {
                askers.push_back(index);
            }
        }
        // A queue that is below its guarantee has the better claim to an answer.
        std::ranges::stable_partition(askers, [&](std::size_t index) {
            return m_scale.less(sharing.sized[index].used, sharing.sized[index].guaranteed);
        });
        for (const std::size_t index : askers) {
            addDemand(sharing, sharing.sized[index], m_round.extras[index]);
        }
        std::ranges::for_each(m_round.held, [&](const Ruling& held) {
            if (concerns(held.queue)) {
                add(held);
            }
        });
    }

    void addDemand(const trace::Selection& sharing, const RoundRow& row, const trace::Extras& extras)
    {
        const auto rule = [&](RoundReason reason, const Resource& size, const Resource& amount, const Resource& limit) {
            return Ruling{.reason = reason,
                          .queue = row.queue,
                          .partition = row.partition,
                          .size = size,
                          .amount = amount,
                          .limit = limit};
        };
        // Work without a label that runs mostly on borrowed nodes is hidden from every other reason.
        const auto addOtherPartitions = [&](const auto& applies) {
            for (const PartitionId other : m_lookup.partitions()) {
                if (const Resource& used = m_lookup.before(row.queue, other).used; applies(used)) {
                    Ruling ruling = rule(RoundReason::OtherPartition, extras.asked, used, {});
                    ruling.otherPartition = other;
                    add(ruling);
                }
            }
        };
        addOtherPartitions([&](const Resource& used) {
            return row.partition == defaultPartition && m_round.settings->preemption.insideQueues &&
                   extras.applications > 1 && m_scale.greater(used, row.used);
        });
        const Resource& demand = sharing.countsReserved ? row.pending : extras.unreservedPending;
        if (m_scale.greater(row.ideal, row.used) && m_scale.positive(freeIn(row.partition))) {
            add(rule(RoomIsFree, row.ideal - row.used, freeIn(row.partition), {}));
        } else if (m_scale.less(row.ideal, row.used + demand)) {
            if (!m_scale.less(row.ideal, extras.maximum) && m_scale.less(extras.maximum, totalOf(row.partition))) {
                add(rule(AskerAtMaximum, extras.asked, row.ideal, extras.maximum));
            } else if (!m_scale.less(row.ideal, row.guaranteed) ||
                       row.ideal.memoryMiB() >= row.guaranteed.memoryMiB()) {
                add(rule(AskerAtGuarantee, extras.asked, row.ideal, row.guaranteed));
            } else {
                addSmallPool(sharing, row);
            }
        }
        if (m_scale.less(demand, row.pending)) {
            add(rule(AlreadyReserved, row.pending, demand, {}));
        }
        addHiddenDemand(row);
        addOtherPartitions([&](const Resource& used) { return row.used.isZero() && !used.isZero(); });
        if (!m_round.settings->preemption.insideQueues && extras.applications > 1 && !row.used.isZero()) {
            add(rule(InsideOff, {}, {}, {}));
        }
    }

    /// What the round does not count as demand (P7).
    void addHiddenDemand(const RoundRow& row)
    {
        const auto isHere = [&](const auto& one) { return one.queue == row.queue && one.partition == row.partition; };
        for (const trace::UserDemand& demand : m_round.demands) {
            if (isHere(demand) && m_scale.less(demand.counted, demand.asked)) {
                add({.reason = TrimmedByUserLimit,
                     .queue = row.queue,
                     .partition = row.partition,
                     .application = demand.application,
                     .user = demand.user,
                     .size = demand.asked,
                     .amount = demand.used,
                     .limit = demand.limit});
            }
        }
        for (const Ruling& held : m_round.held) {
            if (isHere(held)) {
                add(held);
            }
        }
    }

    void addSmallPool(const trace::Selection& sharing, const RoundRow& row)
    {
        Resource untouchable;
        for (const trace::Sizing& sizing : sharing.sizings) {
            if (sizing.ruling.reason == Protected && sizing.ruling.partition == row.partition) {
                untouchable += sizing.ruling.amount;
                add(sizing.ruling);
            }
        }
        const QueueId parent = *m_round.queues[indexOf(row.queue)].parent;
        add({.reason = ParentPoolTooSmall,
             .queue = row.queue,
             .partition = row.partition,
             .otherQueue = parent,
             .size = untouchable,
             .amount = row.ideal,
             .limit = sharing.sized[m_lookup.rowOf(parent, row.partition)].ideal});
    }

    void addIdleness()
    {
        for (const trace::UserDemand& demand : m_round.demands) {
            if (concerns(demand.queue)) {
                add({.reason = RoomIsFree,
                     .queue = demand.queue,
                     .partition = demand.partition,
                     .size = demand.asked,
                     .amount = freeIn(demand.partition)});
                return;
            }
        }
        add({.reason = NoDemand});
    }

    [[nodiscard]] const Resource& totalOf(PartitionId partition) const
    {
        return m_round.partitionTotals[indexOf(partition)];
    }

    [[nodiscard]] Resource freeIn(PartitionId partition) const
    {
        const Resource free = atLeastZero(totalOf(partition) - m_lookup.before(rootQueue, partition).used);
        return m_round.settings->start.calculator.holdsOne(free, Resource::of(1, 1)) ? free : Resource{};
    }

    const RoundTrace& m_round;
    TraceLookup m_lookup;
    Scale m_scale;
    std::optional<QueueId> m_asker;
    std::set<std::tuple<RoundReason, QueueId, PartitionId>> m_seen;
    std::vector<Ruling> m_found;
};

void addAskersInside(const trace::Selection& selection, const trace::Verdict& taken, std::vector<Asker>& askers)
{
    for (const trace::InsideLeaf& leaf : selection.insideLeaves) {
        for (const trace::Claim& claim : leaf.claims) {
            if (leaf.queue == taken.queue && leaf.partition == taken.partition && claim.want.memoryMiB() > 0) {
                askers.push_back({leaf.queue, claim.application, claim.want});
            }
        }
    }
}

bool isShortOfIdeal(const TraceLookup& lookup, const RoundRow& row)
{
    return lookup.isLeaf(row.queue) && lookup.scale().greater(row.ideal, row.used);
}

/// The partitions in which the selector finds the leaf short of its ideal share.
std::vector<PartitionId> partitionsShortFor(QueueId leaf, const TraceLookup& lookup, const trace::Selection& selection)
{
    std::vector<PartitionId> partitions;
    for (const RoundRow& row : selection.sized) {
        if (row.queue == leaf && isShortOfIdeal(lookup, row)) {
            partitions.push_back(row.partition);
        }
    }
    return partitions;
}

} // namespace

bool takesAnything(const RoundTrace& round)
{
    return std::ranges::any_of(round.actions, [](const trace::Action& action) {
        const bool unheard = action.deed == trace::Deed::Warned && action.asReservation;
        return action.deed != trace::Deed::Waiting && action.deed != trace::Deed::Forgotten && !unheard;
    });
}

std::vector<Ruling> whyNothingIsTaken(const RoundTrace& round)
{
    return takesAnything(round) ? std::vector<Ruling>{} : ReasonGatherer(round, std::nullopt).gather();
}

RoundOutlook outlookFor(const RoundTrace& round, QueueId leaf)
{
    RoundOutlook outlook;
    const TraceLookup lookup(round);
    for (const trace::Selection& selection : round.selections) {
        // Whether the leaf is among askersFor(), without listing hundreds of them for each container.
        const std::vector<PartitionId> lacking = partitionsShortFor(leaf, lookup, selection);
        const auto serves = [&](const trace::Verdict& taken) {
            if (taken.makesRoomFor) {
                return taken.otherQueue == leaf;
            }
            std::vector<Asker> inside;
            if (taken.queue == leaf) {
                addAskersInside(selection, taken, inside);
            }
            return !inside.empty() || std::ranges::count(lacking, taken.partition) > 0;
        };
        for (const trace::Verdict& verdict : selection.verdicts) {
            if (verdict.reason == RoundReason::Taken && !round.settings->preemption.observeOnly && serves(verdict)) {
                outlook.reclaimed += verdict.size;
            }
        }
    }
    if (outlook.reclaimed.isZero()) {
        outlook.reasons = ReasonGatherer(round, leaf).gather();
    }
    return outlook;
}

std::vector<Asker> askersFor(const RoundTrace& round, const trace::Selection& selection, const trace::Verdict& taken)
{
    const TraceLookup lookup(round);
    if (taken.makesRoomFor) {
        return {{taken.otherQueue, taken.makesRoomFor->application, taken.reservedSize}};
    }
    std::vector<Asker> askers;
    addAskersInside(selection, taken, askers);
    for (const RoundRow& row : selection.sized) {
        if (row.partition == taken.partition && isShortOfIdeal(lookup, row)) {
            const auto demand = std::ranges::find_if(round.demands, [&](const trace::UserDemand& one) {
                return one.queue == row.queue && one.partition == row.partition && !one.counted.isZero();
            });
            askers.push_back({row.queue,
                              demand == round.demands.end() ? std::nullopt : std::optional(demand->application),
                              atLeastZero(row.ideal - row.used)});
        }
    }
    std::ranges::stable_sort(askers, std::greater{}, [](const Asker& asker) { return asker.lacks.memoryMiB(); });
    return askers;
}

std::string_view codeOf(RoundReason reason)
{
    constexpr std::array codes{"taken",
                               "monitor-off",
                               "observe-only",
                               "no-demand",
                               "room-is-free",
                               "held-by-master-limit",
                               "held-by-parallel-limit",
                               "trimmed-by-user-limit",
                               "already-reserved",
                               "other-partition",
                               "asker-at-guarantee",
                               "asker-at-maximum",
                               "parent-pool-too-small",
                               "protected",
                               "within-guarantee",
                               "within-ideal",
                               "enough-killable",
                               "dead-zone",
                               "rounded-to-nothing",
                               "target-met",
                               "over-budget-left",
                               "over-whole-budget",
                               "no-target-on-partition",
                               "type-not-over",
                               "frees-no-wanted-type",
                               "already-picked",
                               "already-killable",
                               "master-never",
                               "master-set-aside",
                               "master-within-share",
                               "still-waiting",
                               "forgotten",
                               "reservation-too-young",
                               "reserver-satisfied",
                               "not-outranked",
                               "over-quota",
                               "fits-already",
                               "node-not-cleared",
                               "inside-off",
                               "not-wanting",
                               "too-empty",
                               "one-application",
                               "application-within-ideal",
                               "cap-used-up",
                               "same-user-priority",
                               "user-not-over",
                               "user-would-fall"};
    static_assert(codes.size() == indexOf(RoundReason::UserWouldFall) + 1);
    return codes.at(indexOf(reason));
}

std::string_view codeOf(Selector selector)
{
    constexpr std::array codes{"queue-priority", "reservations", "between-queues", "balance", "inside-queue"};
    return codes.at(indexOf(selector));
}

} // namespace yarnscope
