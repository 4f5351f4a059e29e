#pragma once

#include "core/formats/inputs/input_files.h"
#include "core/model/fact_stream.h"

namespace yarnscope {

/// Reads ResourceManager logs as one stream in order of time. Rotated files and both members of a pair may come in
/// any order. `timezone` may be empty; it counts where no epoch value in the logs shows the zone.
Result<std::unique_ptr<FactStream>> openLogs(std::vector<InputFile> files, const std::string& timezone);

} // namespace yarnscope
