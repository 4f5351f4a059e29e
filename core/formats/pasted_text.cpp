#include "core/formats/pasted_text.h"

#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <algorithm>

namespace yarnscope {
namespace {

/// Only in the first column, where no text within YAML or JSON can stand.
bool isFence(std::string_view line)
{
    return line.starts_with("```") || line.starts_with("~~~");
}

bool opensFenceSoon(std::string_view text)
{
    constexpr int mostLinesAbove = 10;
    for (int line = 0; line <= mostLinesAbove && !text.empty(); ++line) {
        if (isFence(takeLine(text))) {
            return !trimmed(text).empty();
        }
    }
    return false;
}

std::string onlyFencedLines(std::string_view text)
{
    std::string kept;
    for (bool inside = false; !text.empty();) {
        const std::string_view line = takeLine(text);
        inside = inside != isFence(line);
        kept.append(inside && !isFence(line) ? line : "").append(1, '\n');
    }
    return kept;
}

std::string_view afterPastedComments(std::string_view text)
{
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
        if (text.starts_with("//") || text.starts_with('#') || text.starts_with("$ ")) {
            takeLine(text);
        } else if (const std::size_t end = text.starts_with("/*") ? text.find("*/") : std::string_view::npos;
                   end != std::string_view::npos) {
            text.remove_prefix(end + 2);
        } else {
            return text;
        }
    }
}

} // namespace

std::string withoutPasteMarks(std::string text)
{
    const bool fenced = opensFenceSoon(text);
    if (fenced) {
        text = onlyFencedLines(text);
    }
    const std::string_view content = afterPastedComments(text);
    const std::string_view above = std::string_view(text).substr(0, text.size() - content.size());
    if ((!fenced && trimmed(above).empty()) || (content.find_first_of("{[<") != 0 && !content.starts_with("HTTP/"))) {
        return text;
    }
    // XML allows nothing before its declaration, so the empty lines follow that.
    const std::size_t end = content.starts_with("<?xml") ? content.find("?>") : std::string_view::npos;
    const std::string_view declaration = content.substr(0, end == std::string_view::npos ? 0 : end + 2);
    return std::string(declaration).append(lineBreaksIn(above), '\n').append(content.substr(declaration.size()));
}

} // namespace yarnscope
