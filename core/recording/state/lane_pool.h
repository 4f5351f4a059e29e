#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace yarnscope {

/// More containers at once on one node, or in one application, than any cluster holds.
inline constexpr std::uint32_t maxLanes = 1U << 24U;

/// Hands out the lowest free sub-lane of a node or an application.
class LanePool {
public:
    void occupy(std::uint32_t lane)
    {
        if (lane / wordBits > m_further.size()) {
            m_further.resize(lane / wordBits);
        }
        wordAt(lane / wordBits) |= bitOf(lane);
        ++m_taken;
    }

    std::uint32_t take()
    {
        while (m_fullWords <= m_further.size() && wordAt(m_fullWords) == UINT64_MAX) {
            ++m_fullWords;
        }
        const int bit = m_fullWords <= m_further.size() ? std::countr_one(wordAt(m_fullWords)) : 0;
        const std::uint32_t lane = m_fullWords * wordBits + static_cast<std::uint32_t>(bit);
        occupy(lane);
        return lane;
    }

    void giveBack(std::uint32_t lane)
    {
        wordAt(lane / wordBits) &= ~bitOf(lane);
        m_fullWords = std::min(m_fullWords, lane / wordBits);
        --m_taken;
    }

    [[nodiscard]] bool isIdle() const { return m_taken == 0; }

private:
    static constexpr std::uint32_t wordBits = 64;

    static std::uint64_t bitOf(std::uint32_t lane) { return std::uint64_t{1} << (lane % wordBits); }
    std::uint64_t& wordAt(std::uint32_t index) { return index == 0 ? m_first : m_further[index - 1]; }

    /// A bit for each lane that is taken. Most pools need only the first word.
    std::uint64_t m_first = 0;
    std::vector<std::uint64_t> m_further;
    /// At least so many words, from the first, have no free lane.
    std::uint32_t m_fullWords = 0;
    std::uint32_t m_taken = 0;
};

} // namespace yarnscope
