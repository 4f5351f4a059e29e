#include "core/scheduler/vector_capacities.h"

#include "core/scheduler/capacities.h"

namespace yarnscope::scheduler {
namespace {

/// One resource type of one parent. The steps keep Hadoop's order, which shows after rounding down.
class TypeDivision {
public:
    TypeDivision(const QueueUsage& parent, double partitionTotal, std::size_t type)
        : m_type(type),
          m_total(partitionTotal),
          m_guaranteed(static_cast<double>(parent.guaranteed[type])),
          m_maximum(static_cast<double>(parent.maximum[type])),
          m_left(m_guaranteed)
    {
    }

    void handOut(const std::vector<QueueUsage*>& children, ShareKind kind)
    {
        const auto amountOf = [&](const QueueUsage* child) { return (*child->share->minimumVector)[m_type]; };
        const double leftAtStart = m_left;
        double sum = 0;
        for (const QueueUsage* child : children) {
            sum += amountOf(child).kind == kind ? amountOf(child).value : 0;
        }
        for (QueueUsage* child : children) {
            if (amountOf(child).kind == kind) {
                grant(*child, minimumFor(amountOf(child), sum, leftAtStart));
            }
        }
    }

private:
    [[nodiscard]] double minimumFor(const ShareAmount& amount, double sumOfKind, double left) const
    {
        const double leftRatio = left / m_guaranteed;
        if (amount.kind == ShareKind::Absolute) {
            const float shrink =
                m_guaranteed < sumOfKind ? static_cast<float>(m_guaranteed) / static_cast<float>(sumOfKind) : 1;
            return std::floor(shrink * leftRatio * amount.value);
        }
        if (amount.kind == ShareKind::Percent) {
            return std::floor(m_total * (m_guaranteed / m_total * leftRatio * amount.value / 100));
        }
        const double weight = amount.value / sumOfKind;
        const double exact = weight == 1 ? left : m_total * (m_guaranteed / m_total * leftRatio * weight);
        return static_cast<double>(truncated(std::floor(exact + 0.5)));
    }

    void grant(QueueUsage& child, double minimum)
    {
        const ShareAmount& limit = child.share->maximumVector[m_type];
        double maximum = limit.kind == ShareKind::Percent
                             ? std::floor(m_total * (m_maximum / m_total * limit.value / 100))
                             : std::floor(limit.value);
        maximum = maximum == 0 ? m_maximum : std::min(maximum, m_maximum);
        if (m_type != 0 && child.guaranteed.memoryMiB() == 0) {
            minimum = 0;
        }
        minimum = std::min({minimum, maximum, m_left});
        m_left -= minimum;
        child.guaranteed[m_type] = truncated(minimum);
        child.maximum[m_type] = truncated(maximum);
    }

    std::size_t m_type;
    double m_total;
    double m_guaranteed;
    double m_maximum;
    double m_left;
};

} // namespace

void entitleByVectors(Cluster& cluster, const Queue& parent, PartitionId partition)
{
    std::vector<QueueUsage*> children;
    for (const QueueId child : parent.children) {
        QueueUsage& usage = cluster[child].usage[partition];
        if (parent.usage[partition].share != nullptr && usage.share != nullptr && usage.share->minimumVector) {
            children.push_back(&usage);
        }
    }
    for (std::size_t type = 0; type < cluster.calculator().types; ++type) {
        TypeDivision division(parent.usage[partition], static_cast<double>(cluster[partition].total[type]), type);
        for (const ShareKind kind : {ShareKind::Absolute, ShareKind::Percent, ShareKind::Weight}) {
            division.handOut(children, kind);
        }
    }
    for (const QueueId child : parent.children) {
        if (cluster[child].usage[partition].share != nullptr) {
            deriveFractions(cluster, cluster[child], partition, cluster.scale(partition));
        }
    }
}

} // namespace yarnscope::scheduler
