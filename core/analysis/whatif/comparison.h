#pragma once

#include "core/analysis/whatif/divergence.h"
#include "core/analysis/whatif/study.h"
#include "core/analysis/whatif/verdict.h"

#include <cmath>

namespace yarnscope::whatif {

/// The baseline or one variant.
struct Side {
    /// One for each seed.
    std::vector<RunOutcome> runs;
    /// Those of the first seed that misses an expectation, or else of the first.
    std::vector<Judgement> judgements;

    // These are of the first seed.
    std::string digest;
    std::string summary;
    /// What went otherwise than it was meant. A variant has only those that the baseline lacks.
    std::vector<Notice> notices;
};

struct Variant : Side {
    Plan plan;
    Verdict verdict;
    std::optional<Divergence> divergence;
};

/// One queue's memory-seconds in the recording and in the baseline, over the same time.
struct BaselineError {
    std::string path;
    double recorded = 0;
    double simulated = 0;

    /// Signed, as a part of what was recorded. It is unknown if that is nothing.
    [[nodiscard]] double error() const { return recorded > 0 ? (simulated - recorded) / recorded : unknownValue; }
    /// Work that the recording lacks altogether is infinitely far off.
    [[nodiscard]] double size() const { return std::fmin(std::abs(error()), HUGE_VAL); }
};

/// How far a verdict can be relied on. Where several doubts hold, it is the last.
enum class Trust : std::uint8_t {
    /// A simulation that is repeated exactly, or a baseline within the tolerance.
    Sound,
    /// The durations of most tasks are guesses.
    Guessed,
    /// The recording holds no work after the fork.
    Unchecked,
    /// Some queue's memory-seconds are off by more than the tolerance.
    FarOff,
};

inline constexpr double baselineTolerance = 0.1;

struct Comparison {
    Millis from{};
    Side baseline;
    std::vector<Variant> variants;
    std::vector<Notice> assumptions;
    /// None without a recording; empty if it holds nothing after the fork.
    std::optional<std::vector<BaselineError>> errors;
    Trust trust = Trust::Sound;

    [[nodiscard]] Contrast contrast(const Variant& variant, const Subject& subject, Figure figure) const
    {
        return contrastOf(baseline.runs, variant.runs, subject, figure);
    }
};

/// The paths of those who lose, those who gain, and then the others from the busiest down.
std::vector<std::string> queueOrder(const Comparison& comparison, const Variant& variant);

struct CompareOptions {
    /// Keep the series of the first seed.
    bool series = false;
    /// Makes Side::summary from a run that has ended. It is called on any thread.
    std::function<std::string(const Simulation&, const Referee&)> summarize;
    /// It is called on the caller's thread.
    Rewind::Progress progress;
};

/// Runs the baseline and each plan with every seed, on all cores.
Result<Comparison> compare(const Study& study, const std::vector<Plan>& plans, const CompareOptions& options = {});

} // namespace yarnscope::whatif
