#include "core/analysis/whatif/moment_scenario.h"

#include "core/analysis/whatif/inferred_run.h"
#include "core/model/scheduler_keys.h"

#include <set>

namespace yarnscope {
namespace {

/// Enough for the masters to start, and for each node to take its containers one a heartbeat.
Millis leadFor(const ClusterState& state)
{
    constexpr std::int64_t startingSeconds = 5;
    std::map<NodeId, std::int64_t> onNode;
    std::int64_t most = 0;
    for (const auto& [id, container] : state.containers) {
        most = std::max(most, ++onNode[container.node]);
    }
    return std::chrono::seconds(startingSeconds + most);
}

/// Its running tasks become stages of their own, which alone are asked for during the lead.
ApplicationSpec replayedFromStart(OngoingApplication application, const std::vector<NodeSpec>& nodes, Millis lead)
{
    ApplicationSpec spec = std::move(application.rest);
    spec.submitAt = application.master ? Millis{} : lead;
    if (!application.master) {
        return spec;
    }
    spec.master.startup = {};
    std::map<std::size_t, Stage> running;
    for (const RunningTask& task : application.running) {
        const Stage& whole = spec.stages[task.stage];
        Stage& part = running[task.stage];
        const Millis left = std::max(whole.listed[part.listed.size()].duration - task.elapsed, Millis(1));
        part.listed.push_back({.duration = left + lead, .host = nodes[indexOf(task.node)].name});
    }
    std::vector<Stage> stages;
    for (auto& [index, part] : running) {
        Stage& whole = spec.stages[index];
        whole.listed.erase(whole.listed.begin(), whole.listed.begin() + std::ssize(part.listed));
        whole.tasks = Distribution::fixed(0);
        stages.push_back({.size = whole.size,
                          .priority = whole.priority,
                          .partition = whole.partition,
                          .withPrevious = !stages.empty(),
                          .listed = std::move(part.listed)});
    }
    bool opensFirst = true;
    for (std::size_t index = 0; index < spec.stages.size(); ++index) {
        Stage& stage = spec.stages[index];
        opensFirst = opensFirst && (index == 0 || stage.withPrevious);
        if (opensFirst) {
            stage.withPrevious = !stages.empty();
            stage.delay += lead;
        }
        if (!stage.listed.empty() || !running.contains(index)) {
            stages.push_back(std::move(stage));
        }
    }
    spec.stages = std::move(stages);
    return spec;
}

/// A scenario's hosts have no ports. Where one host has several nodes, the port becomes part of their names.
void dropPorts(Scenario& scenario)
{
    std::map<std::string, std::string> renamed;
    std::set<std::string> taken;
    const auto rename = [&](std::string& name) {
        const auto [entry, isNew] = renamed.try_emplace(name, name.substr(0, name.rfind(':')));
        if (isNew && !taken.insert(entry->second).second) {
            entry->second = name;
        }
        std::ranges::replace(entry->second, ':', '-');
        name = entry->second;
    };
    for (NodeSpec& node : scenario.nodes) {
        rename(node.name);
    }
    for (TimedChange& timed : scenario.changes) {
        if (auto* loss = std::get_if<change::LoseNode>(&timed.change)) {
            rename(loss->name);
        } else if (auto* addition = std::get_if<change::AddNodes>(&timed.change)) {
            rename(addition->nodes.front().name);
        }
    }
    for (ApplicationSpec& application : scenario.workload.applications) {
        for (Stage& stage : application.stages) {
            for (ListedTask& task : stage.listed) {
                rename(task.host);
            }
        }
    }
}

} // namespace

Result<MomentScenario> scenarioOfMoment(Rewind& rewind, Millis time)
{
    return inferRun(rewind, time, 1).map([](InferredRun run) {
        const Millis lead = leadFor(run.moment.state);
        const Millis shift = lead - run.moment.time;
        Scenario& scenario = run.scenario;
        std::vector<ApplicationSpec>& applications = scenario.workload.applications;
        for (ApplicationSpec& later : applications) {
            later.submitAt += shift;
        }
        for (TimedChange& change : scenario.changes) {
            change.at += shift;
        }
        for (OngoingApplication& ongoing : run.ongoing) {
            applications.push_back(replayedFromStart(std::move(ongoing), scenario.nodes, lead));
        }
        std::ranges::stable_sort(applications, {}, &ApplicationSpec::submitAt);
        dropPorts(scenario);
        std::erase_if(scenario.properties, [](const auto& entry) { return !isSchedulerKey(entry.first); });
        return MomentScenario{std::move(scenario), lead, std::move(run.moment.notes)};
    });
}

} // namespace yarnscope
