#pragma once

#include "core/preemption/round_trace.h"

#include <QString>

namespace yarnscope {

/// A few words, for a list.
QString describe(RoundReason reason);
QString describe(trace::Deed deed);

/// One sentence with its numbers. The reason must not be Taken.
QString describeRuling(const RoundTrace& round, const Ruling& ruling);

} // namespace yarnscope
