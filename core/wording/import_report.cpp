#include "core/wording/import_report.h"

#include <QCoreApplication>

namespace yarnscope {

namespace {

std::vector<Notice> skippedLineNotes(const ImportReport& report)
{
    std::vector<Notice> notes;
    for (const ImportReport::Skipped& skipped : report.skipped) {
        std::string examples;
        for (const int line : skipped.examples) {
            examples += (examples.empty() ? "" : ", ") + std::to_string(line);
        }
        notes.push_back({{skipped.file, skipped.examples.empty() ? 0 : skipped.examples.front()},
                         phrase("ImportReport", "Lines that were not understood: %1, beginning with %2.")
                             .arg(skipped.lines)
                             .arg(examples)});
    }
    return notes;
}

} // namespace

std::vector<ReportSection> sectionsOf(const ImportReport& report)
{
    std::vector<ReportSection> sections{
        {QCoreApplication::translate("ImportReport", "Found"), report.found},
        {QCoreApplication::translate("ImportReport", "Assumed"), report.assumed},
        {QCoreApplication::translate("ImportReport", "To ask for"), report.toAskFor},
        {QCoreApplication::translate("ImportReport", "Skipped"), skippedLineNotes(report)},
    };
    std::erase_if(sections, [](const ReportSection& section) { return section.notes.empty(); });
    return sections;
}

} // namespace yarnscope
