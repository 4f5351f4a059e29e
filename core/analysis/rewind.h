#pragma once

#include "core/analysis/checkpoints.h"
#include "core/analysis/vantage.h"
#include "core/recording/reader.h"

namespace yarnscope {

struct ObservedMoment;

/// What a simulated recording embeds.
struct RunScript {
    std::shared_ptr<const Scenario> scenario;
    /// Reads one of Reader::interventions().
    std::function<Result<TimedChange>(const std::string&)> readChange;
};

/// Turns any moment of a recording into an engine. A simulation is run again from its nearest checkpoint, and is
/// exact. What was observed is adopted, with a list of what had to be assumed. Like its Reader, it is used from one
/// thread at a time and inside guarded().
class Rewind {
public:
    /// Hears how far long work has come, from 0 to 1. Returning false cancels it.
    using Progress = std::function<bool(double)>;

    /// Hadoop's warnings and kills this close together belong to one round.
    static constexpr Millis longestBurst{400};

    /// `load` is called when a simulated recording is first rewound.
    Rewind(Reader& reader, std::function<Result<RunScript>()> load, std::shared_ptr<Checkpoints> checkpoints = {});

    [[nodiscard]] Reader& reader() { return m_reader; }
    /// Whether it can be run again. An anonymised copy of a simulation has no seed, and counts as observed.
    [[nodiscard]] bool isSimulated() const
    {
        return m_reader.info().provenance == Provenance::Simulated && m_reader.info().seed;
    }

    /// After all that happened up to and including `time`. It fails, with a sentence that says why, if the engine
    /// cannot stand in for this cluster, such as a Fair Scheduler.
    Result<Vantage> at(Millis time);

    /// Just before the preemption round at `time`: plan a round on its engine to get that round. It stands still. For
    /// an observed recording `time` may be that of a kill or a warning whose round was not logged.
    Result<Vantage> beforeRound(Millis time);

    /// Visits the engine just before each round in the range, both ends included, until `visit` returns false. For many
    /// rounds this is far cheaper than beforeRound().
    Result<> forEachRound(TimeRange range, const std::function<bool(const Engine&)>& visit);

    /// A simulated recording's run at `time`, with its time limit and the user's later changes still to come.
    Result<Simulation> resumeAt(Millis time);
    /// After resumeAt(): whether the run has gone otherwise than it was recorded.
    std::vector<Notice> notesOnRerun();
    /// Runs a simulated recording to its end, for the checkpoints that this leaves.
    Result<> layCheckpoints();
    /// From where a simulation would be run again for `time`.
    [[nodiscard]] Millis startOfRerun(Millis time) const;
    /// What the recording holds at `time`, as it is.
    ObservedMoment observedAt(Millis time);

    void setProgress(Progress progress) { m_progress = std::move(progress); }
    /// Where `isTooFar` says so of a moment, at() and beforeRound() do not run a simulation to there. They reconstruct
    /// it from the recorded state, and note that. With an empty function they are always exact.
    void setHaste(std::function<bool(Millis)> isTooFar) { m_isTooFar = std::move(isTooFar); }
    /// For long work of the caller's own. It fails if the work has been cancelled.
    [[nodiscard]] Result<> reportProgress(double fraction) const;

private:
    using Position = Checkpoints::Entry;

    Result<> readScript();
    Result<Position*> startFor(Millis time);
    Result<> runOn(Position& position, Millis time, const Observers& observers, const std::function<bool()>& goesOn);
    Result<Position*> seek(Millis time);
    Vantage withNotes(Vantage rerun);
    std::optional<Vantage> standIn(Millis time, Millis stateTime);
    Millis startOfBurst(Millis time);

    Reader& m_reader;
    std::function<Result<RunScript>()> m_load;
    std::optional<RunScript> m_script;
    std::vector<TimedChange> m_changes;
    std::shared_ptr<Checkpoints> m_checkpoints;
    Strider m_strider;
    /// Where the last question left the simulation, since the next is usually about a little later.
    std::optional<Position> m_position;
    Progress m_progress;
    std::function<bool(Millis)> m_isTooFar;
};

} // namespace yarnscope
