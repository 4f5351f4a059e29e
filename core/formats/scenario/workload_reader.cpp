#include "core/formats/scenario/workload_reader.h"

#include "core/formats/scenario/quantities.h"
#include "core/formats/scenario/scenario_words.h"

#include <set>

namespace yarnscope {
namespace {

using Int32Limits = std::numeric_limits<std::int32_t>;

/// What a distribution counts: how to read one of its numbers, and the most that it may give.
struct Measure {
    Result<double> (*parse)(std::string_view, const Origin&);
    double most;
};

Result<double> parseTaskCount(std::string_view text, const Origin& origin)
{
    return parseWholeNumber(text, 0, mostTasks, origin).map([](auto count) { return static_cast<double>(count); });
}

constexpr Measure lengthOfTime{parseExactDuration, static_cast<double>(longestTime.count())};
constexpr Measure numberOfTasks{parseTaskCount, static_cast<double>(mostTasks)};

Distribution readShapedDistribution(const YamlValue& map, const Measure& measure)
{
    using Shape = Distribution::Shape;
    map.allowOnly({"shape", "mean", "deviation", "min", "max"});
    const auto number = [&](const YamlValue& value) { return orRefuse(measure.parse(value.text(), value.origin())); };
    const auto shape = map.required("shape").choice<Shape>(scenario_words::shapes());
    if (shape == Shape::Uniform) {
        map.allowOnly({"shape", "min", "max"});
        return Distribution::uniform(number(map.required("min")), number(map.required("max")));
    }
    Distribution distribution{.shape = shape, .mean = number(map.required("mean")), .most = measure.most};
    if (shape == Shape::Normal || shape == Shape::LogNormal) {
        distribution.deviation = number(map.required("deviation"));
    } else {
        map.allowOnly({"shape", "mean", "min", "max"});
    }
    map.readInto(distribution.least, "min", number);
    map.readInto(distribution.most, "max", number);
    return distribution;
}

Distribution readDistribution(const YamlValue& value, const Measure& measure)
{
    Distribution distribution;
    if (value.kind() == YamlTree::Kind::Map) {
        distribution = readShapedDistribution(value, measure);
    } else {
        const std::string_view text = value.text();
        const auto number = [&](std::string_view part) { return orRefuse(measure.parse(part, value.origin())); };
        const std::size_t dots = text.find("..");
        const double first = number(text.substr(0, dots));
        distribution = dots == std::string_view::npos ? Distribution::fixed(first)
                                                      : Distribution::uniform(first, number(text.substr(dots + 2)));
    }
    if (distribution.least > distribution.most) {
        value.refuse(phrase("Scenario", "The lower end of this range is above its upper end."));
    }
    return distribution;
}

HostPreference readPreference(const YamlValue& value)
{
    if (value.kind() != YamlTree::Kind::Map) {
        return {.share = value.share()};
    }
    value.allowOnly({"share", "replicas", "hosts", "relax-to"});
    HostPreference preference{.share = 1};
    value.readInto(preference.share, "share", &YamlValue::share);
    value.readInto(preference.replicas, "replicas", &YamlValue::wholeNumber, 1, maxReplicas);
    value.readInto(preference.hosts, "hosts", &YamlValue::names);
    value.readInto(preference.relaxTo, "relax-to", &YamlValue::choice<command::RelaxTo>, scenario_words::relaxTo());
    if (preference.relaxTo != command::RelaxTo::Any && preference.share < 1) {
        value.refuse(
            phrase("Scenario", "Unless “relax-to” is “any”, every task needs hosts, so “share” must be 100%."));
    }
    if (std::set(preference.hosts.begin(), preference.hosts.end()).size() != preference.hosts.size()) {
        value.required("hosts").refuse(phrase("Scenario", "A host is listed twice."));
    }
    return preference;
}

std::vector<ListedTask> readListedTasks(const YamlValue& list)
{
    std::vector<ListedTask> tasks;
    for (const YamlValue& item : list.items()) {
        if (item.kind() == YamlTree::Kind::Map) {
            item.allowOnly({"duration", "host"});
            item.readInto(tasks.emplace_back(ListedTask{item.required("duration").duration()}).host, "host",
                          &YamlValue::name);
        } else {
            tasks.push_back({item.duration()});
        }
    }
    if (tasks.empty()) {
        list.refuse(phrase("Scenario", "“listed” needs at least one task."));
    }
    return tasks;
}

Stage readStage(const YamlValue& map, const ResourceTypes& types)
{
    map.allowOnly({"tasks", "memory", "vcores", "resources", "duration", "priority", "partition", "parallel",
                   "with-previous", "delay", "failing", "locality", "listed"});
    Stage stage{.size = readSize(map, Resource::of(1024, 1), types)};
    if (const auto listed = map["listed"]) {
        if (map["tasks"] || map["duration"]) {
            listed->refuse(phrase("Scenario", "Give either “listed”, or “tasks” and “duration”."));
        }
        stage.listed = readListedTasks(*listed);
    } else {
        stage.duration = readDistribution(map.required("duration"), lengthOfTime);
    }
    map.readInto(stage.tasks, "tasks", readDistribution, numberOfTasks);
    map.readInto(stage.priority, "priority", &YamlValue::wholeNumber, 0, Int32Limits::max());
    map.readInto(stage.partition, "partition", &YamlValue::text);
    map.readInto(stage.parallel, "parallel", &YamlValue::wholeNumber, 1, mostTasks);
    map.readInto(stage.withPrevious, "with-previous", &YamlValue::flag);
    map.readInto(stage.delay, "delay", &YamlValue::duration);
    map.readInto(stage.failingShare, "failing", &YamlValue::share);
    map.readInto(stage.preference, "locality", readPreference);
    return stage;
}

MasterSpec readMaster(const YamlValue& map, const ResourceTypes& types)
{
    map.allowOnly({"memory", "vcores", "resources", "partition", "startup", "heartbeat", "when-warned", "new-attempt",
                   "failures"});
    MasterSpec master;
    master.size = readSize(map, master.size, types);
    map.readInto(master.partition, "partition", &YamlValue::text);
    map.readInto(master.startup, "startup", &YamlValue::duration);
    map.readInto(master.heartbeat, "heartbeat", &YamlValue::duration);
    if (master.heartbeat == Millis(0)) {
        map.required("heartbeat").refuse(phrase("Scenario", "A heartbeat interval must be at least 1ms."));
    }
    map.readInto(master.whenWarned, "when-warned", &YamlValue::choice<WhenWarned>, scenario_words::whenWarned());
    map.readInto(master.newAttempt, "new-attempt", &YamlValue::choice<NewAttempt>, scenario_words::newAttempt());
    for (const YamlValue& item : map.itemsOf("failures")) {
        item.allowOnly({"after", "exit-status"});
        MasterFailure& planned = master.failures.emplace_back(MasterFailure{item.required("after").duration()});
        item.readInto(planned.exitStatus, "exit-status", &YamlValue::wholeNumber, -1000, 255);
    }
    return master;
}

/// All but the queue and the user, which a generator may give as lists.
ApplicationSpec readPattern(const YamlValue& map, std::string name, const ResourceTypes& types, Words keys)
{
    keys.insert(keys.begin(), {"name", "at", "queue", "user", "priority", "partition", "attempts", "master", "stages"});
    map.allowOnly(keys);
    ApplicationSpec application{.name = std::move(name)};
    map.readInto(application.name, "name", &YamlValue::name);
    map.readInto(application.submitAt, "at", &YamlValue::duration);
    map.readInto(application.priority, "priority", &YamlValue::wholeNumber, Int32Limits::min(), Int32Limits::max());
    map.readInto(application.partition, "partition", &YamlValue::text);
    map.readInto(application.maxAttempts, "attempts", &YamlValue::wholeNumber, 1, Int32Limits::max());
    map.readInto(application.master, "master", readMaster, types);
    for (const YamlValue& item : map.itemsOf("stages")) {
        application.stages.push_back(readStage(item, types));
    }
    return application;
}

} // namespace

Resource readSize(const YamlValue& map, Resource size, const ResourceTypes& types)
{
    map.readInto(size[0], "memory", &YamlValue::memory);
    map.readInto(size[1], "vcores", &YamlValue::wholeNumber, 1, mostUnits);
    if (const auto further = map["resources"]) {
        for (const auto& [name, amount] : further->entries()) {
            const auto type = types.find(name.text());
            if (!type) {
                name.refuse(
                    phrase("Scenario", "“%1” is not a resource type. List it in the setting yarn.resource-types.")
                        .arg(name.text()));
            }
            size[*type] = *type == 0 ? amount.memory() : amount.wholeNumber(0, mostUnits);
        }
    }
    return size;
}

ApplicationSpec readApplication(const YamlValue& map, std::string name, const ResourceTypes& types)
{
    ApplicationSpec application = readPattern(map, std::move(name), types, {});
    map.readInto(application.queue, "queue", &YamlValue::name);
    map.readInto(application.user, "user", &YamlValue::name);
    return application;
}

Generator readGenerator(const YamlValue& map, std::string name, const ResourceTypes& types)
{
    Generator generator{.pattern = readPattern(map, std::move(name), types, {"every", "count", "until"}),
                        .interval = readDistribution(map.required("every"), lengthOfTime)};
    map.readInto(generator.queues, "queue", &YamlValue::names);
    map.readInto(generator.users, "user", &YamlValue::names);
    map.readInto(generator.count, "count", &YamlValue::wholeNumber, 0, mostGeneratedApplications);
    map.readInto(generator.until, "until", &YamlValue::duration);
    if (generator.count) {
        return generator;
    }
    if (!generator.until) {
        map.refuse(phrase("Scenario", "A generator needs “count” or “until”, so that it ends."));
    }
    const double usualInterval = std::min(generator.interval.mean, generator.interval.most);
    if (static_cast<double>((*generator.until - generator.pattern.submitAt).count()) >
        usualInterval * static_cast<double>(mostGeneratedApplications)) {
        map.refuse(phrase("Scenario", "This generator would make more than the limit of %L1 applications.")
                       .arg(mostGeneratedApplications));
    }
    return generator;
}

} // namespace yarnscope
