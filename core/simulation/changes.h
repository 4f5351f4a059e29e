#pragma once

#include "core/simulation/engine_link.h"

namespace yarnscope::simulated {

Result<Properties> propertiesAfter(const change::Settings& settings, Properties properties, const ResourceTypes& types);
/// Why the engine would refuse these properties. Even a refused refresh can change it, so this takes a copy.
Result<> tryRefresh(Engine engine, Properties properties);

/// Does to a run what comes from outside the cluster. A change that cannot be made now fails before any command.
class Changes {
public:
    Changes(Run& run, EngineLink& link) : m_run(run), m_link(link) {}

    /// Configures the manager and registers the scenario's partitions and nodes.
    Result<> startCluster();
    void submit(Arrival arrival);
    Result<> make(const Change& change);
    Result<> restartWith(const change::Settings& settings);

    /// Whether the manager would take the settings, tried on a copy: a refused refresh may leave traces (as in Hadoop).
    [[nodiscard]] Result<> tryOut(const change::Settings& settings) const;

private:
    Result<> apply(const change::Submit& submission);
    Result<> apply(const change::Kill& kill);
    Result<> apply(const change::AddNodes& addition);
    Result<> apply(const change::LoseNode& loss);
    Result<> apply(const change::RestoreNode& restoration);
    Result<> apply(const change::Settings& settings);
    Result<> apply(const change::RestartManager& restart);

    void recover();
    Result<> addNodes(const std::vector<NodeSpec>& nodes);

    Run& m_run;
    EngineLink& m_link;
};

} // namespace yarnscope::simulated
