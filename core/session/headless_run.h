#pragma once

#include "core/formats/inputs/inputs.h"
#include "core/simulation/simulation.h"

namespace yarnscope {

class Referee;

struct HeadlessOptions {
    /// Where to write the run as a recording, and as a scheduler script. An existing file is replaced only if the run
    /// succeeds.
    std::optional<std::string> recording;
    std::optional<std::string> script;
    /// Called often. Returning false stops the run where it is; the files are then closed as usual.
    std::function<bool(const Simulation&)> goOn;
    /// Judges the run, if given.
    Referee* referee = nullptr;
    /// A run that is stopped fails instead, and leaves no files.
    bool wholeOrNothing = false;
};

/// Runs a simulation as fast as it goes, and returns it as it ended. `inputs` are those that `request` gave.
Result<Simulation> runHeadless(const InputRequest& request, const LoadedInputs& inputs, const HeadlessOptions& options);

/// The run's totals as one JSON object, with no line break. A referee adds its judgements.
std::string summaryJson(const Simulation& simulation, const Referee* referee = nullptr);

} // namespace yarnscope
