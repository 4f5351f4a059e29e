#include "tests/monkey/busy_cluster.h"

namespace yarnscope {

using testing::MockCluster;

BusyCluster::BusyCluster() : m_manager({.logs = {{MockCluster::logName, {}}}})
{
    m_timer.callOnTimeout([this] { tick(); });
    m_timer.start(Millis(200));
}

void BusyCluster::tick()
{
    constexpr int lifetime = 20;
    const int number = ++m_ticks;
    m_manager.change([number](MockCluster& cluster) {
        cluster.allocate(number);
        if (const int oldest = number - lifetime; oldest > 1) {
            oldest % 3 == 0 ? cluster.preempt(oldest) : cluster.release(oldest);
        }
        if (number % 250 == 0) {
            cluster.restart(std::map(cluster.containers));
        }
    });
    // They would count as the window's memory.
    m_manager.server().forgetRequests();
    if (const int phase = number % 100; phase == 90 || phase == 0) {
        m_manager.server().setListening(phase == 0);
    }
}

} // namespace yarnscope
