#pragma once

#include "core/scheduler/prefetching.h"
#include "core/simulation/run.h"

namespace yarnscope::simulated {

/// In a large run, asks for the memory that the next few milliseconds will need. It changes nothing.
class Lookahead {
public:
    /// Before each tick.
    void update(const Run& run);

private:
    Millis m_horizon{};
    scheduler::Outlook m_outlook;
};

} // namespace yarnscope::simulated
