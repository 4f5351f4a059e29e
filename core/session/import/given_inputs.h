#pragma once

#include "core/formats/configuration/configuration.h"
#include "core/formats/inputs/input_files.h"
#include "core/formats/inputs/inputs.h"
#include "core/observation/observer.h"

namespace yarnscope {

Result<Configuration> readGivenConfigurations(const std::vector<InputFile>& files,
                                              const FileLoader& loadInclude = readTextFile);

/// Tells the observer what the user knows beyond the logs and replies: configuration files, --set, --hadoop and
/// --nodes. It returns the files that those configurations include.
Result<std::vector<std::string>> addGivenInputs(Observer& observer, const InputRequest& request,
                                                const std::vector<InputFile>& configurations, ImportReport& report);

} // namespace yarnscope
