#pragma once

#include "core/analysis/checkpoints.h"
#include "core/recording/recorder.h"
#include "core/session/status.h"
#include "core/simulation/simulation.h"

#include <chrono>

namespace yarnscope {

/// A simulation that is being recorded, paced against the real clock. Use it from one thread at a time. Whenever it
/// is not running, readers of the recording can see all of it.
class SimulatedRun {
public:
    struct Report {
        Playback playback = Playback::Paused;
        Millis now{};
        double progress = 0;
        bool unsaved = false;
        std::vector<Notice> warnings;
        std::shared_ptr<const std::vector<TimedChange>> changes;
    };

    /// It is paused after its first millisecond.
    static Result<std::unique_ptr<SimulatedRun>> start(std::shared_ptr<const Scenario> scenario,
                                                       std::unique_ptr<Recorder> recorder);

    SimulatedRun(std::shared_ptr<const Scenario> scenario, std::unique_ptr<Recorder> recorder);
    SimulatedRun(const SimulatedRun&) = delete;
    SimulatedRun& operator=(const SimulatedRun&) = delete;
    ~SimulatedRun();

    /// With `until`, it runs flat out to there and pauses.
    void run(std::optional<Millis> until = {});
    void setSpeed(double speed);
    /// A run without `until` pauses at the first of these times that lies ahead. They are in order.
    void setStops(std::vector<Millis> stops) { m_stops = std::move(stops); }
    Result<> pause();
    Result<> step();
    Result<> intervene(const Change& change);
    Result<> save(const std::string& path);
    /// Its recording will be closed, and not removed, when it goes.
    void keepRecording() { m_keepsRecording = true; }

    /// While it is running, does the work that is due, for a few hundredths of a second at most.
    Result<> advance();
    /// When to call advance() again, if at all.
    [[nodiscard]] std::optional<Millis> nextAdvance() const;

    [[nodiscard]] Report report() const;
    /// Any thread may use them.
    [[nodiscard]] const std::shared_ptr<Checkpoints>& checkpoints() const { return m_checkpoints; }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] Observers observers() const { return {.events = m_recorder.get(), .samples = true}; }
    [[nodiscard]] Millis dueTime() const;
    void anchor();

    Simulation m_simulation;
    std::unique_ptr<Recorder> m_recorder;
    std::shared_ptr<Checkpoints> m_checkpoints = std::make_shared<Checkpoints>();
    Strider m_strider{m_checkpoints};
    std::shared_ptr<const std::vector<TimedChange>> m_changes = std::make_shared<std::vector<TimedChange>>();
    std::vector<Millis> m_stops;
    bool m_running = false;
    std::optional<Millis> m_until;
    double m_speed = 1;
    /// At this real moment the simulation was at m_anchorTime.
    Clock::time_point m_anchorClock;
    Millis m_anchorTime{};
    bool m_behind = false;
    bool m_keepsRecording = false;
    /// Its time when it was saved, unless the user has changed it since.
    std::optional<Millis> m_savedAt;
};

} // namespace yarnscope
