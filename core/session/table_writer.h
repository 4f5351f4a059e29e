#pragma once

#include "core/model/time.h"

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace yarnscope {

enum class TableFormat : std::uint8_t { Csv, Json };

/// Streams rows as CSV (RFC 4180, with line feeds) or as a JSON array of objects. What is unknown is empty or null.
class TableWriter {
public:
    using Output = std::function<void(std::string_view)>;

    TableWriter(TableFormat format, Output output) : m_format(format), m_output(std::move(output)) {}

    /// NaN and the infinities are written as text, since JSON has no such numbers.
    struct Fraction {
        float value = 0;
    };

    void begin(std::vector<std::string> columns);

    /// Adds the row's next cells. A row ends by itself at the last column.
    template <class... Values>
    void add(const Values&... values)
    {
        (addCell(cellOf(values)), ...);
    }

    void finish();

private:
    using Cell = std::variant<std::monostate, std::int64_t, std::string, Fraction>;

    static Cell cellOf(std::string_view text) { return std::string(text); }
    static Cell cellOf(std::int64_t number) { return number; }
    static Cell cellOf(Fraction number);
    static Cell cellOf(Millis time) { return time.count(); }

    template <class Value>
    static Cell cellOf(const std::optional<Value>& value)
    {
        return value ? cellOf(*value) : Cell{};
    }

    void addCell(Cell cell);
    void writeCsvRow();
    void writeJsonRow();

    TableFormat m_format;
    Output m_output;
    std::vector<std::string> m_columns;
    std::vector<Cell> m_row;
    std::string m_buffer;
    bool m_hasRows = false;
};

} // namespace yarnscope
