#pragma once

#include "core/analysis/configuration_check.h"

#include <optional>

namespace yarnscope {

/// Reads configuration files and checks them together. `nodes` is COUNTxMEMORY,VCORES; without it, `notes` says what
/// was assumed. A configuration that Hadoop would refuse is a finding, not an error.
Result<ConfigurationCheck> checkFiles(const std::vector<std::string>& paths, const std::optional<std::string>& nodes,
                                      HadoopVersion version, std::vector<Notice>& notes);

} // namespace yarnscope
