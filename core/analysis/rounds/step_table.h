#pragma once

#include "core/analysis/rounds/round_story.h"

#include <bitset>

namespace yarnscope {

/// In the order in which a round fills them. Hadoop logs all but the maximum and the sum of the containers chosen.
enum class StepColumn : std::uint8_t {
    Used,
    Pending,
    Guaranteed,
    Maximum,
    Untouchable,
    Preemptable,
    Weight,
    Ideal,
    Excess,
    Target,
    Chosen,
};
inline constexpr std::size_t stepColumnCount = 11;

struct StepRow {
    using Columns = std::bitset<stepColumnCount>;

    RoundRow values;
    Resource maximum;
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

/// Hadoop's name, such as "IDEAL_ASSIGNED"; empty for a column that it does not log.
std::string_view hadoopNameOf(StepColumn column);

} // namespace yarnscope
