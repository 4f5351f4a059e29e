#pragma once

#include "core/analysis/whatif/inferred_work.h"

#include <span>

namespace yarnscope {

/// Tells what an application's containers were good for, and turns those of one stage into tasks.
class TaskLister {
public:
    /// The tasks of a stage that were not done by the fork.
    struct List {
        std::vector<ListedTask> tasks;
        /// Those of the first tasks, which run at the fork. Their stage is not set.
        std::vector<RunningTask> running;
    };

    TaskLister(const ApplicationHistory& history, const InferenceGround& ground);

    /// `containers` are in order of allocation. `unserved` more were still asked for when the recording ended.
    List list(std::span<const ContainerRecord* const> containers, std::int64_t unserved);

    /// A master's counts are a call old when they arrive, so it gets some containers that it has no task for.
    [[nodiscard]] bool wasSurplus(const ContainerRecord& container) const;
    [[nodiscard]] bool wasCutShort(const ContainerRecord& container) const;
    /// Tasks that were cut short, and had no new container when the recording ended.
    [[nodiscard]] std::int64_t stillLostOf(std::span<const ContainerRecord* const> containers) const;
    /// Whether the master gave back more working containers than it lost to preemption.
    [[nodiscard]] bool givesBack() const { return m_givesBack; }

    /// Like one of `sortedDurations` that is longer than `elapsed`; without one, the further it is overdue, the longer
    /// it goes on.
    Millis guessDuration(const std::vector<Millis>& sortedDurations, Millis elapsed);
    [[nodiscard]] std::int64_t guessedDurations() const { return m_guessed; }

private:
    [[nodiscard]] std::optional<Millis> warningOf(const ContainerRecord& container) const;
    [[nodiscard]] std::string hostOf(const ContainerRecord& container) const;
    ListedTask taskOf(const ContainerRecord& container, Millis atLeast);
    std::optional<ListedTask> takeRepeatOf(const ContainerRecord& container);

    const ApplicationHistory& m_history;
    const InferenceGround& m_ground;
    simulated::Dice m_dice;
    bool m_someExit;
    bool m_tellsRunning;
    bool m_givesBack = false;
    std::int64_t m_guessed = 0;

    // Of the stage in hand
    std::vector<Millis> m_durations;
    /// The containers after the fork that did a whole task, and are not listed yet.
    std::multimap<Millis, const ContainerRecord*> m_unlisted;
    std::int64_t m_unserved = 0;
};

} // namespace yarnscope
