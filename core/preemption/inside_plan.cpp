#include "core/preemption/inside_plan.h"

#include "core/scheduler/ordering.h"
#include "core/scheduler/tie_order.h"
#include "core/scheduler/users.h"

#include <ranges>
#include <set>

namespace yarnscope::preemption {
namespace {

using namespace scheduler;

class InsidePlanner {
public:
    InsidePlanner(Round& round, const Row& row)
        : m_round(round),
          m_cluster(round.cluster),
          m_row(row),
          m_leaf(round.cluster[row.queue]),
          m_scale(m_cluster.scale())
    {
    }

    InsidePlan run() &&
    {
        std::vector<ApplicationSlot> members = m_leaf.active;
        members.insert(members.end(), m_leaf.waiting.begin(), m_leaf.waiting.end());
        std::ranges::sort(members, {}, [&](ApplicationSlot slot) { return m_cluster[slot].id(); });
        members.erase(std::ranges::unique(members).begin(), members.end());
        const float utilization = m_leaf.usage[m_row.partition].utilization;
        if (members.size() == 1 || utilization < m_round.settings.insideThreshold) {
            if (m_round.tracer) {
                Ruling& ruling = m_round.tracer->noteInside(m_row, members.size() == 1 ? RoundReason::OneApplication
                                                                                       : RoundReason::TooEmpty);
                ruling.value = utilization;
                ruling.valueLimit = m_round.settings.insideThreshold;
            }
            return {};
        }
        Resource masters;
        for (const ApplicationSlot slot : m_leaf.active) {
            masters += masterOf(m_cluster[slot]);
            m_mastersOfUser[m_cluster[slot].user] += masterOf(m_cluster[slot]);
        }
        m_plan.pool = m_row.used - m_row.target - masters;
        assignIdeals(members, m_plan.pool);
        assignSpares();
        for (Entry& asker : std::views::reverse(m_plan.applications)) {
            if (m_scale.positive(asker.want)) {
                for (Entry& giver : m_plan.applications) {
                    match(asker, giver);
                }
            }
        }
        return std::move(m_plan);
    }

private:
    using Entry = InsidePlan::Application;

    [[nodiscard]] Resource masterOf(const Application& application) const
    {
        return application.masterPartition == m_row.partition ? application.attempt.masterCharge : Resource{};
    }

    Entry describe(ApplicationSlot slot)
    {
        const Application& application = m_cluster[slot];
        if (!m_plan.users.contains(application.user)) {
            const User& user = ensureUser(m_leaf, application.user);
            const Resource limit =
                userLimit(m_cluster, m_leaf, user, m_row.partition, WalkKind::Own, UserScope::Everyone);
            const Resource masters = m_mastersOfUser[application.user];
            m_plan.users[application.user] = {
                .used = user.usage[m_row.partition].used, .masters = masters, .limit = limit - masters};
        }
        const AttemptUsage& usage = application.attempt.usage[m_row.partition];
        return {.slot = slot,
                .user = application.user,
                .priority = application.submission.priority,
                .used = usage.used,
                .master = application.attempt.master ? masterOf(application) : Resource{},
                .pending = usage.pending};
    }

    /// P31. Under the fair ordering this is no total order (P40).
    [[nodiscard]] int compareRank(const Entry& one, const Entry& other) const
    {
        const Application& first = m_cluster[one.slot];
        const Application& second = m_cluster[other.slot];
        const ApplicationOrder order = m_leaf.settings->order;
        const bool fair = m_round.settings.userLimitFirst &&
                          (order == ApplicationOrder::Fair || order == ApplicationOrder::FairBySize);
        if (!fair || one.user == other.user) {
            return goesBefore(first, second, fair ? order : ApplicationOrder::Fifo) ? -1 : 1;
        }
        const auto tasksOf = [&](const Entry& entry) {
            return m_plan.users.at(entry.user).used - m_plan.users.at(entry.user).masters;
        };
        const bool before =
            tasksOf(one) == tasksOf(other) ? first.id() < second.id() : m_scale.less(tasksOf(one), tasksOf(other));
        return before ? -1 : 1;
    }

    void assignIdeals(const std::vector<ApplicationSlot>& members, Resource left)
    {
        std::vector<Entry> entries;
        entries.reserve(members.size());
        const auto byRank = [&](const Entry* one, const Entry* other) { return compareRank(*one, *other); };
        TieHeap<Entry*, decltype(byRank)> heap(byRank);
        for (const ApplicationSlot slot : members) {
            heap.push(&entries.emplace_back(describe(slot)));
        }
        // Hadoop's reverse rank is a red-black tree too, so the order agrees where the comparison is not total.
        const auto losesSooner = [&](const Entry* one, const Entry* other) { return compareRank(*other, *one) < 0; };
        std::multiset<Entry*, decltype(losesSooner)> reverseRank(losesSooner);
        const Entry* lastServed = nullptr;
        while (!heap.empty()) {
            Entry* entry = heap.pop();
            reverseRank.insert(entry);
            if (m_scale.positive(left) &&
                (!m_round.settings.insideConservative || m_cluster.calculator().allPositive(left))) {
                assignIdeal(*entry, left);
                lastServed = entry;
            } else if (m_round.tracer && lastServed != nullptr && m_scale.positive(left) && !entry->pending.isZero()) {
                noteTypeUsedUp(*entry, *lastServed, left);
            }
        }
        for (const Entry* entry : reverseRank) {
            m_plan.applications.push_back(*entry);
        }
    }

