#include "core/session/source_excerpt.h"

#include "core/formats/text_file.h"

#include <QFileInfo>

namespace yarnscope {

namespace {

std::string partOfLongLine(std::string_view line, std::size_t from)
{
    const std::size_t start = line.size() <= longestExcerptLine ? 0 : std::min(from, line.size());
    return (start > 0 ? "…" : "") + std::string(line.substr(start, longestExcerptLine)) +
           (start + longestExcerptLine < line.size() ? "…" : "");
}

std::size_t placeInLine(std::string_view line, const Origin& origin, std::string_view subject)
{
    if (origin.column > 0) {
        return static_cast<std::size_t>(origin.column - 1);
    }
    const std::size_t found = line.find(subject);
    const std::size_t opening = found == std::string_view::npos ? found : line.rfind('{', found);
    if (opening != std::string_view::npos && found - opening < longestExcerptLine / 2) {
        return opening;
    }
    return found == std::string_view::npos ? 0 : found;
}

} // namespace

Result<SourceExcerpt> readSourceExcerpt(const Origin& origin, std::string_view subject,
                                        const std::function<bool()>& cancelled)
{
    // Reading a pipe again would wait for ever.
    if (const QFileInfo file(QString::fromStdString(origin.file)); file.exists() && !file.isFile()) {
        return failure({origin.file}, phrase("Source", "This is not a file that can be read again."));
    }
    Result<LineReader> reader = LineReader::open(origin.file);
    if (!reader) {
        return failure(reader.error());
    }
    SourceExcerpt excerpt{.firstLine = std::max(origin.line - excerptLinesAround, 1)};
    excerpt.cited = static_cast<std::size_t>(origin.line - excerpt.firstLine);
    for (int number = 1; number - excerptLinesAround <= origin.line && !cancelled(); ++number) {
        const auto line = reader->next();
        if (!line && number <= origin.line) {
            return failure(line.error());
        }
        if (!line || !*line) {
            break;
        }
        if (number >= excerpt.firstLine) {
            excerpt.lines.push_back(
                partOfLongLine(**line, number == origin.line ? placeInLine(**line, origin, subject) : 0));
        }
    }
    if (excerpt.cited >= excerpt.lines.size()) {
        return failure(origin, phrase("Source", "The file ends before this line, so it has changed since the import."));
    }
    return excerpt;
}

} // namespace yarnscope
