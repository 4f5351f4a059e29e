#pragma once

#include "core/simulation/simulation.h"

#include <chrono>
#include <mutex>

namespace yarnscope {

/// Copies of one simulation at some of its moments, so that going back need not start from the beginning. They are
/// thinned to stay evenly spread, few and within a memory budget. Any thread may use it.
class Checkpoints {
public:
    struct Entry {
        Simulation simulation;
        /// How many of the user's changes it has had.
        std::size_t interventions = 0;
        std::size_t bytes = 0;
    };

    static constexpr std::size_t most = 64;
    static constexpr std::size_t mostBytes = std::size_t{256} << 20U;

    void keep(const Simulation& simulation, std::size_t interventions);
    /// The latest that is not after `time`, or null.
    [[nodiscard]] std::shared_ptr<const Entry> upTo(Millis time) const;
    [[nodiscard]] std::size_t size() const;

private:
    void thin();

    mutable std::mutex m_mutex;
    /// By time.
    std::vector<std::shared_ptr<const Entry>> m_entries;
};

/// Takes a checkpoint whenever redoing the work since the last would be felt, and copying is a small part of it.
class CheckpointPace {
public:
    using Clock = std::chrono::steady_clock;

    template <class Keep>
    void afterWork(Clock::duration took, Keep keep)
    {
        constexpr std::chrono::milliseconds leastWork{25};
        constexpr int workPerCopy = 10;
        m_work += took;
        if (m_work >= leastWork && m_work >= workPerCopy * m_lastCopy) {
            const Clock::time_point start = Clock::now();
            keep();
            m_lastCopy = Clock::now() - start;
            m_work = {};
        }
    }

private:
    Clock::duration m_work{};
    Clock::duration m_lastCopy{};
};

} // namespace yarnscope
