#pragma once

#include "core/model/import_report.h"
#include "core/recording/storage/database.h"

namespace yarnscope {

/// In place of the one before.
void writeReport(Database& database, const ImportReport& report);
ImportReport readReport(const Database& database);

} // namespace yarnscope
