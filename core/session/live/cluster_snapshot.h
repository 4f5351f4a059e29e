#pragma once

#include "core/cluster/connection/cluster_request.h"

#include <functional>
#include <memory>

namespace yarnscope {

class RunFolder;

/// A short recording that ends with the cluster as it is now. Its file is removed with the last copy of this.
struct ClusterSnapshot {
    std::shared_ptr<RunFolder> folder;
    std::string path;
    /// What was assumed, and what could not be read.
    std::vector<Notice> notes;
};

/// Polls until every application's containers have been read. It takes seconds, so keep it off the GUI thread.
Result<ClusterSnapshot> snapshotCluster(const ClusterRequest& request, const std::function<bool()>& stopped);

} // namespace yarnscope
