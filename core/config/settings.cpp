#include "core/config/settings.h"

#include "core/config/mapping_rules.h"
#include "core/config/not_modelled.h"
#include "core/config/queue_reader.h"
#include "core/config/sibling_checks.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

std::string managerKey(std::string_view name)
{
    return "yarn.resourcemanager." + std::string(name);
}

struct AllocationRange {
    Resource minimum;
    Resource maximum;
};

AllocationRange readAllocationRange(PropertyReader& reader, const ResourceTypes& types)
{
    AllocationRange range{.minimum = Resource::of(1024, 1), .maximum = Resource::of(8192, 4)};
    const std::array<std::string, 2> endings{"-allocation-mb", "-allocation-vcores"};
    for (std::size_t type = 0; type < endings.size(); ++type) {
        const std::string minimumKey = "yarn.scheduler.minimum" + endings[type];
        range.minimum[type] = reader.integer(minimumKey, static_cast<int>(range.minimum[type]));
        range.maximum[type] =
            reader.integer("yarn.scheduler.maximum" + endings[type], static_cast<int>(range.maximum[type]));
        if (range.minimum[type] <= 0 || range.minimum[type] > range.maximum[type]) {
            reader.refuse(minimumKey,
                          phrase("Settings", "%1: %2 must be above 0, and at most the maximum allocation of %3.")
                              .arg(range.minimum[type])
                              .arg(range.maximum[type]));
        }
    }
    for (std::size_t type = endings.size(); type < types.count(); ++type) {
        const std::string prefix = "yarn.resource-types." + types.names[type];
        range.minimum[type] = reader.longInteger(prefix + ".minimum-allocation", 0);
        range.maximum[type] =
            reader.longInteger(prefix + ".maximum-allocation", std::numeric_limits<std::int64_t>::max());
        if (range.minimum[type] < 0) {
            reader.refuse(prefix + ".minimum-allocation", phrase("Settings", "%1 cannot be negative."));
        }
    }
    return range;
}

bool readsDominantCalculator(PropertyReader& reader, const ResourceTypes& types)
{
    const std::string key = capacityKey("resource-calculator");
    const std::string package = "org.apache.hadoop.yarn.util.resource.";
    const std::string name(trimmed(reader.text(key).value_or(package + "DefaultResourceCalculator")));
    const bool dominant = name == package + "DominantResourceCalculator";
    if (!dominant && name != package + "DefaultResourceCalculator") {
        reader.refuse(key, phrase("Settings",
                                  "%1: \"%2\" is neither %3DefaultResourceCalculator nor %3DominantResourceCalculator.")
                               .arg(name)
                               .arg(package));
    }
    if (reader.text("yarn.resource-types") && !dominant && types.count() > 2) {
        reader.refuse(
            "yarn.resource-types",
            phrase("Settings", "%1: further resource types need %2 to be the DominantResourceCalculator.").arg(key));
    }
    return dominant;
}

