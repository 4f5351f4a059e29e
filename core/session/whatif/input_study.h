#pragma once

#include "core/formats/inputs/inputs.h"
#include "core/session/whatif/question.h"

namespace yarnscope::whatif {

/// Forks whatever the inputs are: one recording, files to import, or what `simulate` takes. The notes of loading or
/// importing them are among the study's assumptions.
Result<Study> studyInputs(const InputRequest& inputs, const Question& question, bool expects,
                          const Rewind::Progress& progress);

} // namespace yarnscope::whatif
