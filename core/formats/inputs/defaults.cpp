#include "core/formats/inputs/defaults.h"

#include "core/formats/input_fault.h"
#include "core/formats/scenario/likely_word.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/model/text.h"

#include <cmath>
#include <set>
#include <span>

namespace yarnscope {
namespace {

std::vector<std::string*> queueNamesIn(Scenario& scenario)
{
    std::vector<std::string*> names;
    names.reserve(scenario.workload.applications.size());
    for (ApplicationSpec& application : scenario.workload.applications) {
        names.push_back(&application.queue);
    }
    for (Generator& generator : scenario.workload.generators) {
        if (generator.queues.empty()) {
            names.push_back(&generator.pattern.queue);
        }
        for (std::string& queue : generator.queues) {
            names.push_back(&queue);
        }
    }
    for (TimedChange& timed : scenario.changes) {
        if (auto* submission = std::get_if<change::Submit>(&timed.change)) {
            names.push_back(&submission->application.queue);
        }
    }
    std::erase_if(names, [](const std::string* name) { return name->empty(); });
    return names;
}

/// For each parent's path, the names of its children.
using QueueChildren = std::map<std::string, std::set<std::string>>;

/// Declares queues, leaving alone what the user has set.
struct QueueDeclarer {
    void set(const std::string& queue, const std::string& setting, const std::string& value) const
    {
        properties.try_emplace("yarn.scheduler.capacity." + queue + '.' + setting, Property{value});
    }

    void setShare(const std::string& queue, const std::string& percent) const
    {
        set(queue, "capacity", percent);
        for (const std::string& partition : partitions) {
            set(queue, "accessible-node-labels." + partition + ".capacity", percent);
        }
    }

    void declare(const std::string& path, double sharesInCluster) const
    {
        const auto children = tree.find(path);
        if (children == tree.end()) {
            // So that one user can fill the cluster, as whoever gave no configuration expects.
            set(path, "user-limit-factor", std::to_string(std::llround(sharesInCluster)));
            return;
        }
        const std::set<std::string>& names = children->second;
        constexpr std::int64_t millionths = 1'000'000;
        std::int64_t left = 100 * millionths;
        std::int64_t siblingsLeft = std::ssize(names);
        std::string list;
        for (const std::string& name : names) {
            const std::int64_t share = left / siblingsLeft--;
            left -= share;
            const std::string child = std::string(path).append(".").append(name);
            const std::string fraction = std::to_string(millionths + (share % millionths)).replace(0, 1, ".");
            setShare(child, std::to_string(share / millionths) + (share % millionths != 0 ? fraction : ""));
            declare(child, sharesInCluster * static_cast<double>(names.size()));
            list.append(list.empty() ? "" : ",").append(name);
        }
        set(path, "queues", list);
    }

