#include "core/preemption/round_trace.h"

namespace yarnscope {

std::vector<ContainerId> RoundTrace::victims() const
{
    std::vector<ContainerId> chosen;
    for (const trace::Selection& selection : selections) {
        for (const trace::Verdict& verdict : selection.verdicts) {
            if (verdict.reason == RoundReason::Taken) {
                chosen.push_back(*verdict.container);
            }
        }
    }
    return chosen;
}

} // namespace yarnscope
