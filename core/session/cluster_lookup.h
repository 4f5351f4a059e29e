#pragma once

#include "core/session/frame.h"

#include <algorithm>

namespace yarnscope {

/// Null for one that comes after the cursor.
inline const ApplicationRecord* findApplicationIn(const ClusterView& cluster, const ApplicationId& id)
{
    const std::vector<ApplicationRow>& all = cluster.applications;
    // Applications are nearly always numbered in the order in which they came.
    auto found = std::ranges::lower_bound(all, id, {}, &ApplicationRecord::id);
    if (found == all.end() || (*found)->id != id) {
        found = std::ranges::find(all, id, &ApplicationRecord::id);
    }
    return found == all.end() ? nullptr : found->get();
}

/// Null for one that comes after the cursor.
inline const NodeRow* findNodeIn(const ClusterView& cluster, NodeId id)
{
    const auto found = std::ranges::lower_bound(cluster.nodes, id, {}, &NodeRow::id);
    return found == cluster.nodes.end() || found->id != id ? nullptr : &*found;
}

} // namespace yarnscope
