#include "core/config/calculator.h"

#include <functional>
#include <span>

namespace yarnscope {
namespace {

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

float Scale::dominantShare(const Resource& part, const Resource& whole) const
{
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

bool Calculator::allPositive(const Resource& resource) const
{
    return std::ranges::all_of(std::span(resource.amounts).first(countedTypes()),
                               [](auto amount) { return amount > 0; });
}

Resource Calculator::normalize(const Resource& size, const Resource& maximum) const
{
    return perCountedType([&](std::size_t type) {
        return std::min(stepUp(std::max(size[type], minimum[type]), minimum[type]), maximum[type]);
    });
}

} // namespace yarnscope
