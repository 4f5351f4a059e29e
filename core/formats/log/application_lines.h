#pragma once

#include "core/formats/log/log_context.h"

/// The messages about applications and their attempts. Each function takes a whole message.
namespace yarnscope::logtext {

Verdict readApplicationAccepted(LogContext& log, std::string_view message);
Verdict readApplicationPriority(LogContext& log, std::string_view message);
Verdict readApplicationActivated(LogContext& log, std::string_view message);
Verdict readApplicationMoved(LogContext& log, std::string_view message);
Verdict readApplicationState(LogContext& log, std::string_view message);
Verdict readApplicationSummary(LogContext& log, std::string_view message);
Verdict readLaunchTime(LogContext& log, std::string_view message);
Verdict readAttemptAdded(LogContext& log, std::string_view message);
Verdict readAttemptDone(LogContext& log, std::string_view message);
Verdict readAttemptState(LogContext& log, std::string_view message);

} // namespace yarnscope::logtext
