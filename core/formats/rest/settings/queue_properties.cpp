#include "core/formats/rest/settings/queue_properties.h"

#include "core/config/share_reader.h"
#include "core/formats/rest/parse/reply_parts.h"
#include "core/model/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace yarnscope::reply {
namespace {

constexpr std::string_view masterKey = "maximum-am-resource-percent";

class QueueProperties {
public:
    QueueProperties(const Scheduler& scheduler, const Evidence& evidence, RebuiltSettings& settings)
        : m_scheduler(scheduler), m_evidence(evidence), m_settings(settings), m_vectors(usesCapacityVectors(scheduler))
    {
        for (const Queue& queue : scheduler.queues) {
            m_byPath[queue.path] = &queue;
            m_children[parentPath(queue)].push_back(&queue);
            m_listsLabels |= queue.settings.contains("accessible-node-labels");
        }
    }

    void run()
    {
        for (const Queue& queue : m_scheduler.queues) {
            const auto parent = m_byPath.find(parentPath(queue));
            m_queue = &queue;
            m_parent = parent != m_byPath.end() ? parent->second : nullptr;
            addToParent();
            addStated();
            addShares();
            addLabels();
            addOrdering();
            addLimits();
            addSwitches();
        }
        for (const Queue& queue : m_scheduler.queues) {
            m_queue = &queue;
            if (!m_vectors) {
                addUnassignedShare();
            }
        }
    }

private:
    static std::string stated(const Queue* queue, std::string_view key, const std::string& fallback = {})
    {
        if (queue == nullptr) {
            return fallback;
        }
        const auto found = queue->settings.find(std::string(key));
        return found != queue->settings.end() ? found->second : fallback;
    }

    [[nodiscard]] Property property(std::string value) const
    {
        return {.value = std::move(value),
                .origin = {m_evidence.schedulerFile, m_evidence.hasLines ? m_queue->line : 0}};
    }

    void set(std::string_view key, std::string value)
    {
        m_settings.reported[capacityKey(m_queue->path, key)] = property(std::move(value));
    }

    [[nodiscard]] bool isOn(const std::string& key) const
    {
        const auto found = m_settings.reported.find(key);
        return found != m_settings.reported.end() && asciiLowercase(trimmed(found->second.value)) == "true";
    }

    void addChild(const std::string& parent, const std::string& name)
    {
        std::string& list =
            m_settings.reported.try_emplace(capacityKey(parent, "queues"), property({})).first->second.value;
        list += (list.empty() ? "" : ",") + name;
    }

    void addToParent()
    {
        if (m_parent != nullptr) {
            addChild(m_parent->path, m_queue->path.substr(m_parent->path.size() + 1));
        }
    }

    void addStated()
    {
        constexpr std::array<std::pair<std::string_view, double>, 8> numbers{{{"minimum-user-limit-percent", 100},
                                                                              {"user-limit-factor", 1},
                                                                              {masterKey, 0.1},
                                                                              {"max-parallel-apps", noLimit},
                                                                              {"priority", 0},
                                                                              {"default-application-priority", 0},
                                                                              {"maximum-application-lifetime", -1},
                                                                              {"default-application-lifetime", -1}}};
        for (const auto& [key, usual] : numbers) {
            const std::string text = stated(m_queue, key);
            if (const auto number = parseReal<double>(text); number && number != usual) {
                set(key, text.ends_with(".0") ? text.substr(0, text.size() - 2) : text);
            }
        }
        for (const auto& [key, value] : m_queue->settings) {
            const bool usualAcl = value == (m_parent == nullptr ? "*" : " ") || value.empty();
            if (key.starts_with("acl_") ? !usualAcl
                                        : (key.starts_with("auto-") || key.starts_with("leaf-")) && value != "false") {
                set(key, value);
            }
        }
        if (const auto weights = m_evidence.userWeights.find(m_queue->path); weights != m_evidence.userWeights.end()) {
            for (const auto& [key, weight] : weights->second) {
                set(key, weight);
            }
        }
    }

    /// Root reports 100% of every partition, even of one that no queue has a share in.
    [[nodiscard]] bool isHandedDown(const std::string& label) const
    {
        return label.empty() || std::ranges::any_of(m_scheduler.queues, [&](const Queue& queue) {
                   return queue.shares.contains(label) && shareSettings(queue, label, m_vectors).contains("capacity");
               });
    }

    void addShares()
    {
        const std::optional<double> plain = m_queue->shares.at("").masterPercent;
        for (const auto& [label, share] : m_queue->shares) {
            auto settings = shareSettings(*m_queue, label, m_vectors);
            if (m_parent == nullptr && !label.empty() && isHandedDown(label)) {
                settings["capacity"] = "100";
            }
            const bool differs = label.empty() ? !m_queue->settings.contains(std::string(masterKey)) && plain != 10
                                               : share.masterPercent != plain;
            if (m_queue->leaf && share.masterPercent > 0 && differs) {
                const double percent = parseReal<double>(configuredPercent(*share.masterPercent)).value_or(0);
                settings[std::string(masterKey)] = shortestNumber(percent / 100);
            }
            for (auto& [key, value] : settings) {
                m_settings.reported[shareKey(m_queue->path, label, key)] = property(std::move(value));
            }
        }
        if (const auto guess = m_evidence.masterFractions.find(m_queue->path);
            guess != m_evidence.masterFractions.end()) {
            m_settings.guessed[capacityKey(m_queue->path, masterKey)] = property(shortestNumber(guess->second));
        }
    }

