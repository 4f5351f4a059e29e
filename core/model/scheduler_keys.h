#pragma once

#include <string_view>

namespace yarnscope {

/// Whether the scheduler goes by this setting. A cluster's other settings tell of its passwords, keytabs, folders and
/// addresses, so only these are recorded from it or passed on.
bool isSchedulerKey(std::string_view key);

} // namespace yarnscope
