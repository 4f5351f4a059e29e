#include "core/formats/rest/parse/reply_parts.h"

#include <algorithm>

namespace yarnscope::reply {
namespace {

/// In an address such as http://host:8042/node/containerlogs/container_1700000000000_0012_01_000001/user.
std::optional<ContainerId> containerInAddress(std::string_view address)
{
    const std::size_t start = address.find("container_");
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    address.remove_prefix(start);
    return parseContainerId(address.substr(0, address.find_first_of("/?&%")));
}

std::vector<Request> readRequests(Element application)
{
    std::vector<Request> requests;
    for (const Element row : application.each("resourceRequests")) {
        // Hadoop 2.7 wraps the priority in an object.
        const Element priority = row["priority"]["priority"] ? row["priority"]["priority"] : row["priority"];
        Request request{.priority = readInt(priority).value_or(0),
                        .id = row["allocationRequestId"].integer().value_or(-1),
                        .place = row["resourceName"].text(),
                        .label = partitionName(row["nodeLabelExpression"].text()),
                        .size = readAmount(row["capability"]).value_or(Amount{}),
                        .count = readInt(row["numContainers"]).value_or(0),
                        .relaxLocality = row["relaxLocality"].flag().value_or(true)};
        if (request.count > 0 && !request.place.empty()) {
            requests.push_back(std::move(request));
        }
    }
    // Hadoop lists them in the order of a hash table.
    std::ranges::stable_sort(requests, {},
                             [](const Request& row) { return std::tie(row.priority, row.id, row.place); });
    return requests;
}

/// With ACLs on, another user's application is listed with zeros, and without what only its owner may see.
bool isMasked(Element element, const Application& application)
{
    if (application.outcome || application.master || application.unmanaged || element["allocatedMB"].integer() > 0 ||
        element["resourceRequests"] || !element["allocatedMB"]) {
        return false;
    }
    return application.state == "RUNNING" || !application.submitted ||
           (element["priority"] && !element["logAggregationStatus"]);
}

void readHoldings(Element element, Application& application)
{
    application.used = readAmount(element["allocatedMB"], element["allocatedVCores"]);
    application.reserved = readAmount(element["reservedMB"], element["reservedVCores"]);
    application.runningContainers = element["runningContainers"].count();
    // An empty list is left out, so only a neighbouring field tells that there is nothing to ask for.
    if (element.mentions("resourceRequests") || element["resourceInfo"]) {
        application.requests = readRequests(element);
    }
    if (const auto others = element["numNonAMContainerPreempted"].count()) {
        const std::int64_t masters = element["numAMContainerPreempted"].count().value_or(0);
        application.preempted = Preempted{.containers = *others + masters,
                                          .memoryMiB = element["preemptedResourceMB"].count().value_or(0),
                                          .memorySeconds = element["preemptedMemorySeconds"].count()};
    }
}

/// While something runs, its start and its elapsed time add up to the server's clock.
void noteClock(Element element, std::optional<Millis> finished, Reply& reply)
{
    const auto started = element["startedTime"].time();
    const auto elapsed = element["elapsedTime"].count();
    if (started && elapsed > 0 && !finished) {
        noteTime(reply.servedAt, std::min(*started + Millis(*elapsed), latestReplyTime));
    }
    noteTime(reply.notBefore, std::max(started, finished));
}

void collectDiagnostics(Element step, std::vector<std::string>& sentences)
{
    constexpr std::size_t enough = 8;
    const std::string own = step["diagnostic"].text();
    if (!own.empty() && sentences.size() < enough && std::ranges::find(sentences, own) == sentences.end()) {
        sentences.push_back(own);
    }
    for (const Element inner : step.children()) {
        collectDiagnostics(inner, sentences);
    }
}

} // namespace

void readApplication(Element element, Reply& reply)
{
    const auto id = parseApplicationId(element.firstOf({"id", "appId"}).text());
    if (!id) {
        ++reply.skipped;
        return;
    }
    Application application{.line = element.line(),
                            .id = *id,
                            .user = element["user"].optionalText(),
                            .name = element["name"].optionalText(),
                            .queue = element["queue"].optionalText(),
                            .type = element.firstOf({"applicationType", "type"}).optionalText(),
                            .state = element.firstOf({"state", "appState"}).text(),
                            .diagnostics = element.firstOf({"diagnostics", "diagnosticsInfo"}).optionalText(),
                            .priority = readInt(element.firstOf({"priority", "applicationPriority"})),
                            .submitted = element["startedTime"].time(),
                            .launched = element["launchTime"].time(),
                            .finished = element["finishedTime"].time(),
                            .master = containerInAddress(element["amContainerLogs"].text()),
                            .unmanaged = element["unmanagedApplication"].flag().value_or(false)};
    application.outcome = outcomeOf(application.state, element.firstOf({"finalStatus", "finalAppStatus"}).text());
    if (application.master && application.master->application != *id) {
        application.master.reset();
    }
    application.masked = isMasked(element, application);
    if (!application.masked) {
        readHoldings(element, application);
    }
    noteClock(element, application.finished, reply);
    reply.applications.push_back(std::move(application));
}

void readAttempt(Element element, Reply& reply)
{
    const auto master = parseContainerId(element.firstOf({"containerId", "amContainerId"}).text());
    std::optional<Attempt> attempt = parseAttemptId(element["appAttemptId"].text());
    if (!attempt && master) {
        attempt = Attempt{.application = master->application, .number = master->attempt};
    }
    if (!attempt) {
        ++reply.skipped;
        return;
    }
    attempt->line = element.line();
    attempt->started = element.firstOf({"startTime", "startedTime"}).time();
    attempt->finished = element["finishedTime"].time();
    attempt->outcome = outcomeOf(element["appAttemptState"].text());
    attempt->master = master;
    noteTime(reply.notBefore, std::max(attempt->started, attempt->finished));
    reply.attempts.push_back(*attempt);
}

void readContainer(Element element, Reply& reply)
{
    const auto id = parseContainerId(element["containerId"].text());
    if (!id) {
        ++reply.skipped;
        return;
    }
    Container container{.line = element.line(),
                        .id = *id,
                        .node = element.firstOf({"assignedNodeId", "nodeId"}).optionalText(),
                        .size = readAmount(element["allocatedMB"], element["allocatedVCores"]),
                        .priority = readInt(element["priority"]),
                        .allocated = element["startedTime"].time(),
                        .finished = element["finishedTime"].time(),
                        .report = {.diagnostics = element["diagnosticsInfo"].text()}};
    if (container.size) {
        readAmountMap(element.each("allocatedResources"), *container.size);
    }
    container.ended = container.finished || element["containerState"].text() == "COMPLETE";
    // A running container has exit status 0 too.
    if (const auto status = readInt(element["containerExitStatus"]);
        container.ended && status != exit_status::invalid) {
        container.exitStatus = status;
    }
    noteClock(element, container.finished, reply);
    reply.containers.push_back(std::move(container));
}

void readApplicationActivities(Element activities, Reply& reply)
{
    const auto id = parseApplicationId(activities["applicationId"].text());
    const Element latest = activities["allocations"];
    std::vector<std::string> sentences;
    collectDiagnostics(latest, sentences);
    noteTime(reply.notBefore, latest["timestamp"].time());
    if (!id || sentences.empty()) {
        return;
    }
    std::string diagnostics;
    for (const std::string& sentence : sentences) {
        diagnostics += (diagnostics.empty() ? "" : "\n") + sentence;
    }
    reply.applications.push_back(
        {.line = latest.line(), .id = *id, .queue = latest["queueName"].optionalText(), .diagnostics = diagnostics});
}

} // namespace yarnscope::reply
