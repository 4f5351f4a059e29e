#include "core/analysis/traps.h"

#include "core/config/property_reader.h"
#include "core/config/share_reader.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

class TrapSearch {
public:
    explicit TrapSearch(const Settings& settings) : m_settings(settings), m_properties(*settings.properties) {}

    void examineValues()
    {
        for (const auto& [key, property] : m_properties) {
            if (key.starts_with("yarn.scheduler.") || key.starts_with(preemptionPrefix) || key == monitorKey) {
                examineValue(key, property.value);
            }
        }
    }

    void examineCluster(const UniformNodes& nodes)
    {
        const std::string schedulerKey = "yarn.resourcemanager.scheduler.class";
        const auto scheduler = m_properties.find(schedulerKey);
        if (scheduler != m_properties.end() && !trimmed(scheduler->second.value).ends_with("CapacityScheduler")) {
            warn(schedulerKey, "other-scheduler",
                 phrase("Check", "%1 selects another scheduler, so Hadoop ignores these queues."));
        }
        if (!m_settings.start.calculator.dominant) {
            note(capacityKey("resource-calculator"), "memory-only",
                 phrase("Check", "%1: only memory is scheduled, and each container counts as one vcore. The "
                                 "DominantResourceCalculator makes vcores count."));
        }
        if (m_settings.maximumAllocation.memoryMiB() > nodes.capacity.memoryMiB()) {
            note("yarn.scheduler.maximum-allocation-mb", "larger-than-node",
                 phrase("Check", "%1 is %2, but a node has only %3 MiB, so larger requests are refused.")
                     .arg(m_settings.maximumAllocation.memoryMiB())
                     .arg(nodes.capacity.memoryMiB()));
        }
    }

    void examinePreemption(bool queuesCanBorrow)
    {
        const auto tuned = m_properties.lower_bound(preemptionPrefix);
        if (m_settings.preemption.enabled) {
            if (m_settings.preemption.observeOnly) {
                warn(std::string(preemptionPrefix) + "observe_only", "observe-only",
                     phrase("Check", "%1 is true, so rounds are planned but nothing is ever preempted."));
            }
        } else if (tuned != m_properties.end() && tuned->first.starts_with(preemptionPrefix)) {
            warn(tuned->first, "preemption-off",
                 phrase("Check", "%1 has no effect, because %2 is not true.").arg(monitorKey));
        } else if (queuesCanBorrow) {
            note(monitorKey, "preemption-off",
                 phrase("Check", "%1 is not true, so a queue gets back what it has lent only when the borrower's "
                                 "containers end."));
        }
    }

    void examineParent(const QueueSettings& queue)
    {
        for (const std::string_view name : {"user-limit-factor", "minimum-user-limit-percent"}) {
            if (const std::string key = capacityKey(queue.path, name); m_properties.contains(key)) {
                note(key, "only-for-leaves",
                     phrase("Check", "%1 has no effect on a parent queue, and its children do not inherit it."));
            }
        }
    }

    void examineLeaf(const QueueSettings& queue, const CheckedQueue& amounts)
    {
        const std::int64_t smallest = m_settings.start.calculator.minimum.memoryMiB();
        if (amounts.guaranteed.memoryMiB() == 0) {
            note(capacityKey(queue.path, "capacity"), "no-guarantee",
                 phrase("Check", "%1 guarantees the queue nothing of the nodes without a label."));
        } else if (amounts.masterLimit.memoryMiB() < 2 * smallest) {
            warn(capacityKey(queue.path, "maximum-am-resource-percent"), "master-limit",
                 phrase("Check", "%1 leaves %2 MiB for masters, and each takes at least %3 MiB, so the queue runs one "
                                 "application at a time.")
                     .arg(amounts.masterLimit.memoryMiB())
                     .arg(smallest));
        }
        if (queue.userFactor == 1 && amounts.guaranteed.memoryMiB() > 0 && canBorrow(amounts)) {
            note(capacityKey(queue.path, "user-limit-factor"), "user-limit",
                 phrase("Check", "%1 is 1, so one user stops at the queue's guarantee, even on an idle cluster."));
        }
        for (const std::string& label : queue.labels) {
            const auto share = queue.shares.find(label);
            if (share == queue.shares.end() || !share->second.minimumVector ||
                share->second.minimumVector->front().value <= 0) {
                warn(shareKey(queue.path, label, "capacity"), "label-without-capacity",
                     phrase("Check", "%1 is 0 or not set, so the queue may ask for %2 but has no share of it.")
                         .arg(label));
            }
        }
    }

    static bool canBorrow(const CheckedQueue& queue)
    {
        return queue.maximum.memoryMiB() > queue.guaranteed.memoryMiB();
    }

    std::vector<Finding> take() { return std::move(m_findings); }

private:
    static constexpr const char* monitorKey = "yarn.resourcemanager.scheduler.monitor.enable";

    void examineValue(const std::string& key, const std::string& value)
    {
        const std::string word = asciiLowercase(trimmed(value));
        const std::optional<double> number = parseReal<double>(value);
        const bool isSwitch = key.ends_with("enable") || key.ends_with("enabled") ||
                              key.ends_with(".disable_preemption") || key.ends_with(".observe_only");
        if (isSwitch && word != "true" && word != "false") {
            warn(key, "not-a-boolean",
                 phrase("Check", "%1 is “%2”, which is neither true nor false, so Hadoop takes its default.")
                     .arg(value));
        } else if (key.ends_with(".maximum-capacity") && number == -1) {
            note(key, "maximum-minus-one", phrase("Check", "%1 is -1, which means 100: the queue may borrow freely."));
        } else if (key.ends_with(".maximum-am-resource-percent") && number >= 1) {
            warn(key, "masters-can-fill",
                 phrase("Check", "%1 is a fraction, not a percentage. At %2, masters can fill a queue and leave no "
                                 "room for their tasks.")
                     .arg(word));
        }
    }

    void warn(const std::string& key, std::string_view code, Phrase text)
    {
        m_findings.push_back(findingAbout(m_properties, key, Severity::Warning, code, std::move(text)));
    }

    void note(const std::string& key, std::string_view code, Phrase text)
    {
        m_findings.push_back(findingAbout(m_properties, key, Severity::Note, code, std::move(text)));
    }

    const Settings& m_settings;
    const Properties& m_properties;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> findTraps(const Settings& settings, const std::vector<CheckedQueue>& queues,
                               const UniformNodes& nodes)
{
    TrapSearch search(settings);
    search.examineValues();
    search.examineCluster(nodes);
    search.examinePreemption(std::ranges::any_of(queues, TrapSearch::canBorrow));
    for (const CheckedQueue& queue : queues) {
        if (queue.leaf) {
            search.examineLeaf(*settings.queues.at(queue.path), queue);
        } else {
            search.examineParent(*settings.queues.at(queue.path));
        }
    }
    return search.take();
}

} // namespace yarnscope
