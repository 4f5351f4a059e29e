#pragma once

#include "core/observation/demand/demand_bound.h"
#include "core/observation/demand/demand_estimate.h"

#include <unordered_map>

namespace yarnscope::observation {

/// Holds events back, and puts in the demand that later ones imply. The lower bound goes out as DemandSampled, which is
/// what charts and tables call pending. The estimate goes out as RequestsSampled, which is what the engine is given.
class DemandInference final : public EventSink {
public:
    explicit DemandInference(EventSink& events) : m_events(events) {}

    void accept(Millis at, const Event& event) override;
    /// Passes on all up to and including `time`.
    void release(Millis time);

    [[nodiscard]] std::size_t held() const { return m_held.size(); }
    [[nodiscard]] Millis oldest() const { return m_held.front().first; }

private:
    /// As of the latest event that went out.
    struct Wanting {
        std::vector<OutstandingRequest> proven;
        std::vector<OutstandingRequest> estimated;
        std::vector<PartitionId> partitions;
        /// A reply has told its requests. Unless polls keep coming, they hold until its next allocation.
        bool told = false;
        bool boundChanged = false;
        /// Also until the first is sent, which marks the demand as inferred.
        bool estimateChanged = true;
    };

    void want(const Wishes::Change& change);
    void inferAgain(const ApplicationId& id, Wanting& wanting);
    void passOn(const Event& event);
    void sendStaleDemand(Wanting& wanting, const event::RequestsSampled& told);
    void sendChanges();

    EventSink& m_events;
    BlockQueue<std::pair<Millis, Event>> m_held;
    Wishes m_wishes;
    DemandBound m_bound{m_wishes};
    DemandEstimate m_estimate{m_wishes};
    bool m_inferring = false;

    Millis m_sending{};
    bool m_sendingInferred = false;
    std::unordered_map<ApplicationId, Wanting> m_wanting;
    std::vector<ApplicationId> m_changed;
};

} // namespace yarnscope::observation
