#pragma once

#include "core/config/property_reader.h"
#include "core/config/settings.h"

namespace yarnscope {

/// Names each scheduler setting that the reader was not asked for, and so has no effect on the engine.
std::vector<Notice> listNotModelled(PropertyReader& reader, const Settings& settings);

} // namespace yarnscope
