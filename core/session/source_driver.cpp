#include "core/session/source_driver.h"

#include <QTimer>

namespace yarnscope {

void SourceDriver::setRun(std::shared_ptr<OpenRun> run)
{
    m_unanswered = 0;
    m_thread.post([this, run = std::move(run), generation = ++m_generation] {
        if (!m_timer) {
            m_timer = new QTimer(m_thread.context());
            m_timer->setSingleShot(true);
            connect(m_timer, &QTimer::timeout, m_timer, [this] { carryOut(&SimulatedRun::advance, false, {}); });
        }
        m_timer->stop();
        m_run = run;
        m_runGeneration = generation;
    });
}

void SourceDriver::send(Order order, std::function<void()> then)
{
    ++m_unanswered;
    m_thread.post([this, order = std::move(order), then = std::move(then)] { carryOut(order, true, then); });
}

void SourceDriver::carryOut(const Order& order, bool asked, const std::function<void()>& then)
{
    SimulatedRun& simulation = *m_run->simulation;
    Result<> result = order(simulation);
    const std::optional<Millis> delay = simulation.nextAdvance();
    if (!delay) {
        m_timer->stop();
    } else if (!m_timer->isActive()) {
        m_timer->start(*delay);
    }
    auto tell = [this, asked, then, result = std::move(result), report = simulation.report(),
                 generation = m_runGeneration] {
        if (generation == m_generation) {
            m_unanswered -= asked ? 1 : 0;
            emit reported(report);
        }
        if (!result) {
            emit failed(result.error());
        } else if (then) {
            then();
        }
    };
    QMetaObject::invokeMethod(this, std::move(tell), Qt::QueuedConnection);
}

} // namespace yarnscope
