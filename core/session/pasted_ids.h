#pragma once

#include "core/model/ids.h"

#include <vector>

namespace yarnscope {

/// An id of Hadoop's that stands somewhere in a text.
struct PastedId {
    ApplicationId application;
    std::optional<int> attempt;
    std::optional<ContainerId> container;
};

/// The ids of containers, then of attempts, then of applications, each kind in the order of the text. MapReduce's
/// jobs, tasks and task attempts stand for their application. Case, and blanks within a lone id, make no difference.
std::vector<PastedId> findPastedIds(const std::string& text);

/// What could be the names of hosts or queues in a text, in lower case. A host with a port comes without it too.
std::vector<std::string> findPastedWords(const std::string& text);

} // namespace yarnscope
