#include "core/analysis/findings/range_changes.h"

#include "core/model/known.h"

#include <set>

namespace yarnscope {
namespace {

/// Each costs a seek in the recording.
constexpr int mostRefreshesListed = 50;

std::optional<Resource> usedIn(const ClusterState& state, std::size_t index)
{
    if (index >= state.queues.size()) {
        return Resource{};
    }
    const QueueRecord& queue = state.queues[index];
    return queue.sampled.used ? queue.sampled.used : state.sight.untold.unless(Aspect::Usage, queue.used);
}

std::optional<Resource> pendingIn(const ClusterState& state, std::size_t index)
{
    if (index >= state.queues.size()) {
        return Resource{};
    }
    const QueueRecord& queue = state.queues[index];
    return queue.sampled.pending || !state.demandKnown ? queue.sampled.pending : queue.pending;
}

ContainerTotals totalsIn(const ClusterState& state, std::size_t index)
{
    return index < state.queues.size() ? state.queues[index].totals : ContainerTotals{};
}

std::int64_t distanceOf(const RangeChanges::AmountShift& shift)
{
    return shift.before && shift.after ? std::abs(shift.after->memoryMiB() - shift.before->memoryMiB()) : 0;
}

class ChangeFinder {
public:
    ChangeFinder(Reader& reader, TimeRange range)
        : m_reader(reader),
          m_since(std::max(range.start - Millis(1), reader.recorded().start)),
          m_before(reader.stateAt(m_since)),
          m_after(reader.stateAt(range.end))
    {
        m_changes.title = reader.info().title;
        m_changes.provenance = reader.info().provenance;
        m_changes.range = range;
        m_changes.types = m_after.types;
    }

    RangeChanges find() &&
    {
        compareCluster();
        compareSettings();
        compareNodes();
        compareQueues();
        compareApplications();
        return std::move(m_changes);
    }

private:
    [[nodiscard]] bool isWithin(std::optional<Millis> time) const
    {
        return time > m_since && time <= m_changes.range.end;
    }

    template <class Read>
    [[nodiscard]] auto shiftOf(const Read& read) const
    {
        return Shift<decltype(read(m_before))>{read(m_before), read(m_after)};
    }

    void compareCluster()
    {
        const auto counted = [this](bool running) {
            return shiftOf([running](const ClusterState& state) -> std::int64_t {
                return std::ranges::count_if(state.applications, [running](const auto& entry) {
                    const ApplicationPhase phase = entry.second.phase;
                    return running ? phase == ApplicationPhase::Running : phase < ApplicationPhase::Running;
                });
            });
        };
        const auto grown = [this](Aspect aspect, std::int64_t ContainerTotals::* count) {
            return m_after.sight.untold.unless(aspect, totalsIn(m_after, 0).*count - totalsIn(m_before, 0).*count);
        };
        m_changes.capacity = shiftOf(
            [](const ClusterState& state) { return state.sight.untold.unless(Aspect::Capacity, state.capacity); });
        m_changes.used = shiftOf([](const ClusterState& state) { return usedIn(state, 0); });
        m_changes.pending = shiftOf([](const ClusterState& state) { return pendingIn(state, 0); });
        m_changes.waiting = counted(false);
        m_changes.running = counted(true);
        m_changes.allocated = grown(Aspect::Allocations, &ContainerTotals::allocated);
        m_changes.warned = grown(Aspect::Warnings, &ContainerTotals::warned);
        m_changes.killed = grown(Aspect::Kills, &ContainerTotals::killed);
        std::ranges::copy_if(m_reader.restarts(), std::back_inserter(m_changes.restarts),
                             [this](Millis time) { return isWithin(time); });
        std::ranges::copy_if(m_reader.gaps(), std::back_inserter(m_changes.gaps), [this](const RecordedGap& gap) {
            return gap.start < m_changes.range.end && gap.end.value_or(Millis::max()) > m_changes.range.start;
        });
    }

    /// Goes back from refresh to refresh, so that a change that was undone again is told too.
    void compareSettings()
    {
        int number = m_after.configurations;
        std::optional<Millis> time = m_after.configured;
        for (int listed = 0; isWithin(time) && listed < mostRefreshesListed; ++listed) {
            const ClusterState& earlier = m_reader.stateAt(*time - Millis(1));
            const auto [earlierNumber, earlierTime] = std::pair(earlier.configurations, earlier.configured);
            if (earlierNumber > 0) {
                addSettings(*time, m_reader.settings(earlierNumber), m_reader.settings(number));
            }
            number = earlierNumber;
            time = earlierTime;
        }
        std::ranges::stable_sort(m_changes.settings, {}, &RangeChanges::Setting::time);
    }

