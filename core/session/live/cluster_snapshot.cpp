#include "core/session/live/cluster_snapshot.h"

namespace yarnscope {

Result<ClusterSnapshot> snapshotCluster(const ClusterRequest&)
{
    return failure({}, phrase("Cluster", "This build cannot poll a cluster."));
}

} // namespace yarnscope
