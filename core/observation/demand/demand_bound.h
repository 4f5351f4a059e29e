#pragma once

#include "core/observation/demand/wishes.h"

#include <map>

namespace yarnscope::observation {

/// Finds the demand that must have been there, whatever kind of master runs the application:
///
/// - an attempt wants its master until that is allocated;
/// - requests change only when the master calls, and each call collects all that has been allocated. So while one
///   container lies uncollected, each further one that is allocated was already wanted;
/// - a reservation is made only for a request, and is dropped at its node's next heartbeat once that is gone.
///
/// Nothing more follows from allocations: a master that asked just in time for each call's containers would leave the
/// same log as one that asked long before.
class DemandBound {
public:
    explicit DemandBound(Wishes& wishes) : m_wishes(wishes) {}

    void accept(Millis at, const Event& event);
    /// Later allocations may be missed, so what is open ends here.
    void loseSight(Millis at);
    void configure(const Properties& properties);

private:
    struct Open {
        Wish wish;
        Millis since{};
        ContainerId container;
    };

    struct Uncollected {
        Wish wish;
        ContainerId container;
        Millis allocated{};
        /// From this time on, a reservation has counted it.
        Millis until{};
    };

    struct Asker {
        std::optional<Open> master;
        std::optional<Open> reservation;
        /// In the order of allocation.
        std::vector<Uncollected> uncollected;
    };

    void attemptStarted(Millis at, const ApplicationId& application);
    void allocated(Millis at, const event::Allocated& event);
    void acquired(Millis at, const event::Acquired& event);
    void reserved(Millis at, const event::Reserved& event);
    void unreserved(Millis at, const ContainerId& container);
    void completed(const ContainerId& container);
    void managerRestarted();
    /// The attempt has a master that was not seen to be allocated, or needs none.
    void retractMaster(const ApplicationId& application);
    void stopAsking(Millis at, const ApplicationId& application);
    void close(std::optional<Open>& open, Millis time);
    Asker* find(const ApplicationId& application);

    Wishes& m_wishes;
    /// Stands in for an unknown size. It is zero unless the settings tell it.
    Resource m_smallest;
    /// In order, so that the same input gives the same recording.
    std::map<ApplicationId, Asker> m_askers;
};

} // namespace yarnscope::observation
