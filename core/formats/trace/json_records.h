#pragma once

#include "core/model/result.h"

#include <QJsonObject>

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace yarnscope {

/// An object in a JSON trace, and where it starts. A field of the wrong type throws an InputFault at its own line.
class JsonRecord {
public:
    /// `source` is the object's text, and must outlive this.
    JsonRecord(QJsonObject object, Origin origin, std::string_view source);

    [[nodiscard]] const Origin& origin() const { return m_origin; }
    /// Where the field stands, or the object if it has no such field.
    [[nodiscard]] Origin originOf(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] bool isEmpty() const { return m_object.isEmpty(); }

    /// Numbers may be written as text, and text as numbers.
    [[nodiscard]] std::optional<std::string> text(std::string_view key) const;
    [[nodiscard]] std::optional<std::int64_t> number(std::string_view key, std::int64_t least, std::int64_t most) const;
    /// Not negative, and perhaps not whole.
    [[nodiscard]] std::optional<double> amount(std::string_view key) const;
    /// Empty if the field is missing.
    [[nodiscard]] std::vector<double> amounts(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;

    /// These two need the field.
    [[nodiscard]] JsonRecord record(std::string_view key) const;
    [[nodiscard]] std::vector<JsonRecord> records(std::string_view key) const;

private:
    [[nodiscard]] QJsonValue field(std::string_view key) const;
    [[nodiscard]] std::string textOf(const QJsonValue& value, std::string_view key) const;
    [[nodiscard]] double amountOf(const std::string& written, std::string_view key) const;
    /// The objects that the field's text holds, as `values` has them parsed.
    [[nodiscard]] std::vector<JsonRecord> locate(std::string_view key, const QJsonArray& values) const;

    QJsonObject m_object;
    Origin m_origin;
    std::string_view m_source;
};

/// Reads objects that follow one another, as Hadoop's tools write them, or stand in one array. Throws InputFault.
void forEachJsonRecord(std::string_view text, const std::string& file,
                       const std::function<void(const JsonRecord&)>& take);

} // namespace yarnscope
