#include "core/preemption/ideal_shares.h"

#include "core/scheduler/ordering.h"
#include "core/scheduler/tie_order.h"

namespace yarnscope::preemption {
namespace {

/// P10
void splitExtras(Round& round, QueueId id, PartitionId partition)
{
    const scheduler::Queue& queue = round.cluster[id];
    const Scale scale = round.cluster.scale(partition);
    Row& row = round.row(id, partition);
    const Resource extra = scale.higher(row.used - row.guaranteed, {});
    if (queue.children.empty()) {
        row.untouchable = queue.settings->preemptionDisabled ? extra : Resource{};
        row.preemptable = extra - row.untouchable;
        return;
    }
    Resource below;
    for (const QueueId child : queue.children) {
        splitExtras(round, child, partition);
        below += round.row(child, partition).preemptable;
    }
    row.untouchable = scale.less(below, extra) ? extra - below : Resource{};
    row.preemptable = scale.lower(below, extra);
}

/// Divides one parent's ideal share among its children (P11 to P18).
class Sharing {
public:
    Sharing(Round& round, const SharingRules& rules, const Row& parent)
        : m_round(round),
          m_rules(rules),
          m_calculator(round.cluster.calculator()),
          m_parent(parent),
          m_scale(m_calculator.scale(parent.ideal))
    {
    }

    void run()
    {
        if (m_round.tracer) {
            m_round.tracer->selection().groups.push_back(
                {.parent = m_parent.queue, .partition = m_parent.partition, .pool = m_parent.ideal});
        }
        std::vector<Row*> guaranteed;
        std::vector<Row*> others;
        for (const QueueId id : m_round.queues.siblings[indexOf(m_parent.queue)]) {
            Row& row = m_round.row(id, m_parent.partition);
            (m_scale.positive(row.guaranteed) ? guaranteed : others).push_back(&row);
        }
        const Resource left = shareAmong(guaranteed, m_parent.ideal, false);
        if (!others.empty() && m_scale.positive(left)) {
            shareAmong(others, left, true);
        }
        guaranteed.insert(guaranteed.end(), others.begin(), others.end());
        sizeExcesses(guaranteed);
    }

private:
    struct Wanting {
        Row* row;
        double fill;
    };

    static int byNeed(const Wanting& one, const Wanting& other)
    {
        return scheduler::compareNeed(one.fill, other.fill, one.row->priority, other.row->priority);
    }

    using Heap =
        scheduler::TieHeap<Wanting,
                           decltype([](const Wanting& one, const Wanting& other) { return byNeed(one, other); })>;

    [[nodiscard]] double fillOf(const Row& row) const
    {
        constexpr double aboveAnyFill = std::numeric_limits<int>::max();
        return m_scale.positive(row.guaranteed) ? m_scale.share(row.ideal, row.guaranteed) : aboveAnyFill;
    }

    [[nodiscard]] Wanting wanting(Row& row) const { return {&row, fillOf(row)}; }

    /// P12, P13. Returns what Hadoop takes to be left for the queues without a guarantee (P16).
    Resource shareAmong(const std::vector<Row*>& rows, Resource free, bool evenly)
    {
        Heap heap({});
        for (Row* row : rows) {
            const bool over = m_scale.greater(row->used, row->guaranteed);
            row->ideal = over ? minPerType(row->guaranteed, row->used) + row->untouchable : row->used;
            free -= row->ideal;
            const bool wants = m_scale.less(row->ideal, row->used + row->pending);
            if (wants) {
                heap.push(wanting(*row));
            }
            if (m_round.tracer) {
                m_round.tracer->group().starts.push_back({row->queue, row->ideal, wants});
            }
        }
        std::optional<Resource> afterFirstOffer;
        while (!heap.empty() && m_scale.positive(free)) {
            setWeights(heap.items(), evenly);
            const Resource freeAtStart = free;
            if (m_round.tracer) {
                m_round.tracer->group().passes.push_back({.free = free, .wanting = heap.items().size()});
            }
            for (Row* row : takeNeediest(heap)) {
                if (!m_calculator.anyPositive(free)) {
                    break;
                }
                const Resource offer = minPerType(m_calculator.portion(freeAtStart, row->weight), free);
                const Resource accepted = accept(*row, offer);
                if (m_round.tracer) {
                    noteOffer(*row, offer, accepted);
                }
                row->ideal += accepted;
                if (m_scale.positive(accepted)) {
                    heap.push(wanting(*row));
                }
                afterFirstOffer = afterFirstOffer.value_or(free - accepted);
                free = atLeastZero(free - accepted);
            }
        }
        while (!heap.empty()) {
            m_round.noteWanting(*heap.pop().row);
        }
        return afterFirstOffer.value_or(free);
    }

