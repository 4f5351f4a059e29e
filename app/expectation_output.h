#pragma once

#include "app/exit_status.h"
#include "core/analysis/teaching/referee.h"

namespace yarnscope {

/// Prints a line for each and then the score: as results, or with `asNotes` to standard error, only those not met.
/// Returns CheckFailed unless all are met.
ExitStatus printJudgements(const std::vector<Judgement>& judgements, bool asNotes);

/// For --expect on a scenario that has none, since a check that cannot fail is a mistake.
Error nothingToExpect();

} // namespace yarnscope
