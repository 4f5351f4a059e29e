#include "core/recording/storage/columns.h"

#include <algorithm>
#include <bit>

namespace yarnscope {

namespace {

/// Judged on a sample. Few values that repeat compress well as they are, so differences must win clearly.
bool differencesAreShorter(std::span<const std::int64_t> values, unsigned shift)
{
    constexpr std::size_t samples = 512;
    constexpr std::size_t marginBits = 1;
    const std::size_t stride = (values.size() / samples) | 1U;
    const auto bitsOf = [&](std::int64_t value) {
        return static_cast<std::size_t>(std::bit_width(toZigzag(value >> shift)));
    };
    std::size_t plain = 0;
    std::size_t differences = 0;
    for (std::size_t index = 1; index < values.size(); index += stride) {
        const std::int64_t difference = wrappingMinus(values[index], values[index - 1]);
        plain += bitsOf(values[index]);
        differences += difference == 0 ? 0 : bitsOf(difference) + marginBits;
    }
    return differences < plain;
}

} // namespace

void appendVarint(std::string& bytes, std::uint64_t value)
{
    for (; value >= 0x80U; value >>= 7U) {
        bytes.push_back(static_cast<char>(value | 0x80U));
    }
    bytes.push_back(static_cast<char>(value));
}

std::uint64_t takeVarint(std::string_view bytes, std::size_t& offset)
{
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        requireIntact(offset < bytes.size() && shift < 64);
        const auto byte = static_cast<std::uint64_t>(static_cast<unsigned char>(bytes[offset++]));
        value |= (byte & 0x7FU) << shift;
        if (byte < 0x80U) {
            return value;
        }
    }
}

PackedColumn PackedColumn::of(std::span<const std::int64_t> values)
{
    std::uint64_t allBits = 0;
    for (const std::int64_t value : values) {
        allBits |= static_cast<std::uint64_t>(value);
    }
    const unsigned shift = allBits == 0 ? 0 : static_cast<unsigned>(std::countr_zero(allBits));
    const bool differences = allBits != 0 && differencesAreShorter(values, shift);
    PackedColumn column{.differences = differences, .shift = shift, .firstBytes = std::string(values.size(), '\0')};
    if (allBits == 0) {
        return column;
    }
    auto first = column.firstBytes.begin();
    std::int64_t last = 0;
    for (const std::int64_t value : values) {
        const std::uint64_t zigzag = toZigzag(wrappingMinus(value, last) >> shift);
        last = differences ? value : 0;
        *first++ = static_cast<char>(zigzag < 0x80U ? zigzag : zigzag | 0x80U);
        if (zigzag >= 0x80U) {
            appendVarint(column.furtherBytes, zigzag >> 7U);
        }
    }
    return column;
}

} // namespace yarnscope
