#pragma once

#include <string>

namespace yarnscope {

/// Completes "root.batch.capacity" and "max_wait_before_kill" with Hadoop's prefixes. Any other key stays as it is.
std::string fullKey(const std::string& key);

} // namespace yarnscope
