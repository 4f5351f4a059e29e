#pragma once

#include "core/model/properties.h"

#include <vector>

namespace yarnscope {

/// The values of --set, each KEY=VALUE, by their full keys. Keys that are not YARN's get a note.
Result<Properties> parseSetOptions(const std::vector<std::string>& settings, std::vector<Notice>& notes);

} // namespace yarnscope
