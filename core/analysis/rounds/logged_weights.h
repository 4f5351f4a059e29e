#pragma once

#include "core/model/resource.h"
#include "core/model/time.h"

#include <map>
#include <string>
#include <vector>

namespace yarnscope {

class Reader;

/// The NORM of one row of a table that Hadoop logged. It is all that is left of a log that has lost its amounts.
struct LoggedWeight {
    std::string queue;
    std::string partition;
    std::array<float, maxResourceTypes> weight{};
};

/// In the order of the log, in which old versions have a queue several times.
using LoggedWeights = std::vector<LoggedWeight>;

/// By the time of the round. A simulation has none.
std::map<Millis, LoggedWeights> loggedWeightsOf(const Reader& reader);

} // namespace yarnscope
