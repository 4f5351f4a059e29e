#include "core/formats/text_scan.h"

#include <QRegularExpression>

#include <algorithm>

namespace yarnscope {

std::string_view takeLine(std::string_view& rest)
{
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return line;
}

int lineBreaksIn(std::string_view text)
{
    return static_cast<int>(std::ranges::count(text, '\n'));
}

int lineAt(std::string_view text, std::size_t offset)
{
    return 1 + lineBreaksIn(text.substr(0, offset));
}

std::optional<std::size_t> endOfJsonValue(std::string_view text)
{
    std::int64_t depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '{' || letter == '[') {
            ++depth;
        } else if (letter == '}' || letter == ']') {
            --depth;
        }
        if (depth <= 0 && !quoted) {
            return at + 1;
        }
    }
    return std::nullopt;
}

bool containsPattern(std::string_view text, const char* pattern)
{
    const QRegularExpression expression(QString::fromLatin1(pattern), QRegularExpression::MultilineOption);
    return expression.match(QString::fromUtf8(QByteArrayView(text))).hasMatch();
}

} // namespace yarnscope
