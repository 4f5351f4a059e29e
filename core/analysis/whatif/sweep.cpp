#include "core/analysis/whatif/sweep.h"

#include <set>

namespace yarnscope::whatif {
namespace {

Result<std::vector<Alteration>> combinations(const Alteration& common, const std::vector<VariedSetting>& varied)
{
    std::vector<Alteration> all{common};
    for (const VariedSetting& setting : varied) {
        if (all.size() * setting.values.size() > mostVariants) {
            return failure(setting.origin,
                           phrase("WhatIf", "A sweep can have at most %L1 combinations.").arg(mostVariants));
        }
        for (const Alteration& partial : std::exchange(all, {})) {
            for (const std::string& value : setting.values) {
                Alteration& next = all.emplace_back(partial);
                next.settings[setting.key] = {value, setting.origin};
                next.varied.emplace_back(setting.key, value);
            }
        }
    }
    return all;
}

} // namespace

Result<Sweep> planSweep(const Planner& planner, const Alteration& common, const std::vector<VariedSetting>& varied)
{
    const Result<std::vector<Alteration>> all = combinations(common, varied);
    if (!all) {
        return failure(all.error());
    }
    Sweep sweep;
    std::set<std::pair<std::string, std::string>> valid;
    std::vector<std::pair<const Alteration*, Error>> refused;
    for (const Alteration& alteration : *all) {
        if (Result<Plan> plan = planner.plan(alteration)) {
            sweep.plans.push_back(std::move(*plan));
            valid.insert(alteration.varied.begin(), alteration.varied.end());
        } else {
            refused.emplace_back(&alteration, std::move(plan.error()));
        }
    }
    for (const auto& [alteration, error] : refused) {
        const auto isValid = [&valid](const auto& choice) { return valid.contains(choice); };
        if (sweep.plans.empty() || !std::ranges::all_of(alteration->varied, isValid)) {
            return failure(error);
        }
    }
    if (!refused.empty()) {
        sweep.notes.push_back(
            {.text = phrase("WhatIf", "Hadoop would refuse %L1 of the %L2 combinations, so they are left out.")
                         .arg(refused.size())
                         .arg(all->size())});
    }
    return sweep;
}

} // namespace yarnscope::whatif
