#pragma once

#include "core/model/event.h"
#include "core/scheduler/dense_map.h"
#include "core/simulation/totals.h"

#include <unordered_map>

namespace yarnscope::simulated {

/// Counts events into Totals.
class Tally {
public:
    void add(Millis at, const Event& event);

    [[nodiscard]] const Totals& totals() const { return m_totals; }

private:
    struct LiveApplication {
        QueueId queue{};
        /// Until its first master is allocated.
        std::optional<Millis> waitingSince;
    };

    void addAllocation(Millis at, const event::Allocated& allocated);
    void spare(const ContainerId& container);
    void addEnd(const event::Completed& completed);

    Totals m_totals;
    std::unordered_map<ApplicationId, LiveApplication> m_applications;
    scheduler::DenseMap<ContainerId, std::monostate> m_warned;
};

} // namespace yarnscope::simulated
