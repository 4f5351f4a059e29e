#pragma once

#include "core/model/resource.h"

#include <bit>
#include <cmath>
#include <limits>
#include <span>

namespace yarnscope {

/// Java's conversion: towards zero, NaN gives 0 and overflow saturates.
template <class Integer = std::int64_t>
Integer truncated(double value)
{
    constexpr auto lowest = std::numeric_limits<Integer>::min();
    constexpr auto highest = std::numeric_limits<Integer>::max();
    if (value > static_cast<double>(lowest) && value < static_cast<double>(highest)) {
        return static_cast<Integer>(value);
    }
    if (std::isnan(value)) {
        return 0;
    }
    return value < 0 ? lowest : highest;
}

/// C10
inline Resource scaled(Resource resource, double factor)
{
    for (std::int64_t& amount : resource.amounts) {
        amount = amount == 0 ? 0 : truncated(static_cast<double>(amount) * factor);
    }
    return resource;
}

/// Raises negative memory and vcores to 0, and leaves other types as they are.
inline Resource withoutNegativeBasics(Resource resource)
{
    resource[0] = std::max<std::int64_t>(resource[0], 0);
    resource[1] = std::max<std::int64_t>(resource[1], 0);
    return resource;
}

/// A saturated product can get here, and Java then wraps around.
inline std::int64_t quotientUp(std::int64_t amount, std::int64_t divisor)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(amount) + divisor - 1) / divisor;
}

inline std::int64_t stepDown(std::int64_t amount, std::int64_t step)
{
    // Steps are mostly powers of two, and a division is the slowest thing that a walk does.
    if (amount >= 0 && step > 0 && std::has_single_bit(static_cast<std::uint64_t>(step))) {
        return amount & -step;
    }
    return step == 0 ? amount : amount / step * step;
}

inline std::int64_t stepUp(std::int64_t amount, std::int64_t step)
{
    return step == 0 ? amount
                     : stepDown(static_cast<std::int64_t>(static_cast<std::uint64_t>(amount) + step - 1), step);
}

inline float floatQuotient(std::int64_t part, std::int64_t whole)
{
    return part == 0 && whole == 0 ? 0.0F : static_cast<float>(part) / static_cast<float>(whole);
}

/// The order of resources under one calculator and one base (C1 to C5, C9). It must not outlive the base.
class Scale {
public:
    /// `dominantTypes` is 0 under the memory-only calculator.
    Scale(std::size_t dominantTypes, const Resource& base) : m_dominantTypes(dominantTypes), m_base(&base) {}

    [[nodiscard]] int compare(const Resource& left, const Resource& right) const
    {
        if (m_dominantTypes == 0) {
            return static_cast<int>(left[0] > right[0]) - static_cast<int>(left[0] < right[0]);
        }
        return compareShares(left, right);
    }

    [[nodiscard]] bool less(const Resource& left, const Resource& right) const { return compare(left, right) < 0; }
    [[nodiscard]] bool greater(const Resource& left, const Resource& right) const { return compare(left, right) > 0; }
    [[nodiscard]] bool positive(const Resource& resource) const { return greater(resource, {}); }
    [[nodiscard]] Resource lower(const Resource& first, const Resource& second) const
    {
        return greater(first, second) ? second : first;
    }
    [[nodiscard]] Resource higher(const Resource& first, const Resource& second) const
    {
        return less(first, second) ? second : first;
    }
    [[nodiscard]] float share(const Resource& part, const Resource& whole) const
    {
        return m_dominantTypes == 0 ? floatQuotient(part[0], whole[0]) : dominantShare(part, whole);
    }

private:
    [[nodiscard]] int compareShares(const Resource& left, const Resource& right) const;

    [[nodiscard]] float dominantShare(const Resource& part, const Resource& whole) const;

    std::size_t m_dominantTypes;
    const Resource* m_base;
};

/// Hadoop's resource arithmetic, with its rounding (C6 to C17). The step is the minimum allocation.
struct Calculator {
    bool dominant = false;
    std::size_t types = 2;
    Resource minimum = Resource::of(1024, 1);

    /// How many types, from the first, decide anything.
    [[nodiscard]] std::size_t countedTypes() const { return dominant ? types : 1; }

    [[nodiscard]] Scale scale(const Resource& base) const { return {dominant ? types : 0, base}; }
    Scale scale(Resource&& base) const = delete;

