#pragma once

#include "core/scheduler/dense_map.h"
#include "core/simulation/master.h"

namespace yarnscope::simulated {

/// The masters of all applications that have been submitted and have not ended.
class Masters {
public:
    void add(ApplicationId id, Master master) { m_masters.add(id, std::move(master)); }

    /// Passes an event to the master that it concerns.
    void hear(const Event& event, const Surroundings& around);
    void perform(const Agenda::Entry& entry, const Surroundings& around);
    void rejoin(const Surroundings& around);
    /// An application can end in the middle of its master's call, so it is removed only by this.
    void removeEnded();

    /// For a lookahead. Each caller has a container among the `news`.
    void prefetch(const std::vector<ContainerId>& news, const std::vector<ApplicationId>& callers) const;

    [[nodiscard]] std::size_t count() const { return m_masters.size(); }
    [[nodiscard]] const Master* find(ApplicationId id) const;
    /// In order of submission.
    [[nodiscard]] std::vector<ApplicationId> ids() const;
    [[nodiscard]] bool isAnyBusy() const;
    [[nodiscard]] Millis lastProgress() const;
    /// The sum of the fractions that they have done.
    [[nodiscard]] double applicationsDone() const;

private:
    scheduler::DenseMap<ApplicationId, Master> m_masters;
    std::vector<ApplicationId> m_ended;
    Millis m_lastEnd{};
};

} // namespace yarnscope::simulated
