#include "core/cluster/http/budget.h"

#include <algorithm>
#include <cmath>

namespace yarnscope {

namespace {

constexpr Millis costWindow = std::chrono::minutes(1);

} // namespace

double RequestBudget::left(Millis now) const
{
    return std::min(m_burst, m_left + (m_rate * std::chrono::duration<double>(now - m_counted).count()));
}

Millis RequestBudget::take(Millis now)
{
    m_left = left(now) - 1;
    m_counted = now;
    return Millis(std::llround(std::ceil(std::max(0.0, -m_left) * 1000 / m_rate)));
}

void CostMeter::add(Millis now, Millis took, std::int64_t bytes)
{
    while (!m_recent.empty() && m_recent.front().at < now - costWindow) {
        m_recent.pop_front();
    }
    m_recent.push_back({.at = now, .took = took, .bytes = bytes});
    ++m_requests;
    m_waited += took;
}

PollingCost CostMeter::cost(Millis now, Millis shortest) const
{
    const std::chrono::duration<double> window = std::max(std::min(now, costWindow), shortest);
    PollingCost cost{.requests = m_requests};
    for (const Entry& entry : m_recent) {
        if (entry.at >= now - costWindow) {
            cost.requestsPerSecond += 1 / window.count();
            cost.bytesPerSecond += static_cast<double>(entry.bytes) / window.count();
            cost.serverShare = std::min(1.0, cost.serverShare + (entry.took / window));
        }
    }
    return cost;
}

Millis nextPollAfter(Millis interval, Millis waited, int failures)
{
    using namespace std::chrono_literals;
    // The server is left alone for twice as long as it worked for us.
    const Millis whenSlow = std::min<Millis>(3 * waited, waited + 60s);
    // The first tries come quickly, since a failover takes seconds.
    const Millis whenFailing = std::min<Millis>(interval * (1 << std::clamp(failures - 2, 0, 8)), 10s);
    return std::max({interval, whenSlow, whenFailing});
}

} // namespace yarnscope
