#include "core/analysis/whatif/inferred_work.h"

#include "core/analysis/reconstruction/assumptions.h"

#include <span>

namespace yarnscope {
namespace {

using namespace std::chrono_literals;

/// On average a master hears of a container, and a node reports an exit, half a heartbeat late. The simulation adds
/// both delays again.
constexpr Millis halfHeartbeat = 500ms;
/// Shorter pauses between stages are those delays too.
constexpr Millis shortestPause = 3s;
constexpr std::int64_t mostUnservedTasks = 100'000;

Millis taskStartOf(const ContainerRecord& container)
{
    return container.acquired.value_or(*container.allocated + halfHeartbeat);
}

/// Containers of one kind, with no idle pause between them.
struct ObservedStage {
    Resource size;
    std::int32_t priority = 0;
    PartitionId partition{};
    Millis first{};
    Millis last{};
    /// How long the application was idle before it, as far as it was not waiting for room.
    Millis pause{};
    bool overlaps = false;
    std::vector<const ContainerRecord*> containers;
    /// Still asked for when the recording ends.
    std::int64_t unserved = 0;
};

class WorkInference {
public:
    WorkInference(const ApplicationHistory& history, const InferenceGround& ground)
        : m_history(history),
          m_record(history.record),
          m_ground(ground),
          m_dice(ground.dice.of(toString(history.record.id))),
          m_someExit(std::ranges::count(history.tasks, EndCause::Exited, &ContainerRecord::cause) > 0)
    {
    }

    InferredWork run()
    {
        OngoingApplication& application = m_work.application;
        application.id = m_record.id;
        application.rest = {.name = m_record.name.empty() ? toString(m_record.id) : m_record.name,
                            .user = m_record.user,
                            .queue = m_record.queuePath,
                            .submitAt = m_record.submitted.value_or(m_ground.fork),
                            .priority = m_record.priority,
                            .master = master()};
        findStages();
        for (const ObservedStage& stage : m_stages) {
            addStage(stage);
        }
        addLingering();
        return std::move(m_work);
    }

private:
    [[nodiscard]] bool wasCutShort(const ContainerRecord& container) const
    {
        const bool retried = !m_record.attempts.empty() && container.id.attempt < m_record.attempts.back().number;
        // Where no container exits, as with Spark's executors, a release is the ordinary end.
        const bool givenBack = container.cause == EndCause::Released && (m_someExit || !container.warnings.empty());
        return container.wasPreempted() || givenBack || container.cause == EndCause::NodeLost ||
               container.cause == EndCause::ManagerRestarted || (container.cause == EndCause::AttemptEnded && retried);
    }

    [[nodiscard]] std::optional<std::string> labelOf(PartitionId partition) const
    {
        const PartitionRecord& record = m_ground.names.partitions[indexOf(partition)];
        return record.exclusive ? record.name : std::string();
    }

    [[nodiscard]] MasterSpec master() const
    {
        MasterSpec spec{.size = m_ground.smallestContainer, .startup = m_ground.usualStartup};
        if (!m_history.masters.empty()) {
            const ContainerRecord& first = m_history.masters.front();
            spec.size = maxPerType(first.size, spec.size);
            spec.partition = labelOf(first.partition);
            if (!m_history.tasks.empty()) {
                const Millis own = *m_history.tasks.front().allocated - *first.allocated - halfHeartbeat;
                spec.startup = std::clamp(own, 0ms, m_history.startedInCrowd ? spec.startup : Millis::max());
            }
        } else if (const auto requests = requestsOf(m_record); !requests.empty() && !m_history.hasRun()) {
            spec.size = requests.front().size;
            spec.partition = labelOf(requests.front().partition);
        }
        const auto gaveBack = [this](const ContainerRecord& task) {
            return task.cause == EndCause::Released && wasCutShort(task) &&
                   (!task.warnings.empty() || *task.finished - *task.allocated > shortestPause);
        };
        if (std::ranges::any_of(m_history.tasks, gaveBack) && m_record.preemptedContainers == 0) {
            spec.whenWarned = WhenWarned::GiveBack;
        }
        return spec;
    }

    [[nodiscard]] Millis pauseBetween(Millis from, Millis to) const
    {
        const auto asked = std::ranges::upper_bound(m_history.askedAt, from);
        const Millis pause = (asked == m_history.askedAt.end() ? to : std::min(*asked, to)) - from;
        return pause > shortestPause ? pause - (2 * halfHeartbeat) : 0ms;
    }

