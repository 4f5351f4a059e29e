#include "core/recording/metric_names.h"

#include "core/model/known.h"

namespace yarnscope {

namespace {

class MetricList {
public:
    explicit MetricList(const ResourceTypes& types) : m_types(types) {}

    void add(std::string name, std::optional<std::int64_t> value) { m_metrics.push_back({std::move(name), value}); }

    void addStandardTypes(const std::string& prefix, const std::optional<Resource>& amount)
    {
        add(prefix + "MB", partOf(amount, 0));
        add(prefix + "VCores", partOf(amount, 1));
    }

    void addAllTypes(const std::string& prefix, const std::optional<Resource>& amount)
    {
        addStandardTypes(prefix, amount);
        for (std::size_t type = 2; type < m_types.count(); ++type) {
            add(prefix + "Resource." + m_types.names[type], partOf(amount, type));
        }
    }

    std::vector<NamedMetric> take() { return std::move(m_metrics); }

private:
    static std::optional<std::int64_t> partOf(const std::optional<Resource>& amount, std::size_t type)
    {
        return amount ? std::optional((*amount)[type]) : std::nullopt;
    }

    const ResourceTypes& m_types;
    std::vector<NamedMetric> m_metrics;
};

template <class Value>
std::optional<Value> onlyIf(bool known, const Value& value)
{
    return known ? std::optional(value) : std::nullopt;
}

} // namespace

std::vector<NamedMetric> namedMetrics(const QueueRecord& queue, const std::optional<std::string>& user,
                                      const ResourceTypes& types, bool demandKnown, const Sight& sight)
{
    QueueMetrics metrics = queue.metrics;
    QueueShare share;
    if (user) {
        const auto found = queue.users.find(*user);
        metrics = found == queue.users.end() ? QueueMetrics{} : found->second;
    } else if (const auto found = queue.shares.find(defaultPartition); found != queue.shares.end()) {
        share = found->second;
    }

    MetricList list(types);
    // Where replies list no application of a queue, that may only be because none was asked for.
    const bool appsKnown = queue.metrics.appsSubmitted > 0 || !sight.untold.has(Aspect::EveryContainer);
    list.add("AppsSubmitted", onlyIf(appsKnown, metrics.appsSubmitted));
    list.add("AppsPending", onlyIf(appsKnown, metrics.appsPending));
    list.add("AppsRunning", onlyIf(appsKnown, metrics.appsRunning));
    list.add("AppsCompleted", onlyIf(appsKnown, metrics.appsCompleted));
    list.add("AppsFailed", onlyIf(appsKnown, metrics.appsFailed));
    list.add("AppsKilled", onlyIf(appsKnown, metrics.appsKilled));
    // A sample counts no containers, and says nothing of users.
    const auto addGauge = [&](const std::string& name, bool told, const std::optional<Resource>& sample,
                              Resource QueueCounters::* sum, std::int64_t containers) {
        const bool listed = told && (!sample || sample->isZero() || !(queue.metrics.*sum).isZero());
        const std::optional<Resource> amount = told && sample && !user ? sample : onlyIf(listed, metrics.*sum);
        list.addAllTypes(name, amount);
        list.add(name + "Containers", onlyIf(listed, containers));
        return amount;
    };
    const auto told = [&](Aspect aspect) { return ifTold(sight, aspect, true).has_value(); };
    const auto used = addGauge("Allocated", told(Aspect::Usage), queue.sampled.used, &QueueCounters::allocated,
                               metrics.allocatedContainers);
    addGauge("Pending", demandKnown && told(Aspect::Demand), queue.sampled.pending, &QueueCounters::pending,
             metrics.pendingContainers);
    const auto reserved = addGauge("Reserved", told(Aspect::Reservations), queue.sampled.reserved,
                                   &QueueCounters::reserved, metrics.reservedContainers);
    list.addAllTypes("Available",
                     share.guaranteed && used
                         ? std::optional(atLeastZero(*share.guaranteed - *used - reserved.value_or(Resource{})))
                         : std::nullopt);
    list.addStandardTypes("AMResourceLimit", share.masterLimit);
    list.addStandardTypes("UsedAMResource", share.masterUsed);
    // What was counted before the source fell silent is still worth knowing.
    const auto counted = [&](Aspect aspect, std::int64_t count) {
        return onlyIf(count > 0 || !sight.untold.has(aspect), count);
    };
    list.add("AggregateContainersAllocated", counted(Aspect::Allocations, metrics.aggregateAllocated));
    list.add("AggregateContainersAcquired", counted(Aspect::Acquisitions, metrics.aggregateAcquired));
    list.add("AggregateContainersReleased", counted(Aspect::Allocations, metrics.aggregateReleased));
    list.add("AggregateNodeLocalContainersAllocated", counted(Aspect::Locality, metrics.aggregateNodeLocal));
    list.add("AggregateRackLocalContainersAllocated", counted(Aspect::Locality, metrics.aggregateRackLocal));
    list.add("AggregateOffSwitchContainersAllocated", counted(Aspect::Locality, metrics.aggregateOffSwitch));
    const bool kills = !user && counted(Aspect::Kills, metrics.aggregatePreempted);
    list.add("AggregateContainersPreempted", onlyIf(kills, metrics.aggregatePreempted));
    list.add("AggregateMemoryMBPreempted", onlyIf(kills, metrics.preempted.memoryMiB()));
    list.add("AggregateVcoresPreempted", onlyIf(kills, metrics.preempted.vcores()));
    list.add("AggregateMemoryMBSecondsPreempted", onlyIf(kills, metrics.preemptedMemorySeconds));
    list.add("AggregateVcoreSecondsPreempted", onlyIf(kills, metrics.preemptedVcoreSeconds));
    return list.take();
}

} // namespace yarnscope
