#include "core/config/queue_reader.h"

#include "core/config/share_reader.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

bool isRoot(const QueueSettings& queue)
{
    return queue.path == "root";
}

/// What root inherits.
QueueSettings aboveRoot(const Settings& settings)
{
    QueueSettings above;
    above.everyLabel = true;
    above.maximumAllocation = settings.maximumAllocation;
    return above;
}

bool namesPolicy(std::string_view given, std::string_view shortName, std::string_view className)
{
    return given == shortName || given.ends_with(className);
}

} // namespace

void QueueReader::read(QueueSettings& queue, const QueueSettings* parent)
{
    const QueueSettings top = aboveRoot(m_settings);
    const QueueSettings& above = parent != nullptr ? *parent : top;
    const auto key = [&](std::string_view name) { return capacityKey(queue.path, name); };

    queue.name = queue.path.substr(parent != nullptr ? parent->path.size() + 1 : 0);
    queue.masterFraction = m_reader.real(key("maximum-am-resource-percent"),
                                         m_reader.real(capacityKey("maximum-am-resource-percent"), 0.1F));
    queue.maxParallelApplications =
        m_reader.integer(key("max-parallel-apps"), m_reader.integer(capacityKey("max-parallel-apps"), noLimit));
    queue.maxApplications = m_reader.integer(key("maximum-applications"), -1);
    queue.priority = m_reader.integer(key("priority"), 0);
    queue.defaultApplicationPriority = m_reader.integer(key("default-application-priority"), 0);
    queue.preemptionDisabled = m_reader.boolean(key("disable_preemption"), above.preemptionDisabled);
    queue.innerPreemptionDisabled =
        m_reader.boolean(key("intra-queue-preemption.disable_preemption"), above.innerPreemptionDisabled);

    readLifetimes(queue, above);
    readKind(queue);
    readState(queue, above);
    readLabels(queue, above);
    readShares(queue, above);
    readMaximumAllocation(queue, above);
    readOrdering(queue, above);
    readUserLimits(queue, above);
    readAccess(queue, above);
}

void QueueReader::readLifetimes(QueueSettings& queue, const QueueSettings& parent)
{
    const auto lifetime = [&](std::string_view name, std::int64_t inherited) {
        const std::string key = capacityKey(queue.path, name);
        const std::int64_t seconds = m_reader.longInteger(key, -1);
        if (seconds > 0) {
            m_reader.markNotModelled(key);
        }
        return seconds < 0 ? inherited : seconds;
    };
    queue.maxLifetimeSeconds = lifetime("maximum-application-lifetime", parent.maxLifetimeSeconds);
    if (lifetime("default-application-lifetime", -1) > queue.maxLifetimeSeconds && queue.maxLifetimeSeconds > 0) {
        m_reader.refuse(capacityKey(queue.path, "default-application-lifetime"),
                        phrase("Settings", "%1 is above the queue's maximum lifetime of %2 seconds.")
                            .arg(queue.maxLifetimeSeconds));
    }
}

void QueueReader::readKind(QueueSettings& queue)
{
    const auto key = [&](std::string_view name) { return capacityKey(queue.path, name); };
    if (m_settings.behaviours.flexibleQueues) {
        queue.createsChildren = m_reader.boolean(key("auto-queue-creation-v2.enabled"), false) || queue.dynamic;
        queue.maxCreatedChildren = m_reader.integer(key("auto-queue-creation-v2.max-queues"), 1000);
        queue.maxCreatedDepth =
            m_reader.integer(key("auto-queue-creation-v2.maximum-queue-depth"),
                             m_reader.integer(capacityKey("auto-queue-creation-v2.maximum-queue-depth"), 2));
        queue.allowsZeroSum = m_reader.boolean(key("allow-zero-capacity-sum"), false);
    }
    if (queue.dynamic) {
        queue.createsChildren = !queue.leaf;
        return;
    }
    const bool managed = m_reader.boolean(key("auto-create-child-queue.enabled"), false);
    if (managed) {
        m_reader.markNotModelled(key("auto-create-child-queue.enabled"));
    }
    for (const std::string& name : splitList(m_reader.text(key("queues")).value_or(""))) {
        queue.children.push_back(queue.path + '.' + name);
    }
    queue.leaf = queue.children.empty() && !queue.createsChildren && !managed;
    if (queue.leaf && isRoot(queue)) {
        m_reader.refuse(key("queues"), phrase("Settings", "%1 is not set: root needs at least one child queue."));
    }
}

