#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace yarnscope {

/// Memory, vcores and up to four further types, in the order of ResourceTypes.
inline constexpr std::size_t maxResourceTypes = 6;

/// Of one type in an input: far above any cluster, and low enough that sums cannot overflow.
inline constexpr std::int64_t largestAmount = std::int64_t{1} << 48U;

struct Resource {
    std::array<std::int64_t, maxResourceTypes> amounts{};

    static constexpr Resource of(std::int64_t memoryMiB, std::int64_t vcores) { return {{memoryMiB, vcores}}; }

    [[nodiscard]] constexpr std::int64_t memoryMiB() const { return amounts[0]; }
    [[nodiscard]] constexpr std::int64_t vcores() const { return amounts[1]; }
    [[nodiscard]] constexpr bool isZero() const { return *this == Resource{}; }

    constexpr std::int64_t& operator[](std::size_t type) { return amounts[type]; }
    constexpr std::int64_t operator[](std::size_t type) const { return amounts[type]; }

    constexpr Resource& operator+=(const Resource& other)
    {
        for (std::size_t type = 0; type < maxResourceTypes; ++type) {
            amounts[type] += other[type];
        }
        return *this;
    }

    constexpr Resource& operator-=(const Resource& other)
    {
        for (std::size_t type = 0; type < maxResourceTypes; ++type) {
            amounts[type] -= other[type];
        }
        return *this;
    }

    friend constexpr Resource operator+(Resource left, const Resource& right) { return left += right; }
    friend constexpr Resource operator-(Resource left, const Resource& right) { return left -= right; }
    friend constexpr Resource operator-(const Resource& resource) { return Resource{} - resource; }

    friend constexpr Resource operator*(Resource resource, std::int64_t count)
    {
        for (std::int64_t& amount : resource.amounts) {
            amount *= count;
        }
        return resource;
    }

    friend constexpr bool operator==(const Resource& left, const Resource& right)
    {
        std::int64_t difference = 0;
        for (std::size_t type = 0; type < maxResourceTypes; ++type) {
            difference |= left[type] ^ right[type];
        }
        return difference == 0;
    }
};

constexpr Resource minPerType(Resource left, const Resource& right)
{
    for (std::size_t type = 0; type < maxResourceTypes; ++type) {
        left[type] = std::min(left[type], right[type]);
    }
    return left;
}

constexpr Resource maxPerType(Resource left, const Resource& right)
{
    for (std::size_t type = 0; type < maxResourceTypes; ++type) {
        left[type] = std::max(left[type], right[type]);
    }
    return left;
}

constexpr Resource atLeastZero(const Resource& resource)
{
    return maxPerType(resource, {});
}

constexpr bool fitsInEveryType(const Resource& size, const Resource& room)
{
    return minPerType(size, room) == size;
}

} // namespace yarnscope
