#include "core/config/calculator.h"

#include <functional>
#include <span>

namespace yarnscope {
namespace {

// A saturated product can get here, and Java then wraps around.
std::int64_t quotientUp(std::int64_t amount, std::int64_t divisor)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(amount) + divisor - 1) / divisor;
}

std::int64_t stepUp(std::int64_t amount, std::int64_t step)
{
    return step == 0 || step == 1 ? amount : quotientUp(amount, step) * step;
}

std::int64_t stepDown(std::int64_t amount, std::int64_t step)
{
    return step == 0 || step == 1 ? amount : amount / step * step;
}

float floatQuotient(std::int64_t part, std::int64_t whole)
{
    return part == 0 && whole == 0 ? 0.0F : static_cast<float>(part) / static_cast<float>(whole);
}

double quotient(std::int64_t part, std::int64_t whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

int Scale::compareShares(const Resource& left, const Resource& right) const
{
    const Resource& base = *m_base;
    const bool noBase = base.isZero();
    bool anyLarger = false;
    bool anySmaller = false;
    for (std::size_t type = 0; type < m_dominantTypes; ++type) {
        if (noBase || base[type] != 0) {
            // A parent's ideal share is a base too, and a type of it can be negative (P11).
            const bool reversed = base[type] < 0;
            (reversed ? anySmaller : anyLarger) |= left[type] > right[type];
            (reversed ? anyLarger : anySmaller) |= left[type] < right[type];
        }
    }
    // Where no type disagrees, sorting the shares cannot change the answer.
    if (noBase || !anyLarger || !anySmaller) {
        return static_cast<int>(anyLarger) - static_cast<int>(anySmaller);
    }
    const auto sortedShares = [&](const Resource& resource) {
        std::array<double, maxResourceTypes> shares{};
        for (std::size_t type = 0; type < maxResourceTypes; ++type) {
            shares[type] =
                base[type] == 0 ? std::numeric_limits<double>::lowest() : quotient(resource[type], base[type]);
        }
        std::ranges::sort(shares, std::greater{});
        return shares;
    };
    const auto order = sortedShares(left) <=> sortedShares(right);
    return static_cast<int>(order > 0) - static_cast<int>(order < 0);
}

float Scale::share(const Resource& part, const Resource& whole) const
{
    if (m_dominantTypes == 0) {
        return floatQuotient(part[0], whole[0]);
    }
    double largestOfPart = 0;
    double largestOfWhole = 0;
    for (std::size_t type = 0; type < m_dominantTypes; ++type) {
        if (const std::int64_t base = (*m_base)[type]; base != 0) {
            largestOfPart = std::max(largestOfPart, quotient(part[type], base));
            largestOfWhole = std::max(largestOfWhole, quotient(whole[type], base));
        }
    }
    return static_cast<float>(largestOfPart / largestOfWhole);
}

template <class Formula>
Resource Calculator::perCountedType(Formula formula) const
{
    if (!dominant) {
        const std::int64_t memory = formula(0);
        return Resource::of(memory, memory > 0 ? 1 : 0); // C17
    }
    Resource result;
    for (std::size_t type = 0; type < types; ++type) {
        result[type] = formula(type);
    }
    return result;
}

std::int64_t Calculator::count(const Resource& room, const Resource& size) const
{
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (std::size_t type = 0; type < countedTypes(); ++type) {
        if (size[type] != 0) {
            least = std::min(least, room[type] / size[type]);
        }
    }
    return least;
}

bool Calculator::anyPositive(const Resource& resource) const
{
    return std::ranges::any_of(std::span(resource.amounts).first(countedTypes()),
                               [](auto amount) { return amount > 0; });
}

bool Calculator::allPositive(const Resource& resource) const
{
    return std::ranges::all_of(std::span(resource.amounts).first(countedTypes()),
                               [](auto amount) { return amount > 0; });
}

float Calculator::ratio(const Resource& part, const Resource& whole) const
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

Resource Calculator::roundUp(const Resource& resource) const
{
    return perCountedType([&](std::size_t type) { return stepUp(resource[type], minimum[type]); });
}

Resource Calculator::roundDown(const Resource& resource) const
{
    return perCountedType([&](std::size_t type) { return stepDown(resource[type], minimum[type]); });
}

Resource Calculator::multiplyDown(const Resource& resource, double factor) const
{
    return roundDown(scaled(resource, factor));
}

Resource Calculator::multiplyUp(const Resource& resource, double factor) const
{
    return roundUp(damp(resource, factor));
}

Resource Calculator::damp(const Resource& resource, double factor) const
{
    return perCountedType([&](std::size_t type) {
        const double product = static_cast<double>(resource[type]) * factor;
        return truncated(dominant ? std::ceil(static_cast<float>(product)) : product + 0.5);
    });
}

Resource Calculator::portion(const Resource& resource, const std::array<float, maxResourceTypes>& weights) const
{
    return perCountedType([&](std::size_t type) {
        const double product = static_cast<double>(resource[type]) * weights[type];
        return truncated(dominant ? std::ceil(product) : product + 0.5);
    });
}

Resource Calculator::divideUp(const Resource& resource, int divisor) const
{
    return perCountedType([&](std::size_t type) { return quotientUp(resource[type], divisor); });
}

Resource Calculator::divideUp(const Resource& resource, float divisor) const
{
    return perCountedType([&](std::size_t type) {
        return divisor == 0 ? 0 : truncated(std::ceil(static_cast<float>(resource[type]) / divisor));
    });
}

Resource Calculator::normalize(const Resource& size, const Resource& maximum) const
{
    return perCountedType([&](std::size_t type) {
        return std::min(stepUp(std::max(size[type], minimum[type]), minimum[type]), maximum[type]);
    });
}

} // namespace yarnscope