    void addSettings(Millis time, const Properties& before, const Properties& after)
    {
        std::map<std::string, Shift<std::optional<std::string>>> values;
        for (const auto& [key, property] : before) {
            values[key].before = property.value;
        }
        for (const auto& [key, property] : after) {
            values[key].after = property.value;
        }
        for (const auto& [key, value] : values) {
            if (value.differs()) {
                m_changes.settings.push_back({time, key, value});
            }
        }
    }

    void compareNodes()
    {
        using Kind = RangeChanges::Node::Kind;
        for (const NodeRecord& node : m_after.nodes) {
            const bool wasKnown = indexOf(node.id) < m_before.nodes.size() && m_before.nodes[indexOf(node.id)].added;
            if (isWithin(node.added) && !node.untold.has(Detail::Start)) {
                m_changes.nodes.push_back({*node.added, wasKnown ? Kind::CameBack : Kind::Joined, node.name});
            }
            if (isWithin(node.removed)) {
                m_changes.nodes.push_back({*node.removed, Kind::Left, node.name, node.healthReport});
            }
        }
        std::ranges::stable_sort(m_changes.nodes, {}, &RangeChanges::Node::time);
    }

    void compareQueues()
    {
        std::set<QueueId> parents;
        for (const QueueRecord& queue : m_after.queues) {
            parents.insert(queue.parent.value_or(rootQueue));
        }
        for (const QueueRecord& queue : m_after.queues) {
            const std::size_t index = indexOf(queue.id);
            const QueueRecord& old = index < m_before.queues.size() ? m_before.queues[index] : queue;
            const RangeChanges::Queue change{
                .id = queue.id,
                .path = queue.path,
                .exists = {index < m_before.queues.size() && !old.removed, !queue.removed},
                .state = {old.state, queue.state},
                .used = shiftOf([index](const ClusterState& state) { return usedIn(state, index); }),
                .pending = shiftOf([index](const ClusterState& state) { return pendingIn(state, index); }),
                .guaranteed = {old.share.guaranteed, queue.share.guaranteed},
                .preempted = queue.totals.killed - totalsIn(m_before, index).killed};
            const bool amountsDiffer = change.used.differs() || change.pending.differs() ||
                                       change.guaranteed.differs() || change.preempted > 0;
            if (change.exists.differs() || change.state.differs() || (amountsDiffer && !parents.contains(queue.id))) {
                m_changes.queues.push_back(change);
            }
        }
        std::ranges::stable_sort(m_changes.queues, std::greater{}, [](const RangeChanges::Queue& queue) {
            return std::pair(queue.exists.differs() || queue.state.differs(),
                             distanceOf(queue.used) + distanceOf(queue.pending));
        });
    }

    void compareApplications()
    {
        const ApplicationRecord absent;
        const auto recordIn = [&](const ClusterState& state, const ApplicationId& id) -> const ApplicationRecord& {
            const auto found = state.applications.find(id);
            return found == state.applications.end() ? absent : found->second;
        };
        for (const Reader::Application& last : m_reader.applications()) {
            if (last->submitted > m_changes.range.end || (last->ended && *last->ended <= m_since)) {
                continue;
            }
            const ApplicationRecord& before = recordIn(m_before, last->id);
            const ApplicationRecord& after = recordIn(m_after, last->id);
            const bool ends = isWithin(last->ended);
            const RangeChanges::Application change{.id = last->id,
                                                   .name = last->name,
                                                   .user = last->user,
                                                   .queue = last->queuePath,
                                                   .used = {usedBy(before, m_before.sight).value_or(before.used),
                                                            usedBy(after, m_after.sight).value_or(after.used)},
                                                   .pending = {before.pending.amount, after.pending.amount},
                                                   .preempted = (ends ? *last : after).preemptedContainers -
                                                                before.preemptedContainers,
                                                   .submitted = isWithin(last->submitted),
                                                   .ending = ends ? std::optional(last->phase) : std::nullopt};
            if (change.submitted || ends || change.used.differs() || change.pending.differs() || change.preempted > 0) {
                m_changes.applications.push_back(change);
            }
        }
        std::ranges::stable_sort(m_changes.applications, std::greater{}, [](const RangeChanges::Application& each) {
            return distanceOf({each.used.before, each.used.after}) +
                   distanceOf({each.pending.before, each.pending.after});
        });
    }

    Reader& m_reader;
    /// The last moment before the range.
    Millis m_since;
    ClusterState m_before;
    ClusterState m_after;
    RangeChanges m_changes;
};

} // namespace

RangeChanges findChanges(Reader& reader, TimeRange range)
{
    return ChangeFinder(reader, range).find();
}

} // namespace yarnscope
