#include "core/analysis/whatif/wait_line.h"

#include <algorithm>

namespace yarnscope::whatif {

void WaitLine::setLength(Millis now, std::int64_t containers)
{
    while (containers > m_length && !m_suspended.empty()) {
        Batch& oldest = m_suspended.front();
        const std::int64_t resumed = std::min(oldest.containers, containers - m_length);
        m_batches.push_back({oldest.since, resumed});
        m_length += resumed;
        oldest.containers -= resumed;
        if (oldest.containers == 0) {
            m_suspended.pop_front();
        }
    }
    if (containers > m_length) {
        m_batches.push_back({now, containers - m_length});
        m_length = containers;
    }
    while (m_length > containers) {
        const std::int64_t withdrawn = std::min(m_batches.back().containers, m_length - containers);
        m_length -= withdrawn;
        m_batches.back().containers -= withdrawn;
        if (m_batches.back().containers == 0) {
            m_batches.pop_back();
        }
    }
}

void WaitLine::serveOne(Millis now)
{
    // Asked for and served within one millisecond, before any sample.
    if (m_batches.empty()) {
        m_waits.add(Millis{});
        return;
    }
    m_waits.addRounded(now - m_batches.front().since);
    --m_length;
    if (--m_batches.front().containers == 0) {
        m_batches.pop_front();
    }
}

void WaitLine::suspend()
{
    m_suspended.insert(m_suspended.begin(), m_batches.begin(), m_batches.end());
    m_batches.clear();
    m_length = 0;
}

void WaitLine::close(Millis now)
{
    suspend();
    for (const Batch& batch : m_suspended) {
        m_waits.addRounded(now - batch.since, batch.containers);
    }
    m_suspended.clear();
}

} // namespace yarnscope::whatif
