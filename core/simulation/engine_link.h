#pragma once

#include "core/simulation/run.h"

namespace yarnscope::simulated {

/// The one door between a run and its engine: commands go in at the run's time, and events come out to the masters,
/// the totals and the observers. It lasts for one call on the Simulation.
class EngineLink : private EventSink {
public:
    EngineLink(Run& run, const Observers& observers);

    void send(const Command& command);
    /// Sends the heartbeat, unless it would change nothing.
    void heartbeat(NodeId node);
    void runRound();
    /// Whether no heartbeat needs looking at until the next command.
    [[nodiscard]] bool isQuiet() const { return m_run.skippedInARow >= m_run.ring.size() && !m_observers.commands; }

    Result<> configure(const Properties& properties);
    Result<> restartWith(const Properties& properties);
    void publishSamples();

    [[nodiscard]] Surroundings surroundings() const
    {
        return {m_run.now, m_run.agenda, m_run.nodes, m_send, m_run.newsIsLate};
    }

private:
    void accept(Millis at, const Event& event) override;
    void tellObservers(Millis at, const Event& event) const;
    void advanceClock();
    void noteStopping();
    void pass(const Command& command);

    Run& m_run;
    const Observers& m_observers;
    std::function<void(const Command&)> m_send;
    bool m_sentSinceSamples = false;
    /// While news is late: what the command in hand has killed or released.
    std::vector<ContainerId> m_stopped;
    std::optional<Error> m_configureError;
};

} // namespace yarnscope::simulated
