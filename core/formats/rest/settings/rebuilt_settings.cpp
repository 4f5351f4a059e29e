#include "core/formats/rest/settings/rebuilt_settings.h"

#include "core/config/property_reader.h"
#include "core/formats/rest/settings/queue_properties.h"
#include "core/model/resource.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace yarnscope::reply {
namespace {

constexpr std::int64_t usualMinimumMiB = 1024;

class SchedulerProperties {
public:
    SchedulerProperties(const Scheduler& scheduler, const Evidence& evidence)
        : m_scheduler(scheduler), m_evidence(evidence), m_settings{.reported = evidence.stated}
    {
    }

    RebuiltSettings run()
    {
        addPreemption();
        addAllocationRange();
        addResourceTypes();
        if (!m_evidence.stated.contains(capacityKey("root.queues"))) {
            addCalculator();
            if (usesCapacityVectors(m_scheduler)) {
                add(m_settings.reported, capacityKey("legacy-queue-mode.enabled"), "false");
            }
            addQueueProperties(m_scheduler, m_evidence, m_settings);
            listWhatIsHidden();
        }
        return std::move(m_settings);
    }

private:
    void add(Properties& properties, const std::string& key, std::string value) const
    {
        const Origin origin{m_evidence.schedulerFile, m_evidence.hasLines ? m_scheduler.queues.front().line : 0};
        properties.try_emplace(key, Property{.value = std::move(value), .origin = origin});
    }

    void assume(Phrase sentence) { m_settings.assumptions.push_back(std::move(sentence)); }

    void addPreemption()
    {
        const auto anyAllows = [this](std::optional<bool> Queue::* disabled) {
            return std::ranges::any_of(m_scheduler.queues,
                                       [&](const Queue& queue) { return queue.*disabled == false; });
        };
        if (anyAllows(&Queue::innerPreemptionDisabled)) {
            add(m_settings.reported, std::string(preemptionPrefix) + "intra-queue-preemption.enabled", "true");
        }
        if (!anyAllows(&Queue::preemptionDisabled)) {
            return;
        }
        add(m_settings.reported, "yarn.resourcemanager.scheduler.monitor.enable", "true");
        assume(m_evidence.hasDaemonSettings
                   ? phrase("RebuiltPreemption",
                            "/conf shows only the preemption settings of yarn-site.xml. Unless a file or a "
                            "log gives others, the rest are taken to be Hadoop's defaults.")
                   : phrase("RebuiltPreemption",
                            "Preemption is on, but the scheduler's reply does not tell its interval, wait and limits. "
                            "Unless /conf, a file or a log gives them, they are taken to be Hadoop's defaults."));
    }

    void addAllocationRange()
    {
        const std::string most = "yarn.scheduler.maximum-allocation-";
        const std::string least = "yarn.scheduler.minimum-allocation-mb";
        const Amount usual{.memoryMiB = 8192, .vcores = 4};
        const Amount& largest = m_evidence.largestContainer;
        if (const auto& stated = m_scheduler.queues.front().maximumAllocation; stated && stated->memoryMiB > 0) {
            add(m_settings.reported, most + "mb", std::to_string(stated->memoryMiB));
            add(m_settings.reported, most + "vcores", std::to_string(stated->vcores));
        } else if (!m_evidence.hasDaemonSettings &&
                   (largest.memoryMiB > usual.memoryMiB || largest.vcores > usual.vcores)) {
            add(m_settings.guessed, most + "mb", std::to_string(std::max(largest.memoryMiB, usual.memoryMiB)));
            add(m_settings.guessed, most + "vcores", std::to_string(std::max(largest.vcores, usual.vcores)));
            assume(phrase("RebuiltAllocation",
                          "The maximum allocation is taken to be the size of the largest container seen."));
        }
        // Hadoop rounds every request up to a multiple of the minimum.
        if (m_evidence.memoryStep % usualMinimumMiB != 0 && !m_evidence.hasDaemonSettings &&
            !m_evidence.stated.contains(least)) {
            add(m_settings.guessed, least, std::to_string(m_evidence.memoryStep));
            assume(phrase("RebuiltAllocation",
                          "The minimum allocation is taken to be %L1 MiB, since every container seen is a "
                          "multiple of that.")
                       .arg(m_evidence.memoryStep));
        }
    }

