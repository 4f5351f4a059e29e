#pragma once

#include "core/model/cluster_state.h"
#include "core/model/result.h"

namespace yarnscope {

/// Fills in what a source did not tell of nodes, containers, masters and reservations, so that an engine can hold the
/// state. Each kind of guess is named in `notes`. It fails if the size of the cluster cannot be told.
Result<> assumeWhatIsMissing(ClusterState& state, const Resource& smallestContainer, std::vector<Notice>& notes);

/// An application's requests, to change. Those of a source that gives only totals are of the mean size.
std::vector<OutstandingRequest> requestsOf(const ApplicationRecord& application);

} // namespace yarnscope
