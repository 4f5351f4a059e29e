#pragma once

#include "core/analysis/whatif/plan.h"

namespace yarnscope::whatif {

inline constexpr std::size_t mostVariants = 1000;

struct VariedSetting {
    std::string key;
    std::vector<std::string> values;
    Origin origin;
};

struct Sweep {
    /// The last setting varies fastest.
    std::vector<Plan> plans;
    std::vector<Notice> notes;
};

/// Plans `common` with every combination of the values. Those that Hadoop would refuse are left out, which lets
/// capacities vary together. A value that is valid in no combination is an error.
Result<Sweep> planSweep(const Planner& planner, const Alteration& common, const std::vector<VariedSetting>& varied);

} // namespace yarnscope::whatif
