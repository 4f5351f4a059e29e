#pragma once

#include "core/analysis/rounds/aftermath.h"
#include "core/analysis/rounds/round_difference.h"
#include "core/model/properties.h"
#include "core/recording/recording_info.h"

namespace yarnscope {

/// The table that Hadoop logged, with the names of the recording.
struct LoggedTable {
    RoundTable rows;
    /// These two are indexed by id.
    std::vector<std::string> queues;
    std::vector<std::string> partitions;
    Origin origin;
    /// How many containers Hadoop said it selected.
    std::optional<std::int64_t> selected;
};

/// What changed settings do to a round.
struct Replanning {
    Properties changes;
    /// If the cluster would refuse them, why. The round is then shown as it was.
    std::optional<Error> refusal;
    /// The round as it was.
    RoundTrace original;
    std::optional<RoundDifference> difference;
    /// Where that is among the steps.
    std::optional<std::size_t> step;
    /// If this round stays the same: how many later ones were tried, and the first of them that does not.
    std::int64_t laterTried = 0;
    std::optional<std::int64_t> laterRound;
};

/// All that there is to tell of one round.
struct RoundStory {
    RoundEntry entry;
    /// Of the planned steps: Simulated or Reconstructed.
    Provenance provenance = Provenance::Simulated;
    ResourceTypes types;
    bool dominant = false;
    Millis recordedUntil{};
    std::optional<LoggedTable> logged;
    /// None if the engine cannot stand in for the cluster. `notes` then says why.
    std::optional<RoundTrace> trace;
    /// Empty if it takes something.
    std::vector<Ruling> reasons;
    /// As recorded. There are none for a round that is only planned, or planned under other settings.
    std::vector<Fate> fates;
    std::optional<Replanning> replanning;
    std::vector<Step> steps;
    std::vector<Notice> notes;

    /// How many resource types, from the first, decide anything.
    [[nodiscard]] std::size_t countedTypes() const { return dominant ? types.count() : 1; }
    [[nodiscard]] bool isReplanned() const { return replanning && !replanning->refusal; }
    /// The step that says most about the container: its verdict, or else its action or its fate.
    [[nodiscard]] std::optional<std::size_t> stepOf(const ContainerId& container) const;
    /// The container that a step is about.
    [[nodiscard]] std::optional<ContainerId> containerOf(const Step& step) const;
    /// How many of the containers that the real round warned or killed the trace chooses too.
    [[nodiscard]] std::size_t reproduced() const;
};

/// How many later rounds are searched for a difference.
inline constexpr std::int64_t laterRoundsTried = 200;

/// Plans the round again on a copy of the cluster, under `changes` if there are any. It fails if there is nothing at
/// all to show.
Result<RoundStory> tellRound(Rewind& rewind, const RoundList& list, const RoundEntry& round,
                             const Properties& changes = {});

} // namespace yarnscope
