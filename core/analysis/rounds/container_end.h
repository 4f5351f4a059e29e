#pragma once

#include "core/analysis/rounds/round_reasons.h"
#include "core/analysis/rounds/round_story.h"

namespace yarnscope {

/// How the engine chose a container in one round.
struct Choice {
    RoundEntry round;
    RoundTrace trace;
    std::size_t selection = 0;
    /// Taken, unless a reconstruction decides otherwise than Hadoop did. None if it never looks at the container.
    std::optional<trace::Verdict> verdict;
    /// Its place, from 1, among those that the selector took from its queue, and how many those were.
    std::size_t place = 0;
    std::size_t of = 0;
    std::vector<Asker> askers;
    Provenance provenance = Provenance::Simulated;

    [[nodiscard]] bool isTaken() const { return verdict && verdict->reason == RoundReason::Taken; }
};

/// Why a container ended, or what has happened to it so far.
struct ContainerEnd {
    NamedContainer container;
    ResourceTypes types;
    /// The end of the recording.
    Millis now{};
    /// One for each of its warnings.
    std::vector<RoundEntry> warnedIn;
    std::optional<RoundEntry> killedIn;
    /// In the round of its last warning, or else of its kill.
    std::optional<Choice> choice;
    /// It had ended with its attempt or application, in this way.
    std::optional<Outcome> attemptOutcome;
    /// None if its node is unknown or gone, or if it has not ended.
    std::optional<std::vector<NamedContainer>> heirs;
    std::vector<Notice> notes;

    /// How long it had been running when it ended, if both times are known.
    [[nodiscard]] std::optional<Millis> ran() const;
    /// It was allocated, and ended without finishing its work.
    [[nodiscard]] bool losesWork() const;
    /// The round to go to from the container.
    [[nodiscard]] const RoundEntry* round() const;
};

/// From its allocation to its end, if both are known.
std::optional<Millis> knownRunTimeOf(const ContainerRecord& record);

/// It fails, and says what exists, if the recording has no such container.
Result<ContainerEnd> explainEnd(Rewind& rewind, const RoundList& list, std::string_view id);

} // namespace yarnscope
