#pragma once

#include "core/formats/configuration/configuration.h"

/// What the readers of the single formats share.
namespace yarnscope {

/// One property as a file sets it.
struct Assignment {
    std::string key;
    /// Nothing for an empty XML value, which Hadoop passes over.
    std::optional<std::string> value;
    Origin origin;
    bool final = false;
};

struct Assignments {
    std::vector<Assignment> inOrder;
    std::vector<Notice> notices;
};

Result<Assignments> readHadoopXml(const ConfigurationText& source, const FileLoader& loadInclude);
Result<Assignments> readKeyValueText(const ConfigurationText& source);
/// JSON or YAML.
Result<Assignments> readClusterExport(const ConfigurationText& source);

/// Replaces ${name} in every value, as Hadoop does when it reads one.
Result<> substituteVariables(Configuration& configuration);

/// Whether a key can change what the scheduler does. Faults in other keys are not worth a word.
bool concernsScheduling(std::string_view key);

} // namespace yarnscope
