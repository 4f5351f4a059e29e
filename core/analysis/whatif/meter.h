#pragma once

#include "core/analysis/whatif/usage_log.h"
#include "core/analysis/whatif/wait_line.h"
#include "core/model/cluster_state.h"
#include "core/simulation/simulation.h"

namespace yarnscope::whatif {

/// Measures a run from where it stands. Give it the run's events with their samples.
class Meter final : public EventSink {
public:
    Meter(const Simulation& simulation, bool keepsSeries);

    void accept(Millis at, const Event& event) override;
    /// While this is on, the applications that come are the what-if's own.
    void setAdding(bool adding) { m_adding = adding; }

    /// What each queue has held up to `time`, which is not before the last event.
    [[nodiscard]] std::map<std::string, double> memorySecondsUntil(Millis time) const;
    [[nodiscard]] RunOutcome finish(Millis end) &&;

private:
    /// Of an application, a queue or the cluster.
    struct Account {
        Histogram waits;
        Histogram durations;
        std::int64_t unfinished = 0;
        std::int64_t kills = 0;
        std::int64_t tasks = 0;
        std::int64_t localTasks = 0;
        double workLost = 0;
        double memorySeconds = 0;
        std::optional<Millis> lastFinish;

        void add(const Account& other);
        [[nodiscard]] Figures figures() const;
    };

    struct Queue {
        std::string path;
        Account account;
        Level used;
        Level pending;
        std::int64_t kills = 0;
    };

    struct Application {
        std::size_t outcome = 0;
        std::size_t queue = 0;
        Account account;
        Level used;
        WaitLine line;
        std::map<PartitionId, Demand> demands;
    };

    struct Container {
        std::int64_t memory = 0;
        Millis allocated{};
        bool master = false;
        bool warned = false;
    };

    void takeOver(const Engine& engine);
    void advanceTo(Millis time);
    void on(const event::QueueAdded& added);
    void on(const event::NodeAdded& added);
    void on(const event::NodeRemoved& removed);
    void on(const event::ManagerRestarted& restarted);
    void on(const event::Accepted& accepted);
    void on(const event::Rejected& rejected);
    void on(const event::AttemptEnded& ended);
    void on(const event::ApplicationEnded& ended);
    void on(const event::DemandSampled& sample);
    void on(const event::Allocated& allocated);
    void on(const event::Warned& warned);
    void on(const event::Completed& completed);

    Application& admit(ApplicationOutcome outcome);
    [[nodiscard]] Application* find(const ApplicationId& id);
    [[nodiscard]] std::string pathOf(const std::string& submittedQueue) const;
    void hold(Application& application, std::int64_t memory);
    void dropDemand(Application& application);
    /// No outcome means that the run has ended first.
    void retire(Application& application, std::optional<Outcome> outcome);
    void readUsage(Millis time);

    Millis m_now;
    bool m_adding = false;
    std::optional<UsageLog> m_log;
    Level m_capacity;
    std::int64_t m_mostCapacity = 0;
    std::unordered_map<NodeId, std::int64_t> m_nodes;
    std::map<QueueId, std::string> m_paths;
    std::vector<Queue> m_queues;
    std::unordered_map<std::string, std::size_t> m_queueByPath;
    std::unordered_map<ApplicationId, Application> m_applications;
    std::unordered_map<ContainerId, Container> m_containers;
    std::vector<ApplicationOutcome> m_outcomes;
};

} // namespace yarnscope::whatif
