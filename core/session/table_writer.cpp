#include "core/session/table_writer.h"

#include "core/formats/script/json_object.h"

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace yarnscope {

namespace {

void appendCsvText(std::string& out, std::string_view text)
{
    // A spreadsheet would run such a cell as a formula. It takes a leading apostrophe to mean text.
    const bool formula = text.substr(0, 1).find_first_of("=+-@\t\r") == 0;
    const bool quoted = formula || text.find_first_of(",\"\r\n") != std::string_view::npos;
    out += quoted ? "\"" : "";
    out += formula ? "'" : "";
    for (const char character : text) {
        out.append(character == '"' ? 2 : 1, character);
    }
    out += quoted ? "\"" : "";
}

std::string shortestDecimal(float number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

} // namespace

TableWriter::Cell TableWriter::cellOf(Fraction number)
{
    if (std::isfinite(number.value)) {
        return number;
    }
    if (std::isnan(number.value)) {
        return "NaN";
    }
    return number.value < 0 ? "-Infinity" : "Infinity";
}

void TableWriter::begin(std::vector<std::string> columns)
{
    m_columns = std::move(columns);
    if (m_format == TableFormat::Json) {
        m_buffer = "[";
        return;
    }
    for (const std::string& column : m_columns) {
        add(column);
    }
}

void TableWriter::addCell(Cell cell)
{
    constexpr std::size_t bufferBytes = 65'536;
    m_row.push_back(std::move(cell));
    if (m_row.size() < m_columns.size()) {
        return;
    }
    m_format == TableFormat::Csv ? writeCsvRow() : writeJsonRow();
    m_row.clear();
    if (m_buffer.size() >= bufferBytes) {
        m_output(m_buffer);
        m_buffer.clear();
    }
}

void TableWriter::writeCsvRow()
{
    for (const Cell& cell : m_row) {
        if (const auto* text = std::get_if<std::string>(&cell)) {
            appendCsvText(m_buffer, *text);
        } else if (const auto* number = std::get_if<std::int64_t>(&cell)) {
            m_buffer += std::to_string(*number);
        } else if (const auto* fraction = std::get_if<Fraction>(&cell)) {
            m_buffer += shortestDecimal(fraction->value);
        }
        m_buffer += ',';
    }
    m_buffer.back() = '\n';
}

void TableWriter::writeJsonRow()
{
    m_buffer += std::exchange(m_hasRows, true) ? ",\n" : "\n";
    JsonObject object(m_buffer);
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        if (const auto* text = std::get_if<std::string>(&m_row[column])) {
            object.text(m_columns[column], *text);
        } else if (const auto* number = std::get_if<std::int64_t>(&m_row[column])) {
            object.integer(m_columns[column], *number);
        } else if (const auto* fraction = std::get_if<Fraction>(&m_row[column])) {
            object.field(m_columns[column]) += shortestDecimal(fraction->value);
        } else {
            object.field(m_columns[column]) += "null";
        }
    }
    object.close();
}

void TableWriter::finish()
{
    if (m_format == TableFormat::Json) {
        m_buffer += "\n]\n";
    }
    m_output(m_buffer);
}

} // namespace yarnscope
