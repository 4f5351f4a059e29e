#include "core/analysis/waits/trial.h"

#include "core/scheduler/cluster.h"

namespace yarnscope::waiting {

using namespace std::chrono_literals;

bool isLarge(const scheduler::Cluster& cluster)
{
    constexpr std::size_t parts = 1000;
    return cluster.queues.size() + cluster.nodes.size() + cluster.applicationById.size() > parts;
}

/// Preemption takes a part at a time, so a trial lasts for several of its waits before a kill, each with a margin. A
/// large cluster is slow to simulate, and gets one.
Millis trialLengthFor(const Vantage& vantage)
{
    constexpr Millis margin = 15s;
    constexpr Millis longest = 10min;
    constexpr int waits = 4;
    const scheduler::Cluster& cluster = vantage.engine().cluster();
    const Millis wait = std::clamp(cluster.settings->preemption.wait, Millis{}, longest);
    return std::min((wait + margin) * (isLarge(cluster) ? 1 : waits), longest);
}

Trial::Trial(Vantage copy, Sizes sizes) : m_copy(std::move(copy)), m_sizes(sizes), m_start(m_copy.now()) {}

std::optional<Millis> Trial::runUntilServed(const Wait& wait, const std::function<Millis()>& length)
{
    constexpr Millis shortestStride = 100ms;
    while (!servedAfter(wait) && m_run < length()) {
        m_run = std::min(m_run + std::max(shortestStride, m_run / 8), std::max(length(), m_run));
        m_copy.runUntil(m_start + m_run, {.events = this});
    }
    return servedAfter(wait);
}

void Trial::accept(Millis at, const Event& event)
{
    if (const auto* allocated = std::get_if<event::Allocated>(&event)) {
        std::vector<Served>& served = m_served[allocated->container.application];
        const auto isSame = [&](const Served& earlier) {
            return earlier.priority == allocated->priority && earlier.size == allocated->size;
        };
        if (std::ranges::none_of(served, isSame)) {
            served.push_back({allocated->priority, allocated->size, at - m_start});
        }
    }
}

std::optional<Millis> Trial::servedAfter(const Wait& wait) const
{
    const auto served = m_served.find(wait.application);
    if (served == m_served.end()) {
        return std::nullopt;
    }
    const auto first = std::ranges::find_if(served->second, [&](const Served& each) {
        return each.priority == wait.priority &&
               (m_sizes == Sizes::Same ? each.size == wait.size : fitsInEveryType(each.size, wait.size));
    });
    return first == served->second.end() ? std::nullopt : std::optional(first->after);
}

std::optional<Millis> UnchangedRun::servedAfter(const Wait& wait)
{
    const std::scoped_lock lock(m_mutex);
    Trial& trial = m_trial ? *m_trial : m_trial.emplace(m_vantage);
    return trial.runUntilServed(wait, [length = trialLengthFor(m_vantage)] { return length; });
}

bool UnchangedRun::hasServedAnyOf(const std::vector<ApplicationId>& applications)
{
    const std::scoped_lock lock(m_mutex);
    return m_trial &&
           std::ranges::any_of(applications, [&](const ApplicationId& id) { return m_trial->hasServed(id); });
}

} // namespace yarnscope::waiting
