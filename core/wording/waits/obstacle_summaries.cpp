#include "core/wording/waits/obstacle_words.h"

namespace yarnscope {

QString ObstacleWords::summary() const
{
    // "32 + 8 GiB": the unit is said once if both have the same.
    const QString unit = size().mid(size().lastIndexOf(u' '));
    const QString before = held().endsWith(unit) ? held().chopped(unit.size()) : held();
    switch (m_obstacle.reason) {
    case WaitReason::NoUsableNodes:
        return tr("No usable nodes");
    case WaitReason::ParallelLimit:
        return tr("Parallel limit: %1 of %2 run").arg(formatCount(m_obstacle.count), countLimit());
    case WaitReason::MasterLimit:
        return tr("Master limit: %1 + %2 is over %3").arg(before, size(), limit());
    case WaitReason::UserMasterLimit:
        return tr("User's master limit: %1 + %2 is over %3").arg(before, size(), limit());
    case WaitReason::NextActivation:
        return tr("Not looked at since its limit rose");
    case WaitReason::Partition:
        if (is(WaitDetail::None)) {
            return m_wait.partition.empty() ? tr("No nodes without a label") : tr("No nodes in “%1”").arg(partition());
        }
        return (is(WaitDetail::NoAccess) ? tr("No access to “%1”") : tr("No capacity in “%1”")).arg(partition());
    case WaitReason::NeverFits:
        return tr("Can never fit: no node has %1").arg(size());
    case WaitReason::UserLimit:
        return tr("User limit: %1 is over %2").arg(held(), limit());
    case WaitReason::QueueMaximum:
        return tr("Maximum: %1 + %2 is over %3").arg(before, size(), limit());
    case WaitReason::ClusterFull:
        return (m_wait.partition.empty() ? tr("Cluster full: needs %1, %2 free")
                                         : tr("Partition full: needs %1, %2 free"))
            .arg(size(), held());
    case WaitReason::DoesNotFit:
        return tr("Does not fit now: needs %1 on one node").arg(size());
    case WaitReason::BehindOthers:
        return tr("Behind %1").arg(rival());
    default:
        return summaryOfDelay();
    }
}

QString ObstacleWords::summaryOfDelay() const
{
    switch (m_obstacle.reason) {
    case WaitReason::NodesReserved:
        return tr("The room is reserved");
    case WaitReason::OwnReservation:
        return tr("Waits for its reserved node");
    case WaitReason::Recovering:
        return tr("The ResourceManager is recovering");
    case WaitReason::NodesAvoided:
        return tr("Avoids the nodes that have room");
    case WaitReason::BorrowingDelay:
        return tr("Borrowing delay: %1 of %2 offers").arg(formatCount(m_obstacle.count), countLimit());
    case WaitReason::LocalityDelay:
        return is(WaitDetail::Strict)
                   ? tr("Insists on its hosts")
                   : tr("Locality delay: %1 of %2 offers").arg(formatCount(m_obstacle.count), countLimit());
    case WaitReason::HeartbeatLimit:
        return tr("There is room; others come first");
    default:
        return tr("Served as nodes heartbeat");
    }
}

} // namespace yarnscope