    void addResourceTypes()
    {
        std::string list;
        std::size_t count = 2;
        for (const std::string& type : m_evidence.furtherTypes) {
            if (++count <= maxResourceTypes) {
                list += (list.empty() ? "" : ",") + type;
            }
        }
        if (!list.empty()) {
            add(m_settings.reported, "yarn.resource-types", list);
        }
    }

    void addCalculator()
    {
        const bool dominant = m_evidence.countsVcores || m_settings.reported.contains("yarn.resource-types");
        if (dominant) {
            add(m_settings.guessed, capacityKey("resource-calculator"),
                "org.apache.hadoop.yarn.util.resource.DominantResourceCalculator");
        }
        assume(dominant ? phrase("RebuiltCalculator",
                                 "No reply names the resource calculator. The limits count more than memory, "
                                 "so the dominant one is assumed.")
                        : phrase("RebuiltCalculator",
                                 "No reply names the resource calculator. No limit counts vcores, so the "
                                 "default one is assumed, which looks at memory alone."));
    }

    void listWhatIsHidden()
    {
        assume(phrase("RebuiltSettings",
                      "No reply tells the locality delays, the assignments per heartbeat, asynchronous "
                      "scheduling, the queue mappings, or the weights of idle users. Unless a file or a log "
                      "gives them, they are taken to be Hadoop's defaults."));
        const auto lacks = [this](const std::string& key) {
            return std::ranges::none_of(m_scheduler.queues,
                                        [&](const Queue& queue) { return queue.settings.contains(key); });
        };
        if (lacks("ordering-policy")) {
            assume(phrase("RebuiltSettings",
                          "This version does not tell the order of applications or the priorities of queues. "
                          "First in, first out and equal priorities are assumed."));
        }
        if (!m_scheduler.queues.back().shares.at("").masterPercent) {
            assume(phrase("RebuiltSettings",
                          "This version does not tell maximum-am-resource-percent. It is estimated from each "
                          "queue's limit where the cluster's size is known, and else taken to be 0.1."));
        }
    }

    const Scheduler& m_scheduler;
    const Evidence& m_evidence;
    RebuiltSettings m_settings;
};

} // namespace

void Evidence::remember(const Scheduler& scheduler)
{
    for (const Queue& queue : scheduler.queues) {
        for (const auto& [label, amounts] : queue.amounts) {
            // The default calculator rounds memory alone, and fills in one vcore.
            countsVcores |= amounts.masterLimit && amounts.masterLimit->vcores > 1;
            for (const auto& known : {amounts.maximum, amounts.used, amounts.pending}) {
                const Amount amount = known.value_or(Amount{});
                for (const auto& [type, value] : amount.others) {
                    furtherTypes.insert(type);
                }
            }
        }
        for (const auto& [key, value] : queue.settings) {
            if (key.starts_with("user-settings.")) {
                userWeights[queue.path][key] = value;
            }
        }
    }
}

void Evidence::estimateMasterFraction(const Queue& queue, const std::optional<Amount>& guaranteed)
{
    const auto number = [&](const std::string& key) {
        const auto found = queue.settings.find(key);
        return found != queue.settings.end() ? parseReal<double>(found->second) : std::nullopt;
    };
    // With a user limit of 100%, a user's limit is the fraction of the guarantee times the factor, rounded up (A10).
    const double whole =
        static_cast<double>(guaranteed.value_or(Amount{}).memoryMiB) * number("user-limit-factor").value_or(0);
    if (!queue.userMasterLimit || number("minimum-user-limit-percent") != 100 || whole <= 0) {
        return;
    }
    const auto limit = static_cast<double>(queue.userMasterLimit->memoryMiB);
    for (const double steps : {10.0, 20.0, 100.0}) {
        const double fraction = std::floor(((limit + 1) / whole * steps) + 1e-3) / steps;
        if (fraction > 0 && fraction <= 1 && limit - (fraction * whole) < usualMinimumMiB) {
            masterFractions.try_emplace(queue.path, fraction);
            return;
        }
    }
}

RebuiltSettings rebuildSettings(const Scheduler& scheduler, const Evidence& evidence)
{
    return SchedulerProperties(scheduler, evidence).run();
}

} // namespace yarnscope::reply