void QueueReader::readState(QueueSettings& queue, const QueueSettings& parent)
{
    const std::string key = capacityKey(queue.path, "state");
    const auto given = m_reader.text(key);
    queue.initialState = parent.initialState;
    if (!given) {
        return;
    }
    const std::string word = asciiLowercase(*given);
    if (word != "running" && word != "stopped") {
        m_reader.refuse(key, phrase("Settings", "%1: \"%2\" is neither RUNNING nor STOPPED.").arg(*given));
        return;
    }
    queue.initialState = word == "running" ? QueueState::Running : QueueState::Stopped;
    queue.configuredState = queue.initialState;
    if (queue.initialState == QueueState::Running && parent.initialState != QueueState::Running) {
        m_reader.refuse(
            key, phrase("Settings", "%1: a queue cannot be RUNNING while its parent %2 is stopped.").arg(parent.path));
    }
}

void QueueReader::readLabels(QueueSettings& queue, const QueueSettings& parent)
{
    const std::string accessKey = capacityKey(queue.path, "accessible-node-labels");
    const auto listed = m_reader.text(accessKey);
    queue.everyLabel = parent.everyLabel;
    queue.labels = parent.labels;
    if (listed && !isRoot(queue)) {
        const std::vector<std::string> names = splitList(*listed);
        queue.labels = {names.begin(), names.end()};
        for (const std::string& label : queue.labels) {
            if (!parent.canAccess(label)) {
                m_reader.refuse(
                    accessKey,
                    phrase("Settings", "%1: the parent %2 has no access to \"%3\".").arg(parent.path).arg(label));
            }
        }
        queue.everyLabel = queue.labels.contains("*");
        if (queue.everyLabel) {
            queue.labels.clear();
        }
    }

    const std::string defaultKey = capacityKey(queue.path, "default-node-label-expression");
    if (const auto given = m_reader.text(defaultKey)) {
        queue.defaultLabel = trimmed(*given);
    } else if (queue.everyLabel == parent.everyLabel && queue.labels == parent.labels) {
        queue.defaultLabel = parent.defaultLabel;
    }
    if (queue.leaf && queue.defaultLabel && !queue.canAccess(*queue.defaultLabel)) {
        m_reader.refuse(
            defaultKey,
            phrase("Settings", "%1: the queue has no access to its default label \"%2\".").arg(*queue.defaultLabel));
    }
}

std::set<std::string> QueueReader::configuredLabels(const QueueSettings& queue) const
{
    constexpr std::string_view marker = ".accessible-node-labels.";
    const bool anywhere = isRoot(queue) && m_settings.behaviours.rootHasEveryLabel;
    const std::string prefix = anywhere ? std::string(capacityPrefix) : capacityKey(queue.path) + std::string(marker);
    std::set<std::string> labels{""};
    for (const std::string& suffix : m_reader.suffixesOf(prefix)) {
        const std::size_t found = anywhere ? suffix.find(marker) : 0;
        if (found != std::string::npos) {
            const std::size_t start = anywhere ? found + marker.size() : 0;
            labels.insert(suffix.substr(start, suffix.find('.', start) - start));
        }
    }
    return labels;
}

void QueueReader::readShares(QueueSettings& queue, const QueueSettings& parent)
{
    for (const std::string& label : configuredLabels(queue)) {
        Share share = readShare(m_reader, m_settings, queue.path, label);
        share.masterFraction =
            m_reader.real(shareKey(queue.path, label, "maximum-am-resource-percent"), queue.masterFraction);
        if (queue.dynamic && !share.weight) {
            share.weight = 1.0F;
        }
        if (queue.dynamic && !share.minimumVector) {
            share.minimumVector.emplace().fill({.kind = ShareKind::Weight, .value = 1});
            share.maximumVector.fill({.kind = ShareKind::Percent, .value = 100});
        }
        checkAbsoluteAmounts(queue, label, share, parent);
        chainAndCheckFractions(queue, label, share, parent);
        if (label.empty()) {
            queue.absolute = share.bracketed;
        } else if (queue.absolute != share.bracketed && m_settings.legacyQueueMode) {
            m_reader.refuse(shareKey(queue.path, label, "capacity"),
                            phrase("Settings", "%1: a queue cannot be absolute in one partition and not in another."));
        }
        queue.shares.emplace(label, share);
    }
}

