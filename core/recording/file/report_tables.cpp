#include "core/recording/file/report_tables.h"

#include "core/model/text.h"
#include "core/recording/storage/bytes.h"

#include <array>
#include <charconv>
#include <mutex>
#include <set>

namespace yarnscope {

namespace {

constexpr std::array<std::pair<std::string_view, std::vector<Notice> ImportReport::*>, 3> noteKinds{{
    {"found", &ImportReport::found},
    {"assumed", &ImportReport::assumed},
    {"ask-for", &ImportReport::toAskFor},
}};

/// A Phrase points at literals, so a stored one needs texts that last as long. The program has only so many.
const char* lastingText(std::string text)
{
    static std::mutex mutex;
    static std::set<std::string> texts;
    const std::scoped_lock lock(mutex);
    return texts.insert(std::move(text)).first->c_str();
}

/// With its parts, so that whoever opens the recording reads it in their own language.
std::string packPhrase(const Phrase& text)
{
    Encoder encoder;
    encoder(std::string(text.context), std::string(text.source), text.arguments);
    return encoder.bytes();
}

Phrase unpackPhrase(std::string bytes)
{
    Decoder decoder(std::move(bytes));
    return {.context = lastingText(decoder.take<std::string>()),
            .source = lastingText(decoder.take<std::string>()),
            .arguments = decoder.take<std::vector<std::string>>()};
}

} // namespace

void writeReport(Database& database, const ImportReport& report)
{
    database.execute("DELETE FROM notes; DELETE FROM skipped_lines");
    Statement insert = database.prepare("INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?)");
    for (const auto& [kind, notes] : noteKinds) {
        for (const auto& [origin, text] : report.*notes) {
            insert.run(kind, text.english(), origin.file, origin.line, origin.column, Blob{packPhrase(text)});
        }
    }
    for (const ImportReport::Skipped& skipped : report.skipped) {
        std::string examples;
        for (const int line : skipped.examples) {
            examples += (examples.empty() ? "" : ",") + std::to_string(line);
        }
        database.prepare("INSERT INTO skipped_lines VALUES (?, ?, ?)").run(skipped.file, skipped.lines, examples);
    }
    if (report.zone) {
        database.prepare("UPDATE recording SET time_zone = ?, utc_offset_seconds = ?")
            .run(report.zone->name, report.zone->offsetSeconds);
    }
}

ImportReport readReport(const Database& database)
{
    ImportReport report;
    Statement note = database.prepare("SELECT file, line, position, phrase FROM notes WHERE kind = ? ORDER BY rowid");
    for (const auto& [kind, notes] : noteKinds) {
        for (note.with(kind); note.next();) {
            auto& [origin, text] = (report.*notes).emplace_back();
            note.read(origin.file, origin.line, origin.column);
            text = unpackPhrase(note.take<std::string>());
        }
    }
    for (Statement row = database.prepare("SELECT * FROM skipped_lines ORDER BY rowid"); row.next();) {
        ImportReport::Skipped& skipped = report.skipped.emplace_back();
        row.read(skipped.file, skipped.lines);
        for (const std::string& line : splitList(row.take<std::string>())) {
            std::from_chars(line.data(), line.data() + line.size(), skipped.examples.emplace_back());
        }
    }
    if (Statement row =
            database.prepare("SELECT time_zone, utc_offset_seconds FROM recording WHERE time_zone NOT NULL");
        row.next()) {
        report.zone = ImportReport::Zone{.name = row.take<std::string>(), .offsetSeconds = row.take<int>()};
    }
    return report;
}

} // namespace yarnscope
