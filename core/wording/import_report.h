#pragma once

#include "core/model/import_report.h"

#include <QString>

#include <vector>

namespace yarnscope {

struct ReportSection {
    QString heading;
    std::vector<Notice> notes;
};

/// What was found, what was assumed, what to ask for and what was skipped, without the sections that are empty.
std::vector<ReportSection> sectionsOf(const ImportReport& report);

/// All of it as text, for a terminal or a letter.
QString describe(const ImportReport& report);

/// One line: the first things found, and how much else there is to read. Empty for an empty report.
QString summarize(const ImportReport& report);

} // namespace yarnscope
