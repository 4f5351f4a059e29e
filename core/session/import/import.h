#pragma once

#include "core/formats/inputs/input_files.h"
#include "core/formats/inputs/inputs.h"
#include "core/model/import_report.h"

namespace yarnscope {

/// Told how far an import is, from 0 to 1, several times a second. It returns false to cancel.
using ImportProgress = std::function<bool(double fraction)>;

/// Whether the files tell of a real cluster, so that they are imported and not simulated.
bool holdsObservations(const FoundInputs& found);

/// Finding has emptied the pipes among its files, so this request names their copies, which last as long as `found`.
InputRequest withPipesKept(InputRequest request, const FoundInputs& found);

/// Merges the logs, replies and configurations that were found for `request` into a recording, which appears whole or
/// not at all. Of the request, it uses `nodes`, `settings`, `hadoop` and `timezone`.
Result<ImportReport> importFiles(const InputRequest& request, const FoundInputs& found, const std::string& output,
                                 const ImportProgress& progress);

} // namespace yarnscope
