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

/// Answers for several waits at one moment, which share one planned round.
class WaitAnswerer {
public:
    enum class Fixes : std::uint8_t { Skip, Try };

    explicit WaitAnswerer(const Vantage& vantage) : m_vantage(vantage) {}

    WaitAnswer answer(Wait wait, Fixes fixes);

private:
    const Vantage& m_vantage;
    std::shared_ptr<const RoundTrace> m_round;
    std::map<QueueId, RoundOutlook> m_outlooks;
};

} // namespace yarnscope
