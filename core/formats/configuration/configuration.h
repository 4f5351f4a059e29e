#pragma once

#include "core/formats/text_file.h"
#include "core/model/properties.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace yarnscope {

/// For one file with all that it includes, after entities and variables have been expanded.
inline constexpr std::size_t maxConfigurationBytes = std::size_t{32} << 20U;

struct ConfigurationText {
    /// For origins, and the base of relative includes.
    std::string file;
    std::string text;
};

struct Configuration {
    Properties properties;
    /// What the user should know although reading went on: keys set twice, unknown variables and the like.
    std::vector<Notice> notices;
};

/// Fetches the text of an included file.
using FileLoader = std::function<Result<std::string>(const std::string& path)>;

/// Whether text that starts like this is for readConfiguration(). That includes look-alikes such as Fair Scheduler
/// allocations, which it refuses by name.
bool looksLikeConfiguration(std::string_view start);

/// Reads Hadoop XML, key=value text, or an export of Ambari, Cloudera Manager, EMR, Dataproc or scheduler-conf.
/// Later files win unless a property is final, and ${...} may refer to any of them.
Result<Configuration> readConfiguration(std::span<const ConfigurationText> files,
                                        const FileLoader& loadInclude = readTextFile);

/// Whether the file is well-formed and for YARN or Hadoop's core.
Result<> checkConfigurationSyntax(const ConfigurationText& source);

} // namespace yarnscope