    std::vector<Row*> takeNeediest(Heap& heap)
    {
        std::vector<Row*> neediest;
        for (bool tied = true; tied;) {
            const Wanting first = heap.pop();
            neediest.push_back(first.row);
            m_round.noteWanting(*first.row);
            if (!heap.empty()) {
                m_round.noteWanting(*heap.top().row);
            }
            tied = !heap.empty() && byNeed(first, heap.top()) >= 0;
        }
        return neediest;
    }

    /// P14
    void setWeights(const std::vector<Wanting>& queues, bool evenly) const
    {
        const bool fallsBack = m_round.cluster.behaviours().fallbackWeights;
        Resource guarantees;
        float absolutes = 0;
        for (const Wanting& queue : queues) {
            guarantees += queue.row->guaranteed;
            absolutes += queue.row->absolute;
        }
        for (std::size_t type = 0; type < m_calculator.countedTypes(); ++type) {
            const auto lacksType = [&](const Wanting& queue) {
                return queue.row->guaranteed[type] == 0 && queue.row->absolute != 0;
            };
            const bool byAbsolute =
                !evenly && fallsBack && guarantees[type] != 0 && std::ranges::any_of(queues, lacksType);
            const bool even = evenly || (fallsBack && (guarantees[type] == 0 || absolutes == 0));
            for (const Wanting& queue : queues) {
                float& weight = queue.row->weight[type];
                if (byAbsolute) {
                    weight = queue.row->absolute / absolutes;
                } else if (even) {
                    weight = 1.0F / static_cast<float>(queues.size());
                } else if (guarantees[type] != 0) {
                    weight = static_cast<float>(queue.row->guaranteed[type]) / static_cast<float>(guarantees[type]);
                }
            }
        }
    }

    [[nodiscard]] Resource unmetDemand(const Row& row) const
    {
        return row.used + (m_rules.countsReserved ? row.pending : row.unreservedPending) - row.ideal;
    }

    void noteOffer(const Row& row, const Resource& offer, const Resource& accepted) const
    {
        const auto binds = [&](const Resource& term) { return !m_scale.less(accepted, term); };
        const Resource wanted = minPerType(atLeastZero(unmetDemand(row)), offer);
        trace::Bound bound = trace::Bound::Guarantee;
        if (binds(offer)) {
            bound = trace::Bound::Offer;
        } else if (binds(wanted)) {
            bound = trace::Bound::Demand;
        } else if (binds(minPerType(atLeastZero(row.maximum - row.ideal), wanted))) {
            bound = trace::Bound::Maximum;
        }
        m_round.tracer->group().passes.back().offers.push_back(
            {row.queue, fillOf(row), row.weight, offer, accepted, bound});
    }

    /// P15
    [[nodiscard]] Resource accept(const Row& row, const Resource& offer) const
    {
        Resource accepted = minPerType(atLeastZero(row.maximum - row.ideal), m_scale.lower(offer, unmetDemand(row)));
        if (m_rules.capsLeaves && m_round.cluster[row.queue].children.empty()) {
            accepted =
                m_scale.lower(accepted, m_scale.higher(m_scale.higher(row.used, row.guaranteed) - row.ideal, {}));
        }
        return minPerType(atLeastZero(accepted), offer);
    }

