#pragma once

#include "core/session/frame.h"

namespace yarnscope {

/// Whether more has been recorded between the two. A paused run can gain rounds without its clock moving on, so the
/// cluster counts too.
inline bool hasGrown(const Frame& before, const Frame& now)
{
    return before.recorded != now.recorded || (now.live && before.cluster != now.cluster);
}

} // namespace yarnscope
