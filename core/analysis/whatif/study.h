#pragma once

#include "core/analysis/rewind.h"
#include "core/analysis/teaching/referee.h"
#include "core/analysis/whatif/recorded_usage.h"

namespace yarnscope::whatif {

inline constexpr int mostSeeds = 100;
/// Where durations were guessed, and the user has not said.
inline constexpr int usualSeeds = 5;

struct ForkChoice {
    /// As in the recording. What lies outside the run means its start or its end.
    Millis time{};
    /// The first seed of a real cluster's fork, 1 by default. A simulation has its own.
    std::optional<std::uint64_t> seed;
    std::optional<int> seeds;
    /// Whether to judge the scenario's expectations.
    bool expects = false;
};

/// What baseline and variants share.
struct Study {
    struct Start {
        Simulation simulation;
        Referee referee;
    };

    /// One for each seed.
    std::vector<Start> starts;
    std::vector<Notice> assumptions;
    /// None if there is no recording.
    std::optional<RecordedUsage> recorded;
    /// Whether the work is inferred from a recording, and whether most of its durations are guesses.
    bool inferred = false;
    bool mostlyGuessed = false;
    /// As in Fork.
    std::vector<ApplicationId> arrivals;
};

/// Use it inside guarded().
Result<Study> studyRecording(Rewind& rewind, const ForkChoice& choice);
Result<Study> studyScenario(const std::shared_ptr<const Scenario>& scenario, const ForkChoice& choice,
                            const Rewind::Progress& progress = {});

/// How far a run goes between two looks at whether it is still wanted.
inline constexpr Millis runStretch = std::chrono::seconds(10);

Error cancellation();

} // namespace yarnscope::whatif