    /// P17, P18
    void sizeExcesses(const std::vector<Row*>& rows) const
    {
        Resource need;
        for (const Row* row : rows) {
            if (m_scale.greater(row->used, row->ideal)) {
                need += row->used - row->ideal;
            }
        }
        const float factor = m_scale.greater(need, m_round.budget) ? m_scale.share(m_round.budget, need) : 1;
        for (Row* row : rows) {
            const Resource keeps = m_scale.higher(m_scale.lower(row->used + row->pending, row->guaranteed), row->ideal);
            const Resource alive = row->used - row->killable;
            row->excess = m_scale.greater(alive, keeps) ? scaled(alive - keeps, factor) : Resource{};
            if (m_round.tracer && m_round.cluster[row->queue].isLeaf()) {
                m_round.tracer->selection().sizings.push_back(
                    {.ruling = {.queue = row->queue, .partition = row->partition},
                     .keeps = keeps,
                     .surplus = m_scale.greater(alive, keeps) ? alive - keeps : Resource{},
                     .need = need,
                     .scale = factor,
                     .excess = row->excess});
            }
        }
    }

    Round& m_round;
    const SharingRules& m_rules;
    const Calculator& m_calculator;
    const Row& m_parent;
    Scale m_scale;
};

void shareDownFrom(Round& round, const SharingRules& rules, const Row& parent)
{
    const std::vector<QueueId>& children = round.cluster[parent.queue].children;
    if (!children.empty()) {
        Sharing(round, rules, parent).run();
    }
    for (const QueueId child : children) {
        shareDownFrom(round, rules, round.row(child, parent.partition));
    }
}

Resource deadZoneEndOf(const Round& round, const Row& row)
{
    return scaled(row.guaranteed, 1.0 + round.settings.deadZone);
}

/// P19, P20
Resource targetOf(const Round& round, const SharingRules& rules, const Row& row)
{
    const Scale scale = round.cluster.scale();
    if (round.cluster[row.queue].settings->preemptionDisabled || !scale.greater(row.used, deadZoneEndOf(round, row))) {
        return {};
    }
    const bool damps = !rules.countsReserved && scale.positive(row.excess);
    return damps ? round.cluster.calculator().damp(row.excess, round.settings.damping) : row.excess;
}

/// Gives a leaf's sizing its target, and the reason if it has none.
void completeSizing(Round& round, trace::Sizing& sizing)
{
    Ruling& ruling = sizing.ruling;
    const Row& row = round.row(ruling.queue, ruling.partition);
    const Scale scale = round.cluster.scale();
    sizing.deadZoneEnd = deadZoneEndOf(round, row);
    sizing.target = row.target;
    const auto rule = [&](RoundReason reason, const Resource& size, const Resource& amount, const Resource& limit) {
        ruling.reason = reason;
        ruling.size = size;
        ruling.amount = amount;
        ruling.limit = limit;
    };
    if (scale.positive(row.target)) {
        rule(RoundReason::Taken, row.target, row.used, sizing.keeps);
    } else if (!scale.greater(row.used, row.guaranteed)) {
        rule(RoundReason::WithinGuarantee, row.killable, row.used, row.guaranteed);
    } else if (round.cluster[row.queue].settings->preemptionDisabled) {
        rule(RoundReason::Protected, {}, row.untouchable, row.guaranteed);
    } else if (sizing.surplus.isZero()) {
        rule(row.killable.isZero() || !scale.greater(row.used, sizing.keeps) ? RoundReason::WithinIdeal
                                                                             : RoundReason::EnoughKillable,
             row.killable, row.used, sizing.keeps);
    } else if (!scale.greater(row.used, sizing.deadZoneEnd)) {
        rule(RoundReason::DeadZone, row.guaranteed, row.used, sizing.deadZoneEnd);
    } else {
        rule(RoundReason::RoundedToNothing, sizing.surplus, row.excess, {});
        ruling.value = sizing.scale;
    }
}

} // namespace

void computeTargets(Round& round, const SharingRules& rules)
{
    for (const PartitionId partition : round.partitions) {
        splitExtras(round, rootQueue, partition);
        Row& root = round.row(rootQueue, partition);
        root.ideal = root.guaranteed;
        shareDownFrom(round, rules, root);
        for (const QueueId leaf : round.queues.leaves) {
            Row& row = round.row(leaf, partition);
            row.target = targetOf(round, rules, row);
        }
    }
    if (round.tracer) {
        trace::Selection& selection = round.tracer->selection();
        selection.countsReserved = rules.countsReserved;
        selection.sized = round.table();
        for (trace::Sizing& sizing : selection.sizings) {
            completeSizing(round, sizing);
        }
    }
}

} // namespace yarnscope::preemption
