#pragma once

#include "core/model/event.h"
#include "core/model/name_table.h"
#include "core/model/scenario.h"
#include "core/simulation/totals.h"

#include <functional>
#include <memory>

namespace yarnscope {

class Engine;
struct OngoingApplication;
struct Rhythm;

namespace simulated {
struct Run;
}

/// Who watches a stretch of a run. None of them changes a decision.
struct Observers {
    EventSink* events = nullptr;
    /// Also send `events` the engine's samples, at the end of each millisecond in which it did something.
    bool samples = false;
    /// Gets every command before the engine does, and the heartbeats that were skipped.
    std::function<void(const Command&)> commands;
    /// Gets the engine just before each preemption round, with its clock at the round's time.
    std::function<void(const Engine&)> beforeRound;
};

enum class Ending : std::uint8_t {
    /// Every application has ended, and nothing more is to come.
    Done,
    /// The scenario's `until` has come.
    TimeUp,
    /// Applications are left, but they can make no more progress.
    Stalled,
};

enum class Heartbeats : std::uint8_t { SkipIdle, SendAll };

/// A cluster in virtual time: the engine, nodes that heartbeat and masters that ask. It is deterministic, a copy goes
/// on exactly as the original would, and how a run is cut into calls makes no difference.
class Simulation {
public:
    /// Nothing happens before the first call, which starts the cluster at time 0.
    explicit Simulation(std::shared_ptr<const Scenario> scenario, Heartbeats heartbeats = Heartbeats::SkipIdle);
    /// Goes on from an adopted engine's clock. The engine has the scenario's settings, partitions and nodes, the last
    /// in the same order, and no requests but those for masters and those behind its reservations.
    Simulation(std::shared_ptr<const Scenario> scenario, Engine engine, const std::vector<OngoingApplication>& ongoing,
               const Rhythm& rhythm);
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Runs all that happens up to and including `time`, or to the end if that comes first.
    void runUntil(Millis time, const Observers& observers = {});

    /// Runs to the end of the next millisecond in which the scheduler decides something.
    void step(const Observers& observers = {});

    /// Makes a change now. To repeat it in another run, call runUntil(now()) and then this. New work revives a run
    /// that is Done or Stalled. If it fails, the run goes on as before.
    Result<> intervene(const Change& change, const Observers& observers = {});

    /// The same for a copy that is thrown away if it fails. That spares trying settings on a further copy first.
    Result<> interveneOrSpoil(const Change& change);

    /// Restarts the manager with changed settings, so that those take effect which a refresh passes over or refuses.
    /// A run that has not started just starts with them. No script can say this, so `commands` does not hear of it.
    Result<> restartWith(const change::Settings& settings, const Observers& observers = {});

    /// Has intervene() called when the run gets there. Call it in order of time. A failure becomes a notice.
    void interveneLater(TimedChange change);

    /// Lets the run go on past the scenario's `until`.
    void ignoreTimeLimit();

    [[nodiscard]] Millis now() const;
    [[nodiscard]] std::optional<Ending> ending() const;
    [[nodiscard]] bool isFinished() const { return ending().has_value(); }
    /// An estimate, from 0 to 1.
    [[nodiscard]] double progress() const;
    [[nodiscard]] const Totals& totals() const;
    /// Sixteen hexadecimal digits that stand for every decision so far and its time.
    [[nodiscard]] std::string digest() const;
    /// What went otherwise than the scenario meant: rejected applications and asks, refused changes, a stall.
    [[nodiscard]] std::vector<Notice> notices() const;

    [[nodiscard]] const Scenario& scenario() const;
    /// The scenario's, with the changes so far.
    [[nodiscard]] const Properties& properties() const;
    [[nodiscard]] const Engine& engine() const;
    /// The names behind the ids in commands.
    [[nodiscard]] const Places& places() const;

private:
    std::unique_ptr<simulated::Run> m_run;
};

} // namespace yarnscope
