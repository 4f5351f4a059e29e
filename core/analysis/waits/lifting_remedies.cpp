#include "core/analysis/waits/remedies.h"
#include "core/analysis/waits/trial.h"
#include "core/config/share_reader.h"

#include <charconv>

namespace yarnscope::waiting {
namespace {

constexpr std::int64_t mostNewNodes = 16;
constexpr double largestUserFactor = 1000;
/// Settings are float32, so 0.1 may read as a little less.
constexpr double floatSlack = 1e-3;

template <class Real>
std::string decimalText(Real value)
{
    std::array<char, 64> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

RemedyRange only(const Remedy& remedy, bool isLastResort = false)
{
    return {
        .most = 1, .estimate = 1, .remedy = [remedy](std::int64_t) { return remedy; }, .isLastResort = isLastResort};
}

class LiftingRemedies {
public:
    LiftingRemedies(const scheduler::Cluster& cluster, const Wait& wait)
        : m_cluster(cluster),
          m_wait(wait),
          m_obstacle(wait.binding()),
          m_application(cluster[*cluster.find(wait.application)]),
          m_leaf(cluster[m_application.queue]),
          m_partition(*cluster.partitionNames.find(wait.partition))
    {
    }

    [[nodiscard]] std::vector<RemedyRange> list() const
    {
        switch (m_obstacle.reason) {
        case WaitReason::ParallelLimit:
            return {parallelLimit()};
        case WaitReason::MasterLimit:
            return masterLimit();
        case WaitReason::UserMasterLimit:
            return {masterShare(), userFactor(), userPercent()};
        case WaitReason::NextActivation:
            return {only(SettingChanges{})};
        case WaitReason::UserLimit:
            return userLimit();
        case WaitReason::QueueMaximum:
            return {maximumOf(m_cluster[*m_cluster.queuePaths.find(m_obstacle.queue)])};
        case WaitReason::Partition:
            return m_obstacle.detail == WaitDetail::None ? std::vector{newNodes()} : openPartition();
        case WaitReason::NoUsableNodes:
        case WaitReason::NeverFits:
        case WaitReason::NodesAvoided:
            return {newNodes()};
        default:
            return m_obstacle.isLackOfRoom() ? std::vector{newNodes()} : std::vector<RemedyRange>{};
        }
    }

private:
    static RemedyRange lastResort(RemedyRange range)
    {
        range.isLastResort = true;
        return range;
    }

    /// By how much the limit has to grow. A master or user limit is rounded up, and a maximum down.
    [[nodiscard]] double growth() const
    {
        const std::size_t type = m_obstacle.type;
        const bool addsSize = m_obstacle.reason != WaitReason::UserLimit;
        Resource needed = addsSize ? m_obstacle.held + m_wait.size : m_obstacle.held;
        for (auto ahead = m_leaf.waiting.begin();
             m_application.attempt.waiting && ahead != m_leaf.waiting.end() && &m_cluster[*ahead] != &m_application;
             ++ahead) {
            if (m_obstacle.reason == WaitReason::MasterLimit || m_cluster[*ahead].user == m_application.user) {
                needed += m_cluster[*ahead].attempt.masterCharge;
            }
        }
        const bool roundsUp = m_obstacle.reason != WaitReason::QueueMaximum;
        const auto least =
            static_cast<double>(needed[type] - (roundsUp ? m_cluster.calculator().minimum[type] - 1 : 0));
        const double exact = static_cast<double>(m_obstacle.basis.base[type]) * m_obstacle.basis.factor;
        return least / (exact > 0 ? exact : std::max(static_cast<double>(m_obstacle.limit[type]), 1.0));
    }

    /// Whole steps of 1/`perUnit`.
    [[nodiscard]] RemedyRange decimal(const std::string& key, float current, double most, int perUnit) const
    {
        return {.current = truncated((current * perUnit) + floatSlack),
                .most = truncated(most * perUnit),
                .estimate = truncated(std::ceil((current * growth() * perUnit) - floatSlack)),
                .remedy = [=](std::int64_t steps) {
                    return SettingChanges{
                        {key, decimalText(static_cast<double>(steps) / perUnit), decimalText(current)}};
                }};
    }

    [[nodiscard]] RemedyRange parallelLimit() const
    {
        const bool ofUser = m_obstacle.detail == WaitDetail::OfUser;
        const std::string key = capacityKey(ofUser ? "user." + m_wait.user : m_obstacle.queue, "max-parallel-apps");
        const auto ahead = std::ranges::find(m_leaf.held, *m_cluster.find(m_wait.application)) - m_leaf.held.begin();
        const std::int64_t limit = m_obstacle.countLimit;
        return {.current = limit,
                .most = limit + std::ssize(m_cluster.applicationById),
                .estimate = m_obstacle.count + ahead + 1,
                .remedy = [=](std::int64_t count) {
                    return SettingChanges{{key, std::to_string(count), std::to_string(limit)}};
                }};
    }

    [[nodiscard]] RemedyRange masterShare() const
    {
        return decimal(shareKey(m_wait.queue, m_wait.partition, "maximum-am-resource-percent"),
                       m_leaf.usage[m_partition].masterFraction, 1, 100);
    }

    /// The limit is worked out from what the queue could reach when it was last visited (A26). Every change of a
    /// setting also brings that up to date, so where it has grown a bare refresh comes first.
    [[nodiscard]] std::vector<RemedyRange> masterLimit() const
    {
        const scheduler::QueueUsage& usage = m_leaf.usage[m_partition];
        const Resource others = m_cluster[rootQueue].usage[m_partition].used - usage.used;
        const Resource reach = minPerType(usage.maximum, m_cluster[m_partition].total - others);
        const Resource fresh = m_cluster.calculator().multiplyUp(reach, usage.masterFraction);
        std::vector ranges{lastResort(masterShare()), lastResort(maximumOf(m_leaf))};
        if (m_cluster.calculator().fits(m_obstacle.held + m_wait.size, fresh)) {
            ranges.insert(ranges.begin(), only(SettingChanges{}));
        }
        return ranges;
    }

    [[nodiscard]] RemedyRange userFactor() const
    {
        const float factor = m_leaf.settings->userFactor;
        return decimal(capacityKey(m_wait.queue, "user-limit-factor"), factor, factor < 0 ? -1 : largestUserFactor, 10);
    }

    [[nodiscard]] RemedyRange userPercent() const
    {
        return decimal(capacityKey(m_wait.queue, "minimum-user-limit-percent"), m_leaf.settings->userPercent, 100, 1);
    }

    /// The limit is the lower of two terms, so where both bind, both have to rise.
    [[nodiscard]] std::vector<RemedyRange> userLimit() const
    {
        RemedyRange both = lastResort(userFactor());
        both.remedy = [ofFactor = both.remedy, ofPercent = userPercent().remedy](std::int64_t steps) {
            return SettingChanges{std::get<SettingChanges>(ofFactor(steps)).front(),
                                  std::get<SettingChanges>(ofPercent(100)).front()};
        };
        return {m_obstacle.detail == WaitDetail::ByFactor ? userFactor() : userPercent(), both};
    }

    [[nodiscard]] RemedyRange maximumOf(const scheduler::Queue& queue) const
    {
        const std::string key = shareKey(queue.path(), m_wait.partition, "maximum-capacity");
        const Share share = queue.settings->shareIn(m_wait.partition);
        if (share.absoluteMaximum.isZero()) {
            // Through a whole percent, since 0.07F times 100 is not 7.
            return decimal(key, static_cast<float>(std::round(share.maximum * 1e6) / 1e4), 100, 1);
        }
        const Resource needed = maxPerType(share.absoluteMaximum, m_obstacle.held + m_wait.size);
        std::string amounts;
        for (std::size_t type = 0; type < m_cluster.settings->start.types.count(); ++type) {
            if (share.absoluteMaximum[type] > 0) {
                const bool counts = type < m_cluster.calculator().countedTypes();
                amounts += (amounts.empty() ? "" : ",") + m_cluster.settings->start.types.names[type] + '=' +
                           std::to_string(counts ? needed[type] : share.absoluteMaximum[type]);
            }
        }
        return only(SettingChanges{{key, '[' + amounts + ']'}});
    }

    /// Access, and then a maximum or a capacity, for each queue on the way up that lacks it.
    [[nodiscard]] std::vector<RemedyRange> openPartition() const
    {
        const auto opened = [this](std::string_view amount) {
            SettingChanges changes;
            for (const scheduler::Queue* queue = &m_leaf; queue->parent; queue = &m_cluster[*queue->parent]) {
                if (!queue->usage[m_partition].accessible) {
                    std::string labels = m_wait.partition;
                    for (const std::string& label : queue->settings->labels) {
                        labels += ',' + label;
                    }
                    changes.push_back({capacityKey(queue->path(), "accessible-node-labels"), labels});
                }
                if (queue->usage[m_partition].maximum.isZero()) {
                    changes.push_back({shareKey(queue->path(), m_wait.partition, amount), "100"});
                }
            }
            return changes;
        };
        SettingChanges withRoot = opened("capacity");
        withRoot.push_back({shareKey("root", m_wait.partition, "capacity"), "100"});
        return {only(opened("maximum-capacity")), only(opened("capacity"), true), only(withRoot, true)};
    }

    [[nodiscard]] RemedyRange newNodes() const
    {
        Resource capacity = maxPerType(m_wait.size, m_cluster.calculator().minimum);
        for (const scheduler::Node& node : m_cluster.nodes) {
            if (node.present && node.partition == m_partition) {
                capacity = maxPerType(capacity, node.capacity);
            }
        }
        // Others take new room first. If they want more than a node, the search begins with the most, which either
        // ends it or shows how many containers are ahead.
        const Resource others =
            m_cluster[rootQueue].usage[m_partition].pending - m_application.attempt.usage[m_partition].pending;
        const bool isContested = m_obstacle.isLackOfRoom() && !m_cluster.calculator().fits(others, capacity);
        if (isContested && isLarge(m_cluster)) {
            static constexpr std::array<std::int64_t, 3> counts{1, 4, mostNewNodes};
            return {.most = std::ssize(counts),
                    .estimate = std::ssize(counts),
                    .remedy = [capacity, label = m_wait.partition](std::int64_t step) {
                        return NewNodes{counts.at(static_cast<std::size_t>(step - 1)), capacity, label};
                    }};
        }
        const std::int64_t perNode = capacity.memoryMiB() / std::max<std::int64_t>(m_wait.size.memoryMiB(), 1);
        return {.most = mostNewNodes,
                .estimate = isContested ? mostNewNodes : 1,
                .remedy = [capacity,
                           label = m_wait.partition](std::int64_t count) { return NewNodes{count, capacity, label}; },
                .betterEstimate =
                    [perNode](const Obstacle& behind) {
                        return 1 + (behind.reason == WaitReason::HeartbeatLimit ? behind.count / perNode : 0);
                    }};
    }

    const scheduler::Cluster& m_cluster;
    const Wait& m_wait;
    const Obstacle& m_obstacle;
    const scheduler::Application& m_application;
    const scheduler::Queue& m_leaf;
    PartitionId m_partition;
};

} // namespace

std::vector<RemedyRange> liftingRemedies(const scheduler::Cluster& cluster, const Wait& wait)
{
    return LiftingRemedies(cluster, wait).list();
}

} // namespace yarnscope::waiting
