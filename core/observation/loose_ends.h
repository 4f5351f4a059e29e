#pragma once

#include "core/observation/container_book.h"

namespace yarnscope::observation {

/// Hadoop drops some containers and applications without a word. This ends them once it is clear that no word comes.
class LooseEnds {
public:
    LooseEnds(Outlet& outlet, ApplicationBook& applications, ContainerBook& containers)
        : m_outlet(outlet), m_applications(applications), m_containers(containers)
    {
    }

    void applicationEnded(const ApplicationId& id);
    /// Only for a restart whose recovery a log tells.
    void managerRestarted();

    [[nodiscard]] std::optional<Millis> next() const;
    void tieNext(Millis nextFact);

private:
    void sweepAfterRestart(Millis nextFact);

    Outlet& m_outlet;
    ApplicationBook& m_applications;
    ContainerBook& m_containers;
    /// No application stands for a sweep.
    Agenda<std::optional<ApplicationId>> m_checks;
    Millis m_restart{};
    bool m_sweeping = false;
};

} // namespace yarnscope::observation
