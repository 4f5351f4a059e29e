#include "core/formats/configuration/assignments.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <QByteArray>

namespace yarnscope {
namespace {

/// An access list is "users groups", so a space at its start means something, and one space alone is nobody.
std::string valueOfLine(std::string_view key, std::string_view value)
{
    if (key.find("acl_") == std::string_view::npos && !key.ends_with(".acl")) {
        return std::string(trimmed(value));
    }
    if (key.ends_with(' ') && value.starts_with(' ')) {
        value.remove_prefix(1);
    }
    return value.empty() ? " " : std::string(value);
}

} // namespace

Result<Assignments> readKeyValueText(const ConfigurationText& source)
{
    Assignments assignments;
    std::string_view rest = source.text;
    for (int number = 1; !rest.empty(); ++number) {
        const Origin origin{source.file, number};
        std::string line(trimmed(takeLine(rest)));
        if (line.empty() || line.starts_with('#') || line.starts_with('!')) {
            continue;
        }
        for (; line.ends_with('\\') && !rest.empty(); ++number) {
            line.pop_back();
            line += trimmed(takeLine(rest));
        }
        // Java escapes these two when it saves properties.
        line = QByteArray::fromStdString(line).replace("\\:", ":").replace("\\=", "=").toStdString();
        const std::size_t equals = line.find('=');
        if (equals == 0 || equals == std::string::npos) {
            return failure(origin, phrase("Configuration", "This line is not of the form key=value."));
        }
        const std::string_view key = std::string_view(line).substr(0, equals);
        assignments.inOrder.push_back({std::string(trimmed(key)), valueOfLine(key, line.substr(equals + 1)), origin});
    }
    return assignments;
}

} // namespace yarnscope
