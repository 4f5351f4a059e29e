#pragma once

#include "core/formats/script/script_values.h"
#include "core/model/scheduler_report.h"

namespace yarnscope {

/// Starts the object of one event of a script's line.
JsonObject beginEvent(std::string& out, int line, std::string_view kind);

/// Appends the events that answer a script's `report`.
void appendReportLines(std::string& out, int line, const SchedulerReport& report, const ListedTypes& types);

} // namespace yarnscope
