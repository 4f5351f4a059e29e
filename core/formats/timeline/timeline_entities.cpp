#include "core/formats/timeline/timeline_entities.h"

#include "core/formats/input_fault.h"
#include "core/formats/rest/parse/reply_parts.h"
#include "core/formats/timeline/entity.h"

#include <algorithm>
#include <cmath>

namespace yarnscope::reply {
namespace {

std::optional<Millis> eitherTime(std::optional<Millis> preferred, std::optional<Millis> other)
{
    return preferred ? preferred : other;
}

Element eitherValue(Element preferred, Element other)
{
    return preferred ? preferred : other;
}

/// In v2 the events without "RM" in their name are the node's.
ContainerReport readNodeReport(const Entity& entity)
{
    constexpr std::string_view localizing = "YARN_NM_CONTAINER_LOCALIZATION_STARTED";
    constexpr std::string_view localized = "YARN_NM_CONTAINER_LOCALIZATION_FINISHED";
    ContainerReport report{.created = entity.timeOf("YARN_CONTAINER_CREATED"),
                           .localizationStarted = entity.timeOf(localizing),
                           .localizationFinished = entity.timeOf(localized),
                           .finished = entity.timeOf("YARN_CONTAINER_FINISHED"),
                           .localized = entity.has(localizing) || entity.has(localized),
                           .nodeState = entity.detail("YARN_CONTAINER_FINISHED", "YARN_CONTAINER_STATE").text()};
    constexpr auto most = static_cast<double>(maxReplyCount);
    if (const auto bytes = entity.peak("MEMORY")) {
        report.usedMemoryMiB = std::llround(std::min(*bytes / (1024 * 1024), most));
    }
    if (const auto percent = entity.peak("CPU")) {
        report.usedCpuPercent = static_cast<float>(std::min(*percent, most));
    }
    return report;
}

bool readContainerEntity(const Entity& entity, Reply& reply)
{
    const auto id = parseContainerId(entity.id());
    if (!id) {
        return false;
    }
    const bool isVersion1 = static_cast<bool>(entity.element().firstOf({"entitytype", "entityType"}));
    const std::string_view start = isVersion1 ? "YARN_CONTAINER_CREATED" : "YARN_RM_CONTAINER_CREATED";
    const std::string_view end = isVersion1 ? "YARN_CONTAINER_FINISHED" : "YARN_RM_CONTAINER_FINISHED";
    const auto allocated = [&](const std::string& what) {
        const std::string key = "YARN_CONTAINER_ALLOCATED_" + what;
        return eitherValue(entity.detail(start, key), entity.info(key));
    };
    const auto atEnd = [&](std::string_view key) { return eitherValue(entity.detail(end, key), entity.info(key)); };

    Container container{.line = entity.element().line(),
                        .id = *id,
                        .size = readAmount(allocated("MEMORY"), allocated("VCORE")),
                        .priority = readInt(allocated("PRIORITY")),
                        .allocated = eitherTime(entity.timeOf(start), entity.created()),
                        .launched = entity.timeOf("CONTAINER_LAUNCHED"),
                        .finished = eitherTime(entity.timeOf(end), entity.info("YARN_CONTAINER_FINISHED_TIME").time()),
                        .report = isVersion1 ? ContainerReport{} : readNodeReport(entity)};
    if (const Element host = allocated("HOST")) {
        container.node = host.text() + (allocated("PORT") ? ':' + allocated("PORT").text() : std::string());
    }
    ContainerReport& report = container.report;
    report.diagnostics = atEnd("YARN_CONTAINER_DIAGNOSTICS_INFO").text();
    report.managerState = entity.detail(end, "YARN_CONTAINER_STATE").text();
    // The ResourceManager publishes no containers by default; then the node's times are all there is.
    container.allocated = eitherTime(container.allocated, eitherTime(report.created, report.localizationStarted));
    container.finished = eitherTime(container.finished, report.finished);
    container.ended = container.finished || entity.has(end) || entity.has("YARN_CONTAINER_FINISHED");
    if (const auto status = readInt(atEnd("YARN_CONTAINER_EXIT_STATUS"));
        container.ended && status != exit_status::invalid) {
        container.exitStatus = status;
    }
    reply.containers.push_back(std::move(container));
    return true;
}

bool readAttemptEntity(const Entity& entity, Reply& reply)
{
    std::optional<Attempt> attempt = parseAttemptId(entity.id());
    if (!attempt) {
        return false;
    }
    attempt->line = entity.element().line();
    // Its first event is its master's registration, which is later than its start.
    attempt->registered = eitherTime(entity.timeOf("YARN_APPLICATION_ATTEMPT_REGISTERED"), entity.created());
    attempt->finished = entity.timeOf("YARN_APPLICATION_ATTEMPT_FINISHED");
    attempt->outcome = outcomeOf(entity.info("YARN_APPLICATION_ATTEMPT_STATE").text());
    attempt->master = parseContainerId(entity.info("YARN_APPLICATION_ATTEMPT_MASTER_CONTAINER").text());
    reply.attempts.push_back(*attempt);
    return true;
}

bool readApplicationEntity(const Entity& entity, Reply& reply)
{
    const auto id = parseApplicationId(entity.id());
    if (!id) {
        return false;
    }
    // In v1 the entity keeps the state and the queue that it was created with.
    const auto latest = [&](std::string_view event, std::string_view key) {
        return eitherValue(entity.detail(event, key), entity.info(key));
    };
    constexpr std::string_view end = "YARN_APPLICATION_FINISHED";
    Application application{
        .line = entity.element().line(),
        .id = *id,
        .user = entity.info("YARN_APPLICATION_USER").optionalText(),
        .name = entity.info("YARN_APPLICATION_NAME").optionalText(),
        .queue = latest("YARN_APPLICATION_UPDATED", "YARN_APPLICATION_QUEUE").optionalText(),
        .type = entity.info("YARN_APPLICATION_TYPE").optionalText(),
        .state = latest(entity.has(end) ? end : "YARN_APPLICATION_STATE_UPDATED", "YARN_APPLICATION_STATE").text(),
        .diagnostics = entity.info("YARN_APPLICATION_DIAGNOSTICS_INFO").optionalText(),
        .priority = readInt(latest("YARN_APPLICATION_UPDATED", "YARN_APPLICATION_PRIORITY")),
        .submitted = eitherTime(entity.timeOf("YARN_APPLICATION_CREATED"), entity.created()),
        .launched = entity.timeOf("YARN_APPLICATION_LAUNCHED"),
        .finished = entity.timeOf(end),
        .unmanaged = entity.info("YARN_APPLICATION_UNMANAGED_APPLICATION").flag().value_or(false)};
    application.outcome = outcomeOf(application.state, entity.info("YARN_APPLICATION_FINAL_STATUS").text());
    reply.applications.push_back(std::move(application));
    return true;
}

std::optional<std::vector<Element>> findEntities(Element top)
{
    if (Entity::isEntity(top)) {
        return std::vector{top};
    }
    for (const std::string_view list : {"entities", "events", "entity", ""}) {
        // XML has the list's name twice: around the list, and on each member.
        const Element holder = top[list].mentions(list) && !Entity::isEntity(top[list]) ? top[list] : top;
        std::vector<Element> members = holder.each(list);
        std::erase_if(members, [](Element member) { return member.children().empty(); });
        if (members.empty() ? holder.mentions(list) && list != "entity" && holder.children().size() <= 1
                            : Entity::isEntity(members.front())) {
            return members;
        }
    }
    return std::nullopt;
}

void notePage(const Entity& entity, Reply& reply)
{
    TimelinePage& page = reply.page;
    ++page.entities;
    page.lastId = entity.info("FROM_ID") ? entity.info("FROM_ID").text() : entity.id();
    if (const auto created = entity.created()) {
        page.oldestStart = std::min(page.oldestStart.value_or(*created), *created);
    }
    noteTime(reply.notBefore, entity.latestTime());
}

} // namespace

bool readTimeline(Element top, Reply& reply)
{
    const auto elements = findEntities(top);
    if (!elements) {
        return false;
    }
    std::size_t flows = 0;
    std::size_t foreign = 0;
    for (const Element element : *elements) {
        const Entity entity(element);
        const std::string type = entity.type();
        bool read = true;
        if (type == "YARN_CONTAINER") {
            read = readContainerEntity(entity, reply);
        } else if (type == "YARN_APPLICATION_ATTEMPT") {
            read = readAttemptEntity(entity, reply);
        } else if (type == "YARN_APPLICATION") {
            read = readApplicationEntity(entity, reply);
        } else if (type.starts_with("YARN_FLOW")) {
            ++flows;
            noteTime(reply.notBefore, element["maxEndTime"].time());
        } else {
            ++foreign;
        }
        reply.skipped += read ? 0 : 1;
        notePage(entity, reply);
    }
    if (foreign > 0 && foreign == elements->size()) {
        throw NoData(elements->front().origin(),
                     phrase("Replies", "These Timeline entities are an application's own (%1), not YARN's. Ask for "
                                       "YARN_CONTAINER, YARN_APPLICATION_ATTEMPT and YARN_APPLICATION.")
                         .arg(Entity(elements->front()).type()));
    }
    reply.skipped += foreign;
    reply.kind = flows > 0 && flows == elements->size() ? Kind::Flows : Kind::Timeline;
    return true;
}

} // namespace yarnscope::reply