    [[nodiscard]] bool fits(const Resource& size, const Resource& room) const
    {
        return dominant ? fitsInEveryType(size, room) : size[0] <= room[0];
    }

    /// How many of `size` there is room for; negative where the room is overdrawn by that much.
    [[nodiscard]] std::int64_t count(const Resource& room, const Resource& size) const;
    /// The same as count() > 0, without dividing.
    [[nodiscard]] bool holdsOne(const Resource& room, const Resource& size) const
    {
        for (std::size_t type = 0; type < countedTypes(); ++type) {
            if (size[type] != 0 && room[type] < size[type]) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool anyPositive(const Resource& resource) const;
    [[nodiscard]] bool allPositive(const Resource& resource) const;
    [[nodiscard]] float ratio(const Resource& part, const Resource& whole) const;

    [[nodiscard]] Resource roundUp(const Resource& resource) const;
    [[nodiscard]] Resource roundDown(const Resource& resource) const;
    [[nodiscard]] Resource multiplyDown(const Resource& resource, double factor) const;
    [[nodiscard]] Resource multiplyUp(const Resource& resource, double factor) const;
    /// As multiplyUp with a step of 1: `damp` of P2.
    [[nodiscard]] Resource damp(const Resource& resource, double factor) const;
    /// P2
    [[nodiscard]] Resource portion(const Resource& resource, const std::array<float, maxResourceTypes>& weights) const;
    [[nodiscard]] Resource divideUp(const Resource& resource, int divisor) const;
    [[nodiscard]] Resource divideUp(const Resource& resource, float divisor) const;
    [[nodiscard]] Resource normalize(const Resource& size, const Resource& maximum) const;

private:
    template <class Formula>
    Resource perCountedType(Formula formula) const
    {
        if (!dominant) {
            const std::int64_t memory = formula(0);
            return Resource::of(memory, memory > 0 ? 1 : 0); // C17
        }
        return perType(formula);
    }

    /// Kept out of line, so that the memory-only case is small enough to be inlined.
    template <class Formula>
    [[nodiscard, gnu::noinline]] Resource perType(Formula formula) const
    {
        Resource result;
        for (std::size_t type = 0; type < types; ++type) {
            result[type] = formula(type);
        }
        return result;
    }
};

// Every allocation needs these several times over, so they are inline.

inline bool Calculator::anyPositive(const Resource& resource) const
{
    return std::ranges::any_of(std::span(resource.amounts).first(countedTypes()),
                               [](auto amount) { return amount > 0; });
}

inline float Calculator::ratio(const Resource& part, const Resource& whole) const
{
    if (!dominant) {
        return floatQuotient(part[0], whole[0]);
    }
    float largest = 0;
    for (std::size_t type = 0; type < types; ++type) {
        largest = std::max(largest, floatQuotient(part[type], whole[type]));
    }
    return largest;
}

inline Resource Calculator::roundUp(const Resource& resource) const
{
    return perCountedType([&](std::size_t type) { return stepUp(resource[type], minimum[type]); });
}

inline Resource Calculator::roundDown(const Resource& resource) const
{
    return perCountedType([&](std::size_t type) { return stepDown(resource[type], minimum[type]); });
}

inline Resource Calculator::multiplyDown(const Resource& resource, double factor) const
{
    return roundDown(scaled(resource, factor));
}

inline Resource Calculator::multiplyUp(const Resource& resource, double factor) const
{
    return roundUp(damp(resource, factor));
}

inline Resource Calculator::damp(const Resource& resource, double factor) const
{
    return perCountedType([&](std::size_t type) {
        const double product = static_cast<double>(resource[type]) * factor;
        return truncated(dominant ? std::ceil(static_cast<float>(product)) : product + 0.5);
    });
}

inline Resource Calculator::portion(const Resource& resource, const std::array<float, maxResourceTypes>& weights) const
{
    return perCountedType([&](std::size_t type) {
        const double product = static_cast<double>(resource[type]) * weights[type];
        return truncated(dominant ? std::ceil(product) : product + 0.5);
    });
}

inline Resource Calculator::divideUp(const Resource& resource, int divisor) const
{
    return perCountedType([&](std::size_t type) { return quotientUp(resource[type], divisor); });
}

inline Resource Calculator::divideUp(const Resource& resource, float divisor) const
{
    return perCountedType([&](std::size_t type) {
        return divisor == 0 ? 0 : truncated(std::ceil(static_cast<float>(resource[type]) / divisor));
    });
}

} // namespace yarnscope
