#pragma once

#include "core/analysis/findings/findings.h"

/// The findings that look back in time.
namespace yarnscope::finding {

void addStarvedQueues(Reader& reader, Millis at, std::span<const Wait> waits, std::vector<RunFinding>& findings);
void addPreemptionLoops(Reader& reader, Millis at, std::vector<RunFinding>& findings);

} // namespace yarnscope::finding
