#include "core/formats/rest/superseded_notes.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace yarnscope {

void dropSupersededNotes(ImportReport& report, BetterSources sources)
{
    using Rule = std::pair<std::string_view, bool>;
    const auto rules = std::to_array<Rule>({{"RebuiltSettings", sources.queueSettings},
                                            {"RebuiltCalculator", sources.queueSettings || sources.calculator},
                                            {"RebuiltPreemption", sources.preemptionSettings},
                                            {"RebuiltAllocation", sources.allocationRange},
                                            {"InferredKills", sources.log},
                                            {"MissingWork", sources.log},
                                            {"MissingQueues", sources.queueSettings || sources.queues},
                                            {"MissingNodes", sources.nodes}});
    const auto superseded = [&rules](const Notice& note) {
        return std::ranges::count(rules, Rule(note.text.context, true)) > 0;
    };
    std::erase_if(report.assumed, superseded);
    std::erase_if(report.toAskFor, superseded);
}

} // namespace yarnscope
