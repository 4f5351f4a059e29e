#include "core/formats/rest/watch/queue_watch.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace yarnscope::reply {
namespace {

std::optional<Amount> percentOfAmount(const std::optional<Amount>& whole, std::optional<double> percent)
{
    if (!whole || !percent) {
        return std::nullopt;
    }
    // The percentage has the noise of a float, which must not cost a unit.
    const double fraction = std::clamp(*percent, 0.0, 100.0) / 100 * (1 + 2e-7);
    const auto part = [fraction](std::int64_t value) {
        return std::min(value, static_cast<std::int64_t>(static_cast<double>(value) * fraction));
    };
    Amount amount{.memoryMiB = part(whole->memoryMiB), .vcores = part(whole->vcores)};
    for (const auto& [type, value] : whole->others) {
        amount.others[type] = part(value);
    }
    return amount;
}

QueueAmounts usageOverPartitions(const std::map<std::string, QueueAmounts>& partitions)
{
    QueueAmounts usage;
    for (const auto& [label, amounts] : partitions) {
        for (const auto field : {&QueueAmounts::used, &QueueAmounts::reserved, &QueueAmounts::pending}) {
            if (amounts.*field) {
                usage.*field = (usage.*field).value_or(Amount{}) += *(amounts.*field);
            }
        }
    }
    return usage;
}

} // namespace

void QueueWatch::read(const Reply& reply)
{
    if (reply.scheduler) {
        m_scheduler = reply.scheduler;
        m_schedulerNews = m_output.reading();
        m_leaves.clear();
        for (const Queue& queue : m_scheduler->queues | std::views::filter(&Queue::leaf)) {
            const auto [leaf, unique] = m_leaves.try_emplace(queue.path.substr(queue.path.rfind('.') + 1), queue.path);
            leaf->second = unique ? leaf->second : leaf->first;
        }
    } else if (!reply.beans.empty()) {
        m_beans = StandIn{m_output.reading(), reply.beans};
    } else if (reply.kind == Kind::Metrics) {
        const ClusterMetrics& metrics = *reply.metrics;
        const QueueAmounts amounts{.guaranteed = metrics.total,
                                   .maximum = metrics.total,
                                   .used = metrics.used,
                                   .reserved = metrics.reserved,
                                   .pending = metrics.pending};
        m_metrics = StandIn{m_output.reading(), {{.path = "root", .amounts = amounts}}};
    }
}

void QueueWatch::finishPoll()
{
    m_hadBeans |= m_beans.has_value();
    if (m_schedulerNews) {
        m_output.resume(*m_schedulerNews);
        tellScheduler();
    } else if (!m_scheduler && (m_hadBeans ? m_beans : m_metrics)) {
        tellStandIn(m_hadBeans ? *m_beans : *m_metrics);
    }
    m_schedulerNews.reset();
    m_beans.reset();
    m_metrics.reset();
}

void QueueWatch::managerChanged()
{
    for (auto& [path, told] : m_told) {
        told.shares.clear();
        told.usage.reset();
    }
}

void QueueWatch::tellScheduler()
{
    std::set<std::string_view> present;
    for (const Queue& queue : m_scheduler->queues) {
        present.insert(queue.path);
        tell(queue, amountsOf(queue));
    }
    // Without nodes or metrics, root's maximum is all that tells the cluster's size.
    if (!m_nodes.totalOf("")) {
        Amount size;
        for (const auto& [label, amounts] : m_scheduler->queues.front().amounts) {
            size += amounts.maximum.value_or(Amount{});
        }
        if (!size.isZero()) {
            m_output.add(m_output.now(), fact::ClusterSize{.capacity = toFact(size)});
        }
    }
    // Children go before their parents.
    for (const auto& [path, told] : m_told | std::views::reverse) {
        if (!present.contains(path)) {
            m_output.add(m_output.sinceLastPoll(), fact::Queue{.name = path, .removed = true});
        }
    }
    std::erase_if(m_told, [&](const auto& entry) { return !present.contains(entry.first); });
}

void QueueWatch::tellStandIn(const StandIn& standIn)
{
    m_output.resume(standIn.reading);
    std::map<std::string, QueueBean> byPath;
    for (const QueueBean& bean : standIn.beans) {
        byPath[bean.path] = bean;
    }
    for (auto& [path, bean] : byPath) {
        if (const auto below = byPath.lower_bound(path + '.');
            below != byPath.end() && below->first.starts_with(path + '.')) {
            bean.amounts.masterLimit.reset();
            bean.amounts.masterUsed.reset();
        }
        tell({.line = bean.line, .path = path}, {{"", bean.amounts}});
    }
}

void QueueWatch::tell(const Queue& queue, const std::map<std::string, QueueAmounts>& amounts)
{
    const When when = m_output.sinceLastPoll();
    const auto [entry, added] = m_told.try_emplace(queue.path);
    Told& told = entry->second;
    if (std::exchange(told.state, queue.state) != queue.state || added) {
        m_output.add(when, fact::Queue{.name = queue.path, .state = queue.state}, queue.line);
    }
    for (const auto& [label, all] : amounts) {
        const QueueAmounts share{.guaranteed = all.guaranteed,
                                 .maximum = all.maximum,
                                 .masterLimit = all.masterLimit,
                                 .masterUsed = all.masterUsed};
        if (std::exchange(told.shares[label], share) != share) {
            m_output.add(when,
                         fact::QueueShare{.queue = queue.path,
                                          .partition = label,
                                          .guaranteed = toFact(share.guaranteed),
                                          .maximum = toFact(share.maximum),
                                          .masterLimit = toFact(share.masterLimit),
                                          .masterUsed = toFact(share.masterUsed)},
                         queue.line);
        }
    }
    if (const QueueAmounts usage = usageOverPartitions(amounts); std::exchange(told.usage, usage) != usage) {
        m_output.add(when,
                     fact::QueueUsage{.queue = queue.path,
                                      .used = toFact(usage.used),
                                      .reserved = toFact(usage.reserved),
                                      .pending = toFact(usage.pending)},
                     queue.line);
    }
}

std::map<std::string, QueueAmounts> QueueWatch::amountsOf(const Queue& queue) const
{
    std::map<std::string, QueueAmounts> partitions = queue.amounts;
    const bool root = queue.path == "root";
    for (const auto& [label, share] : queue.shares) {
        if (QueueAmounts& amounts = partitions[label]; !amounts.guaranteed) {
            amounts.guaranteed = percentOfAmount(m_nodes.totalOf(label), root ? 100 : share.absoluteCapacity);
            amounts.maximum = percentOfAmount(m_nodes.totalOf(label), root ? 100 : share.absoluteMaximum);
        }
    }
    // Before Hadoop 2.8 only JMX says what a queue waits for.
    if (QueueAmounts& plain = partitions[""]; !plain.pending && m_beans) {
        if (const auto bean = std::ranges::find(m_beans->beans, queue.path, &QueueBean::path);
            bean != m_beans->beans.end()) {
            plain.pending = bean->amounts.pending;
        }
    }
    return partitions;
}

std::string QueueWatch::pathOf(const std::string& name) const
{
    const auto leaf = m_leaves.find(name);
    return leaf != m_leaves.end() ? leaf->second : name;
}

} // namespace yarnscope::reply
