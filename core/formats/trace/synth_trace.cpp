#include "core/formats/input_fault.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/trace/json_traces.h"
#include "core/model/dice.h"

#include <cmath>
#include <numeric>

namespace yarnscope {
namespace {

using simulated::Dice;

/// Running totals of the weights of some choices.
class SynthWeights {
public:
    SynthWeights() = default;
    SynthWeights(std::vector<double> weights, const Origin& origin) : m_totals(std::move(weights))
    {
        std::partial_sum(m_totals.begin(), m_totals.end(), m_totals.begin());
        if (m_totals.empty() || m_totals.back() <= 0) {
            refuseInput(origin, phrase("Trace", "This list needs an entry with a weight above 0."));
        }
    }

    [[nodiscard]] std::size_t pick(Dice dice) const
    {
        return std::ranges::lower_bound(m_totals, dice.fraction() * m_totals.back()) - m_totals.begin();
    }

private:
    std::vector<double> m_totals;
};

struct SynthValue {
    Distribution distribution;
    /// If not empty, these replace the distribution.
    std::vector<double> discrete;
    SynthWeights weights;

    [[nodiscard]] double draw(Dice dice) const
    {
        return discrete.empty() ? dice.draw(distribution) : discrete[weights.pick(dice)];
    }

    [[nodiscard]] std::int64_t drawWhole(Dice dice, std::int64_t least, std::int64_t most) const
    {
        return std::llround(std::clamp(draw(dice), static_cast<double>(least), static_cast<double>(most)));
    }
};

struct SynthTasks {
    bool isReduce = false;
    std::int32_t priority = 0;
    SynthValue count;
    SynthValue time;
    SynthValue memory;
    SynthValue vcores;
};

struct SynthClass {
    std::string name;
    std::string user;
    Millis timeUnit{};
    std::vector<SynthTasks> tasks;
};

struct SynthGroup {
    std::string queue;
    std::vector<SynthClass> classes;
    SynthWeights classWeights;
    std::vector<double> seconds;
    SynthWeights timeWeights;
};

SynthValue synthSpread(std::optional<double> mean, std::optional<double> deviation, bool normal = false)
{
    const auto shape = normal ? Distribution::Shape::Normal : Distribution::Shape::LogNormal;
    return {{.shape = deviation ? shape : Distribution::Shape::Fixed,
             .mean = mean.value_or(0),
             .deviation = deviation.value_or(0)}};
}

SynthValue synthSample(const JsonRecord& task, std::string_view key)
{
    const JsonRecord sample = task.record(key);
    if (sample.has("val")) {
        return synthSpread(sample.amount("val"), sample.amount("std"), sample.text("dist") == "NORM");
    }
    const std::vector<double> values = sample.amounts("discrete");
    const std::vector<double> weights =
        sample.has("weights") ? sample.amounts("weights") : std::vector<double>(values.size(), 1);
    if (values.empty() || weights.size() != values.size()) {
        refuseInput(sample.origin(),
                    phrase("Trace", "“%1” needs “val”, or “discrete” with as many “weights”.").arg(std::string(key)));
    }
    return {.discrete = values, .weights = {weights, sample.origin()}};
}

/// The older form, with keys such as "mtasks_avg".
SynthTasks flatSynthTasks(const JsonRecord& record, const std::string& kind, std::int32_t priority)
{
    const auto value = [&record](const std::string& name) {
        return synthSpread(record.amount(name + "_avg"), record.amount(name + "_stddev"));
    };
    return {.isReduce = kind == "reduce",
            .priority = priority,
            .count = value(kind.substr(0, 1) + "tasks"),
            .time = value(kind.substr(0, 1) + "time"),
            .memory = value(kind + "_max_memory"),
            .vcores = value(kind + "_max_vcores")};
}

SynthClass synthClass(const JsonRecord& record, TraceBuilder& trace)
{
    const bool flat = !record.has("tasks");
    SynthClass result{.name = record.text("class_name").value_or("job"),
                      .user = record.text("user_name").value_or(""),
                      .timeUnit = trace.model().synthTimeUnit.value_or(Millis(flat ? 1000 : 1))};
    trace.noteOnce(record.origin(),
                   phrase("Trace", "A task time of 1 is read as %L1 ms (yarnscope.trace.synth-time-unit). "
                                   "Deadlines and reservations of the plan are not simulated.")
                       .arg(result.timeUnit.count()));
    if (flat) {
        result.tasks = {flatSynthTasks(record, "map", 20), flatSynthTasks(record, "reduce", 10)};
        return result;
    }
    for (const JsonRecord& task : record.records("tasks")) {
        if (task.text("execution_type") == "OPPORTUNISTIC") {
            trace.noteOnce(task.origin(), phrase("Trace", "Opportunistic containers are run as guaranteed ones."));
        }
        result.tasks.push_back(
            {.isReduce = task.text("type") == "reduce" && record.text("type") != "stream",
             .priority = static_cast<std::int32_t>(task.number("priority", 0, mostUnits).value_or(0)),
             .count = synthSample(task, "count"),
             .time = synthSample(task, "time"),
             .memory = synthSample(task, "max_memory"),
             .vcores = synthSample(task, "max_vcores")});
    }
    std::ranges::stable_sort(result.tasks, {}, &SynthTasks::isReduce);
    return result;
}

SynthGroup synthGroup(const JsonRecord& record, TraceBuilder& trace)
{
    SynthGroup group{.queue =
                         record.text(record.has("queue_name") ? "queue_name" : "fallback_queue_name").value_or("")};
    std::vector<double> weights;
    for (const JsonRecord& each : record.records("job_classes")) {
        group.classes.push_back(synthClass(each, trace));
        weights.push_back(each.amount("class_weight").value_or(1));
    }
    group.classWeights = {std::exchange(weights, {}), record.originOf("job_classes")};
    for (const JsonRecord& each : record.records("time_distribution")) {
        group.seconds.push_back(static_cast<double>(each.number("time", 0, longestTime.count() / 1000).value_or(0)));
        weights.push_back(each.amount(each.has("weight") ? "weight" : "jobs").value_or(0));
    }
    group.timeWeights = {std::move(weights), record.originOf("time_distribution")};
    return group;
}

Stage synthStage(const SynthTasks& tasks, Millis unit, Dice dice, TraceBuilder& trace, const Origin& origin)
{
    const Resource& least = trace.model().slsContainer;
    const std::int64_t count = tasks.count.drawWhole(dice.of("count"), 0, mostTasks);
    Stage stage{.tasks = Distribution::fixed(static_cast<double>(count)),
                .size = Resource::of(tasks.memory.drawWhole(dice.of("memory"), least.memoryMiB(), mostMemoryMiB),
                                     tasks.vcores.drawWhole(dice.of("vcores"), least.vcores(), mostUnits)),
                .duration = tasks.time.distribution,
                .priority = tasks.priority};
    const auto scale = static_cast<double>(unit.count());
    stage.duration.most = static_cast<double>(longestTime.count());
    stage.duration.mean = std::min(stage.duration.mean * scale, stage.duration.most);
    stage.duration.deviation = std::min(stage.duration.deviation * scale, stage.duration.most);
    const std::int64_t listed = tasks.time.discrete.empty() ? 0 : count;
    trace.countEntries(1 + listed, origin);
    for (std::int64_t task = 0; task < listed; ++task) {
        const double time = std::min(tasks.time.draw(dice.of(task)) * scale, stage.duration.most);
        stage.listed.push_back({Millis(std::llround(time)), {}});
    }
    return stage;
}

ApplicationSpec synthJob(const SynthGroup& group, Dice dice, TraceBuilder& trace, const Origin& origin)
{
    const SynthClass& kind = group.classes[group.classWeights.pick(dice.of("class"))];
    const std::size_t slot = group.timeWeights.pick(dice.of("slot"));
    const double end = group.seconds[std::min(slot + 1, group.seconds.size() - 1)];
    const double second = group.seconds[slot] + (dice.of("time").fraction() * std::max(0.0, end - group.seconds[slot]));
    ApplicationSpec job{.name = kind.name + '-' + std::to_string(trace.jobCount() + 1),
                        .user = kind.user,
                        .queue = group.queue,
                        .submitAt = std::chrono::seconds(static_cast<std::int64_t>(second)),
                        .master = {.size = trace.model().slsMaster, .whenWarned = trace.model().whenWarned}};
    for (std::size_t index = 0; index < kind.tasks.size(); ++index) {
        Stage& stage =
            job.stages.emplace_back(synthStage(kind.tasks[index], kind.timeUnit, dice.of(index), trace, origin));
        stage.withPrevious = index > 0 && kind.tasks[index].isReduce == kind.tasks[index - 1].isReduce;
    }
    return job;
}

} // namespace

void readSynthWorkload(const JsonRecord& record, TraceBuilder& trace)
{
    std::vector<SynthGroup> groups;
    std::vector<double> weights;
    for (const JsonRecord& each : record.records("workloads")) {
        groups.push_back(synthGroup(each, trace));
        weights.push_back(each.amount("workload_weight").value_or(1));
    }
    const SynthWeights groupWeights(std::move(weights), record.originOf("workloads"));
    const auto jobs = record.number("num_jobs", 0, mostTraceEntries);
    if (!jobs) {
        refuseInput(record.origin(), phrase("Trace", "A SYNTH workload needs “num_jobs”."));
    }
    const Origin countOrigin = record.originOf("num_jobs");
    trace.countEntries(*jobs, countOrigin);
    const Dice dice = Dice(0).of(record.text("rand_seed").value_or("0"));
    for (std::int64_t job = 0; job < *jobs; ++job) {
        trace.addJob(synthJob(groups[groupWeights.pick(dice.of(job))], dice.of(job), trace, countOrigin));
    }
    if (const std::int64_t nodes = record.number("num_nodes", 0, mostNodes).value_or(0); nodes > 0) {
        const std::int64_t perRack =
            std::max<std::int64_t>(record.number("nodes_per_rack", 0, mostNodes).value_or(1), 1);
        const NodeSpec pattern{
            .name = "node", .capacity = trace.model().slsNode, .origin = record.originOf("num_nodes")};
        for (NodeSpec& node : numberedNodes(pattern, nodes, (nodes + perRack - 1) / perRack)) {
            trace.addNode(std::move(node));
        }
    }
}

} // namespace yarnscope
