#pragma once

#include "core/model/states.h"

#include <QString>

namespace yarnscope {

/// A word or two, for a cell or a label.
QString describe(Locality locality);
QString describe(QueueState state);
QString describe(Outcome outcome);
QString describe(EndCause cause);

/// A sentence.
QString describe(Refusal refusal);

/// The number with Hadoop's name or the signal's, if it has one: "-102 PREEMPTED", "137 SIGKILL", "1".
QString exitStatusName(int exitStatus);

/// A sentence on what the status means. The cause tells apart the endings that share -100.
QString explainExitStatus(int exitStatus, EndCause cause);

} // namespace yarnscope
