#include "core/recording/file/row_values.h"

#include "core/model/text.h"
#include "core/recording/file/observed_fields.h"

#include <charconv>

namespace yarnscope {

namespace {

constexpr std::size_t firstFurtherType = 2;

} // namespace

std::optional<std::string> furtherTypes(const Resource& resource)
{
    if (resource == Resource::of(resource.memoryMiB(), resource.vcores())) {
        return std::nullopt;
    }
    std::string text;
    for (std::size_t type = firstFurtherType; type < maxResourceTypes; ++type) {
        text += (text.empty() ? '[' : ',') + std::to_string(resource[type]);
    }
    return text + ']';
}

void readResource(Statement& row, Resource& resource)
{
    row.read(resource[0], resource[1]);
    const auto further = row.take<std::optional<std::string>>();
    if (!further) {
        return;
    }
    requireIntact(further->size() > 2);
    std::size_t type = firstFurtherType;
    for (const std::string& amount : splitList(further->substr(1, further->size() - 2))) {
        requireIntact(type < maxResourceTypes &&
                      std::from_chars(amount.data(), amount.data() + amount.size(), resource[type]).ec == std::errc{});
        ++type;
    }
}

std::string insertInto(const std::string& table, int columns, std::size_t rows)
{
    std::string values = "(?";
    for (int column = 1; column < columns; ++column) {
        values += ", ?";
    }
    values += ')';
    std::string sql = "INSERT OR REPLACE INTO " + table + " VALUES " + values;
    for (std::size_t row = 1; row < rows; ++row) {
        sql += ", " + values;
    }
    return sql;
}

std::string packCitations(const std::vector<Citation>& sources)
{
    Encoder encoder;
    if (!sources.empty()) {
        encoder(sources);
    }
    return encoder.bytes();
}

std::optional<Blob> blobIfAny(std::string_view bytes)
{
    return bytes.empty() ? std::nullopt : std::optional(Blob{bytes});
}

std::vector<Citation> takeCitations(Statement& row)
{
    auto bytes = row.take<std::string>();
    return bytes.empty() ? std::vector<Citation>() : Decoder(std::move(bytes)).take<std::vector<Citation>>();
}

} // namespace yarnscope
