#pragma once

#include "core/preemption/round_trace.h"

#include <string_view>

namespace yarnscope {

/// Logged is the table that Hadoop wrote, where a recording has one.
enum class Phase : std::uint8_t { Logged, Snapshot, Protect, Share, Size, Pick, Act, Aftermath };

/// A phase as a whole, or the kind of part that one has stepped into.
enum class StepPart : std::uint8_t {
    Whole,
    Demand,
    Held,
    Group,
    Pass,
    Leaf,
    InsideLeaf,
    InsideRuling,
    Verdict,
    Action,
    Fate
};

/// A place in a round's trace.
struct Step {
    Phase phase = Phase::Snapshot;
    StepPart part = StepPart::Whole;
    /// An index into RoundTrace::selections, from Protect to Pick.
    std::size_t selection = 0;
    /// None for the phases that cover all partitions.
    std::optional<PartitionId> partition;
    /// An index into the list that `part` names. A pass is `pass` of that group.
    std::size_t item = 0;
    std::size_t pass = 0;
    /// Where the whole phase is among the steps.
    std::size_t whole = 0;

    [[nodiscard]] bool isWhole() const { return part == StepPart::Whole; }
    [[nodiscard]] bool isOfSelector() const { return phase >= Phase::Protect && phase <= Phase::Pick; }
};

/// Appends Snapshot to Act. Each phase is followed by its parts.
void addPlannedSteps(const RoundTrace& round, std::vector<Step>& steps);
/// Appends a phase with `count` parts.
void addPhase(std::vector<Step>& steps, Phase phase, StepPart part = StepPart::Whole, std::size_t count = 0);

/// Finds a phase by name or by number from 1, or a part of it: "size", "4", "share:2".
std::optional<std::size_t> stepCalled(const std::vector<Step>& steps, std::string_view name);

/// The name in JSON and on the command line, such as "snapshot".
std::string_view codeOf(Phase phase);

} // namespace yarnscope
