#pragma once

#include <string_view>

namespace yarnscope {

/// Whether a path, as Hadoop itself serves it and with its query, is one that we may ask for. Being a GET is not
/// enough: scheduler-conf/format resets the configuration, and the activities switch recording on.
bool isAllowedPath(std::string_view path);

} // namespace yarnscope
