#pragma once

#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/rule_set.h"
#include "core/model/scheduler_report.h"

#include <memory>

namespace yarnscope {

struct RoundTrace;

struct ClusterState;
struct Settings;

namespace scheduler {
struct Cluster;
}

/// A ResourceManager with the Capacity Scheduler, and the processes on its nodes. It is deterministic, has no clock,
/// thread or file, and a copy goes on exactly as the original would.
class Engine {
public:
    explicit Engine(RuleSet rules = {});
    Engine(const Engine& other);
    Engine(Engine&& other) noexcept;
    Engine& operator=(const Engine& other);
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    /// An engine that holds what was observed, whatever the limits say, under the ids of `state`. What the settings
    /// have no place for is left out, and named in `notes`.
    static Engine adopt(const ClusterState& state, Settings settings, RuleSet rules, Millis now,
                        std::vector<Notice>& notes);

    /// Runs the command to its end, with all that it sets off. The sink must not call back into the engine.
    void apply(const Command& command, EventSink& events);

    /// A Restart that finds other settings, which a refresh need not accept. If it fails, nothing has changed.
    Result<> restartWith(Properties properties, EventSink& events);

    /// The steps of the round that Preempt would run now, or at a later `time` if nothing happens until then. It works
    /// on a copy. The engine must be configured.
    [[nodiscard]] RoundTrace planRound(Millis time = {}) const;

    /// Sends the QueueSampled and DemandSampled events that have changed since the last call. It changes no decision.
    void publishSamples(EventSink& events);

    /// True only if a heartbeat of this node, now, would change nothing at all.
    [[nodiscard]] bool canSkipHeartbeat(NodeId node) const;

    [[nodiscard]] RuleSet rules() const;
    [[nodiscard]] Millis now() const;
    [[nodiscard]] bool isConfigured() const;
    [[nodiscard]] SchedulerReport report() const;
    /// The scheduler's state as it stands. Nodes that came while it had no applications may not count in it yet,
    /// and a request's chances and a leaf's published limit may lag behind (scheduler/lull.h).
    [[nodiscard]] const scheduler::Cluster& cluster() const;
    /// A copy of the scheduler's state, for explanations to work on.
    [[nodiscard]] scheduler::Cluster snapshot() const;

private:
    class Manager;
    std::unique_ptr<Manager> m_manager;
};

} // namespace yarnscope
