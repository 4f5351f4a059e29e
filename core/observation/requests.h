#pragma once

#include "core/observation/node_book.h"

namespace yarnscope::observation {

/// Gathers Hadoop's rows, of which only those for `*` are demand, into requests.
std::vector<OutstandingRequest> gatherRequests(const std::vector<fact::Request>& rows, Outlet& outlet, NodeBook& nodes);

/// Sends the demand that the requests make. `partitions` are those in which there was demand, and then is.
void sendDemand(EventSink& events, Millis at, const ApplicationId& application,
                const std::vector<OutstandingRequest>& requests, std::vector<PartitionId>& partitions);

} // namespace yarnscope::observation
