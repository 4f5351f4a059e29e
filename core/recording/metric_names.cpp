#include "core/recording/metric_names.h"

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
                                      const ResourceTypes& types, bool demandKnown)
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
    list.add("AppsSubmitted", metrics.appsSubmitted);
    list.add("AppsPending", metrics.appsPending);
    list.add("AppsRunning", metrics.appsRunning);
    list.add("AppsCompleted", metrics.appsCompleted);
    list.add("AppsFailed", metrics.appsFailed);
    list.add("AppsKilled", metrics.appsKilled);
    list.addAllTypes("Allocated", metrics.allocated);
    list.add("AllocatedContainers", metrics.allocatedContainers);
    list.addAllTypes("Pending", onlyIf(demandKnown, metrics.pending));
    list.add("PendingContainers", onlyIf(demandKnown, metrics.pendingContainers));
    list.addAllTypes("Reserved", metrics.reserved);
    list.add("ReservedContainers", metrics.reservedContainers);
    list.addAllTypes("Available",
                     share.guaranteed
                         ? std::optional(atLeastZero(*share.guaranteed - metrics.allocated - metrics.reserved))
                         : std::nullopt);
    list.addStandardTypes("AMResourceLimit", share.masterLimit);
    list.addStandardTypes("UsedAMResource", share.masterUsed);
    list.add("AggregateContainersAllocated", metrics.aggregateAllocated);
    list.add("AggregateContainersAcquired", metrics.aggregateAcquired);
    list.add("AggregateContainersReleased", metrics.aggregateReleased);
    list.add("AggregateNodeLocalContainersAllocated", metrics.aggregateNodeLocal);
    list.add("AggregateRackLocalContainersAllocated", metrics.aggregateRackLocal);
    list.add("AggregateOffSwitchContainersAllocated", metrics.aggregateOffSwitch);
    list.add("AggregateContainersPreempted", onlyIf(!user, metrics.aggregatePreempted));
    list.add("AggregateMemoryMBPreempted", onlyIf(!user, metrics.preempted.memoryMiB()));
    list.add("AggregateVcoresPreempted", onlyIf(!user, metrics.preempted.vcores()));
    list.add("AggregateMemoryMBSecondsPreempted", onlyIf(!user, metrics.preemptedMemorySeconds));
    list.add("AggregateVcoreSecondsPreempted", onlyIf(!user, metrics.preemptedVcoreSeconds));
    return list.take();
}

} // namespace yarnscope
