#pragma once

#include "core/model/result.h"
#include "core/session/moment_text.h"
#include "core/session/table_writer.h"

namespace yarnscope {

struct ExportRequest {
    std::string recording;
    std::string table;
    TableFormat format = TableFormat::Csv;
    /// For the tables that show one moment. The default is the end.
    std::optional<GivenTime> at;
    /// For those too: show every moment this far apart, from the start up to `at`.
    std::optional<Millis> every;
};

/// Such as "containers, applications".
std::string exportTableNames();

Result<> exportTable(const ExportRequest& request, const TableWriter::Output& output);
/// The file appears whole or not at all.
Result<> exportTableToFile(const ExportRequest& request, const std::string& path);

} // namespace yarnscope
