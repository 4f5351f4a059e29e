#pragma once

#include "core/recording/storage/storage_failure.h"

#include <cstdint>
#include <span>
#include <string>

namespace yarnscope {

/// Differences that wrap, so that any two values have one.
constexpr std::int64_t wrappingMinus(std::int64_t left, std::int64_t right)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(left) - static_cast<std::uint64_t>(right));
}

constexpr std::int64_t wrappingPlus(std::int64_t left, std::int64_t right)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(left) + static_cast<std::uint64_t>(right));
}

constexpr std::int64_t wrappingTimes(std::int64_t left, std::int64_t right)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(left) * static_cast<std::uint64_t>(right));
}

/// Numbers near zero become small, whatever their sign.
constexpr std::uint64_t toZigzag(std::int64_t value)
{
    return (static_cast<std::uint64_t>(value) << 1U) ^ static_cast<std::uint64_t>(value >> 63);
}

constexpr std::int64_t fromZigzag(std::uint64_t zigzag)
{
    return static_cast<std::int64_t>(zigzag >> 1U) ^ -static_cast<std::int64_t>(zigzag & 1U);
}

void appendVarint(std::string& bytes, std::uint64_t value);
/// Moves `offset` past it.
std::uint64_t takeVarint(std::string_view bytes, std::size_t& offset);

/// A column of integers as varints. Their first bytes are kept apart from their further ones, since each kind
/// compresses better alone.
struct PackedColumn {
    /// Each is stored as its difference from the one before.
    bool differences = false;
    /// The low bits that are 0 in all, and left out.
    unsigned shift = 0;
    std::string firstBytes;
    std::string furtherBytes;

    /// Chooses the shortest way.
    static PackedColumn of(std::span<const std::int64_t> values);
};

/// Where a reader stands in a PackedColumn, as offsets into the bytes that hold it.
struct ColumnCursor {
    bool differences = false;
    unsigned shift = 0;
    std::size_t first = 0;
    std::size_t firstEnd = 0;
    std::size_t further = 0;
    std::int64_t last = 0;

    std::int64_t take(std::string_view bytes)
    {
        requireIntact(first < firstEnd);
        std::uint64_t zigzag = static_cast<unsigned char>(bytes[first++]);
        if (zigzag >= 0x80U) {
            const bool twoBytes = further < bytes.size() && static_cast<unsigned char>(bytes[further]) < 0x80U;
            const std::uint64_t high =
                twoBytes ? static_cast<unsigned char>(bytes[further++]) : takeVarint(bytes, further);
            zigzag = (zigzag & 0x7FU) | (high << 7U);
        }
        const auto value = static_cast<std::int64_t>(static_cast<std::uint64_t>(fromZigzag(zigzag)) << shift);
        return last = differences ? wrappingPlus(last, value) : value;
    }
};

} // namespace yarnscope
