#include "core/formats/trace/json_records.h"

#include "core/formats/input_fault.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/text_scan.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace yarnscope {
namespace {

// The JSON parser reads one document only, and tells no lines. These find the places in the text.

/// The string, object or array at the front of `text`; all of it, if that does not close.
std::string_view leadingJsonValue(std::string_view text)
{
    return text.substr(0, endOfJsonValue(text).value_or(text.size()));
}

/// Where a valid object's own field `key` starts; 0 if nowhere.
std::size_t jsonFieldOffset(std::string_view object, std::string_view key)
{
    for (std::size_t at = object.find('"'); at < object.size(); at = object.find_first_of("\"{[", at)) {
        const std::string_view value = leadingJsonValue(object.substr(at));
        const std::size_t next = object.find_first_not_of(" \t\n", at + value.size());
        if (next < object.size() && object[next] == ':' && value.substr(1, value.size() - 2) == key) {
            return at;
        }
        at += value.size();
    }
    return 0;
}

} // namespace

JsonRecord::JsonRecord(QJsonObject object, Origin origin, std::string_view source)
    : m_object(std::move(object)), m_origin(std::move(origin)), m_source(source)
{
}

Origin JsonRecord::originOf(std::string_view key) const
{
    return {m_origin.file, m_origin.line + lineBreaksIn(m_source.substr(0, jsonFieldOffset(m_source, key)))};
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

std::string JsonRecord::textOf(const QJsonValue& value, std::string_view key) const
{
    if (!value.isString() && !value.isDouble()) {
        refuseInput(originOf(key), phrase("Trace", "“%1” must be text or a number.").arg(std::string(key)));
    }
    return value.toVariant().toString().toStdString();
}

std::optional<std::string> JsonRecord::text(std::string_view key) const
{
    return has(key) ? std::optional(textOf(field(key), key)) : std::nullopt;
}

std::vector<std::string> JsonRecord::texts(std::string_view key) const
{
    if (has(key) && !field(key).isArray()) {
        refuseInput(originOf(key), phrase("Trace", "“%1” must be a list.").arg(std::string(key)));
    }
    std::vector<std::string> texts;
    for (const auto& item : field(key).toArray()) {
        texts.push_back(textOf(item, key));
    }
    return texts;
}

std::optional<std::int64_t> JsonRecord::number(std::string_view key, std::int64_t least, std::int64_t most) const
{
    const auto written = text(key);
    if (!written) {
        return std::nullopt;
    }
    const auto value = parseWholeNumber(*written, least, most, m_origin);
    if (!value) {
        refuseInput(originOf(key), phrase("Trace", "“%1” must be a whole number from %2 to %3, not “%4”.")
                                       .arg(std::string(key))
                                       .arg(least)
                                       .arg(most)
                                       .arg(*written));
    }
    return *value;
}

double JsonRecord::amountOf(const std::string& written, std::string_view key) const
{
    const auto value = parseAmount(written, {});
    if (!value) {
        refuseInput(
            originOf(key),
            phrase("Trace", "“%1” must be a number of 0 or more, not “%2”.").arg(std::string(key)).arg(written));
    }
    return *value;
}

std::optional<double> JsonRecord::amount(std::string_view key) const
{
    const auto written = text(key);
    return written ? std::optional(amountOf(*written, key)) : std::nullopt;
}

std::vector<double> JsonRecord::amounts(std::string_view key) const
{
    std::vector<double> amounts;
    for (const std::string& written : texts(key)) {
        amounts.push_back(amountOf(written, key));
    }
    return amounts;
}

std::vector<JsonRecord> JsonRecord::locate(std::string_view key, const QJsonArray& values) const
{
    std::vector<JsonRecord> records;
    records.reserve(values.size());
    std::size_t counted = 0;
    std::size_t end = jsonFieldOffset(m_source, key);
    int line = m_origin.line;
    for (const auto& item : values) {
        const std::size_t start = std::min(m_source.find('{', end), m_source.size() - 1);
        line += lineBreaksIn(m_source.substr(counted, start - counted));
        counted = start;
        end = start + leadingJsonValue(m_source.substr(start)).size();
        records.emplace_back(item.toObject(), Origin{m_origin.file, line}, m_source.substr(start, end - start));
    }
    return records;
}

JsonRecord JsonRecord::record(std::string_view key) const
{
    if (!field(key).isObject()) {
        refuseInput(originOf(key), phrase("Trace", "This object needs “%1”, an object.").arg(std::string(key)));
    }
    return locate(key, QJsonArray{field(key)}).front();
}

std::vector<JsonRecord> JsonRecord::records(std::string_view key) const
{
    const QJsonArray array = field(key).toArray();
    bool isList = field(key).isArray();
    for (const auto& item : array) {
        isList = isList && item.isObject();
    }
    if (!isList) {
        refuseInput(originOf(key), phrase("Trace", "This object needs “%1”, a list of objects.").arg(std::string(key)));
    }
    return locate(key, array);
}

void forEachJsonRecord(std::string_view text, const std::string& file,
                       const std::function<void(const JsonRecord&)>& take)
{
    int line = 1;
    while (true) {
        const std::size_t start = std::min(text.find_first_not_of(" \t\n[],"), text.size());
        line += lineBreaksIn(text.substr(0, start));
        text.remove_prefix(start);
        if (text.empty()) {
            return;
        }
        if (!text.starts_with('{')) {
            refuseInput({file, line}, phrase("Trace", "This is not valid JSON: an object should start here."));
        }
        const std::string_view source = leadingJsonValue(text);
        QJsonParseError fault{};
        const QByteArrayView object(source);
        const auto bytes = QByteArray::fromRawData(object.data(), object.size());
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
        if (fault.error != QJsonParseError::NoError) {
            refuseInput({file, line + lineBreaksIn(source.substr(0, fault.offset))},
                        phrase("Trace", "This is not valid JSON: %1.").arg(fault.errorString().toStdString()));
        }
        take(JsonRecord(document.object(), {file, line}, source));
        line += lineBreaksIn(source);
        text.remove_prefix(source.size());
    }
}

} // namespace yarnscope
