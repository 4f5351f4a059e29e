#include "core/analysis/whatif/task_list.h"

namespace yarnscope {
namespace {

/// A master that fetches a container later than its next call is slow. It holds the container all the same, so the
/// delay counts as part of the task.
Millis taskStartOf(const ContainerRecord& container)
{
    return std::min(container.acquired.value_or(*container.allocated + halfHeartbeat),
                    *container.allocated + (2 * halfHeartbeat));
}

Millis runTimeOf(const ContainerRecord& container)
{
    // Only an exit waits for the node's heartbeat to be known.
    const Millis reportDelay = container.wasPreempted() ? Millis{} : halfHeartbeat;
    return std::max(*container.finished - taskStartOf(container) - reportDelay, Millis(1));
}

} // namespace

TaskLister::TaskLister(const ApplicationHistory& history, const InferenceGround& ground)
    : m_history(history),
      m_ground(ground),
      m_dice(ground.dice.of(toString(history.record.id))),
      m_someExit(std::ranges::count(history.tasks, EndCause::Exited, &ContainerRecord::cause) > 0),
      m_tellsRunning(
          std::ranges::any_of(history.tasks, [](const ContainerRecord& task) { return task.running.has_value(); }))
{
    const auto givenBack = std::ranges::count_if(history.tasks, [this](const ContainerRecord& task) {
        return task.cause == EndCause::Released && wasCutShort(task);
    });
    m_givesBack = givenBack > history.record.preemptedContainers;
}

bool TaskLister::wasSurplus(const ContainerRecord& container) const
{
    return container.cause == EndCause::Released && container.warnings.empty() &&
           (m_tellsRunning ? !container.running : *container.finished - *container.allocated <= shortestPause);
}

bool TaskLister::wasCutShort(const ContainerRecord& container) const
{
    const std::vector<AttemptRecord>& attempts = m_history.record.attempts;
    const bool retried = !attempts.empty() && container.id.attempt < attempts.back().number;
    const auto asksAgain = [&] {
        const auto asked = std::ranges::upper_bound(m_history.askedAt, *container.finished);
        return asked != m_history.askedAt.end() && *asked - *container.finished <= 2 * shortestPause;
    };
    // Where no container exits, as with Spark's executors, a release is the ordinary end.
    const bool givenBack = container.cause == EndCause::Released && !wasSurplus(container) &&
                           (m_someExit || !container.warnings.empty() || asksAgain());
    return container.wasPreempted() || givenBack || container.cause == EndCause::NodeLost ||
           container.cause == EndCause::ManagerRestarted || (container.cause == EndCause::AttemptEnded && retried);
}

/// The warning that is under way at the fork. Hadoop logs none at INFO, but a later kill or give-back dates it.
std::optional<Millis> TaskLister::warningOf(const ContainerRecord& container) const
{
    const std::optional<Pulse>& rounds = m_ground.pulses.rounds;
    if (!rounds) {
        return std::nullopt;
    }
    for (const Warning& warning : container.warnings) {
        if (warning.warned <= m_ground.fork && warning.spared.value_or(Millis::max()) > m_ground.fork) {
            return std::min(rounds->nearest(warning.warned), m_ground.fork);
        }
    }
    Millis warned = Millis::max();
    if (container.wasPreempted()) {
        warned = rounds->nearest(*container.finished) - m_ground.pulses.killsAfter;
    } else if (m_givesBack && container.cause == EndCause::Released && wasCutShort(container)) {
        warned = rounds->atOrBefore(*container.finished - (2 * halfHeartbeat));
    }
    return container.warnings.empty() && warned <= m_ground.fork ? std::optional(warned) : std::nullopt;
}

std::string TaskLister::hostOf(const ContainerRecord& container) const
{
    return container.locality == Locality::Node ? m_ground.names.nodes[indexOf(container.node)].name : std::string();
}

Millis TaskLister::guessDuration(const std::vector<Millis>& sortedDurations, Millis elapsed)
{
    const simulated::Dice dice = m_dice.of(m_guessed++);
    const auto longer = std::ranges::upper_bound(sortedDurations, elapsed);
    if (longer != sortedDurations.end()) {
        return longer[static_cast<std::ptrdiff_t>(dice.below(sortedDurations.end() - longer))];
    }
    const Millis scale = sortedDurations.empty()
                             ? std::max<Millis>(elapsed, std::chrono::minutes(2))
                             : std::max(elapsed - sortedDurations.back(), sortedDurations.back() / 4);
    return elapsed + std::chrono::ceil<Millis>(scale * (0.1 + dice.fraction()));
}

ListedTask TaskLister::taskOf(const ContainerRecord& container, Millis atLeast)
{
    return {.duration = container.finished
                            ? runTimeOf(container)
                            : guessDuration(m_durations, std::max(m_ground.end - taskStartOf(container), atLeast)),
            .host = hostOf(container)};
}

std::int64_t TaskLister::stillLostOf(std::span<const ContainerRecord* const> containers) const
{
    std::vector<std::pair<Millis, int>> changes;
    for (const ContainerRecord* container : containers) {
        if (!wasSurplus(*container)) {
            changes.emplace_back(*container->allocated, -1);
        }
        if (wasCutShort(*container)) {
            changes.emplace_back(*container->finished, 1);
        }
    }
    std::ranges::sort(changes);
    std::int64_t lost = 0;
    for (const auto& [time, change] : changes) {
        lost = std::max<std::int64_t>(lost + change, 0);
    }
    return lost;
}

/// The task of a container that was cut short was done again in a later one, and takes longer than it had run.
std::optional<ListedTask> TaskLister::takeRepeatOf(const ContainerRecord& container)
{
    constexpr int mostCandidates = 100;
    const Millis ran = runTimeOf(container);
    const auto fitness = [&](const ContainerRecord& later) {
        return std::pair{later.finished ? std::min(runTimeOf(later), ran + Millis(1)) : ran + Millis(1),
                         later.node == container.node};
    };
    auto candidate = m_unlisted.lower_bound(*container.finished);
    auto best = candidate;
    for (int count = 0; candidate != m_unlisted.end() && count < mostCandidates; ++candidate, ++count) {
        best = fitness(*candidate->second) > fitness(*best->second) ? candidate : best;
    }
    if (best != m_unlisted.end()) {
        return taskOf(*m_unlisted.extract(best).mapped(), ran);
    }
    if (m_unserved > 0) {
        --m_unserved;
        return ListedTask{.duration = guessDuration(m_durations, ran)};
    }
    return std::nullopt;
}

TaskLister::List TaskLister::list(std::span<const ContainerRecord* const> containers, std::int64_t unserved)
{
    constexpr std::int64_t mostUnserved = 100'000;
    const Millis fork = m_ground.fork;
    m_unserved = std::min(unserved, mostUnserved);
    m_durations.clear();
    for (const ContainerRecord* container : containers) {
        if (wasCutShort(*container) || wasSurplus(*container)) {
            continue;
        }
        if (container->finished) {
            m_durations.push_back(runTimeOf(*container));
        }
        if (*container->allocated > fork) {
            m_unlisted.emplace(*container->allocated, container);
        }
    }
    std::ranges::sort(m_durations);

    List list;
    for (const ContainerRecord* container : containers) {
        if (container->finished.value_or(Millis::max()) <= fork) {
            continue;
        }
        std::optional<ListedTask> task = wasCutShort(*container) ? takeRepeatOf(*container) : std::nullopt;
        if (*container->allocated <= fork) {
            list.tasks.push_back(task ? std::move(*task) : taskOf(*container, {}));
            list.running.push_back({.container = container->id,
                                    .node = container->node,
                                    .elapsed = fork - taskStartOf(*container),
                                    .warned = warningOf(*container)});
        } else if (task) {
            list.tasks.push_back({task->duration, hostOf(*container)});
        } else if (!m_unlisted.empty() && m_unlisted.begin()->second == container) {
            m_unlisted.erase(m_unlisted.begin());
            list.tasks.push_back(taskOf(*container, {}));
        }
    }
    for (; m_unserved > 0; --m_unserved) {
        list.tasks.push_back({.duration = guessDuration(m_durations, {})});
    }
    return list;
}

} // namespace yarnscope
