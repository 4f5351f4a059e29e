#pragma once

#include "core/model/cluster_state.h"
#include "core/model/event.h"
#include "core/recording/state/lane_pool.h"

#include <span>

namespace yarnscope {

using TimedEvent = std::pair<Millis, Event>;

/// Folds events into a ClusterState. The writer and every reader use it, so they cannot disagree.
///
/// A source may join in mid-run: an application or attempt that was never announced begins at an unknown time, and
/// news of a container that was never placed is passed over. A queue, node or partition that was not declared is
/// thrown as StorageFailure.
class StateTracker {
public:
    /// What one event did, besides changing the state.
    struct Effects {
        std::vector<ContainerRecord> endedContainers;
        /// Each comes after the last of its containers.
        std::vector<ApplicationRecord> endedApplications;
        /// The queues above them may have changed too.
        std::vector<QueueId> touchedQueues;
    };

    explicit StateTracker(ClusterState state = {});
    StateTracker(const StateTracker&) = delete;
    StateTracker(StateTracker&&) = default;
    StateTracker& operator=(const StateTracker&) = delete;
    StateTracker& operator=(StateTracker&&) = default;
    ~StateTracker() = default;

    /// The result is valid until the next call.
    const Effects& apply(Millis at, const Event& event);
    /// Asks for the memory that these events will need, which changes no result. So many at a time work best.
    void prepareFor(std::span<const TimedEvent> events) const;
    static constexpr std::size_t preparedEvents = 32;

    [[nodiscard]] const ClusterState& state() const { return m_state; }
    [[nodiscard]] ClusterState takeState() && { return std::move(m_state); }

private:
    /// What is kept beside a live application, so that its many events need one look-up each.
    struct Ledger {
        ApplicationRecord* application = nullptr;
        /// Where it was accepted, for prepareFor().
        QueueId firstQueue{};
        LanePool lanes;
        /// Its user's metrics in its queue and in each above. Empty until they are needed.
        std::vector<QueueMetrics*> userMetrics;
    };

    // The cluster: state_tracker.cpp
    void on(const event::Configured& event);
    void on(const event::ManagerRestarted& event);
    void on(const event::PartitionAdded& event);
    void on(const event::QueueAdded& event);
    void on(const event::QueueRemoved& event);
    void on(const event::NodeAdded& event);
    void on(const event::NodeRemoved& event);
    void on(const event::RoundPlanned& event);
    void on(const event::QueueSampled& event);
    QueueRecord& queueAt(QueueId id);
    NodeRecord& nodeAt(NodeId id);
    [[nodiscard]] PartitionId declared(PartitionId id) const;

    // Applications: track_applications.cpp
    void on(const event::Accepted& event);
    void on(const event::Rejected& event);
    void on(const event::AttemptStarted& event);
    void on(const event::Activated& event);
    void on(const event::AttemptEnded& event);
    void on(const event::ApplicationEnded& event);
    void on(const event::DemandSampled& event);
    Ledger* findLedger(const ApplicationId& id);
    Ledger& ledgerOf(const ApplicationId& id);
    ApplicationRecord* findApplication(const ApplicationId& id);
    void forgetUserMetrics();
    ApplicationRecord& admit(const event::Accepted& event);
    void readmit(ApplicationRecord& application);
    AttemptRecord& openAttempt(ApplicationRecord& application, int number);
    void closeAttempt(ApplicationRecord& application, std::optional<Outcome> outcome);
    void markRunning(ApplicationRecord& application, int attempt, bool launchSeen);
    void setDemand(ApplicationRecord& application, PartitionId partition, const Demand& demand);
    void setRequests(ApplicationRecord& application, Rare<std::vector<OutstandingRequest>> requests);
    void dropDemand(ApplicationRecord& application);
    void retireIfDone(ApplicationRecord& application);

    // Containers: track_containers.cpp
    void on(const event::Allocated& event);
    void on(const event::Reserved& event);
    void on(const event::ReservationMoved& event);
    void on(const event::Unreserved& event);
    void on(const event::Acquired& event);
    void on(const event::Running& event);
    void on(const event::Recovered& event);
    void on(const event::Completed& event);
    void on(const event::Warned& event);
    void on(const event::Spared& event);
    ContainerRecord* findContainer(const ContainerId& id);
    ApplicationRecord& ownerOf(const ContainerRecord& container);
    ContainerRecord& place(const event::Placement& placement);
    void hold(const ContainerRecord& container, std::int64_t sign);
    void countInMetrics(const ContainerRecord& container, std::int64_t sign);
    void countKill(const ContainerRecord& container);
    void spare(ContainerRecord& container);
    void endContainer(ContainerRecord& container);

    // What only a real cluster tells: track_observations.cpp
    void on(const event::SightChanged& event);
    void on(const event::ManagerDescribed& event);
    void on(const event::SourceAdded& event);
    void on(const event::CapacityUnlisted& event);
    void on(const event::NodeDescribed& event);
    void on(const event::UsageSampled& event);
    void on(const event::Missed& event);
    void on(const event::ApplicationDescribed& event);
    void on(const event::ApplicationMoved& event);
    void on(const event::RequestsSampled& event);
    void on(const event::ApplicationCited& event);
    void on(const event::ContainerDescribed& event);
    void on(const event::ContainerCited& event);
    template <class Change>
    void rebook(ApplicationRecord& application, const Change& change);
    void book(ApplicationRecord& application, std::int64_t sign);
    void touchAllQueues();

    // These change nothing that is recorded.
    void on(const event::ConfigureRejected&) {}
    void on(const event::Impossible&) {}
    void on(const event::Headroom&) {}
    void on(const event::AskRejected&) {}
    void on(const event::Killable&) {}

    void touch(QueueId queue)
    {
        if (m_effects.touchedQueues.empty() || m_effects.touchedQueues.back() != queue) {
            m_effects.touchedQueues.push_back(queue);
        }
    }

    template <class Change>
    void rollUp(QueueId leaf, const Change& change)
    {
        touch(leaf);
        for (std::optional id = leaf; id; id = m_state.queues[indexOf(*id)].parent) {
            change(m_state.queues[indexOf(*id)]);
        }
    }

    /// In the application's queue, those above it, and its user's share of each (L30).
    template <class Change>
    void rollUpMetrics(const ApplicationRecord& application, const Change& change)
    {
        std::vector<QueueMetrics*>& ofUser = ledgerOf(application.id).userMetrics;
        std::size_t height = 0;
        rollUp(*application.queue, [&](QueueRecord& queue) {
            if (height == ofUser.size()) {
                ofUser.push_back(&queue.users[application.user]);
            }
            change(queue.metrics);
            change(*ofUser[height++]);
        });
    }

    ClusterState m_state;
    Effects m_effects;
    Millis m_now{};
    std::vector<LanePool> m_nodeLanes;
    SlotMap<ApplicationId, Ledger> m_ledgers;
    /// The one that was last found.
    std::pair<const ApplicationId, Ledger>* m_ledger = nullptr;
};

} // namespace yarnscope
