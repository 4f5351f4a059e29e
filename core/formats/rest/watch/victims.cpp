#include "core/formats/rest/watch/victims.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace yarnscope::reply {
namespace {

class VictimSearch {
public:
    VictimSearch(std::span<const Departed> departed, const Preempted& taken)
        : m_departed(departed), m_taken(taken), m_order(departed.size())
    {
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::sort(m_order, std::greater{}, [departed](std::size_t index) {
            const Departed& one = departed[index];
            return std::tuple(one.named, !one.master, one.container.priority, one.container.id);
        });
    }

    std::vector<std::size_t> run()
    {
        constexpr std::int64_t mostToSearch = 1000;
        for (const bool timed : {true, false}) {
            m_timed = timed && m_taken.memorySeconds;
            m_stepsLeft = 20'000;
            if (m_taken.containers <= mostToSearch && extend(0, {})) {
                return m_chosen;
            }
        }
        // Some victims were never listed. Take those that the sums have room for.
        std::int64_t memory = 0;
        for (const std::size_t index : m_order) {
            if (std::cmp_less(m_chosen.size(), m_taken.containers) && memory + memoryOf(index) <= m_taken.memoryMiB) {
                memory += memoryOf(index);
                m_chosen.push_back(index);
            }
        }
        return m_chosen;
    }

private:
    struct Sums {
        std::int64_t memory = 0;
        double leastSeconds = 0;
        double mostSeconds = 0;
    };

    [[nodiscard]] std::int64_t memoryOf(std::size_t index) const
    {
        return m_departed[index].container.size.value_or(Amount{}).memoryMiB;
    }

    [[nodiscard]] Sums with(Sums sums, std::size_t index) const
    {
        // For the clocks of the server and the poller.
        constexpr Millis slack{500};
        const Departed& one = m_departed[index];
        const auto heldUntil = [&](Millis end) {
            const std::chrono::duration<double> time = end - one.container.allocated.value_or(end);
            return time.count() * static_cast<double>(memoryOf(index));
        };
        sums.memory += memoryOf(index);
        sums.leastSeconds += heldUntil(one.left.start - slack);
        sums.mostSeconds += heldUntil(one.left.end + slack);
        return sums;
    }

    bool extend(std::size_t from, const Sums& sums)
    {
        const auto missing = static_cast<std::size_t>(m_taken.containers) - m_chosen.size();
        const auto seconds = static_cast<double>(m_taken.memorySeconds.value_or(0));
        if (sums.memory > m_taken.memoryMiB || (m_timed && sums.leastSeconds > seconds)) {
            return false;
        }
        if (missing == 0) {
            return sums.memory == m_taken.memoryMiB && (!m_timed || seconds <= sums.mostSeconds);
        }
        for (std::size_t next = from; next + missing <= m_order.size() && --m_stepsLeft > 0; ++next) {
            m_chosen.push_back(m_order[next]);
            if (extend(next + 1, with(sums, m_order[next]))) {
                return true;
            }
            m_chosen.pop_back();
        }
        return false;
    }

    std::span<const Departed> m_departed;
    Preempted m_taken;
    std::vector<std::size_t> m_order;
    std::vector<std::size_t> m_chosen;
    bool m_timed = false;
    int m_stepsLeft = 0;
};

} // namespace

std::vector<std::size_t> likelyVictims(std::span<const Departed> departed, const Preempted& taken)
{
    return VictimSearch(departed, taken).run();
}

} // namespace yarnscope::reply
