#pragma once

#include "core/cluster/polling/connection_test.h"
#include "core/session/live/live_status.h"

#include <QString>

namespace yarnscope {

/// "4.5 requests/s · 120 KiB/s", and the pause while we back off.
QString describePollingCost(const LiveStatus& status);

/// A few sentences on what is read, from where, and at what cost.
QString describePolling(const LiveStatus& status);

/// Empty if there is no fault.
QString describeLiveFault(const LiveStatus& status);

QString describe(ConnectionStep::Verdict verdict);

} // namespace yarnscope
