#pragma once

#include "core/model/time.h"

#include <map>
#include <string>
#include <vector>

namespace yarnscope {
class Reader;
}

namespace yarnscope::whatif {

/// What a recording says that its leaf queues held after the fork.
struct RecordedUsage {
    /// Where it knows that, in order. The baseline is measured over the same times.
    std::vector<TimeRange> covered;
    std::map<std::string, double> memorySeconds;
};

/// Use it inside guarded().
RecordedUsage recordedUsage(Reader& reader, Millis from);

} // namespace yarnscope::whatif
