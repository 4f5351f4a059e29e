#pragma once

#include "core/cluster/http/fault.h"
#include "core/formats/rest/poll_reader.h"

/// What a connection cannot see, in the same words for the connection test and for a recording's notes.
namespace yarnscope::limitation {

/// In the installed language, for use inside another sentence.
std::string quoted(const Phrase& text);

/// `cause` is nothing if the user turned the log off.
Notice noLog(const std::optional<Fault>& cause);
Notice unknownZone(const std::string& address);
Notice noCounters(const Fault& cause);
Notice noContainerLists(const Fault& cause);
Notice noSettings(const Fault& cause);
Notice noTimeline(const Fault& cause);

/// Nothing if all live applications are seen, or if the Capacity Scheduler is in use.
std::optional<Notice> hiddenApplications(const PollStatus& status);
std::optional<Notice> otherScheduler(const PollStatus& status);

} // namespace yarnscope::limitation