void QueueReader::chainAndCheckFractions(const QueueSettings& queue, const std::string& label, Share& share,
                                         const QueueSettings& parent)
{
    const Share whole{.ofCluster = 1, .maximumOfCluster = 1};
    const Share above = isRoot(queue) ? whole : parent.shareIn(label);
    share.ofCluster = share.capacity * above.ofCluster;
    share.maximumOfCluster = std::max(share.maximum, 0.0F) * above.maximumOfCluster;
    if (m_settings.behaviours.checksMaximumAgainstCapacity && share.ofCluster > share.maximumOfCluster) {
        m_reader.refuse(shareKey(queue.path, label, "capacity"),
                        phrase("Settings", "%1 comes to %L2% of the cluster, but the queue's maximum to only %L3%.")
                            .arg(share.ofCluster * 100)
                            .arg(share.maximumOfCluster * 100));
    }
}

void QueueReader::checkAbsoluteAmounts(const QueueSettings& queue, const std::string& label, Share& share,
                                       const QueueSettings& parent)
{
    const Scale scale = m_settings.start.calculator.scale(m_clusterTotal);
    const Resource parentMaximum = parent.shareIn(label).absoluteMaximum;
    if (!parentMaximum.isZero() && scale.greater(share.absoluteMaximum, parentMaximum)) {
        m_reader.refuse(shareKey(queue.path, label, "maximum-capacity"),
                        phrase("Settings", "%1 is above the maximum of the parent %2.").arg(parent.path));
    }
    if (share.absoluteMaximum.isZero() && !share.absoluteMinimum.isZero()) {
        share.absoluteMaximum = parentMaximum;
    }
    if (!share.absoluteMaximum.isZero() && scale.greater(share.absoluteMinimum, share.absoluteMaximum)) {
        m_reader.refuse(shareKey(queue.path, label, "capacity"),
                        phrase("Settings", "%1 is above the queue's maximum."));
    }
}

void QueueReader::readMaximumAllocation(QueueSettings& queue, const QueueSettings& parent)
{
    const std::string wholeKey = capacityKey(queue.path, "maximum-allocation");
    const std::vector<std::string> entries = splitList(m_reader.text(wholeKey).value_or(""));
    queue.maximumAllocation = entries.empty() ? parent.maximumAllocation : Resource{};
    const auto assign = [&](const std::string& key, std::size_t type, std::int64_t amount) {
        queue.maximumAllocation[type] = amount;
        if (amount > m_settings.maximumAllocation[type]) {
            m_reader.refuse(key, phrase("Settings", "%1: %2 is above the cluster's maximum allocation of %3.")
                                     .arg(amount)
                                     .arg(m_settings.maximumAllocation[type]));
        }
    };
    for (const std::string& entry : entries) {
        const std::vector<std::string> sides = splitList(entry, '=');
        const auto type = sides.size() == 2 ? m_settings.start.types.find(sides[0]) : std::nullopt;
        const auto amount = type ? parseHadoopAmount(sides[1]) : std::nullopt;
        if (amount) {
            assign(wholeKey, *type, *amount);
        } else {
            m_reader.refuse(
                wholeKey,
                phrase("Settings", "%1: \"%2\" is not a known resource with an amount, such as memory-mb=4096.")
                    .arg(entry));
        }
    }
    const std::array basicKeys{wholeKey + "-mb", wholeKey + "-vcores"};
    for (std::size_t type = 0; type < basicKeys.size() && entries.empty(); ++type) {
        if (const int amount = m_reader.integer(basicKeys[type], -1); amount != -1) {
            assign(basicKeys[type], type, amount);
        }
    }
}

