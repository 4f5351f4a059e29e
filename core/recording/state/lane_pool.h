#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace yarnscope {

/// More containers at once on one node, or in one application, than any cluster holds.
inline constexpr std::uint32_t maxLanes = 1U << 24U;

/// Hands out the lowest free sub-lane of a node or an application.
class LanePool {
public:
    LanePool() = default;

    explicit LanePool(std::vector<std::uint32_t> taken)
    {
        std::ranges::sort(taken);
        // A rising list is already a heap with its least at the top.
        for (const std::uint32_t lane : taken) {
            while (m_lanes < lane) {
                m_free.push_back(m_lanes++);
            }
            m_lanes = lane + 1;
        }
    }

    std::uint32_t take()
    {
        if (m_free.empty()) {
            return m_lanes++;
        }
        std::ranges::pop_heap(m_free, std::greater{});
        const std::uint32_t lane = m_free.back();
        m_free.pop_back();
        return lane;
    }

    void giveBack(std::uint32_t lane)
    {
        m_free.push_back(lane);
        std::ranges::push_heap(m_free, std::greater{});
    }

    [[nodiscard]] bool isIdle() const { return m_free.size() == m_lanes; }

private:
    std::uint32_t m_lanes = 0;
    std::vector<std::uint32_t> m_free;
};

} // namespace yarnscope
