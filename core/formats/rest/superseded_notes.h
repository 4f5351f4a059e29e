#pragma once

#include "core/model/import_report.h"

namespace yarnscope {

/// What was told besides the replies.
struct BetterSources {
    /// By a file, which holds them all.
    bool queueSettings = false;
    bool log = false;
    /// These by a file or a log.
    bool preemptionSettings = false;
    bool allocationRange = false;
    bool calculator = false;
    bool queues = false;
    /// By a log or by --nodes.
    bool nodes = false;
};

/// Drops what the readers said they had to guess, or asked for, where a better source has told it. Those notes are
/// known by their contexts of translation.
void dropSupersededNotes(ImportReport& report, BetterSources sources);

} // namespace yarnscope
