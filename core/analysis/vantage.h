#pragma once

#include "core/engine/engine.h"
#include "core/recording/recording_info.h"
#include "core/simulation/simulation.h"

namespace yarnscope {

/// A cluster at one moment, as an engine that can be asked, changed and run on. Work on a copy: it is a value.
///
/// A simulation goes on with its own work. An engine alone stands still: nodes heartbeat, masters fetch and preemption
/// goes on, but nothing arrives or finishes.
class Vantage {
public:
    explicit Vantage(Simulation simulation);
    /// The engine is configured, and its clock is the moment.
    Vantage(Engine engine, Provenance provenance);

    [[nodiscard]] const Engine& engine() const;
    /// It may be later than the engine's clock.
    [[nodiscard]] Millis now() const;
    [[nodiscard]] const Properties& properties() const;
    [[nodiscard]] const ResourceTypes& types() const;
    /// Simulated is exact. Reconstructed is our engine on what was observed; its ids are the recording's.
    [[nodiscard]] Provenance provenance() const { return m_provenance; }
    /// Null if it stands still.
    [[nodiscard]] const Simulation* simulation() const { return std::get_if<Simulation>(&m_state); }

    /// What had to be assumed, and anything else that limits an answer.
    [[nodiscard]] const std::vector<Notice>& notes() const { return m_notes; }
    void addNote(Notice note) { m_notes.push_back(std::move(note)); }

    /// As Simulation's. If it stands still, only settings can be changed and nodes added.
    Result<> intervene(const Change& change, const Observers& observers = {});
    /// A copy with the change made; nothing if it is refused.
    [[nodiscard]] std::optional<Vantage> changedBy(const Change& change) const;
    /// As Simulation's. If it stands still, the masters then ask again for what they lacked.
    Result<> restartWith(const change::Settings& settings);
    void runUntil(Millis time, const Observers& observers = {});

private:
    std::variant<Simulation, Engine> m_state;
    Provenance m_provenance = Provenance::Simulated;
    std::vector<Notice> m_notes;
};

} // namespace yarnscope
