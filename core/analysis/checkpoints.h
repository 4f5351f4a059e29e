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

/// Runs a simulation in strides of a few real milliseconds. It takes a checkpoint whenever redoing the work since the
/// last would be felt, and copying is a small part of it.
class Strider {
public:
    explicit Strider(std::shared_ptr<Checkpoints> checkpoints) : m_checkpoints(std::move(checkpoints)) {}

    [[nodiscard]] Millis nextEnd(const Simulation& simulation, Millis limit) const;
    /// Runs to nextEnd(). The simulation has had, or been given, so many of the user's changes.
    void stride(Simulation& simulation, Millis limit, const Observers& observers, std::size_t interventions);

private:
    using Clock = std::chrono::steady_clock;

    std::shared_ptr<Checkpoints> m_checkpoints;
    Millis m_stride{100};
    Clock::duration m_work{};
    Clock::duration m_lastCopy{};
};

} // namespace yarnscope
