#include "core/formats/script/report_lines.h"

namespace yarnscope {
namespace {

struct ReportLines {
    std::string& out;
    int line;
    ListedTypes types;

    void cluster(const SchedulerReport& report) const
    {
        JsonObject event = beginEvent(out, line, "cluster");
        event.integer("nodes", report.nodes).integer("acquired", report.acquired);
        addResource(event, "resources", report.resources, types.all);
        event.closeLine();
    }

    void queue(const SchedulerReport::Queue& queue) const
    {
        constexpr std::array<std::string_view, 3> states{"running", "draining", "stopped"};
        JsonObject event = begin("queue", queue).text("state", states.at(indexOf(queue.state)));
        if (queue.leaf) {
            event.integer("activeApps", queue.activeApplications)
                .integer("pendingApps", queue.pendingApplications)
                .integer("heldApps", queue.heldApplications)
                .integer("maxApps", queue.maxApplications);
        }
        event.closeLine();
        for (const SchedulerReport::Usage& partition : queue.usage) {
            usage(queue, partition);
            users(queue, partition);
        }
        counters(begin("metrics", queue), queue.counters);
        for (const auto& [user, userCounters] : queue.userCounters) {
            counters(begin("user-metrics", queue).text("user", user), userCounters);
        }
    }

    void usage(const SchedulerReport::Queue& queue, const SchedulerReport::Usage& usage) const
    {
        JsonObject event = begin("usage", queue).text("partition", usage.partition);
        amounts(event, usage);
        addResource(event, "min", usage.guaranteed, types.calculated);
        addResource(event, "max", usage.maximum, types.calculated);
        event.real("usedCapacity", usage.usedCapacity);
        if (queue.leaf) {
            addResource(event, "amLimit", usage.masterLimit, types.calculated);
            addResource(event, "amUsed", usage.masterUsed, types.all);
        }
        event.closeLine();
    }

    void users(const SchedulerReport::Queue& queue, const SchedulerReport::Usage& usage) const
    {
        for (const SchedulerReport::User& user : usage.users) {
            JsonObject event = begin("user", queue).text("partition", usage.partition).text("user", user.name);
            addResource(event, "used", user.used, types.all);
            addResource(event, "limit", user.limit, types.calculated);
            event.closeLine();
        }
    }

    void application(const SchedulerReport::Application& application) const
    {
        JsonObject event = beginEvent(out, line, "app");
        event.integer("app", application.id.number).integer("attempt", application.attempt);
        amounts(event, application);
        event.closeLine();
    }

    void amounts(JsonObject& event, const auto& holder) const
    {
        addResource(event, "used", holder.used, types.all);
        addResource(event, "pending", holder.pending, types.all);
        addResource(event, "reserved", holder.reserved, types.all);
    }

    static void counters(JsonObject event, const QueueCounters& counters)
    {
        event.integer("allocatedMB", counters.allocated.memoryMiB())
            .integer("allocatedVCores", counters.allocated.vcores())
            .integer("allocatedContainers", counters.allocatedContainers)
            .integer("pendingMB", counters.pending.memoryMiB())
            .integer("pendingVCores", counters.pending.vcores())
            .integer("pendingContainers", counters.pendingContainers)
            .integer("reservedMB", counters.reserved.memoryMiB())
            .integer("reservedVCores", counters.reserved.vcores())
            .integer("reservedContainers", counters.reservedContainers)
            .integer("aggregateAllocated", counters.aggregateAllocated)
            .integer("aggregateReleased", counters.aggregateReleased)
            .integer("aggregatePreempted", counters.aggregatePreempted)
            .integer("aggregateNodeLocal", counters.aggregateNodeLocal)
            .integer("aggregateRackLocal", counters.aggregateRackLocal)
            .integer("aggregateOffSwitch", counters.aggregateOffSwitch)
            .closeLine();
    }

    [[nodiscard]] JsonObject begin(std::string_view kind, const SchedulerReport::Queue& queue) const
    {
        return beginEvent(out, line, kind).text("queue", queue.path);
    }
};

} // namespace

JsonObject beginEvent(std::string& out, int line, std::string_view kind)
{
    return JsonObject(out).integer("line", line).text("event", kind);
}

void appendReportLines(std::string& out, int line, const SchedulerReport& report, const ListedTypes& types)
{
    const ReportLines lines{out, line, types};
    lines.cluster(report);
    for (const SchedulerReport::Queue& queue : report.queues) {
        lines.queue(queue);
    }
    for (const SchedulerReport::Application& application : report.applications) {
        lines.application(application);
    }
}

} // namespace yarnscope
