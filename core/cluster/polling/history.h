#pragma once

#include "core/cluster/polling/poller.h"

/// The past as REST and the Timeline server tell it.
namespace yarnscope {

/// Reads the applications that have finished since `from`, and what the Timeline server has. `live` are the facts of
/// the first poll. What cannot be read becomes a note.
std::vector<Fact> readHistory(ClusterClient& client, std::size_t manager, Millis from, const std::vector<Fact>& live,
                              WatchNotes& notes);

/// What the first poll shows of nodes, queues and settings. It stands in for the past, of which nothing else may tell.
std::vector<Fact> layoutIn(const std::vector<Fact>& firstPoll);

} // namespace yarnscope
