#pragma once

#include "core/formats/rest/settings/rebuilt_settings.h"

namespace yarnscope::reply {

/// Adds the keys of each queue. `settings` must hold those of the whole scheduler already.
void addQueueProperties(const Scheduler& scheduler, const Evidence& evidence, RebuiltSettings& settings);

/// Whether the shares are of a kind that only `legacy-queue-mode.enabled=false` allows.
bool usesCapacityVectors(const Scheduler& scheduler);

/// The capacity and maximum of a queue in one partition, by the end of their keys.
std::map<std::string, std::string> shareSettings(const Queue& queue, const std::string& label, bool vectors);

/// The shortest number that Hadoop turns into `percent` by dividing it by 100 and multiplying it again, in floats.
std::string configuredPercent(double percent);

std::string shortestNumber(double number);

/// Empty for root.
std::string parentPath(const Queue& queue);

} // namespace yarnscope::reply
