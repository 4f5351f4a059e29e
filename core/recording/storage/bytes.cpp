#include "core/recording/storage/bytes.h"

#include "core/recording/storage/compression.h"

#include <bit>

namespace yarnscope {

namespace {

/// Memory and vcores are always written, so that what follows them in a row keeps its column.
constexpr std::size_t leastStoredTypes = 2;

} // namespace

/// The sizes and the manner of each column come first, then the columns, then all else.
std::string Encoder::packedSince(const Progress& progress) const
{
    std::vector<PackedColumn> columns;
    columns.reserve(m_columns.size());
    std::string header;
    appendVarint(header, m_columns.size());
    std::vector<std::string_view> parts(1);
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        const std::size_t skipped = progress.columns.empty() ? 0 : progress.columns[index];
        const PackedColumn& column =
            columns.emplace_back(PackedColumn::of(std::span(m_columns[index]).subspan(skipped)));
        appendVarint(header, column.firstBytes.size());
        if (!column.firstBytes.empty()) {
            appendVarint(header, column.furtherBytes.size());
            appendVarint(header, column.shift * 2 + (column.differences ? 1 : 0));
            parts.insert(parts.end(), {column.firstBytes, column.furtherBytes});
        }
    }
    parts.front() = header;
    parts.push_back(std::string_view(m_bytes).substr(progress.bytes));
    return compressed(parts);
}

Encoder::Progress Encoder::progress() const
{
    Progress progress{.bytes = m_bytes.size()};
    for (const auto& values : m_columns) {
        progress.columns.push_back(values.size());
    }
    return progress;
}

void Decoder::unpack(std::string_view packed, std::size_t columns)
{
    m_bytes = decompressed(packed);
    m_offset = 0;
    const auto takeSize = [this] {
        const std::uint64_t size = takeVarint(m_bytes, m_offset);
        requireIntact(size <= m_bytes.size());
        return static_cast<std::size_t>(size);
    };
    requireIntact(takeSize() == columns);
    m_columns.assign(columns, {});
    std::size_t end = 0;
    for (ColumnCursor& cursor : m_columns) {
        cursor.first = end;
        cursor.further = cursor.firstEnd = end += takeSize();
        if (cursor.first < cursor.firstEnd) {
            end += takeSize();
            const std::uint64_t manner = takeVarint(m_bytes, m_offset);
            requireIntact(manner / 2 < 64);
            cursor.shift = static_cast<unsigned>(manner / 2);
            cursor.differences = manner % 2 == 1;
        }
    }
    for (ColumnCursor& cursor : m_columns) {
        cursor.first += m_offset;
        cursor.firstEnd += m_offset;
        cursor.further += m_offset;
    }
    m_offset += end;
    requireIntact(m_offset <= m_bytes.size());
}

void Encoder::put(float value)
{
    put(std::bit_cast<std::uint32_t>(value));
}

void Encoder::put(const std::string& text)
{
    put(text.size());
    m_bytes += text;
}

void Encoder::put(const Resource& resource)
{
    std::size_t types = maxResourceTypes;
    while (types > leastStoredTypes && resource[types - 1] == 0) {
        --types;
    }
    put(types);
    for (std::size_t type = 0; type < types; ++type) {
        put(resource[type]);
    }
}

void Encoder::put(const ContainerId& id)
{
    const ContainerId& last = m_lastContainer;
    const bool sameAttempt = id.application == last.application && id.attempt == last.attempt && id.epoch == last.epoch;
    put(sameAttempt);
    if (sameAttempt) {
        put(wrappingMinus(id.number, last.number));
    } else {
        (*this)(wrappingMinus(id.application.clusterTimestamp, last.application.clusterTimestamp),
                id.application.number, id.attempt, id.epoch, id.number);
    }
    m_lastContainer = id;
}

std::size_t Decoder::takeCount()
{
    const auto count = take<std::size_t>();
    requireIntact(count <= m_bytes.size());
    return count;
}

void Decoder::get(float& value)
{
    value = std::bit_cast<float>(take<std::uint32_t>());
}

void Decoder::get(std::string& text)
{
    const std::size_t size = takeCount();
    requireIntact(size <= m_bytes.size() - m_offset);
    text.assign(m_bytes, m_offset, size);
    m_offset += size;
}

void Decoder::get(Resource& resource)
{
    const std::size_t types = takeCount();
    requireIntact(types <= maxResourceTypes);
    resource = {};
    for (std::size_t type = 0; type < types; ++type) {
        get(resource[type]);
    }
}

void Decoder::get(ContainerId& id)
{
    id = m_lastContainer;
    if (take<bool>()) {
        id.number = wrappingPlus(id.number, getInteger());
    } else {
        id.application.clusterTimestamp = wrappingPlus(id.application.clusterTimestamp, getInteger());
        (*this)(id.application.number, id.attempt, id.epoch, id.number);
    }
    m_lastContainer = id;
}

} // namespace yarnscope
