#include "core/analysis/traps.h"

#include "core/config/known_keys.h"
#include "core/config/property_reader.h"
#include "core/config/share_reader.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

std::optional<Finding> oddValueOf(const Properties& properties, const std::string& key, const std::string& value)
{
    const std::string word = asciiLowercase(trimmed(value));
    const std::optional<double> number = parseReal<double>(value);
    const bool isSwitch = key.ends_with("enable") || key.ends_with("enabled") || key.ends_with(".disable_preemption") ||
                          key.ends_with(".observe_only");
    if (isSwitch && word != "true" && word != "false") {
        return findingAbout(
            properties, key, Severity::Warning, "not-a-boolean",
            phrase("Check", "%1 is “%2”, which is neither true nor false, so Hadoop takes its default.").arg(value));
    }
    if (key.ends_with(".maximum-capacity") && number == -1) {
        return findingAbout(properties, key, Severity::Note, "maximum-minus-one",
                            phrase("Check", "%1 is -1, which means 100: the queue may borrow freely."));
    }
    if (key.ends_with(".maximum-am-resource-percent") && number >= 1) {
        return findingAbout(properties, key, Severity::Warning, "masters-can-fill",
                            phrase("Check",
                                   "%1 is a fraction, not a percentage. At %2, masters can fill a queue and leave no "
                                   "room for their tasks.")
                                .arg(word));
    }
    return std::nullopt;
}

class TrapSearch {
public:
    explicit TrapSearch(const Settings& settings) : m_settings(settings), m_properties(*settings.properties) {}

    void examineCluster(const CheckedCluster& cluster)
    {
        if (!m_settings.start.calculator.dominant) {
            note(capacityKey("resource-calculator"), "memory-only",
                 phrase("Check", "%1: only memory is scheduled, and each container counts as one vcore. The "
                                 "DominantResourceCalculator makes vcores count."));
        }
        if (!cluster.largestNode.isZero() &&
            m_settings.maximumAllocation.memoryMiB() > cluster.largestNode.memoryMiB()) {
            note("yarn.scheduler.maximum-allocation-mb", "larger-than-node",
                 phrase("Check", "%1 is %2, but a node has only %L3 MiB, so larger requests are refused.")
                     .arg(m_settings.maximumAllocation.memoryMiB())
                     .arg(cluster.largestNode.memoryMiB()));
        }
    }

    void examineSharing(const CheckedCluster& cluster, const std::vector<CheckedQueue>& queues)
    {
        constexpr std::int64_t usualMasterMiB = 2048;
        if (const std::int64_t step = m_settings.start.calculator.minimum.memoryMiB(); step > usualMasterMiB) {
            note("yarn.scheduler.minimum-allocation-mb", "rounded-up",
                 phrase("Check",
                        "%1 rounds every request up to a multiple of %L2 MiB. Masters are rounded too, so fewer "
                        "applications fit into the masters' share.")
                     .arg(step));
        }
        if (queues.size() == 2 && m_settings.queues.at(queues.back().path)->order == ApplicationOrder::Fifo) {
            note(capacityKey(queues.back().path, "ordering-policy"), "first-takes-all",
                 phrase("Check",
                        "%1 is fifo in the only queue, so a user's first application may take all the room while "
                        "the later ones wait. “fair” shares it."));
        }
        for (const CheckedPartition& partition : cluster.partitions) {
            if (!partition.name.empty() && !partition.exclusive && !m_settings.preemption.enabled) {
                warn(known_keys::monitorSwitch, "shared-label",
                     phrase("Check",
                            "%1 is not true, and %2 is a shared label. Work without a label may fill its nodes, "
                            "whatever its queue's maximum, and block the work that asks for it.")
                         .arg(partition.name));
            }
        }
    }

    void examineReclaiming(const QueueSettings& queue, const CheckedQueue& amounts)
    {
        if (m_settings.start.calculator.dominant && amounts.guaranteed.memoryMiB() > 0 &&
            amounts.guaranteed.vcores() == 0) {
            warn(capacityKey(queue.path, "capacity"), "no-whole-vcore",
                 phrase("Check",
                        "%1 comes to less than one vcore, which Hadoop cuts to 0. Some versions then preempt the "
                        "queue's containers even on an idle cluster."));
        }
        if (queue.preemptionDisabled && canBorrow(amounts)) {
            note(capacityKey(queue.path, "disable_preemption"), "keeps-what-it-borrows",
                 phrase("Check",
                        "%1 is true and the queue can borrow, so other queues may wait below their guarantee."));
        }
        if (m_settings.preemption.insideQueues && queue.userPercent >= 100 && queue.order == ApplicationOrder::Fifo) {
            note(capacityKey(queue.path, "minimum-user-limit-percent"), "nothing-to-preempt-for",
                 phrase("Check",
                        "%1 is 100, so preemption inside the queue acts only for applications of higher priority."));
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
                 phrase("Check", "%1 has no effect, because %2 is not true.").arg(known_keys::monitorSwitch));
        } else if (queuesCanBorrow) {
            note(known_keys::monitorSwitch, "preemption-off",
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
                 phrase("Check",
                        "%1 leaves %L2 MiB for masters, and each takes at least %L3 MiB, so the queue runs one "
                        "application at a time.")
                     .arg(amounts.masterLimit.memoryMiB())
                     .arg(smallest));
        }
        if (amounts.guaranteed.memoryMiB() > 0 && amounts.maximum.memoryMiB() < 2 * smallest) {
            warn(capacityKey(queue.path, "maximum-capacity"), "no-room-for-tasks",
                 phrase("Check", "%1 comes to %L2 MiB, so a master leaves no room for a task, and its job hangs.")
                     .arg(amounts.maximum.memoryMiB()));
        }
        if (m_settings.preemption.enabled) {
            examineReclaiming(queue, amounts);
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

std::vector<Finding> findOddValues(const Properties& properties)
{
    std::vector<Finding> findings;
    for (const auto& [key, property] : properties) {
        const bool schedules =
            key.starts_with("yarn.scheduler.") || key.starts_with(preemptionPrefix) || key == known_keys::monitorSwitch;
        if (auto finding = schedules ? oddValueOf(properties, key, property.value) : std::nullopt) {
            findings.push_back(std::move(*finding));
        }
    }
    return findings;
}

std::vector<Finding> findTraps(const Settings& settings, const std::vector<CheckedQueue>& queues,
                               const CheckedCluster& cluster)
{
    TrapSearch search(settings);
    search.examineCluster(cluster);
    search.examineSharing(cluster, queues);
    search.examinePreemption(std::ranges::any_of(queues, TrapSearch::canBorrow));
    for (const CheckedQueue& queue : queues) {
        // Without nodes, every queue would seem to have nothing.
        if (queue.leaf && cluster.partitions.front().total.isZero()) {
            continue;
        }
        if (queue.leaf) {
            search.examineLeaf(*settings.queues.at(queue.path), queue);
        } else {
            search.examineParent(*settings.queues.at(queue.path));
        }
    }
    return search.take();
}

} // namespace yarnscope
