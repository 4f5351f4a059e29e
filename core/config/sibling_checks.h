#pragma once

#include "core/config/property_reader.h"
#include "core/config/settings.h"

#include <span>

namespace yarnscope {

/// How siblings share their parent in the legacy queue mode (C28); nothing if they mix kinds. No queues use weights.
std::optional<ShareKind> commonShareKind(const QueueSettings& parent, std::span<const QueueSettings* const> queues,
                                         const Behaviours& behaviours);

/// Refuses children whose capacities do not go together (C27 to C29).
void checkSiblings(PropertyReader& reader, const Settings& settings, const QueueSettings& parent,
                   const Resource& clusterTotal);

} // namespace yarnscope
