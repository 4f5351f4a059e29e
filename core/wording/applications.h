#pragma once

#include "core/model/cluster_state.h"

#include <QString>

namespace yarnscope {

QString describe(ApplicationPhase phase);

/// Its name, or else its id.
QString displayName(const ApplicationRecord& application);

/// Its phase, and for one that waits how long it has by `now`.
QString describeState(const ApplicationRecord& application, Millis now);

} // namespace yarnscope
