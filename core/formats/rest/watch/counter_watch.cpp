#include "core/formats/rest/watch/counter_watch.h"

#include <algorithm>
#include <set>
#include <utility>

namespace yarnscope::reply {
namespace {

/// For the nodes to register again, and for the beans to show it.
constexpr Millis recountingTime{60'000};

} // namespace

void CounterWatch::Race::advance(std::int64_t& own, std::int64_t& other, std::int64_t count)
{
    const std::int64_t news = std::max<std::int64_t>(count - own, 0);
    own -= count - news;
    other += news;
    m_untold += news;
}

std::int64_t CounterWatch::Race::take()
{
    return std::exchange(m_untold, 0);
}

void CounterWatch::read(const Reply& reply)
{
    std::set<std::string_view> parents;
    for (const QueueBean& bean : reply.beans) {
        if (const std::size_t dot = bean.path.rfind('.'); dot != std::string::npos) {
            parents.insert(std::string_view(bean.path).substr(0, dot));
        }
    }
    for (const QueueBean& bean : reply.beans) {
        if (!parents.contains(bean.path)) {
            readBean(bean);
        }
    }
    m_fromZero |= !reply.beans.empty();
    m_readings = std::min(m_readings + (reply.beans.empty() ? 0 : 1), 2);
    if (reply.kind == Kind::Jmx) {
        m_source = m_output.reading();
    }
    if (reply.warnings) {
        m_untoldWarnings += m_warnings && !m_afterGap ? std::max<std::int64_t>(*reply.warnings - *m_warnings, 0) : 0;
        m_warnings = reply.warnings;
    }
}

void CounterWatch::readBean(const QueueBean& bean)
{
    Leaf& leaf = m_leaves[bean.path];
    const bool afterGap = std::exchange(leaf.afterGap, false);
    const std::optional<QueueCounts> last = std::exchange(leaf.last, bean.counts);
    // Counters that fall have been reset by a restart that `info` has not shown.
    if (last ? bean.counts.allocated < last->allocated : !m_fromZero) {
        leaf.allocated.restart();
        leaf.killed.restart();
        return;
    }
    const auto rise = [&](std::optional<std::int64_t> QueueCounts::* counter) {
        const std::int64_t before = last ? ((*last).*counter).value_or(0) : 0;
        return std::max<std::int64_t>((bean.counts.*counter).value_or(0) - before, 0);
    };
    leaf.killed.addCounted(rise(&QueueCounts::preempted));
    const bool recounting = m_managerChanged && m_output.now().time - *m_managerChanged < recountingTime;
    if (afterGap || (recounting && !bean.counts.offSwitch)) {
        leaf.allocated.restart();
    } else if (bean.counts.offSwitch) {
        // Unlike the plain count, these leave out the containers that a new ResourceManager recovers.
        leaf.locality.nodeLocal += rise(&QueueCounts::nodeLocal);
        leaf.locality.rackLocal += rise(&QueueCounts::rackLocal);
        leaf.locality.offSwitch += rise(&QueueCounts::offSwitch);
        leaf.allocated.addCounted(rise(&QueueCounts::nodeLocal) + rise(&QueueCounts::rackLocal) +
                                  rise(&QueueCounts::offSwitch));
    } else {
        leaf.allocated.addCounted(rise(&QueueCounts::allocated));
    }
}

void CounterWatch::addAllocated(const std::string& queue)
{
    if (!m_afterGap && !queue.empty()) {
        m_leaves[m_queues.pathOf(queue)].allocated.addListed(1);
        m_source = m_output.reading();
    }
}

void CounterWatch::addKilled(const std::string& queue, std::int64_t containers)
{
    m_leaves[queue.empty() ? "root" : m_queues.pathOf(queue)].killed.addListed(containers);
    m_source = m_output.reading();
}

void CounterWatch::finishPoll()
{
    m_output.resume(m_source);
    for (auto& [path, leaf] : m_leaves) {
        fact::Counted counted = std::exchange(leaf.locality, {});
        counted.queue = path;
        counted.allocated = leaf.allocated.take();
        counted.killed = leaf.killed.take();
        if (counted.allocated + counted.killed + counted.nodeLocal + counted.rackLocal + counted.offSwitch > 0) {
            // After the ends that the lists showed, or their kills would count twice.
            m_output.add(m_output.byEndOfPoll(), std::move(counted));
        }
    }
    if (const std::int64_t warned = std::exchange(m_untoldWarnings, 0); warned > 0) {
        m_output.add(m_output.sinceLastPoll(), fact::Counted{.queue = "root", .warned = warned});
    }
    // So that a cluster in which nothing happens shows rates of zero, not unknown ones.
    if (m_readings >= 2 && !std::exchange(m_saidCounting, true)) {
        m_output.add(m_output.now(), fact::Counted{.queue = "root"});
    }
    m_afterGap = false;
}

void CounterWatch::managerChanged()
{
    m_managerChanged = m_output.now().time;
    // A member of a pair that was active before may go on with this count, so it is no rise from zero.
    m_warnings.reset();
    for (auto& [path, leaf] : m_leaves) {
        leaf.last.reset();
        leaf.allocated.restart();
        leaf.killed.restart();
    }
}

void CounterWatch::markGap()
{
    m_afterGap = true;
    for (auto& [path, leaf] : m_leaves) {
        leaf.afterGap = true;
    }
}

} // namespace yarnscope::reply
