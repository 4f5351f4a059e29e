#include "core/analysis/whatif/meter.h"

#include "core/engine/engine.h"
#include "core/scheduler/cluster.h"

namespace yarnscope::whatif {

void Meter::Account::add(const Account& other)
{
    waits.add(other.waits);
    durations.add(other.durations);
    unfinished += other.unfinished;
    kills += other.kills;
    tasks += other.tasks;
    localTasks += other.localTasks;
    workLost += other.workLost;
    memorySeconds += other.memorySeconds;
    lastFinish = std::max(lastFinish, other.lastFinish);
}

Figures Meter::Account::figures() const
{
    Figures figures;
    figures[Figure::Unfinished] = static_cast<double>(unfinished);
    figures[Figure::DurationMedian] = durations.percentile(50);
    figures[Figure::DurationP95] = durations.percentile(95);
    figures[Figure::WaitMedian] = waits.percentile(50);
    figures[Figure::WaitP95] = waits.percentile(95);
    figures[Figure::Kills] = static_cast<double>(kills);
    figures[Figure::WorkLost] = workLost;
    figures[Figure::MemorySeconds] = memorySeconds;
    if (lastFinish) {
        figures[Figure::LastFinish] = static_cast<double>(lastFinish->count());
    }
    if (tasks > 0) {
        figures[Figure::Locality] = static_cast<double>(localTasks) / static_cast<double>(tasks);
    }
    return figures;
}

Meter::Meter(const Simulation& simulation, bool keepsSeries) : m_now(simulation.now())
{
    if (keepsSeries) {
        m_log.emplace(m_now);
    }
    takeOver(simulation.engine());
}

void Meter::takeOver(const Engine& engine)
{
    const scheduler::Cluster& cluster = engine.cluster();
    for (std::size_t index = 0; index < cluster.queues.size(); ++index) {
        m_paths[static_cast<QueueId>(index)] = cluster.queuePaths.name(static_cast<QueueId>(index));
    }
    for (std::size_t index = 0; index < cluster.nodes.size(); ++index) {
        if (const scheduler::Node& node = cluster.nodes[index]; node.present) {
            on(event::NodeAdded{.node = static_cast<NodeId>(index), .capacity = node.capacity});
        }
    }
    for (const auto& [id, slot] : std::map(cluster.applicationById.begin(), cluster.applicationById.end())) {
        const scheduler::Application& live = cluster[slot];
        Application& application = admit({.id = id,
                                          .name = live.submission.name,
                                          .user = live.submission.user,
                                          .queue = m_paths[live.queue],
                                          .submitted = live.attempt.start});
        for (const scheduler::ContainerSlot held : live.attempt.containers) {
            const scheduler::Container& container = cluster[held];
            // The scheduler does not know of warnings, and a master gives back a working container only after one.
            m_containers[container.id] = {container.size.memoryMiB(), container.created, container.master, true};
            hold(application, container.size.memoryMiB());
        }
        for (const PartitionId partition : cluster.partitionIds) {
            const scheduler::AttemptUsage& usage = live.attempt.usage[partition];
            on(event::DemandSampled{id, partition, usage.pending, usage.pendingContainers});
        }
    }
}

void Meter::advanceTo(Millis time)
{
    while (m_log && m_log->nextReading() <= time) {
        readUsage(m_log->nextReading());
    }
    m_now = std::max(m_now, time);
}

void Meter::accept(Millis at, const Event& event)
{
    advanceTo(at);
    std::visit(
        [this](const auto& each) {
            if constexpr (requires(Meter& meter) { meter.on(each); }) {
                on(each);
            }
        },
        event);
}

void Meter::on(const event::QueueAdded& added)
{
    m_paths[added.queue] = added.path;
}

void Meter::on(const event::NodeAdded& added)
{
    m_nodes[added.node] = added.capacity.memoryMiB();
    m_capacity.change(m_now, added.capacity.memoryMiB());
    m_mostCapacity = std::max(m_mostCapacity, m_capacity.value());
}

void Meter::on(const event::NodeRemoved& removed)
{
    m_capacity.change(m_now, -std::exchange(m_nodes[removed.node], 0));
}

void Meter::on(const event::ManagerRestarted&)
{
    // The lines stay, because masters ask again for the same containers.
    for (auto& [id, application] : m_applications) {
        dropDemand(application);
    }
}

void Meter::on(const event::Accepted& accepted)
{
    if (find(accepted.application) == nullptr) {
        admit({accepted.application, accepted.name, accepted.user, m_paths[accepted.queue], m_now, m_adding, {}});
    }
}

void Meter::on(const event::Rejected& rejected)
{
    if (find(rejected.application) == nullptr) {
        admit({rejected.application, rejected.name, rejected.user, pathOf(rejected.queue), m_now, m_adding, {}});
    }
    on(event::ApplicationEnded{rejected.application, Outcome::Failed});
}

void Meter::on(const event::AttemptEnded& ended)
{
    if (Application* application = find(ended.application)) {
        dropDemand(*application);
        application->line.suspend();
    }
}

void Meter::on(const event::ApplicationEnded& ended)
{
    if (Application* application = find(ended.application)) {
        retire(*application, ended.outcome);
        m_applications.erase(ended.application);
    }
}

void Meter::on(const event::DemandSampled& sample)
{
    Application* application = find(sample.application);
    if (application == nullptr) {
        return;
    }
    const Demand before = std::exchange(application->demands[sample.partition], {sample.pending, sample.containers});
    m_queues[application->queue].pending.change(m_now, sample.pending.memoryMiB() - before.amount.memoryMiB());
    std::int64_t containers = 0;
    for (const auto& [partition, demand] : application->demands) {
        containers += std::max<std::int64_t>(demand.containers, 0);
    }
    application->line.setLength(m_now, containers);
}

void Meter::on(const event::Allocated& allocated)
{
    Application* application = find(allocated.container.application);
    if (application == nullptr) {
        return;
    }
    const bool master = allocated.requestId == scheduler::masterKey.requestId;
    m_containers[allocated.container] = {allocated.size.memoryMiB(), m_now, master, false};
    hold(*application, allocated.size.memoryMiB());
    application->line.serveOne(m_now);
    if (!master) {
        ++application->account.tasks;
        application->account.localTasks += allocated.locality == Locality::Node ? 1 : 0;
    }
}

void Meter::on(const event::Warned& warned)
{
    if (const auto container = m_containers.find(warned.container); container != m_containers.end()) {
        container->second.warned = true;
    }
}

void Meter::on(const event::Completed& completed)
{
    const auto ended = m_containers.extract(completed.container);
    Application* application = find(completed.container.application);
    if (ended.empty() || application == nullptr) {
        return;
    }
    const Container& container = ended.mapped();
    hold(*application, -container.memory);
    const bool killed = completed.exitStatus == exit_status::preempted;
    if (killed) {
        ++application->account.kills;
        ++m_queues[application->queue].kills;
    }
    const EndCause cause = completed.cause;
    if (killed || cause == EndCause::NodeLost || (cause == EndCause::Released && container.warned) ||
        (cause == EndCause::AttemptEnded && !container.master)) {
        application->account.workLost +=
            static_cast<double>(container.memory) * std::chrono::duration<double>(m_now - container.allocated).count();
    }
}

Meter::Application& Meter::admit(ApplicationOutcome outcome)
{
    const auto [queue, isNew] = m_queueByPath.try_emplace(outcome.queue, m_queues.size());
    if (isNew) {
        m_queues.push_back({.path = outcome.queue});
    }
    Application& application = m_applications[outcome.id];
    application.outcome = m_outcomes.size();
    application.queue = queue->second;
    m_outcomes.push_back(std::move(outcome));
    return application;
}

Meter::Application* Meter::find(const ApplicationId& id)
{
    const auto found = m_applications.find(id);
    return found == m_applications.end() ? nullptr : &found->second;
}

std::string Meter::pathOf(const std::string& submittedQueue) const
{
    const std::string ending = '.' + submittedQueue;
    const auto known = std::ranges::find_if(m_paths, [&](const auto& each) { return each.second.ends_with(ending); });
    return known == m_paths.end() ? submittedQueue : known->second;
}

void Meter::hold(Application& application, std::int64_t memory)
{
    application.used.change(m_now, memory);
    m_queues[application.queue].used.change(m_now, memory);
}

void Meter::dropDemand(Application& application)
{
    for (const auto& [partition, demand] : std::exchange(application.demands, {})) {
        m_queues[application.queue].pending.change(m_now, -demand.amount.memoryMiB());
    }
}

void Meter::retire(Application& application, std::optional<Outcome> outcome)
{
    ApplicationOutcome& result = m_outcomes[application.outcome];
    Account& account = application.account;
    dropDemand(application);
    hold(application, -application.used.value());
    application.line.close(m_now);
    account.waits = application.line.waits();
    account.memorySeconds = application.used.areaUntil(m_now);
    if (outcome == Outcome::Finished) {
        account.durations.add(m_now - result.submitted);
        account.lastFinish = m_now;
    } else {
        account.unfinished = 1;
    }
    result.figures = account.figures();
    if (!outcome) {
        // Left out, a starved application would make its queue look quicker.
        account.durations.add(m_now - result.submitted);
    }
    if (result.added) {
        account.waits = {};
        account.durations = {};
        account.lastFinish.reset();
    }
    m_queues[application.queue].account.add(account);
}

void Meter::readUsage(Millis time)
{
    std::vector<UsageLog::Sums> sums;
    sums.reserve(m_queues.size());
    for (const Queue& queue : m_queues) {
        sums.push_back({queue.used.areaUntil(time), queue.pending.areaUntil(time), static_cast<double>(queue.kills)});
    }
    m_log->read(time, std::move(sums));
}

std::map<std::string, double> Meter::memorySecondsUntil(Millis time) const
{
    std::map<std::string, double> held;
    for (const Queue& queue : m_queues) {
        held[queue.path] = queue.used.areaUntil(time);
    }
    return held;
}

RunOutcome Meter::finish(Millis end) &&
{
    RunOutcome outcome{.end = end};
    advanceTo(end);
    if (m_log) {
        readUsage(m_now + Millis(1));
        std::vector<std::string> paths;
        std::ranges::transform(m_queues, std::back_inserter(paths), &Queue::path);
        outcome.series = m_log->series(paths);
        outcome.series.capacity = m_mostCapacity;
    }
    for (auto& [id, application] : m_applications) {
        retire(application, std::nullopt);
    }
    const auto figuresOf = [available = m_capacity.areaUntil(m_now)](const Account& account) {
        Figures figures = account.figures();
        figures[Figure::Utilisation] = available > 0 ? account.memorySeconds / available : unknownValue;
        return figures;
    };
    Account all;
    for (const Queue& queue : m_queues) {
        outcome.queues[queue.path] = figuresOf(queue.account);
        all.add(queue.account);
    }
    outcome.cluster = figuresOf(all);
    outcome.applications = std::move(m_outcomes);
    std::ranges::stable_partition(outcome.applications, std::logical_not{}, &ApplicationOutcome::added);
    return outcome;
}

} // namespace yarnscope::whatif
