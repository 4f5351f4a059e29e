#pragma once

#include "core/analysis/rounds/round_story.h"

#include <bitset>

namespace yarnscope {

/// Hadoop's columns, in the order in which a round fills them, and then the sum of the containers chosen.
enum class StepColumn : std::uint8_t {
    Used,
    Pending,
    Guaranteed,
    Untouchable,
    Preemptable,
    Weight,
    Ideal,
    Excess,
    Target,
    Chosen,
};
inline constexpr std::size_t stepColumnCount = 10;

struct StepRow {
    using Columns = std::bitset<stepColumnCount>;

    RoundRow values;
    Resource chosen;
    /// It is Hadoop's own.
    bool logged = false;
    /// The round has come this far, or the log has the cell.
    Columns known;
    /// Since the step before.
    Columns changed;

    /// Not for Weight.
    [[nodiscard]] const Resource& amount(StepColumn column) const;
    [[nodiscard]] bool has(StepColumn column) const { return known[indexOf(column)]; }
};

/// The table as it stands after that step, for the step's partition or for all. Root has no row.
std::vector<StepRow> tableAt(const RoundStory& story, std::size_t step);

/// Hadoop's name, such as "IDEAL_ASSIGNED"; empty for Chosen.
std::string_view hadoopNameOf(StepColumn column);

} // namespace yarnscope