    Properties& properties;
    QueueChildren tree;
    std::set<std::string> partitions;
};

/// Those of the nodes, and those in which the settings give root a capacity.
std::set<std::string> partitionsToShare(const Scenario& scenario)
{
    constexpr std::string_view prefix = "yarn.scheduler.capacity.root.accessible-node-labels.";
    std::set<std::string> names;
    std::ranges::transform(scenario.partitions, std::inserter(names, names.end()), &command::AddPartition::name);
    for (const auto& entry : scenario.properties) {
        const std::string& key = entry.first;
        if (key.starts_with(prefix) && key.ends_with(".capacity")) {
            names.insert(key.substr(prefix.size(), key.rfind('.') - prefix.size()));
        }
    }
    return names;
}

std::string someOf(const std::vector<std::string>& names)
{
    constexpr std::size_t mostShown = 8;
    std::vector<std::string_view> shown(names.begin(), names.begin() + std::min(names.size(), mostShown));
    if (names.size() > mostShown) {
        shown.emplace_back("…");
    }
    return commaSeparated(shown);
}

std::vector<std::string> usableLeaves(const SettingsSummary& settings)
{
    std::vector<std::string> paths;
    for (const SettingsSummary::Leaf& leaf : settings.leaves) {
        if (leaf.usable) {
            paths.push_back(leaf.path);
        }
    }
    if (paths.empty()) {
        refuseInput({}, phrase("Inputs", "No queue can take the work: every leaf is stopped or has no capacity in the "
                                         "default partition. Name the queues in a scenario."));
    }
    return paths;
}

} // namespace

void createNamedQueues(Scenario& scenario, std::vector<Notice>& notes)
{
    constexpr std::size_t deepest = 32;
    QueueChildren tree;
    std::set<std::string> leaves;
    for (std::string* name : queueNamesIn(scenario)) {
        std::vector<std::string> parts = splitList(*name, '.');
        if (parts.size() > deepest) {
            refuseInput({}, phrase("Inputs", "Queue “%1” is more than %2 levels deep.").arg(*name).arg(deepest));
        }
        std::string path = "root";
        for (const std::string& part : std::span(parts).subspan(!parts.empty() && parts[0] == "root" ? 1 : 0)) {
            tree[path].insert(part);
            path += '.' + part;
        }
        leaves.insert(*name = path);
    }
    if (tree.empty()) {
        tree["root"].insert("default");
        leaves = {"root.default"};
    }
    const QueueDeclarer declarer{scenario.properties, std::move(tree), partitionsToShare(scenario)};
    for (const std::string& partition : declarer.partitions) {
        declarer.set("root", "accessible-node-labels." + partition + ".capacity", "100");
    }
    declarer.declare("root", 1);
    notes.push_back(
        {.text = phrase("Inputs", "No input configures queues, so these were created, with equal shares and "
                                  "no limit on a user: %1.")
                     .arg(someOf({leaves.begin(), leaves.end()}))});
}

void assignQueuesAndUsers(Workload& workload, const TraceModel& model, const SettingsSummary& settings,
                          std::vector<Notice>& notes)
{
    std::vector<std::string> queues;
    std::size_t withoutQueue = 0;
    std::size_t withoutUser = 0;
    for (ApplicationSpec& application : workload.applications) {
        if (application.queue.empty()) {
            if (queues.empty()) {
                queues = usableLeaves(settings);
            }
            application.queue = queues[withoutQueue++ % queues.size()];
        }
        if (application.user.empty()) {
            // A user has a job in each queue before the next user's turn, so that every queue sees every user.
            const std::size_t turn = withoutUser++ / std::max({queues.size(), model.queues.size(), std::size_t{1}});
            application.user = "user-" + std::to_string((turn % model.users) + 1);
        }
    }
    if (queues.size() > 1) {
        notes.push_back({.text = phrase("Inputs", "Jobs that name no queue go in turn to %1 (yarnscope.trace.queues).")
                                     .arg(someOf(queues))});
    }
    if (withoutUser > 0) {
        notes.push_back({.text = phrase("Inputs", "Jobs that name no user belong in turn to user-1 to user-%1 "
                                                  "(yarnscope.trace.users).")
                                     .arg(model.users)});
    }
}

std::int64_t memoryOf(const std::vector<NodeSpec>& nodes)
{
    std::int64_t memory = 0;
    for (const NodeSpec& node : nodes) {
        memory += node.capacity.memoryMiB();
    }
    return memory;
}

std::vector<NodeSpec> defaultNodes(std::int64_t count, std::vector<Notice>& notes)
{
    notes.push_back({.text = phrase("Inputs", "No input gives nodes, so the run has --nodes %1x64GiB,16.").arg(count)});
    return numberedNodes({.name = "node", .capacity = Resource::of(defaultNodeMiB, 16)}, count, usualRackCount(count));
}

Workload defaultWorkload(const std::vector<NodeSpec>& nodes, const SettingsSummary& settings,
                         std::vector<Notice>& notes)
{
    Resource largest = settings.minimumAllocation;
    for (const NodeSpec& node : nodes) {
        largest = maxPerType(largest, node.capacity);
    }
    const std::int64_t least = std::max<std::int64_t>(settings.minimumAllocation.memoryMiB(), 1);
    const std::int64_t size =
        std::max(std::min(largest.memoryMiB() / 16, settings.maximumAllocation.memoryMiB()), least);
    const auto places = static_cast<double>(std::min(memoryOf(nodes) / size, mostTasks));

    Generator generator{.pattern = {.name = "job", .master = {.size = Resource::of(least, 1)}},
                        .interval = {.shape = Distribution::Shape::Exponential, .mean = 15'000},
                        .count = 24,
                        .queues = usableLeaves(settings),
                        .users = {"user-1", "user-2", "user-3", "user-4"}};
    generator.pattern.stages.push_back({.tasks = Distribution::uniform(std::ceil(places / 8), std::ceil(places / 2)),
                                        .size = Resource::of(size, 1),
                                        .duration = Distribution::uniform(30'000, 120'000),
                                        .preference = {.share = 0.5}});
    notes.push_back({.text = phrase("Inputs", "No input gives work, so %1 made-up jobs, each asking for up to half the "
                                              "cluster, go at random to %2.")
                                 .arg(*generator.count)
                                 .arg(someOf(generator.queues))});
    return {.generators = {std::move(generator)}};
}

} // namespace yarnscope
