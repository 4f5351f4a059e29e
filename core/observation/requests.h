#pragma once

#include "core/observation/node_book.h"

namespace yarnscope::observation {

/// Gathers Hadoop's rows, of which only those for `*` are demand, into requests.
std::vector<OutstandingRequest> gatherRequests(const std::vector<fact::Request>& rows, Outlet& outlet, NodeBook& nodes);

/// Sends the requests, and the demand that they make. `partitions` are those in which there was demand, and then is.
void sendRequests(EventSink& events, Millis at, const ApplicationId& application,
                  std::vector<OutstandingRequest> requests, bool inferred, std::vector<PartitionId>& partitions);

} // namespace yarnscope::observation
