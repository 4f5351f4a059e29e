#pragma once

#include "core/formats/rest/reply.h"

#include <set>

namespace yarnscope::reply {

/// What the replies so far say about the settings, besides the scheduler's latest.
struct Evidence {
    /// By /conf, scheduler-conf and scheduler-overview.
    Properties stated;
    /// All of /conf was read, so what `stated` lacks of yarn-site.xml is at its default.
    bool hasDaemonSettings = false;
    std::string schedulerFile;
    bool hasLines = false;
    Amount largestContainer;
    /// The largest number that divides the memory of every container; 0 before the first.
    std::int64_t memoryStep = 0;
    bool countsVcores = false;
    std::set<std::string> furtherTypes;
    /// By queue and key. A weight shows only while its user has applications.
    std::map<std::string, std::map<std::string, std::string>> userWeights;
    /// By queue, where the reply does not state it.
    std::map<std::string, double> masterFractions;

    /// Keeps what a later reply may no longer show.
    void remember(const Scheduler& scheduler);
    /// Before Hadoop 2.8 only the limit in MiB is given.
    void estimateMasterFraction(const Queue& queue, const std::optional<Amount>& guaranteed);
};

struct RebuiltSettings {
    /// Stated by a reply, outright or through the figures that follow from them.
    Properties reported;
    Properties guessed;
    std::vector<Phrase> assumptions;
};

/// The Capacity Scheduler's settings under Hadoop's property names. Those at their defaults are left out. Queues that
/// were made on demand are listed like the others, since they have their shares while they exist.
RebuiltSettings rebuildSettings(const Scheduler& scheduler, const Evidence& evidence);

} // namespace yarnscope::reply
