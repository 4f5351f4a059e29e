#pragma once

#include "core/model/scenario.h"
#include "core/model/source_text.h"

#include <memory>

namespace yarnscope {

/// What the user asked to simulate, as typed. Empty means not given.
struct InputRequest {
    /// Scenarios, configurations and traces, recognised by their content.
    std::vector<std::string> files;
    std::string example;
    /// COUNTxMEMORY,VCORES
    std::string nodes;
    /// KEY=VALUE
    std::vector<std::string> settings;
    std::string seed;
    std::string until;
    std::string hadoop;
    /// Of logs that do not show theirs.
    std::string timezone;
};

struct LoadedInputs {
    std::shared_ptr<const Scenario> scenario;
    /// Every default that was taken, and every setting that has no effect.
    std::vector<Notice> notes;
    /// The request's files and example, and the files that they name.
    std::vector<SourceText> sources;
};

/// Combines the inputs: configurations give settings, traces give work, `nodes` gives nodes and `settings` win over
/// all. A scenario that this returns is one that the engine accepts.
Result<LoadedInputs> loadInputs(const InputRequest& request);

/// The same from the `sources` of an earlier load. It opens no file.
Result<LoadedInputs> loadInputs(const InputRequest& request, const std::vector<SourceText>& sources);

} // namespace yarnscope