    void addLabels()
    {
        constexpr std::string_view access = "accessible-node-labels";
        constexpr std::string_view usual = "default-node-label-expression";
        if (m_parent == nullptr || !m_listsLabels) {
            return;
        }
        const std::string inherited = parentPath(*m_parent).empty() ? "*" : stated(m_parent, access);
        if (const std::string own = stated(m_queue, access); own != inherited) {
            set(access, own.empty() ? " " : own);
        }
        if (const std::string own = partitionName(stated(m_queue, usual)); !own.empty()) {
            set(usual, own);
        }
    }

    void addOrdering()
    {
        constexpr std::string_view key = "ordering-policy";
        const std::string policy = asciiLowercase(stated(m_queue, key));
        if (!m_queue->leaf) {
            if (!policy.empty() && policy != stated(m_parent, key, "utilization")) {
                set(key, policy);
            }
        } else if (policy.starts_with("fair")) {
            set(key, "fair");
            if (policy.find("sizebasedweight") != std::string::npos) {
                set("ordering-policy.fair.enable-size-based-weight", "true");
            }
        } else if (policy.starts_with("fifo-")) {
            set(key, policy);
        }
    }

    void addLimits()
    {
        const auto& own = m_queue->maximumAllocation;
        if (own && m_parent != nullptr && m_parent->maximumAllocation && own != m_parent->maximumAllocation) {
            set("maximum-allocation-mb", std::to_string(own->memoryMiB));
            set("maximum-allocation-vcores", std::to_string(own->vcores));
        }
        // Unless it is set, it is the queue's part of 10,000 (A5), and moves with that part.
        const auto derives = [&](const auto& entry) {
            return std::abs((entry.second.absoluteCapacity.value_or(0) * 100) -
                            static_cast<double>(*m_queue->maxApplications)) <= 1;
        };
        if (m_queue->maxApplications && std::ranges::none_of(m_queue->shares, derives)) {
            set("maximum-applications", std::to_string(std::min<std::int64_t>(*m_queue->maxApplications, noLimit)));
        }
    }

    /// A leaf also reports its preemption as disabled where the whole cluster's is.
    void addSwitches()
    {
        if (m_queue->state && m_queue->state != QueueState::Running) {
            set("state", "STOPPED");
        }
        if (m_queue->preemptionDisabled == true && isOn("yarn.resourcemanager.scheduler.monitor.enable")) {
            set("disable_preemption", "true");
        } else if (m_queue->innerPreemptionDisabled == true &&
                   isOn(std::string(preemptionPrefix) + "intra-queue-preemption.enabled")) {
            set("intra-queue-preemption.disable_preemption", "true");
        }
    }

    /// Configured percentages must add up to 100. Those of the leaves that a managed parent has made need not, nor
    /// those of a reply that someone has shortened.
    void addUnassignedShare()
    {
        const std::string name = "_unassigned";
        bool added = false;
        for (const auto& [label, share] : m_queue->shares) {
            double sum = 0;
            for (const Queue* child : m_children[m_queue->path]) {
                if (const auto given = m_settings.reported.find(shareKey(child->path, label, "capacity"));
                    given != m_settings.reported.end()) {
                    sum += parseReal<double>(given->second.value).value_or(100);
                }
            }
            if (!m_children[m_queue->path].empty() && share.capacity > 0 && isHandedDown(label) && sum < 99.96) {
                m_settings.reported[shareKey(m_queue->path + '.' + name, label, "capacity")] =
                    property(shortestNumber(100 - sum));
                added = true;
            }
        }
        if (added) {
            addChild(m_queue->path, name);
            m_settings.assumptions.push_back(
                phrase("Replies",
                       "The queues below %1 add up to less than 100%. The rest is kept in an idle queue, %2.")
                    .arg(m_queue->path)
                    .arg(name));
        }
    }

    const Scheduler& m_scheduler;
    const Evidence& m_evidence;
    RebuiltSettings& m_settings;
    bool m_vectors;
    bool m_listsLabels = false;
    std::map<std::string, const Queue*> m_byPath;
    std::map<std::string, std::vector<const Queue*>> m_children;
    const Queue* m_queue = nullptr;
    const Queue* m_parent = nullptr;
};

} // namespace

void addQueueProperties(const Scheduler& scheduler, const Evidence& evidence, RebuiltSettings& settings)
{
    QueueProperties(scheduler, evidence, settings).run();
}

} // namespace yarnscope::reply