    void noteTypeUsedUp(const Entry& asker, const Entry& lastServed, const Resource& left)
    {
        const InsidePlan::User& user = m_plan.users.at(lastServed.user);
        Ruling& ruling = m_round.tracer->noteInside(m_row, RoundReason::TypeNotOver, asker.slot);
        ruling.user = m_cluster[lastServed.slot].submission.user;
        ruling.amount = user.used;
        ruling.size = user.limit + user.masters;
        ruling.limit = left;
    }

    void assignIdeal(Entry& entry, Resource& left)
    {
        InsidePlan::User& user = m_plan.users.at(entry.user);
        const Application& application = m_cluster[entry.slot];
        const ContainerId firstId{application.id(), application.attempt.number};
        const std::vector<Picks::Entry>& picks = m_round.picks.byId();
        for (auto pick = std::ranges::lower_bound(picks, firstId, {}, &Picks::Entry::id);
             pick != picks.end() && pick->id.application == application.id(); ++pick) {
            if (const Container& container = m_cluster[pick->pick.slot]; container.requested == m_row.partition) {
                entry.picked += container.size;
            }
        }
        user.picked += entry.picked;
        if (!m_scale.less(user.ideal, user.limit)) {
            return;
        }
        const Resource tasks = entry.used - entry.master - entry.picked;
        entry.ideal = m_scale.lower(left, m_scale.lower(tasks + entry.pending, user.limit - user.ideal));
        user.ideal += entry.ideal;
        if (m_scale.greater(entry.ideal, tasks)) {
            entry.want = entry.ideal - tasks;
        }
        left = withoutNegativeBasics(left - entry.ideal);
    }

    void assignSpares()
    {
        const Resource most = scaled(m_row.guaranteed, m_round.settings.insideCap);
        Resource cap =
            m_scale.lower(m_scale.greater(most, m_row.target) ? most - m_row.target : Resource{}, m_round.budget);
        const Resource margin = m_round.settings.userLimitFirst ? m_cluster.calculator().minimum : Resource{};
        m_plan.cap = cap;
        for (Entry& entry : m_plan.applications) {
            const Resource surplus =
                withoutNegativeBasics(entry.used - entry.ideal - entry.picked - entry.master - margin);
            if (m_scale.positive(cap) && m_scale.positive(entry.used)) {
                entry.spare = m_scale.lower(m_scale.higher(surplus, {}), cap);
                cap = withoutNegativeBasics(cap - entry.spare);
            }
            if (m_round.tracer && m_scale.positive(entry.used - entry.master) && !m_scale.positive(entry.spare)) {
                noteNothingToSpare(entry, surplus, margin);
            }
        }
    }

    void noteNothingToSpare(const Entry& entry, const Resource& surplus, const Resource& margin)
    {
        const bool over = m_scale.positive(surplus);
        Ruling& ruling = m_round.tracer->noteInside(
            m_row, over ? RoundReason::CapUsedUp : RoundReason::ApplicationWithinIdeal, entry.slot);
        ruling.size = margin;
        ruling.amount = over ? surplus : entry.used - entry.master - entry.picked;
        ruling.limit = over ? m_plan.cap : entry.ideal;
    }

    /// Only a giver's first refusal is told.
    void noteUnmatched(const Entry& asker, const Entry& giver)
    {
        if (!m_unmatched.insert(giver.slot).second) {
            return;
        }
        const InsidePlan::User& user = m_plan.users.at(giver.user);
        Ruling& ruling = m_round.tracer->noteInside(
            m_row, asker.user == giver.user ? RoundReason::SameUserPriority : RoundReason::UserNotOver, giver.slot);
        ruling.amount = user.used - user.masters;
        ruling.limit = user.limit;
        ruling.value = giver.priority;
        ruling.valueLimit = asker.priority;
    }

    /// P33
    void match(Entry& asker, Entry& giver)
    {
        InsidePlan::User& user = m_plan.users.at(giver.user);
        const bool sameUser = asker.user == giver.user;
        const bool over = m_scale.greater(user.used - user.masters, user.limit);
        if (asker.want.isZero() || !m_scale.positive(giver.spare) || !m_scale.greater(giver.spare, giver.owed)) {
            return;
        }
        if (sameUser ? giver.priority >= asker.priority : m_round.settings.userLimitFirst && !over) {
            if (m_round.tracer) {
                noteUnmatched(asker, giver);
            }
            return;
        }
        Resource available = giver.spare - giver.owed;
        if (!sameUser && over && giver.priority == asker.priority) {
            const Resource surplus =
                user.surplusSpent ? Resource{} : user.used - user.masters - user.picked - user.limit;
            if (m_scale.less(surplus, available)) {
                user.surplusSpent = true;
                available = surplus;
            }
        }
        if (m_scale.positive(available)) {
            const Resource moved = m_scale.lower(asker.want, available);
            asker.want -= moved;
            giver.owed += moved;
        }
    }

    Round& m_round;
    Cluster& m_cluster;
    const Row& m_row;
    Queue& m_leaf;
    Scale m_scale;
    std::map<std::uint32_t, Resource> m_mastersOfUser;
    std::set<ApplicationSlot> m_unmatched;
    InsidePlan m_plan;
};

} // namespace

InsidePlan planInside(Round& round, const Row& row)
{
    return InsidePlanner(round, row).run();
}

} // namespace yarnscope::preemption
