#include "core/analysis/whatif/inferred_run.h"

#include "core/analysis/rewind.h"
#include "core/analysis/whatif/fork.h"
#include "core/analysis/whatif/inferred_work.h"

namespace yarnscope {
namespace {

NodeSpec nodeSpecOf(const NodeRecord& node, const ClusterState& state)
{
    return {.name = node.name,
            .rack = node.rack.empty() ? NodeSpec{}.rack : node.rack,
            .capacity = node.capacity,
            .partition = state.partitions[indexOf(node.partition)].name};
}

/// Keeps only the nodes that are there, numbered from 0, and the containers on them.
void compactNodes(ClusterState& state)
{
    std::map<NodeId, NodeId> renumbered;
    std::erase_if(state.nodes,
                  [](const NodeRecord& node) { return node.name.empty() || node.removed || node.capacity.isZero(); });
    for (NodeRecord& node : state.nodes) {
        const auto id = static_cast<NodeId>(renumbered.size());
        renumbered[std::exchange(node.id, id)] = id;
        node.rack = nodeSpecOf(node, state).rack;
    }
    state.containers.eraseIf([&](const auto& entry) { return !renumbered.contains(entry.second.node); });
    for (auto& [id, container] : state.containers) {
        container.node = renumbered[container.node];
    }
}

void describeCluster(Scenario& scenario, const ClusterState& state, const Reader& reader, Millis time)
{
    const ClusterState& last = reader.head();
    for (const PartitionRecord& partition : state.partitions) {
        if (!partition.name.empty()) {
            scenario.partitions.push_back({partition.name, partition.exclusive});
        }
    }
    std::set<std::string> present;
    for (const NodeRecord& node : state.nodes) {
        scenario.nodes.push_back(nodeSpecOf(node, state));
        present.insert(node.name);
    }
    for (const NodeRecord& node : last.nodes) {
        const bool joins = !present.contains(node.name) && node.added > time && !node.capacity.isZero();
        if (joins) {
            scenario.changes.push_back({*node.added, change::AddNodes{{nodeSpecOf(node, last)}}});
        }
        if (node.removed > time && (joins || present.contains(node.name))) {
            scenario.changes.push_back({*node.removed, change::LoseNode{node.name}});
        }
    }
    for (const Millis restart : reader.restarts()) {
        if (restart > time) {
            scenario.changes.push_back({restart, change::RestartManager{}});
        }
    }
    std::ranges::stable_sort(scenario.changes, {}, &TimedChange::at);
}

Rhythm rhythmOf(const InferenceGround& ground, bool real)
{
    Rhythm rhythm{.round = ground.pulses.rounds.value_or(Pulse{}).anchor, .newsIsLate = real};
    for (const auto& [node, pulse] : ground.pulses.nodes) {
        rhythm.heartbeats[ground.names.nodes[indexOf(node)].name] = pulse.anchor;
    }
    return rhythm;
}

class RunInference {
public:
    RunInference(InferredRun& run, const InferenceGround& ground) : m_run(run), m_ground(ground)
    {
        auto& containers = run.moment.state.containers;
        for (auto& [id, container] : containers) {
            if (container.isReservation()) {
                m_reservations[id.application][id] = container;
            } else {
                m_live[id.application][id] = &container;
            }
        }
        containers.eraseIf([](const auto& entry) { return entry.second.isReservation(); });
    }

    void add(ApplicationHistory history)
    {
        const ApplicationId id = history.record.id;
        const auto held = m_run.moment.state.applications.find(id);
        if (held == m_run.moment.state.applications.end() && history.record.ended && !history.hasRun()) {
            ++m_neverRan;
            return;
        }
        reconcile(history);
        InferredWork work = inferWork(history, m_ground);
        m_run.guessedDurations += work.guessedDurations;
        ++m_run.durations;
        for (const Stage& stage : work.application.rest.stages) {
            m_run.durations += std::ssize(stage.listed);
        }
        if (held == m_run.moment.state.applications.end()) {
            ApplicationSpec& spec = work.application.rest;
            spec.submitAt = std::max(spec.submitAt, m_ground.fork + Millis(1));
            m_run.scenario.workload.applications.push_back(std::move(spec));
            m_run.arrivals.push_back(id);
        } else {
            takeOver(held->second, std::move(work.application));
        }
    }

    void finish()
    {
        std::vector<Notice>& notes = m_run.moment.notes;
        notes.push_back({.text = phrase("Fork", "Applications arrive when they did, and each task takes as long as it "
                                                "did. Stages are inferred from the containers' sizes and times.")});
        if (m_datedWarnings > 0) {
            notes.push_back({.text = phrase("Fork", "Warnings that were not recorded, but must have been under way "
                                                    "because of a kill or a give-back soon after: %L1.")
                                         .arg(m_datedWarnings)});
        }
        if (m_run.guessedDurations > 0) {
            notes.push_back({.text = phrase("Fork", "Tasks and masters whose end was not recorded, so that their "
                                                    "duration is guessed: %L1.")
                                         .arg(m_run.guessedDurations)});
        }
        if (m_neverRan > 0) {
            notes.push_back(
                {.text = phrase("Fork", "Later applications that ended without running, and are left out: %L1.")
                             .arg(m_neverRan)});
        }
    }

private:
    /// Makes the containers that run at the fork exactly those of the state, which has assumed some and dropped others.
    void reconcile(ApplicationHistory& history)
    {
        auto unmet = m_live[history.record.id];
        for (auto* const containers : {&history.masters, &history.tasks}) {
            std::erase_if(*containers, [&](const ContainerRecord& container) {
                const bool runs =
                    *container.allocated <= m_ground.fork && container.finished.value_or(Millis::max()) > m_ground.fork;
                return runs && unmet.erase(container.id) == 0;
            });
        }
        for (const auto& [id, container] : unmet) {
            ContainerRecord assumed = *container;
            assumed.allocated = std::min(*assumed.allocated, m_ground.fork);
            assumed.finished = history.record.ended;
            assumed.locality.reset();
            auto& containers = assumed.master ? history.masters : history.tasks;
            containers.insert(containers.begin(), assumed);
        }
    }

