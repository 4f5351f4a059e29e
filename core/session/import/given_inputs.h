#pragma once

#include "core/formats/inputs/input_files.h"
#include "core/formats/inputs/inputs.h"
#include "core/observation/observer.h"

namespace yarnscope {

/// Tells the observer what the user knows beyond the logs and replies: configuration files, --set, --hadoop and
/// --nodes. It returns the files that those configurations include.
Result<std::vector<std::string>> addGivenInputs(Observer& observer, const InputRequest& request,
                                                const std::vector<InputFile>& configurations, ImportReport& report);

} // namespace yarnscope
