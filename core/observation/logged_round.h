#pragma once

#include "core/observation/node_book.h"
#include "core/observation/queue_book.h"

namespace yarnscope::observation {

/// The rows in the log's own order, each with what it lacks.
RoundTable tableOf(const fact::Round& round, Outlet& outlet, QueueBook& queues, NodeBook& nodes);

} // namespace yarnscope::observation
