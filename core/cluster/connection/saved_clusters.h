#pragma once

#include "core/cluster/connection/cluster_request.h"

/// The user's saved clusters: one JSON file, which docs/cluster.md describes. It never holds a password.
namespace yarnscope {

/// In the user's own configuration folder.
std::string savedClustersFile();

/// In the order of their names. A file that does not exist holds none.
Result<std::vector<ClusterProfile>> readSavedClusters(const std::string& file);

/// Adds the cluster, or replaces the one of its name. A file that cannot be read is left as it is.
Result<> saveCluster(const std::string& file, ClusterProfile profile);
Result<> forgetCluster(const std::string& file, const std::string& name);

} // namespace yarnscope