void QueueReader::readOrdering(QueueSettings& queue, const QueueSettings& parent)
{
    const std::string key = capacityKey(queue.path, "ordering-policy");
    const auto given = m_reader.text(key);
    const bool bySize = m_reader.boolean(key + ".fair.enable-size-based-weight", false);
    queue.ordersChildrenByPriority = parent.ordersChildrenByPriority;
    if (!given) {
        return;
    }
    const std::string_view policy = trimmed(*given);
    if (!queue.leaf && (policy == "utilization" || policy == "priority-utilization")) {
        queue.ordersChildrenByPriority = policy != "utilization";
    } else if (queue.leaf && namesPolicy(policy, "fair", ".FairOrderingPolicy")) {
        queue.order = bySize ? ApplicationOrder::FairBySize : ApplicationOrder::Fair;
    } else if (queue.leaf && namesPolicy(policy, "fifo-for-pending-apps", ".FifoOrderingPolicyForPendingApps")) {
        queue.order = ApplicationOrder::RecoveredFirst;
    } else if (queue.leaf && namesPolicy(policy, "fifo", ".FifoOrderingPolicy")) {
        queue.order = ApplicationOrder::Fifo;
    } else if ((queue.leaf && policy == "fifo-with-partitions") || policy.find('.') != std::string_view::npos) {
        m_reader.markNotModelled(key);
    } else if (queue.leaf) {
        m_reader.refuse(
            key, phrase("Settings", "%1: \"%2\" is no ordering for a leaf queue. Use fifo or fair.").arg(*given));
    } else {
        m_reader.refuse(
            key,
            phrase("Settings", "%1: \"%2\" is no ordering for a parent queue. Use utilization or priority-utilization.")
                .arg(*given));
    }
}

void QueueReader::readUserLimits(QueueSettings& queue, const QueueSettings& parent)
{
    const std::string percentKey = capacityKey(queue.path, "minimum-user-limit-percent");
    const std::string factorKey = capacityKey(queue.path, "user-limit-factor");
    if (!queue.leaf) {
        // Hadoop ignores them on a parent, and so do we.
        m_reader.text(percentKey);
        m_reader.text(factorKey);
    } else if (m_settings.behaviours.liftableUserLimits) {
        queue.userPercent = m_reader.real(percentKey, m_reader.real(capacityKey("minimum-user-limit-percent"), 100));
        queue.userFactor = m_reader.real(factorKey, m_reader.real(capacityKey("user-limit-factor"), 1));
    } else {
        queue.userPercent = static_cast<float>(m_reader.integer(percentKey, 100));
        queue.userFactor = m_reader.real(factorKey, 1);
    }

    constexpr std::string_view ending = ".weight";
    const std::string prefix = capacityKey(queue.path, "user-settings.");
    queue.userWeights = parent.userWeights;
    for (const std::string& suffix : m_reader.suffixesOf(prefix)) {
        if (suffix.ends_with(ending)) {
            queue.userWeights[suffix.substr(0, suffix.size() - ending.size())] = m_reader.real(prefix + suffix, 1);
        }
    }
    const float heaviest = 100.0F / std::min(100.0F, queue.userPercent);
    for (const auto& [user, weight] : queue.userWeights) {
        if (queue.leaf && (weight < 0 || weight > heaviest)) {
            m_reader.refuse(prefix + user + std::string(ending),
                            phrase("Settings", "%1: the weight %2 is not between 0 and %3, which is 100 divided by the "
                                               "queue's minimum-user-limit-percent.")
                                .arg(weight)
                                .arg(heaviest));
        }
    }
}

void QueueReader::readAccess(QueueSettings& queue, const QueueSettings& parent)
{
    queue.submitters = parent.submitters;
    for (const std::string_view name : {"acl_submit_applications", "acl_administer_queue"}) {
        const std::string key = capacityKey(queue.path, name);
        const std::string list = m_reader.text(key).value_or(isRoot(queue) ? "*" : " ");
        const std::size_t space = std::min(list.find(' '), list.size());
        const std::string_view groups = trimmed(std::string_view(list).substr(space));
        const std::vector<std::string> users = splitList(std::string_view(list).substr(0, space));
        queue.submitters.users.insert(users.begin(), users.end());
        queue.submitters.everyone |= groups == "*" || users == std::vector<std::string>{"*"};
        if (m_settings.start.checksAccess && !queue.submitters.everyone && !groups.empty()) {
            m_reader.markNotModelled(key);
        }
    }
}

} // namespace yarnscope
