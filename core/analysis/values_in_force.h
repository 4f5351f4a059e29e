#pragma once

#include <map>
#include <string>

/// Validated settings, written back as properties. For a key that is not set this gives Hadoop's default, so that the
/// defaults are written down only where core/config reads them.
namespace yarnscope {

struct QueueSettings;
struct Settings;
struct Share;

using ValuesInForce = std::map<std::string, std::string, std::less<>>;

/// By full key.
ValuesInForce clusterValuesOf(const Settings& settings);
/// By what follows the queue's path in the key.
ValuesInForce queueValuesOf(const QueueSettings& queue);
/// By what follows the label in the key.
ValuesInForce shareValuesOf(const Share& share);

} // namespace yarnscope
