#include "core/formats/rest/watch/settings_watch.h"

#include "core/config/property_reader.h"
#include "core/model/scheduler_keys.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace yarnscope::reply {

void SettingsWatch::read(const Reply& reply)
{
    if (reply.kind == Kind::Configuration || reply.kind == Kind::SchedulerOverview) {
        readConfiguration(reply);
    } else if (reply.scheduler) {
        m_evidence.schedulerFile = m_output.reading().file;
        m_evidence.hasLines = m_output.reading().hasLines;
        m_evidence.remember(*reply.scheduler);
    } else {
        for (const Container& container : reply.containers) {
            noteSize(container.size.value_or(Amount{}));
        }
        for (const Application& application : reply.applications) {
            for (const Request& request : application.requests.value_or(std::vector<Request>())) {
                noteSize(request.size);
            }
        }
        return;
    }
    if (!m_news) {
        m_news = m_output.reading();
    }
}

void SettingsWatch::readConfiguration(const Reply& reply)
{
    const std::string queues = capacityKey("root.queues");
    if (reply.properties.contains(queues)) {
        std::erase_if(m_evidence.stated, [](const auto& entry) { return entry.first.starts_with(capacityPrefix); });
    }
    for (const auto& [key, property] : reply.properties) {
        if (isSchedulerKey(key)) {
            const Origin origin{m_output.reading().file, m_output.reading().hasLines ? property.origin.line : 0};
            m_evidence.stated[key] = {.value = property.value, .origin = origin};
        }
    }
    // Every ResourceManager sets its own address, so a reply without it is not the whole of /conf.
    m_evidence.hasDaemonSettings |= std::ranges::any_of(reply.properties, [](const auto& entry) {
        return entry.first.starts_with("yarn.resourcemanager.") && entry.first.find("address") != std::string::npos;
    });
}

void SettingsWatch::noteSize(const Amount& size)
{
    Amount& largest = m_evidence.largestContainer;
    largest.memoryMiB = std::max(largest.memoryMiB, size.memoryMiB);
    largest.vcores = std::max(largest.vcores, size.vcores);
    m_evidence.memoryStep = std::gcd(m_evidence.memoryStep, size.memoryMiB);
}

void SettingsWatch::finishPoll()
{
    const auto news = std::exchange(m_news, std::nullopt);
    if (!news) {
        return;
    }
    const std::optional<Scheduler>& scheduler = m_queues.scheduler();
    RebuiltSettings settings{.reported = m_evidence.stated};
    if (scheduler && scheduler->kind == SchedulerKind::Capacity) {
        for (const Queue& queue : scheduler->queues) {
            if (!queue.shares.at("").masterPercent) {
                m_evidence.estimateMasterFraction(queue, m_queues.amountsOf(queue)[""].guaranteed);
            }
        }
        settings = rebuildSettings(*scheduler, m_evidence);
    }
    m_output.resume(*news);
    tell(settings.guessed, m_told.guessed, fact::Settings::Strength::Assumed);
    tell(settings.reported, m_told.reported, fact::Settings::Strength::Reported);
    m_told.assumptions = std::move(settings.assumptions);
}

void SettingsWatch::tell(const Properties& properties, Properties& told, fact::Settings::Strength strength)
{
    const auto same = [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.value == other.second.value;
    };
    if (std::ranges::equal(properties, told, same)) {
        return;
    }
    m_output.add(m_output.sinceLastPoll(),
                 fact::Settings{.properties = properties,
                                .strength = strength,
                                .replacesQueues = properties.contains(capacityKey("root.queues"))});
    told = properties;
}

void SettingsWatch::report(ImportReport& report) const
{
    for (const Phrase& assumption : m_told.assumptions) {
        report.assumed.push_back({.text = assumption});
    }
    if (!m_told.assumptions.empty() && !m_evidence.stated.contains(capacityKey("root.queues"))) {
        report.toAskFor.push_back(
            {.text =
                 phrase("RebuiltSettings", "capacity-scheduler.xml holds the settings that the replies leave out.")});
    }
}

} // namespace yarnscope::reply
