#include "core/formats/trace/json_records.h"

#include "core/formats/scenario/input_fault.h"
#include "core/formats/scenario/quantities.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace yarnscope {
namespace {

struct JsonExtent {
    std::size_t length = 0;
    int lineBreaks = 0;
    std::vector<int> innerLines;
};

/// Finds the end of the object at the front of `text`. The JSON parser reads one document only, and tells no lines.
JsonExtent measureJsonObject(std::string_view text, int firstLine)
{
    JsonExtent extent;
    int depth = 0;
    bool inString = false;
    do {
        const char letter = text[extent.length++];
        if (letter == '\n') {
            ++extent.lineBreaks;
        } else if (letter == '"') {
            inString = !inString;
        } else if (inString) {
            extent.length += letter == '\\' ? 1 : 0;
        } else if (letter == '{' && ++depth == 2) {
            extent.innerLines.push_back(firstLine + extent.lineBreaks);
        } else if (letter == '}') {
            --depth;
        }
    } while (depth > 0 && extent.length < text.size());
    extent.length = std::min(extent.length, text.size());
    return extent;
}

} // namespace

JsonRecord::JsonRecord(QJsonObject object, Origin origin, std::vector<int> innerLines)
    : m_object(std::move(object)), m_origin(std::move(origin)), m_innerLines(std::move(innerLines))
{
}

QJsonValue JsonRecord::field(std::string_view key) const
{
    return m_object.value(QString::fromUtf8(QByteArrayView(key)));
}

bool JsonRecord::has(std::string_view key) const
{
    const QJsonValue value = field(key);
    return !value.isUndefined() && !value.isNull();
}

std::optional<std::string> JsonRecord::text(std::string_view key) const
{
    const QJsonValue value = field(key);
    if (value.isUndefined() || value.isNull()) {
        return std::nullopt;
    }
    if (!value.isString() && !value.isDouble()) {
        refuseInput(m_origin, phrase("Trace", "“%1” must be text or a number.").arg(std::string(key)));
    }
    return value.toVariant().toString().toStdString();
}

std::optional<std::int64_t> JsonRecord::number(std::string_view key, std::int64_t least, std::int64_t most) const
{
    const auto written = text(key);
    if (!written) {
        return std::nullopt;
    }
    const auto value = parseWholeNumber(*written, least, most, m_origin);
    if (!value) {
        refuseInput(m_origin, phrase("Trace", "“%1” must be a whole number from %2 to %3, not “%4”.")
                                  .arg(std::string(key))
                                  .arg(least)
                                  .arg(most)
                                  .arg(*written));
    }
    return *value;
}

std::vector<JsonRecord> JsonRecord::records(std::string_view key) const
{
    const QJsonArray array = field(key).toArray();
    bool isList = field(key).isArray();
    for (const auto& item : array) {
        isList = isList && item.isObject();
    }
    if (!isList) {
        refuseInput(m_origin, phrase("Trace", "This object needs “%1”, a list of objects.").arg(std::string(key)));
    }
    const bool linesKnown = std::ssize(m_innerLines) == array.size();
    std::vector<JsonRecord> records;
    records.reserve(array.size());
    for (const auto& item : array) {
        const int line = linesKnown ? m_innerLines[records.size()] : m_origin.line;
        records.emplace_back(item.toObject(), Origin{m_origin.file, line});
    }
    return records;
}

void forEachJsonRecord(std::string_view text, const std::string& file,
                       const std::function<void(const JsonRecord&)>& take)
{
    int line = 1;
    while (true) {
        const std::size_t start = std::min(text.find_first_not_of(" \t\n[],"), text.size());
        line += static_cast<int>(std::ranges::count(text.substr(0, start), '\n'));
        text.remove_prefix(start);
        if (text.empty()) {
            return;
        }
        if (!text.starts_with('{')) {
            refuseInput({file, line}, phrase("Trace", "This is not valid JSON: an object should start here."));
        }
        JsonExtent extent = measureJsonObject(text, line);
        QJsonParseError fault{};
        const QByteArrayView object(text.substr(0, extent.length));
        const auto bytes = QByteArray::fromRawData(object.data(), object.size());
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
        if (fault.error != QJsonParseError::NoError) {
            const auto before = static_cast<int>(std::ranges::count(text.substr(0, fault.offset), '\n'));
            refuseInput({file, line + before},
                        phrase("Trace", "This is not valid JSON: %1.").arg(fault.errorString().toStdString()));
        }
        take(JsonRecord(document.object(), {file, line}, std::move(extent.innerLines)));
        line += extent.lineBreaks;
        text.remove_prefix(extent.length);
    }
}

} // namespace yarnscope
