#pragma once

#include "core/model/distribution.h"
#include "core/model/time.h"

#include <string_view>

namespace yarnscope::simulated {

/// Scrambles a number, so that neighbours give unrelated results (the finaliser of SplitMix64).
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// Random values without a stream: each depends only on the seed and on what it is for. So an application does the
/// same work whatever else happens in the run.
class Dice {
public:
    constexpr explicit Dice(std::uint64_t seed) : m_key(seed) {}

    /// The dice for one part of what these stand for.
    [[nodiscard]] constexpr Dice of(std::uint64_t part) const
    {
        return Dice(scramble(scramble(m_key + 0x9e3779b97f4a7c15U) + part));
    }

    [[nodiscard]] constexpr Dice of(std::string_view part) const
    {
        std::uint64_t hash = 0;
        for (const char letter : part) {
            hash = (hash * 0x100000001b3U) + static_cast<unsigned char>(letter);
        }
        return of(hash);
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return m_key; }
    /// Between 0 and 1, and never either.
    [[nodiscard]] double fraction() const;
    [[nodiscard]] bool chance(double share) const { return fraction() < share; }
    [[nodiscard]] std::size_t below(std::size_t count) const { return m_key % count; }

    [[nodiscard]] double draw(const Distribution& distribution) const;
    [[nodiscard]] Millis drawTime(const Distribution& distribution) const;
    [[nodiscard]] std::int32_t drawCount(const Distribution& distribution) const;

private:
    [[nodiscard]] double standardNormal() const;

    std::uint64_t m_key;
};

} // namespace yarnscope::simulated
