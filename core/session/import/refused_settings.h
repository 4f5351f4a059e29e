#pragma once

#include "core/formats/inputs/input_files.h"
#include "core/formats/inputs/inputs.h"

namespace yarnscope {

/// Why Hadoop would not start, if the files are all configurations and well-formed. They cannot be simulated then, but
/// importFiles() takes them, so that their values and findings can be seen.
std::optional<Notice> refusalOfSettings(const InputRequest& request, const FoundInputs& found);

} // namespace yarnscope
