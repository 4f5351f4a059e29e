#pragma once

#include "app/exit_status.h"
#include "core/analysis/whatif/comparison.h"

namespace yarnscope {

/// The verdict and then its grounds; for a sweep, one table first.
void printComparison(const whatif::Comparison& comparison);

/// Each note once, to standard error.
void printCaveats(const whatif::Comparison& comparison);

/// Returns CheckFailed unless every variant meets every expectation. The baseline need not.
ExitStatus printExpectations(const whatif::Comparison& comparison, bool asNotes);

/// An error whose sentence names its key need not begin with it too.
Error withoutRepeatedKey(Error error);

} // namespace yarnscope
