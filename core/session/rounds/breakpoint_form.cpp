#include "core/session/rounds/breakpoint_form.h"

#include "core/formats/scenario/quantities.h"
#include "core/session/moment_text.h"
#include "core/wording/applications.h"

#include <algorithm>
#include <ranges>

namespace yarnscope::breakpoint_form {

bool needsQueue(Breakpoint::Kind kind)
{
    return kind == Breakpoint::Kind::QueueLoses || kind == Breakpoint::Kind::Starved;
}

bool needsApplication(Breakpoint::Kind kind)
{
    return kind == Breakpoint::Kind::ApplicationLoses;
}

bool needsTime(Breakpoint::Kind kind)
{
    return kind == Breakpoint::Kind::Starved || kind == Breakpoint::Kind::Time;
}

QStringList suggestedQueues(const ClusterView& cluster)
{
    QStringList paths;
    for (const QueueRow& queue : cluster.queues) {
        if (queue.parent) {
            paths << QString::fromStdString(queue.path);
        }
    }
    return paths;
}

QStringList suggestedApplications(const ClusterView& cluster)
{
    QStringList names;
    for (const ApplicationRow& application : cluster.applications) {
        names << displayName(*application);
    }
    return names;
}

Result<std::string> readQueue(const std::string& text, const ClusterView& cluster)
{
    const std::string belowRoot = "root." + text;
    auto found = std::ranges::find_if(
        cluster.queues, [&](const QueueRow& queue) { return queue.path == text || queue.path == belowRoot; });
    if (found == cluster.queues.end()) {
        found = std::ranges::find(cluster.queues, text, &QueueRow::name);
    }
    if (found == cluster.queues.end()) {
        return failure({}, phrase("BreakpointDialog", "No queue has this name."));
    }
    return found->path;
}

Result<Application> readApplication(const std::string& text, const ClusterView& cluster)
{
    if (const auto id = parseApplicationId(text)) {
        return Application{.id = *id};
    }
    // Names are compared as they are suggested, since a line break cannot be typed.
    const QString wanted = QString::fromStdString(text);
    const auto latestFirst = std::views::reverse(cluster.applications);
    const auto found = std::ranges::find_if(
        latestFirst, [&](const ApplicationRow& row) { return displayName(*row).trimmed() == wanted; });
    if (found == latestFirst.end()) {
        return failure(
            {}, phrase("BreakpointDialog", "No application so far has this name. For a later one, give its id."));
    }
    return Application{.id = (*found)->id, .name = (*found)->name};
}

Result<Millis> readTime(const std::string& text, Breakpoint::Kind kind, TimeRange recorded)
{
    if (kind == Breakpoint::Kind::Starved) {
        return parseDuration(text, {});
    }
    return parseMoment(text, {}).map([&](const GivenTime& moment) { return moment.timeFor(recorded); });
}

} // namespace yarnscope::breakpoint_form
