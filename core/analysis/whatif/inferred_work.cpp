#include "core/analysis/whatif/inferred_work.h"

#include "core/analysis/reconstruction/assumptions.h"
#include "core/analysis/whatif/task_list.h"

#include <cmath>
#include <span>

namespace yarnscope {
namespace {

using namespace std::chrono_literals;

/// Containers of one kind, with no idle pause between them.
struct ObservedStage {
    Resource size;
    std::int32_t priority = 0;
    PartitionId partition{};
    Millis first{};
    Millis last{};
    /// When its master asked for it, and for how long it had then had nothing to do.
    Millis asked{};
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
          m_lister(history, ground),
          m_calls(callsOf(history, ground.fork).value_or(Pulse{ground.fork}))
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
        application.lastCall = m_calls.atOrBefore(m_ground.fork);
        findStages();
        for (const ObservedStage& stage : m_stages) {
            addStage(stage);
        }
        addLingering();
        m_work.guessedDurations = m_lister.guessedDurations();
        return std::move(m_work);
    }

private:
    /// Where there is room, containers follow their request at once, and recorded times jitter.
    [[nodiscard]] Millis callThatAskedFor(Millis allocated) const
    {
        return m_calls.atOrBefore(allocated + (halfHeartbeat / 2));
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
                const Millis served = callThatAskedFor(*m_history.tasks.front().allocated);
                const Millis usual = m_calls.after(*first.allocated + spec.startup - halfHeartbeat);
                const Millis asked = m_history.startedInCrowd ? std::min(served, usual) : served;
                spec.startup = std::max(asked, m_calls.after(*first.allocated)) - *first.allocated;
            }
        } else if (const auto requests = requestsOf(m_record); !requests.empty() && !m_history.hasRun()) {
            spec.size = requests.front().size;
            spec.partition = labelOf(requests.front().partition);
        }
        spec.whenWarned = m_lister.givesBack() ? WhenWarned::GiveBack : WhenWarned::Ignore;
        return spec;
    }

    /// For a stage whose first container came at `first`. If its request was seen before, it was waiting for room.
    [[nodiscard]] Millis askingTimeOf(Millis first) const
    {
        if (!m_busyUntil) {
            const bool launched = !m_history.masters.empty() && *m_history.masters.front().allocated <= m_ground.fork;
            return launched
                       ? std::min(*m_history.masters.front().allocated + m_work.application.rest.master.startup, first)
                       : m_ground.fork;
        }
        if (m_lostItsLast) {
            return callThatAskedFor(std::min(*m_busyUntil, first));
        }
        const auto seen = std::ranges::upper_bound(m_history.askedAt, *m_busyUntil);
        return callThatAskedFor(seen == m_history.askedAt.end() ? first : std::min(*seen, first));
    }

    /// The stage under way that is of this kind, or a new one.
    ObservedStage& stageFor(const ObservedStage& kind, bool anyPriority)
    {
        const Millis asked = askingTimeOf(kind.first);
        m_groupStart = m_busyUntil && asked - *m_busyUntil > shortestPause ? m_stages.size() : m_groupStart;
        for (ObservedStage& stage : std::span(m_stages).subspan(m_groupStart)) {
            if (stage.size == kind.size && stage.partition == kind.partition &&
                (anyPriority || stage.priority == kind.priority)) {
                return stage;
            }
        }
        ObservedStage& stage = m_stages.emplace_back(kind);
        stage.asked = asked;
        stage.pause = m_busyUntil ? std::max(asked - m_calls.after(*m_busyUntil), 0ms) : 0ms;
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
            if (task.finished.value_or(stage.last) >= m_busyUntil) {
                m_busyUntil = task.finished.value_or(stage.last);
                m_lostItsLast = m_lister.wasCutShort(task);
            }
        }
        if (m_history.hasRun() && !m_record.ended) {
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
            // These are wanted whether or not a request was seen.
            for (ObservedStage& stage : std::span(m_stages).subspan(m_groupStart)) {
                stage.unserved = std::max(stage.unserved, m_lister.stillLostOf(stage.containers));
                m_lastWork = stage.unserved > 0 ? m_ground.end + 1ms : m_lastWork;
            }
        }
    }

    void addStage(const ObservedStage& observed)
    {
        std::vector<Stage>& stages = m_work.application.rest.stages;
        TaskLister::List list = m_lister.list(observed.containers, observed.unserved);
        if (list.tasks.empty()) {
            return;
        }
        for (RunningTask& task : list.running) {
            task.stage = stages.size();
            m_work.application.running.push_back(task);
        }
        Stage stage{.size = observed.size,
                    .priority = observed.priority,
                    .partition = m_ground.names.partitions[indexOf(observed.partition)].name,
                    .parallel = static_cast<std::int32_t>(std::min<std::int64_t>(m_history.mostWanted, 1'000'000'000)),
                    .withPrevious = observed.overlaps && !stages.empty(),
                    .preference = preferenceOf(observed),
                    .listed = std::move(list.tasks)};
        // Requests are only sampled, so the most that was seen may be less than what it held.
        stage.parallel = stage.parallel > 0 ? std::max(stage.parallel, peakOf(observed)) : 0;
        const Millis ahead = std::max(observed.asked - m_ground.fork, 0ms);
        if (!list.running.empty()) {
            std::ranges::for_each(stages, [](Stage& earlier) { earlier.withPrevious = true; });
            stage.withPrevious = true;
        } else if (stage.withPrevious) {
            stage.delay = std::clamp(observed.asked - m_groupOpened, 0ms, ahead);
        } else {
            stage.delay = stages.empty() ? ahead : observed.pause;
        }
        if (stages.empty() || !stage.withPrevious) {
            m_groupOpened = std::max(observed.asked - stage.delay, m_ground.fork);
        }
        m_lastWork = std::max(m_lastWork, observed.last);
        stages.push_back(std::move(stage));
    }

    /// A container shows at most one of its task's hosts. How many there were shows only in the requests.
    [[nodiscard]] HostPreference preferenceOf(const ObservedStage& stage) const
    {
        const auto request = std::ranges::find(m_history.fullestRequests, stage.size, &OutstandingRequest::size);
        if (request == m_history.fullestRequests.end() || request->count <= 0 || request->hosts.empty()) {
            return {};
        }
        double named = 0;
        for (const NamedCount& host : request->hosts) {
            named += host.count;
        }
        const double each = named / request->count;
        return {.share = std::min(each, 1.0),
                .replicas = std::clamp(static_cast<int>(std::lround(each)), 1, maxReplicas)};
    }

    [[nodiscard]] std::int32_t peakOf(const ObservedStage& stage) const
    {
        std::vector<std::pair<Millis, int>> changes;
        for (const ContainerRecord* container : stage.containers) {
            if (!m_lister.wasSurplus(*container)) {
                changes.emplace_back(*container->allocated, 1);
                changes.emplace_back(container->finished.value_or(Millis::max()), -1);
            }
        }
        std::ranges::sort(changes);
        std::int32_t peak = 0;
        for (std::int32_t held = 0; const auto& [time, change] : changes) {
            peak = std::max(peak, held += change);
        }
        return peak;
    }

    /// The call in which its master said that it was done. Its container ended with its node's next heartbeat.
    Millis lastCallAfter(Millis launched)
    {
        const ContainerRecord* master = m_history.masters.empty() ? nullptr : &m_history.masters.back();
        if (master != nullptr && master->finished && m_record.ended) {
            const auto node = m_ground.pulses.nodes.find(master->node);
            return m_calls.atOrBefore(node == m_ground.pulses.nodes.end() ? *master->finished
                                                                          : node->second.nearest(*master->finished));
        }
        return m_calls.atOrBefore(m_record.ended ? *m_record.ended
                                                 : launched + m_lister.guessDuration({}, m_ground.end - launched));
    }

    /// A master that outlives its tasks, or has none, is a last stage without tasks.
    void addLingering()
    {
        std::vector<Stage>& stages = m_work.application.rest.stages;
        const Millis launched = m_record.launched.value_or(m_history.hasRun() ? m_ground.fork : m_ground.end);
        if (std::max({m_lastWork, m_ground.fork, launched}) > m_ground.end) {
            return;
        }
        const Millis firstCall =
            launched > m_ground.fork ? launched + m_work.application.rest.master.startup : m_ground.fork;
        const Millis idle = lastCallAfter(launched) - (stages.empty() ? firstCall : m_calls.after(m_lastWork));
        if (idle > 0ms) {
            stages.push_back({.tasks = Distribution::fixed(0), .size = m_ground.smallestContainer, .delay = idle});
        }
    }

    const ApplicationHistory& m_history;
    const ApplicationRecord& m_record;
    const InferenceGround& m_ground;
    TaskLister m_lister;
    /// Its master's.
    Pulse m_calls;
    std::vector<ObservedStage> m_stages;
    /// The first of the stages that run together with the latest.
    std::size_t m_groupStart = 0;
    std::optional<Millis> m_busyUntil;
    /// The container that ended then was cut short, so what follows is a wait for room and no pause.
    bool m_lostItsLast = false;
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
