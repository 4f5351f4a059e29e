#include "core/observation/loose_ends.h"

#include <utility>

namespace yarnscope::observation {

namespace {

/// Hadoop tells of an application's last containers, and of those that a node brings back, within this.
constexpr Millis patienceForLastWords = std::chrono::seconds(5);
constexpr Millis patienceForRecovery = std::chrono::minutes(2);
constexpr Millis nodeExpiry = std::chrono::minutes(10);

} // namespace

void LooseEnds::applicationEnded(const ApplicationId& id)
{
    m_checks.push(m_outlet.now() + patienceForLastWords, id);
}

void LooseEnds::managerRestarted()
{
    m_restart = m_outlet.now();
    if (!std::exchange(m_sweeping, true)) {
        m_checks.push(m_restart + patienceForLastWords, std::nullopt);
    }
}

std::optional<Millis> LooseEnds::next() const
{
    return m_checks.empty() ? std::nullopt : std::optional(m_checks.firstTime());
}

void LooseEnds::tieNext(Millis nextFact)
{
    const std::optional<ApplicationId> id = m_checks.pop();
    if (!id) {
        sweepAfterRestart(nextFact);
    } else if (const ApplicationDossier* application = m_applications.find(*id)) {
        for (ContainerDossier* container : std::vector(application->containers)) {
            m_containers.abandon(*container, std::nullopt);
        }
    }
}

void LooseEnds::sweepAfterRestart(Millis nextFact)
{
    const Millis now = m_outlet.now();
    m_sweeping = false;
    for (ApplicationDossier* application : m_applications.live()) {
        const bool silent = application->lastHeard < m_restart && application->waitingFacts == 0;
        const bool lost = silent && now - m_restart >= patienceForRecovery;
        for (ContainerDossier* container : std::vector(application->containers)) {
            const std::optional<Millis> registered = container->place->registered;
            const bool nodeIsBack = registered >= m_restart && now - *registered >= patienceForLastWords;
            if (container->awaitsRecovery && container->waitingFacts == 0 &&
                (lost || nodeIsBack || now - m_restart >= nodeExpiry)) {
                m_containers.abandon(*container, EndCause::ManagerRestarted);
            } else {
                m_sweeping = m_sweeping || container->awaitsRecovery;
            }
        }
        if (lost) {
            m_applications.end(*application);
        }
        m_sweeping = m_sweeping || (silent && !lost);
    }
    if (m_sweeping) {
        // Once all patience is spent only a fact changes anything, and one with a wrong date may be centuries away.
        m_checks.push((now - m_restart >= nodeExpiry ? nextFact : now) + patienceForLastWords, std::nullopt);
    }
}

} // namespace yarnscope::observation
