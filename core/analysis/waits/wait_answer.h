#pragma once

#include "core/analysis/rounds/round_reasons.h"
#include "core/analysis/waits/wait_fixes.h"

namespace yarnscope {

/// What the coming preemption round does for a waiting application's queue.
struct PreemptionHelp {
    std::shared_ptr<const RoundTrace> round;
    RoundOutlook outlook;
};

/// A wait, and what can be done about it.
struct WaitAnswer {
    Wait wait;
    /// Only where preemption could help.
    std::optional<PreemptionHelp> preemption;
    /// Missing if they were not asked for.
    std::optional<FixTrials> trials;
};

/// Answers for several waits at one moment, which share one planned round and one unchanged run. Fixes are tried for
/// the first `withFixes` of them.
std::vector<WaitAnswer> answerWaits(const Vantage& vantage, std::vector<Wait> waits, std::size_t withFixes);

} // namespace yarnscope
