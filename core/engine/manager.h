#pragma once

#include "core/engine/engine.h"
#include "core/preemption/policy.h"

#include <unordered_set>

namespace yarnscope {

/// Carries out commands: checks that each is possible, and calls the scheduler and the policy.
class Engine::Manager {
public:
    explicit Manager(RuleSet rules) : m_rules(rules) {}

    void apply(const Command& command, EventSink& events);
    void adopt(const ClusterState& state, std::shared_ptr<const Settings> settings, Millis now,
               std::vector<Notice>& notes);

    [[nodiscard]] RuleSet rules() const { return m_rules; }
    [[nodiscard]] const scheduler::Cluster& cluster() const { return m_cluster; }
    [[nodiscard]] scheduler::Cluster& cluster() { return m_cluster; }
    [[nodiscard]] const preemption::Policy& policy() const { return m_policy; }

private:
    // Each returns false if the command is impossible now.
    bool on(const command::Configure& configure, EventSink& events);
    bool on(const command::AddPartition& add, EventSink& events);
    bool on(const command::AddNode& add, EventSink& events);
    bool on(const command::RemoveNode& remove, EventSink& events);
    bool on(const command::Heartbeat& beat, EventSink& events);
    bool on(const command::Submit& submit, EventSink& events);
    bool on(const command::Ask& ask, EventSink& events);
    bool on(const command::Acquire& acquire, EventSink& events);
    bool on(const command::Release& release, EventSink& events);
    bool on(const command::Complete& complete, EventSink& events);
    bool on(const command::Finish& finish, EventSink& events);
    bool on(const command::KillApplication& kill, EventSink& events);
    bool on(const command::Advance& advance, EventSink& events);
    bool on(const command::Preempt& preempt, EventSink& events);
    bool on(const command::Restart& restart, EventSink& events);

    Result<> start(std::shared_ptr<const Properties> properties);
    Result<> refresh(std::shared_ptr<const Properties> properties, EventSink& events);
    void announceSettings(EventSink& events);
    void announceActivations(EventSink& events);
    [[nodiscard]] std::optional<scheduler::ApplicationSlot> withRunningMaster(const ApplicationId& id) const;
    void replyToMaster(scheduler::Application& application, EventSink& events);

    RuleSet m_rules;
    scheduler::Cluster m_cluster;
    preemption::Policy m_policy;
    /// Every application that the store has held, ended and rejected ones too.
    std::unordered_set<ApplicationId> m_stored;
};

} // namespace yarnscope