    void takeOver(ApplicationRecord& record, OngoingApplication application)
    {
        const auto& live = m_live[record.id];
        for (RunningTask& task : application.running) {
            ContainerRecord& container = *live.at(task.container);
            task.node = container.node;
            container.requestId = static_cast<std::int64_t>(task.stage);
            if (task.warned) {
                m_datedWarnings += container.isWarned() ? 0 : 1;
                container.warnings = {{.warned = *task.warned}};
            }
        }
        for (const auto& [id, container] : live) {
            application.master = container->master ? id : application.master;
        }
        std::vector<OutstandingRequest> requests = *record.requests;
        std::erase_if(requests, [](const OutstandingRequest& request) { return !request.master; });
        if (!application.master && (requests.empty() || !application.running.empty())) {
            application.master = assumeMaster(record);
            requests.clear();
        }
        for (OutstandingRequest& request : requests) {
            request.size = application.rest.master.size;
        }
        keepReservations(application, requests);
        record.requests = Rare(std::move(requests));
        m_run.ongoing.push_back(std::move(application));
    }

    /// Keeps those that are for its master or for a stage under way, whose requests the master then takes over.
    void keepReservations(const OngoingApplication& application, std::vector<OutstandingRequest>& requests)
    {
        const std::vector<Stage>& stages = application.rest.stages;
        for (const auto& [id, reservation] : m_reservations[application.id]) {
            if (!application.master && !requests.empty() && reservation.size == application.rest.master.size) {
                m_run.moment.state.containers[id] = reservation;
            }
            for (std::size_t index = 0;
                 application.master && index < stages.size() && (index == 0 || stages[index].withPrevious); ++index) {
                const Stage& stage = stages[index];
                const auto requestId = static_cast<std::int64_t>(index);
                if (stage.size != reservation.size || stage.delay > Millis{} ||
                    std::ranges::count(application.running, index, &RunningTask::stage) == std::ssize(stage.listed)) {
                    continue;
                }
                if (std::ranges::count(requests, requestId, &OutstandingRequest::requestId) == 0) {
                    requests.push_back(
                        {.size = stage.size,
                         .count = 1,
                         .priority = stage.priority,
                         .requestId = requestId,
                         .partition = stage.partition->empty() ? defaultPartition : reservation.partition});
                }
                m_run.moment.state.containers[id] = reservation;
                break;
            }
        }
    }

    /// A source that began in mid-life may never show the master. It then takes no room, since that is counted or not
    /// with the rest.
    std::optional<ContainerId> assumeMaster(const ApplicationRecord& record)
    {
        ClusterState& state = m_run.moment.state;
        if (state.nodes.empty()) {
            return std::nullopt;
        }
        const ContainerId id{record.id, record.attempts.empty() ? 1 : record.attempts.back().number};
        state.containers[id] = {.id = id,
                                .node = state.nodes.front().id,
                                .partition = state.nodes.front().partition,
                                .master = true,
                                .allocated = m_ground.fork};
        return id;
    }

    InferredRun& m_run;
    const InferenceGround& m_ground;
    std::map<ApplicationId, std::map<ContainerId, ContainerRecord*>> m_live;
    std::map<ApplicationId, std::map<ContainerId, ContainerRecord>> m_reservations;
    std::int64_t m_datedWarnings = 0;
    std::int64_t m_neverRan = 0;
};

} // namespace

Result<InferredRun> inferRun(Rewind& rewind, Millis time, std::uint64_t seed)
{
    const Reader& reader = rewind.reader();
    time = forkTimeOf(rewind, time);
    Result<CompletedMoment> moment = complete(rewind.observedAt(time));
    if (!moment) {
        return failure(moment.error());
    }
    Result<std::vector<ApplicationHistory>> histories = readHistories(rewind, time);
    if (!histories) {
        return failure(histories.error());
    }
    InferredRun run{.moment = std::move(*moment)};
    ClusterState& state = run.moment.state;
    compactNodes(state);
    run.scenario = {.title = reader.info().title,
                    .rules = run.moment.rules,
                    .seed = seed,
                    .properties = *run.moment.settings.properties,
                    .types = state.types};
    describeCluster(run.scenario, state, reader, time);

    const InferenceGround ground{.names = reader.head(),
                                 .fork = time,
                                 .end = reader.recorded().end,
                                 .usualStartup = usualStartupOf(*histories),
                                 .smallestContainer = run.moment.settings.start.calculator.minimum,
                                 .dice = simulated::Dice(seed),
                                 .pulses =
                                     pulsesOf(reader, *histories, run.moment.settings, run.moment.rules.version, time)};
    run.rhythm = rhythmOf(ground, reader.info().provenance != Provenance::Simulated);
    RunInference inference(run, ground);
    for (ApplicationHistory& history : *histories) {
        inference.add(std::move(history));
    }
    inference.finish();
    if (reader.head().configured > time) {
        run.moment.notes.push_back({.text = phrase("Fork", "Later changes of settings are left out.")});
    }
    return run;
}

} // namespace yarnscope
