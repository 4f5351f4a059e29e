#include "core/config/not_modelled.h"

#include "core/model/text.h"

namespace yarnscope {
namespace {

/// Keys that can change a scheduling decision. Addresses, stores, logs and the like are none of our business.
bool concernsScheduling(std::string_view key)
{
    constexpr std::array<std::string_view, 15> prefixes{"yarn.scheduler.",
                                                        "yarn.resource-types",
                                                        "yarn.node-labels.",
                                                        "yarn.cluster.max-application-priority",
                                                        "yarn.resourcemanager.scheduler.monitor.",
                                                        "yarn.resourcemanager.scheduler.class",
                                                        "yarn.resourcemanager.scheduler.autocorrect.",
                                                        "yarn.resourcemanager.monitor.capacity.",
                                                        "yarn.resourcemanager.am.",
                                                        "yarn.resourcemanager.am-scheduling.",
                                                        "yarn.resourcemanager.node-labels.am.",
                                                        "yarn.resourcemanager.placement-constraints.",
                                                        "yarn.resourcemanager.reservation-system.",
                                                        "yarn.resourcemanager.opportunistic-container-allocation.",
                                                        "yarn.resourcemanager.work-preserving-recovery."};
    constexpr std::array<std::string_view, 3> storage{"yarn.scheduler.configuration.", "yarn.node-labels.fs-store.",
                                                      "yarn.node-labels.configuration-type"};
    const auto starts = [&](std::string_view prefix) { return key.starts_with(prefix); };
    return std::ranges::any_of(prefixes, starts) && std::ranges::none_of(storage, starts);
}

/// Templates are read when a queue is created.
bool isQueueTemplate(std::string_view key)
{
    const std::size_t found = key.find(".auto-queue-creation-v2.");
    return found != std::string_view::npos && key.find("template.", found) != std::string_view::npos;
}

/// Reads the settings of which the engine follows only one value, and marks those that have another.
void readFixedSettings(PropertyReader& reader)
{
    const std::array<std::pair<std::string, bool>, 9> switches{
        {{capacityKey("schedule-asynchronously.enable"), false},
         {capacityKey("multi-node-placement-enabled"), false},
         {capacityKey("application.fail-fast"), false},
         {capacityKey("workflow-priority-mappings-override.enable"), false},
         {"yarn.scheduler.include-port-in-node-name", false},
         {"yarn.resourcemanager.reservation-system.enable", false},
         {"yarn.resourcemanager.opportunistic-container-allocation.enabled", false},
         {"yarn.resourcemanager.work-preserving-recovery.enabled", true},
         {"yarn.node-labels.enabled", true}}};
    for (const auto& [key, followed] : switches) {
        if (reader.boolean(key, followed) != followed) {
            reader.markNotModelled(key);
        }
    }
    const std::array<std::pair<std::string, std::string_view>, 3> choices{
        {{"yarn.resourcemanager.scheduler.class", ".CapacityScheduler"},
         {"yarn.resourcemanager.scheduler.monitor.policies", ".ProportionalCapacityPreemptionPolicy"},
         {capacityKey("mapping-rule-format"), "legacy"}}};
    for (const auto& [key, followed] : choices) {
        for (const std::string& choice : splitList(reader.text(key).value_or(""))) {
            if (!choice.ends_with(followed)) {
                reader.markNotModelled(key);
            }
        }
    }
}

} // namespace

std::vector<Notice> listNotModelled(PropertyReader& reader, const Settings& settings)
{
    readFixedSettings(reader);
    std::vector<Notice> notices;
    for (const auto& [key, property] : *settings.properties) {
        const bool readLater = settings.behaviours.flexibleQueues && isQueueTemplate(key);
        if (concernsScheduling(key) && !reader.wasRead(key) && !readLater && !trimmed(property.value).empty()) {
            const bool onlyGroups = key.ends_with(".acl_submit_applications") ||
                                    key.ends_with(".acl_administer_queue") || key == capacityKey("queue-mappings");
            Phrase text = onlyGroups ? phrase("Settings", "The groups in %1 are not modelled: users have none.")
                                     : phrase("Settings", "%1 is not modelled.");
            notices.push_back({property.origin, std::move(text).arg(key)});
        }
    }
    const std::string asynchronous = capacityKey("schedule-asynchronously.enable");
    if (settings.behaviours.asynchronousByDefault && !settings.properties->contains(asynchronous)) {
        notices.push_back(
            {{},
             phrase("Settings",
                    "%1 is on by default in this Hadoop version, and is not modelled: placement is approximate.")
                 .arg(asynchronous)});
    }
    return notices;
}

} // namespace yarnscope
