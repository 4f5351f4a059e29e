#pragma once

#include "core/model/result.h"

#include <QJsonObject>

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace yarnscope {

/// An object in a JSON trace, and where it starts. A field of the wrong type throws an InputFault.
class JsonRecord {
public:
    /// `innerLines` are the lines on which the objects directly inside it start.
    JsonRecord(QJsonObject object, Origin origin, std::vector<int> innerLines = {});

    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] bool isEmpty() const { return m_object.isEmpty(); }

    /// Numbers may be written as text, and text as numbers.
    [[nodiscard]] std::optional<std::string> text(std::string_view key) const;
    [[nodiscard]] std::optional<std::int64_t> number(std::string_view key, std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::vector<JsonRecord> records(std::string_view key) const;

private:
    [[nodiscard]] QJsonValue field(std::string_view key) const;

    QJsonObject m_object;
    Origin m_origin;
    std::vector<int> m_innerLines;
};

/// Reads objects that follow one another, as Hadoop's tools write them, or stand in one array. Throws InputFault.
void forEachJsonRecord(std::string_view text, const std::string& file,
                       const std::function<void(const JsonRecord&)>& take);

} // namespace yarnscope
