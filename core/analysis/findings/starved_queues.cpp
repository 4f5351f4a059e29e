#include "core/analysis/findings/detectors.h"
#include "core/recording/reader.h"

#include <set>

namespace yarnscope::finding {
namespace {

using namespace std::chrono_literals;

/// New work takes a few heartbeats to get its share even on an idle cluster.
constexpr Millis shortestStarvation = 10s;
constexpr int starvationColumns = 256;
/// Each costs a look into the past.
constexpr std::size_t mostStarvedQueues = 20;

struct Hunger {
    QueueId queue{};
    StarvedQueue what;
    /// What the queue would hold in all partitions together once it had its guarantee in this one.
    double satisfiedAt = 0;

    [[nodiscard]] std::int64_t lack() const
    {
        return std::min(what.guaranteed.memoryMiB() - what.used.memoryMiB(), what.pending.memoryMiB());
    }
};

struct LeafAmounts {
    Resource used;
    Resource pending;
};

Resource heldBy(const QueueRecord& queue)
{
    return queue.sampled.used.value_or(queue.used);
}

std::map<std::pair<QueueId, PartitionId>, LeafAmounts> amountsOfAskingLeaves(const ClusterState& state)
{
    std::map<std::pair<QueueId, PartitionId>, LeafAmounts> leaves;
    for (const auto& [id, application] : state.applications) {
        for (const auto& [partition, demand] : application.demands) {
            if (application.queue && demand.containers > 0) {
                leaves[{*application.queue, partition}].pending += demand.amount;
            }
        }
    }
    // Hadoop's own figure, where there is one, also covers containers that were not seen.
    for (auto& [key, amounts] : leaves) {
        const QueueRecord& queue = state.queues[indexOf(key.first)];
        amounts.used = key.second == defaultPartition ? heldBy(queue) : Resource{};
    }
    for (auto entry = state.containers.begin(); state.partitions.size() > 1 && entry != state.containers.end();
         ++entry) {
        const ContainerRecord& container = entry->second;
        if (container.partition == defaultPartition || container.isReservation()) {
            continue;
        }
        for (const PartitionId partition : {container.partition, defaultPartition}) {
            if (const auto leaf = leaves.find({container.queue, partition}); leaf != leaves.end()) {
                leaf->second.used += partition == defaultPartition ? -container.size : container.size;
            }
        }
    }
    return leaves;
}

std::vector<Hunger> hungryLeaves(const ClusterState& state, std::span<const Wait> waits)
{
    // A queue that its own limits hold back is not starved.
    std::set<std::pair<std::string, std::string>> deprived;
    for (const Wait& wait : waits) {
        if (wait.binding().isLackOfRoom()) {
            deprived.emplace(wait.queue, wait.partition);
        }
    }
    std::vector<Hunger> hungry;
    for (const auto& [key, amounts] : amountsOfAskingLeaves(state)) {
        const QueueRecord& queue = state.queues[indexOf(key.first)];
        const std::string& partition = state.partitions[indexOf(key.second)].name;
        const auto share = queue.shares.find(key.second);
        if (share == queue.shares.end() || !share->second.guaranteed ||
            (!waits.empty() && !deprived.contains({queue.path, partition}))) {
            continue;
        }
        const Resource& guaranteed = *share->second.guaranteed;
        // Under the dominant calculator, a guarantee is met once any one type has reached it.
        bool isBelow = amounts.used[0] < guaranteed[0];
        for (std::size_t type = 1; state.dominant && type < state.types.count(); ++type) {
            isBelow &= guaranteed[type] == 0 || amounts.used[type] < guaranteed[type];
        }
        // What a queue that holds everything lacks is only scraps, too small for its requests.
        const bool isAlone = !heldBy(queue).isZero() && heldBy(queue) == heldBy(state.queues.front());
        if (isBelow && !isAlone) {
            const Resource atGuarantee = heldBy(queue) + guaranteed - amounts.used;
            hungry.push_back({key.first,
                              {queue.path, partition, amounts.used, guaranteed, amounts.pending},
                              static_cast<double>(atGuarantee.memoryMiB())});
        }
    }
    return hungry;
}

/// Looks back over ever longer times, so that a short hunger is timed finely.
Millis hungrySince(Reader& reader, const Hunger& hunger, Millis at)
{
    const Millis start = reader.recorded().start;
    // Columns below a second are replayed from the events, which takes too long with hundreds of queues.
    const bool isLarge = reader.head().queues.size() > 100;
    Millis since = at;
    for (Millis reach = 2min;; reach *= 16) {
        const TimeRange range{std::max(start, at - reach), at};
        const auto columns = static_cast<int>(
            std::clamp<std::int64_t>(isLarge ? range.length() / 1s : starvationColumns, 1, starvationColumns));
        const SeriesSet series = reader.series({.range = range, .pixels = columns, .queues = {hunger.queue}});
        for (std::size_t column = series.columns; column-- > 0;) {
            if (series.timeOf(column + 1) > since) {
                continue;
            }
            const QueueSeries& queue = series.queues.front();
            const bool wasHungry =
                queue.of(Amount::Pending)[column].min > 0 && queue.of(Amount::Used)[column].max < hunger.satisfiedAt;
            if (!wasHungry) {
                return since;
            }
            since = series.timeOf(column);
        }
        if (at - reach <= start) {
            return std::max(since, start);
        }
    }
}

} // namespace

void addStarvedQueues(Reader& reader, Millis at, std::span<const Wait> waits, std::vector<RunFinding>& findings)
{
    std::vector<Hunger> hungry = hungryLeaves(reader.stateAt(at), waits);
    std::ranges::stable_sort(hungry, std::greater{}, &Hunger::lack);
    hungry.resize(std::min(hungry.size(), mostStarvedQueues));
    for (Hunger& hunger : hungry) {
        hunger.what.since = hungrySince(reader, hunger, at);
        if (at - hunger.what.since >= shortestStarvation) {
            findings.push_back({hunger.what, hunger.queue, static_cast<double>(hunger.lack())});
        }
    }
}

} // namespace yarnscope::finding
