#include "core/wording/import_report.h"

#include "core/wording/names.h"
#include "core/wording/notices.h"

#include <QCoreApplication>
#include <QStringList>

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
                         phrase("ImportReport", "Lines that were not understood: %L1, beginning with %2.")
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

QString describe(const ImportReport& report)
{
    QStringList paragraphs;
    for (const ReportSection& section : sectionsOf(report)) {
        paragraphs << section.heading;
        for (const Notice& note : section.notes) {
            paragraphs.back() += QStringLiteral("\n  ") + describe(note);
        }
    }
    return paragraphs.join(QStringLiteral("\n\n"));
}

QString summarize(const ImportReport& report)
{
    QStringList parts;
    for (const Notice& note : report.found) {
        if (note.origin.file.empty() && parts.size() < 2) {
            parts << translate(note.text);
        }
    }
    std::int64_t skipped = 0;
    for (const ImportReport::Skipped& file : report.skipped) {
        skipped += file.lines;
    }
    if (!report.assumed.empty()) {
        parts << QCoreApplication::translate("ImportReport", "Assumptions: %1.").arg(report.assumed.size());
    }
    if (!report.toAskFor.empty()) {
        parts << QCoreApplication::translate("ImportReport", "Things to ask for: %1.").arg(report.toAskFor.size());
    }
    if (skipped > 0) {
        parts << QCoreApplication::translate("ImportReport", "Lines skipped: %1.").arg(skipped);
    }
    if (report.zone && report.zone->offsetSeconds != 0) {
        parts << QCoreApplication::translate("ImportReport", "Times are shown in UTC; the log's clock is %1.")
                     .arg(inOneLine(report.zone->name));
    }
    return parts.join(QStringLiteral("  "));
}

} // namespace yarnscope