    /// The stage under way that is of this kind, or a new one.
    ObservedStage& stageFor(const ObservedStage& kind, bool anyPriority)
    {
        const Millis pause = m_busyUntil ? pauseBetween(*m_busyUntil, kind.first) : 0ms;
        m_groupStart = pause > 0ms ? m_stages.size() : m_groupStart;
        for (ObservedStage& stage : std::span(m_stages).subspan(m_groupStart)) {
            if (stage.size == kind.size && stage.partition == kind.partition &&
                (anyPriority || stage.priority == kind.priority)) {
                return stage;
            }
        }
        ObservedStage& stage = m_stages.emplace_back(kind);
        stage.pause = pause;
        stage.overlaps = m_busyUntil && kind.first < *m_busyUntil;
        m_groupStart = stage.overlaps ? m_groupStart : m_stages.size() - 1;
        return stage;
    }

    void findStages()
    {
        for (const ContainerRecord& task : m_history.tasks) {
            const bool untold = task.untold.has(Detail::Priority);
            const bool borrowed = labelOf(task.partition)->empty();
            ObservedStage& stage = stageFor({.size = task.size.isZero() ? m_ground.smallestContainer : task.size,
                                             .priority = untold ? 1 : task.priority,
                                             .partition = borrowed ? defaultPartition : task.partition,
                                             .first = *task.allocated},
                                            untold);
            stage.containers.push_back(&task);
            stage.last = std::max(stage.last, task.finished.value_or(m_ground.end + 1ms));
            m_busyUntil = std::max(m_busyUntil.value_or(stage.last), stage.last);
        }
        if (m_history.hasRun() && !m_record.ended && !m_record.demandInferred) {
            for (const OutstandingRequest& request : requestsOf(m_record)) {
                const Millis asked = m_history.tasks.empty() ? m_ground.fork : m_ground.end;
                ObservedStage& stage = stageFor({.size = request.size,
                                                 .priority = request.priority.value_or(1),
                                                 .partition = request.partition,
                                                 .first = asked},
                                                true);
                stage.unserved += request.master ? 0 : request.count;
                m_busyUntil = stage.last = m_ground.end + 1ms;
            }
        }
    }

    /// Like a finished task of the stage that took longer than `elapsed`; without one, up to about twice as long.
    Millis guessDuration(const std::vector<Millis>& sortedDurations, Millis elapsed)
    {
        const simulated::Dice dice = m_dice.of(m_work.guessedDurations++);
        const auto longer = std::ranges::upper_bound(sortedDurations, elapsed);
        if (longer != sortedDurations.end()) {
            return longer[static_cast<std::ptrdiff_t>(dice.below(sortedDurations.end() - longer))];
        }
        const Millis scale = std::max<Millis>(elapsed, sortedDurations.empty() ? 2min : sortedDurations.back() / 4);
        return elapsed + std::chrono::ceil<Millis>(scale * (0.1 + dice.fraction()));
    }

    /// Those that run at the fork come first.
    std::vector<ListedTask> listTasks(const ObservedStage& stage, std::size_t index)
    {
        const auto durationOf = [](const ContainerRecord& container) {
            return std::max(*container.finished - taskStartOf(container) - halfHeartbeat, 1ms);
        };
        std::vector<Millis> durations;
        for (const ContainerRecord* container : stage.containers) {
            if (container->finished && !wasCutShort(*container)) {
                durations.push_back(durationOf(*container));
            }
        }
        std::ranges::sort(durations);
        const auto taskOf = [&](const ContainerRecord& container) {
            const bool local = container.locality == Locality::Node;
            return ListedTask{.duration = container.finished
                                              ? durationOf(container)
                                              : guessDuration(durations, m_ground.end - taskStartOf(container)),
                              .host = local ? m_ground.names.nodes[indexOf(container.node)].name : std::string()};
        };
        std::vector<ListedTask> later;
        for (const ContainerRecord* container : stage.containers) {
            if (*container->allocated > m_ground.fork && !wasCutShort(*container)) {
                later.push_back(taskOf(*container));
            }
        }
        for (std::int64_t count = std::min(stage.unserved, mostUnservedTasks); count > 0; --count) {
            later.push_back({.duration = guessDuration(durations, 0ms)});
        }
        std::vector<ListedTask> tasks;
        for (const ContainerRecord* container : stage.containers) {
            if (*container->allocated > m_ground.fork || container->finished.value_or(Millis::max()) <= m_ground.fork) {
                continue;
            }
            // One that is later cut short was running a task that is done again afterwards.
            const bool doneAgain = wasCutShort(*container) && !later.empty();
            tasks.push_back(doneAgain ? later.back() : taskOf(*container));
            later.resize(later.size() - (doneAgain ? 1 : 0));
            m_work.application.running.push_back(
                {container->id, container->node, index, m_ground.fork - taskStartOf(*container)});
        }
        tasks.insert(tasks.end(), later.begin(), later.end());
        return tasks;
    }

