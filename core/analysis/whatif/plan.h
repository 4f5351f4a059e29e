#pragma once

#include "core/simulation/simulation.h"

namespace yarnscope::whatif {

/// What the user would do differently. An error carries the origin of the part that is to blame.
struct Alteration {
    struct Application {
        ApplicationSpec spec;
        Origin queueOrigin;
        Origin masterOrigin;
        Origin memoryOrigin;
        Origin vcoresOrigin;
    };

    /// An empty value unsets the key, as it does in Hadoop's files.
    Properties settings;
    std::vector<NodeSpec> addedNodes;
    std::vector<std::string> removedNodes;
    std::vector<Application> applications;
    /// The keys that tell the variants of a sweep apart, with this one's values.
    std::vector<std::pair<std::string, std::string>> varied;
};

struct SettingChange {
    std::string key;
    /// None if it is not set.
    std::optional<std::string> before;
    std::optional<std::string> after;
    bool needsRestart = false;
};

/// What makes a real ResourceManager take the changed settings.
enum class Rollout : std::uint8_t { Nothing, Refresh, Restart };

/// An alteration that has been checked against a fork.
struct Plan {
    Alteration alteration;
    /// Without those that keep their value.
    std::vector<SettingChange> changes;
    Rollout rollout = Rollout::Nothing;
    /// What the run does, which is less if keys have no effect on it.
    Rollout simulated = Rollout::Nothing;
    std::vector<Notice> notes;
};

/// Checks alterations against the moment at which a run stands.
class Planner {
public:
    explicit Planner(const Simulation& fork);

    /// The fork, with its cluster started if it had not been.
    [[nodiscard]] const Simulation& present() const { return m_present; }
    [[nodiscard]] Result<Plan> plan(Alteration alteration) const;

private:
    [[nodiscard]] Result<Properties> propertiesWith(const Properties& changed) const;
    [[nodiscard]] Error blame(Error error, const Properties& changed) const;
    void judgeSettings(Plan& plan, const Properties& after) const;
    [[nodiscard]] Result<> rehearse(const Plan& plan) const;

    Simulation m_present;
    bool m_atStart;
};

/// Makes the planned changes. `beforeAdding` is called just before applications are added.
Result<> carryOut(const Plan& plan, Simulation& simulation, const Observers& observers,
                  const std::function<void()>& beforeAdding = {});

} // namespace yarnscope::whatif
