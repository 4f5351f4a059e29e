#include "core/formats/rest/parse/reply_parts.h"
#include "core/model/text.h"

#include <QString>

#include <algorithm>

namespace yarnscope::reply {
namespace {

/// From "QueueMetrics,q0=root,q1=a". Empty for a user's bean, which counts the same containers again.
std::string queueOfBean(std::string_view name)
{
    std::string path;
    for (const std::string& part : splitList(name)) {
        const std::size_t equals = part.find('=');
        if (part.starts_with("user=")) {
            return {};
        }
        if (part.starts_with('q') && equals != std::string::npos) {
            path += (path.empty() ? "" : ".") + part.substr(equals + 1);
        }
    }
    return path;
}

void readQueueBean(Element bean, std::string path, Reply& reply)
{
    const auto amount = [bean](const std::string& stem) {
        return readAmount(bean[stem + "MB"], bean[stem + "VCores"]);
    };
    QueueBean queue{.line = bean.line(),
                    .path = std::move(path),
                    .counts = {.allocated = bean["AggregateContainersAllocated"].count(),
                               .nodeLocal = bean["AggregateNodeLocalContainersAllocated"].count(),
                               .rackLocal = bean["AggregateRackLocalContainersAllocated"].count(),
                               .offSwitch = bean["AggregateOffSwitchContainersAllocated"].count(),
                               .preempted = bean["AggregateContainersPreempted"].count()},
                    .amounts = {.guaranteed = amount("Guaranteed"),
                                .maximum = amount("MaxCapacity"),
                                .used = amount("Allocated"),
                                .reserved = amount("Reserved"),
                                .pending = amount("Pending"),
                                .masterLimit = amount("AMResourceLimit"),
                                .masterUsed = amount("UsedAMResource")}};
    if (bean["FairShareMB"]) {
        reply.schedulerKind = SchedulerKind::Fair;
        queue.amounts.guaranteed = amount(bean["SteadyFairShareMB"] ? "SteadyFairShare" : "FairShare");
    }
    reply.beans.push_back(std::move(queue));
}

/// They stand as JSON inside a string, and without vcores.
void readLiveNodes(Element list, Reply& reply)
{
    const std::string text = list.text();
    if (!trimmed(text).starts_with('[')) {
        return;
    }
    const Tree nodes(text, list.origin());
    for (const Element element : nodes.root().children()) {
        Node node{.line = list.line(),
                  .name = element["NodeId"].text(),
                  .rack = element["Rack"].text(),
                  .state = element["State"].text(),
                  .healthReport = element["HealthReport"].text(),
                  .used = readAmount(element["UsedMemoryMB"], {})};
        if (const auto available = readAmount(element["AvailableMemoryMB"], {}); available && node.used) {
            node.capacity = Amount(*available) += *node.used;
        }
        noteTime(reply.notBefore, element["LastHealthUpdate"].time());
        if (!node.name.empty()) {
            reply.nodes.push_back(std::move(node));
        }
    }
}

} // namespace

void readBean(Element bean, Reply& reply)
{
    constexpr std::string_view prefix = "Hadoop:service=ResourceManager,name=";
    const std::string whole = bean["name"].text();
    if (whole == "java.lang:type=Runtime") {
        if (const auto started = bean["StartTime"].time()) {
            reply.servedAt = std::min(*started + Millis(bean["Uptime"].count().value_or(0)), latestReplyTime);
        }
    }
    if (!whole.starts_with(prefix)) {
        return;
    }
    const std::string_view name = std::string_view(whole).substr(prefix.size());
    if (name.starts_with("QueueMetrics,")) {
        if (std::string path = queueOfBean(name); !path.empty()) {
            readQueueBean(bean, std::move(path), reply);
        }
    } else if (name == "RMNMInfo") {
        readLiveNodes(bean["LiveNodeManagers"], reply);
    } else if (name == "RMInfo") {
        reply.manager = Manager{.haState = QString::fromStdString(bean["State"].text()).toUpper().toStdString()};
    } else if (name == "ClusterMetrics") {
        reply.metrics = ClusterMetrics{.activeNodes = bean["NumActiveNMs"].count()};
    } else if (name.ends_with(".SchedulerEventType")) {
        reply.warnings = bean["MARK_CONTAINER_FOR_PREEMPTION_event_count"].count();
    }
}

} // namespace yarnscope::reply