StartSettings readStartSettings(PropertyReader& reader, const Behaviours& behaviours, const ResourceTypes& types)
{
    StartSettings start{.types = types};
    start.calculator = {.dominant = readsDominantCalculator(reader, types),
                        .types = types.count(),
                        .minimum = readAllocationRange(reader, types).minimum};
    start.maxApplicationPriority = reader.integer("yarn.cluster.max-application-priority", 0);
    start.defaultMaxAttempts = reader.integer(managerKey("am.max-attempts"), 2);
    start.mostAttempts = reader.integer(managerKey("am.global.max-attempts"), start.defaultMaxAttempts);
    if (start.defaultMaxAttempts <= 0 || start.mostAttempts <= 0) {
        reader.refuse(managerKey(start.defaultMaxAttempts <= 0 ? "am.max-attempts" : "am.global.max-attempts"),
                      phrase("Settings", "%1 must be at least 1."));
    }
    start.avoidsBlamedNodes = reader.boolean(managerKey("am-scheduling.node-blacklisting-enabled"), false);
    start.blamedNodesThreshold = reader.real(managerKey("am-scheduling.node-blacklisting-disable-threshold"), 0.2F);
    start.recoveryWait = Millis(reader.longInteger(managerKey("work-preserving-recovery.scheduling-wait-ms"), 10'000));
    start.checksAccess = reader.boolean("yarn.acl.enable", false);
    if (behaviours.mastersMayBorrow) {
        start.mastersBorrow = reader.boolean(managerKey("node-labels.am.allow-non-exclusive-allocation"), false);
        start.masterLabel =
            trimmed(reader.text(managerKey("node-labels.am.default-node-label-expression")).value_or(""));
    }
    for (std::string& label : splitList(reader.text("yarn.node-labels.exclusive-enforced-partitions").value_or(""))) {
        start.enforcedLabels.insert(std::move(label));
    }
    return start;
}

PreemptionSettings readPreemptionSettings(PropertyReader& reader)
{
    const auto key = [](std::string_view name) { return std::string(preemptionPrefix).append(name); };
    const auto time = [&](const std::string& name, Millis fallback) {
        return Millis(reader.longInteger(name, fallback.count()));
    };
    PreemptionSettings policy;
    policy.enabled = reader.boolean(managerKey("scheduler.monitor.enable"), false);
    policy.observeOnly = reader.boolean(key("observe_only"), false);
    policy.lazy = reader.boolean(capacityKey("lazy-preemption-enabled"), false);
    policy.conservative = reader.boolean(key("conservative-drf"), false);
    policy.interval = time(key("monitoring_interval"), policy.interval);
    policy.wait = time(key("max_wait_before_kill"), policy.wait);
    policy.perRound = reader.real(key("total_preemption_per_round"), policy.perRound);
    policy.deadZone = reader.longReal(key("max_ignored_over_capacity"), policy.deadZone);
    policy.damping = reader.longReal(key("natural_termination_factor"), policy.damping);
    if (policy.enabled && policy.interval <= Millis::zero()) {
        reader.refuse(key("monitoring_interval"), phrase("Settings", "%1 must be at least 1."));
    }

    const std::string priority = capacityKey("ordering-policy.priority-utilization.underutilized-preemption.");
    policy.byQueuePriority = reader.boolean(priority + "enabled", false);
    policy.reservationDelay = time(priority + "reserved-container-delay-ms", policy.reservationDelay);
    policy.movesReservations = reader.boolean(priority + "allow-move-reservation", false);

    policy.forReservations = reader.boolean(key("select_based_on_reserved_containers"), false);
    policy.countsReservedAsDemand = reader.boolean(key("additional_res_balance_based_on_reserved_containers"), false);

    const std::string balance = key("preemption-to-balance-queue-after-satisfied.");
    policy.toBalance = reader.boolean(balance + "enabled", false);
    policy.balanceWait = time(balance + "max-wait-before-kill", policy.balanceWait);

    const std::string inside = key("intra-queue-preemption.");
    policy.insideQueues = reader.boolean(inside + "enabled", false);
    policy.insideConservative = reader.boolean(inside + "conservative-drf", true);
    policy.insideThreshold = reader.real(inside + "minimum-threshold", policy.insideThreshold);
    policy.insideCap = reader.real(inside + "max-allowable-limit", policy.insideCap);
    const std::string order = reader.text(inside + "preemption-order-policy").value_or("userlimit_first");
    policy.userLimitFirst = asciiLowercase(order) == "userlimit_first";
    if (policy.enabled && !policy.userLimitFirst && asciiLowercase(order) != "priority_first") {
        reader.refuse(inside + "preemption-order-policy",
                      phrase("Settings", "%1: \"%2\" is neither userlimit_first nor priority_first.").arg(order));
    }
    return policy;
}

void readSchedulerWide(PropertyReader& reader, Settings& settings)
{
    settings.maximumAllocation = readAllocationRange(reader, settings.start.types).maximum;
    settings.maxApplications = reader.integer(capacityKey("maximum-applications"), settings.maxApplications);
    settings.maxApplicationsPerQueue = reader.integer(capacityKey("global-queue-max-application"), -1);
    settings.nodeDelay = reader.integer(capacityKey("node-locality-delay"), settings.nodeDelay);
    settings.rackExtraDelay = reader.integer(capacityKey("rack-locality-additional-delay"), -1);
    settings.rackResetsChances = reader.boolean(capacityKey("rack-locality-full-reset"), true);
    settings.continuesLooking = reader.boolean(capacityKey("reservations-continue-look-all-nodes"), true);
    settings.userMetrics = reader.boolean(capacityKey("user-metrics.enable"), false);
    settings.mappingsOverride = reader.boolean(capacityKey("queue-mappings-override.enable"), false);
    settings.legacyQueueMode =
        !settings.behaviours.flexibleQueues || reader.boolean(capacityKey("legacy-queue-mode.enabled"), true);

    const std::string heartbeat = capacityKey("per-node-heartbeat.");
    settings.maxOffSwitchAssignments = std::max(1, reader.integer(heartbeat + "maximum-offswitch-assignments", 1));
    settings.maxAssignments = reader.integer(heartbeat + "maximum-container-assignments", settings.maxAssignments);
    if (!reader.boolean(heartbeat + "multiple-assignments-enabled", true)) {
        settings.maxAssignments = 1;
    }

    constexpr std::string_view parallel = ".max-parallel-apps";
    const std::string users = capacityKey("user.");
    settings.maxParallelPerUser = reader.integer(capacityKey("user.max-parallel-apps"), noLimit);
    for (const std::string& suffix : reader.suffixesOf(users)) {
        if (suffix.ends_with(parallel)) {
            settings.maxParallelOfUser[suffix.substr(0, suffix.size() - parallel.size())] =
                reader.integer(users + suffix, noLimit);
        }
    }
}

void readQueueTree(PropertyReader& reader, Settings& settings, const std::string& path, const QueueSettings* parent,
                   const Resource& clusterTotal)
{
    const auto queue = std::make_shared<QueueSettings>(QueueSettings{.path = path});
    QueueReader(reader, settings, clusterTotal).read(*queue, parent);
    if (!settings.queues.emplace(path, queue).second) {
        reader.refuse(capacityKey(parent->path, "queues"),
                      phrase("Settings", "%1: \"%2\" is listed twice.").arg(queue->name));
    }
    const auto depth = static_cast<std::size_t>(std::ranges::count(path, '.'));
    if (!queue->children.empty() &&
        (depth >= maxQueueDepth || settings.queues.size() + queue->children.size() > maxConfiguredQueues)) {
        reader.refuse(capacityKey(path, "queues"),
                      phrase("Settings", "%1: at most %2 queues, nested %3 deep, are supported.")
                          .arg(maxConfiguredQueues)
                          .arg(maxQueueDepth));
    }
    for (const std::string& child : queue->children) {
        if (reader.fault()) {
            return;
        }
        readQueueTree(reader, settings, child, queue.get(), clusterTotal);
    }
    if (!reader.fault()) {
        checkSiblings(reader, settings, *queue, clusterTotal);
    }
}

} // namespace

Result<Settings> readSettings(std::shared_ptr<const Properties> properties, HadoopVersion version,
                              const RunningCluster* running)
{
    const Result<ResourceTypes> types = ResourceTypes::from(*properties);
    if (!types) {
        return failure(types.error());
    }
    PropertyReader reader(*properties);
    Settings settings{.properties = std::move(properties), .behaviours = behavioursOf(version)};
    settings.start = running != nullptr ? running->start : readStartSettings(reader, settings.behaviours, *types);
    settings.preemption = readPreemptionSettings(reader);
    readSchedulerWide(reader, settings);
    readQueueTree(reader, settings, "root", nullptr, running != nullptr ? running->total : Resource{});
    settings.mappings = readMappingRules(reader, settings);
    if (reader.fault()) {
        return failure(*reader.fault());
    }
    if (running == nullptr) {
        settings.notModelled = listNotModelled(reader, settings);
    }
    return settings;
}

} // namespace yarnscope
