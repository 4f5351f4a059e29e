#include "core/simulation/lookahead.h"

#include "core/scheduler/cluster.h"

namespace yarnscope::simulated {

void Lookahead::update(const Run& run)
{
    // A smaller run stays in the cache anyway, and a longer look would push out what it had just fetched.
    constexpr std::size_t fewestContainers = 5000;
    constexpr std::size_t mostHeartbeats = 256;
    constexpr std::size_t mostEntries = 64;
    constexpr Millis stride{16};

    const scheduler::Cluster& cluster = run.engine.cluster();
    if (run.now < m_horizon || cluster.containerById.size() < fewestContainers) {
        return;
    }
    // The agenda sorts by the bits of a time, and answers most cheaply for a multiple of a power of two.
    m_horizon = ((run.now / stride) + 1) * stride;
    m_outlook.exits.clear();
    m_outlook.calls.clear();
    m_outlook.news.clear();
    run.ring.listBefore(m_horizon, mostHeartbeats, m_outlook.heartbeats);
    run.agenda.forEachBefore(m_horizon, [&](const Agenda::Entry& entry) {
        if (entry.kind == Agenda::Kind::ProcessExits) {
            m_outlook.exits.push_back(entry.container);
        } else {
            m_outlook.calls.push_back(entry.container.application);
        }
        return m_outlook.exits.size() + m_outlook.calls.size() < mostEntries;
    });
    scheduler::prefetchFor(cluster, m_outlook);
    m_outlook.news.insert(m_outlook.news.end(), m_outlook.exits.begin(), m_outlook.exits.end());
    run.masters.prefetch(m_outlook.news, m_outlook.calls);
}

} // namespace yarnscope::simulated
