#pragma once

#include "core/model/result.h"
#include "core/model/time.h"

namespace yarnscope {

/// A TIME of the command line: an offset such as 90s, or a date and time, which is UTC unless it names a zone.
Result<Millis> parseMoment(const std::string& text, const Origin& origin);

/// Where a parsed moment lies in a recording. An offset counts from its start, and what is outside means that end.
Millis resolveMoment(Millis moment, TimeRange recorded);

} // namespace yarnscope
