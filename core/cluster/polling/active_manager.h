#pragma once

#include "core/cluster/http/cluster_client.h"
#include "core/formats/rest/poll_reader.h"

namespace yarnscope {

struct Answer {
    Asking asking;
    reply::Reply reply;
    std::int64_t bytes = 0;
};

/// Asks for one thing and parses it. A reply of another kind is a fault.
Fetched<Answer> fetchAnswer(ClusterClient& client, std::size_t manager, const std::string& path, reply::Kind kind);

/// What a ResourceManager says of itself.
struct ManagerInfo {
    std::size_t index = 0;
    reply::Manager info;
    Answer answer;
};

Fetched<ManagerInfo> askManager(ClusterClient& client, std::size_t index);

/// Asks the configured addresses in turn, from `first` on, until one is active. A standby's redirect is never
/// followed: it may not spell the host as configured, and credentials would go wherever it points.
Fetched<ManagerInfo> findActiveManager(ClusterClient& client, std::size_t first);

/// The first that is active, or else the fault that says the most.
Fetched<ManagerInfo> chooseActive(const std::vector<Fetched<ManagerInfo>>& answers,
                                  const std::vector<ManagerAddress>& managers);

} // namespace yarnscope