    void addStage(const ObservedStage& observed)
    {
        std::vector<Stage>& stages = m_work.application.rest.stages;
        const std::size_t runningBefore = m_work.application.running.size();
        Stage stage{.size = observed.size,
                    .priority = observed.priority,
                    .partition = m_ground.names.partitions[indexOf(observed.partition)].name,
                    .parallel = static_cast<std::int32_t>(std::min<std::int64_t>(m_history.mostWanted, 1'000'000'000)),
                    .withPrevious = observed.overlaps && !stages.empty(),
                    .listed = listTasks(observed, stages.size())};
        if (stage.listed.empty()) {
            return;
        }
        // Requests are only sampled, so the most that was seen may be less than what it held.
        stage.parallel = stage.parallel > 0 ? std::max(stage.parallel, peakOf(observed)) : 0;
        const Millis ahead = std::max(observed.first - m_ground.fork - halfHeartbeat, 0ms);
        if (m_work.application.running.size() > runningBefore) {
            std::ranges::for_each(stages, [](Stage& earlier) { earlier.withPrevious = true; });
            stage.withPrevious = true;
        } else if (stage.withPrevious) {
            stage.delay = std::clamp(observed.first - m_groupOpened, 0ms, ahead);
        } else {
            stage.delay = std::min(observed.pause, ahead);
        }
        if (stages.empty() || !stage.withPrevious) {
            m_groupOpened = observed.first - stage.delay;
        }
        m_lastWork = std::max(m_lastWork, observed.last);
        stages.push_back(std::move(stage));
    }

    static std::int32_t peakOf(const ObservedStage& stage)
    {
        std::vector<std::pair<Millis, int>> changes;
        for (const ContainerRecord* container : stage.containers) {
            changes.emplace_back(*container->allocated, 1);
            changes.emplace_back(container->finished.value_or(Millis::max()), -1);
        }
        std::ranges::sort(changes);
        std::int32_t peak = 0;
        for (std::int32_t held = 0; const auto& [time, change] : changes) {
            peak = std::max(peak, held += change);
        }
        return peak;
    }

    /// A master that outlives its tasks, or has none, is a last stage without tasks.
    void addLingering()
    {
        const Millis launched = m_record.launched.value_or(m_history.hasRun() ? m_ground.fork : m_ground.end);
        const Millis idleFrom = std::max({m_lastWork, m_ground.fork, launched});
        if (idleFrom > m_ground.end) {
            return;
        }
        const Millis ends = m_record.ended ? *m_record.ended : launched + guessDuration({}, m_ground.end - launched);
        if (ends - idleFrom > shortestPause) {
            m_work.application.rest.stages.push_back({.tasks = Distribution::fixed(0),
                                                      .size = m_ground.smallestContainer,
                                                      .delay = ends - idleFrom - (2 * halfHeartbeat)});
        }
    }

    const ApplicationHistory& m_history;
    const ApplicationRecord& m_record;
    const InferenceGround& m_ground;
    simulated::Dice m_dice;
    bool m_someExit;
    std::vector<ObservedStage> m_stages;
    /// The first of the stages that run together with the latest.
    std::size_t m_groupStart = 0;
    std::optional<Millis> m_busyUntil;
    InferredWork m_work;
    Millis m_groupOpened{};
    Millis m_lastWork{};
};

} // namespace

InferredWork inferWork(const ApplicationHistory& history, const InferenceGround& ground)
{
    return WorkInference(history, ground).run();
}

Millis usualStartupOf(const std::vector<ApplicationHistory>& histories)
{
    std::vector<Millis> startups;
    for (const ApplicationHistory& history : histories) {
        if (!history.masters.empty() && !history.tasks.empty()) {
            startups.push_back(*history.tasks.front().allocated - *history.masters.front().allocated - halfHeartbeat);
        }
    }
    std::ranges::sort(startups);
    return startups.empty() ? MasterSpec{}.startup : std::max(startups[startups.size() / 4], 0ms);
}

} // namespace yarnscope
