#include "core/wording/names.h"
#include "core/wording/sentences.h"
#include "core/wording/waits/obstacle_words.h"

#include <QLocale>

namespace yarnscope {

QString ObstacleWords::sentence() const
{
    switch (m_obstacle.reason) {
    case WaitReason::NoUsableNodes:
        return tr("The cluster has no usable nodes.");
    case WaitReason::NextActivation:
        return tr("No limit holds it now, but %1 looks at waiting applications only when an application or a node "
                  "comes or goes.")
            .arg(queue());
    case WaitReason::ParallelLimit:
    case WaitReason::MasterLimit:
    case WaitReason::UserMasterLimit:
    case WaitReason::UserLimit:
    case WaitReason::QueueMaximum:
        return ofLimit();
    case WaitReason::Partition:
        return ofPartition();
    case WaitReason::NeverFits:
    case WaitReason::ClusterFull:
    case WaitReason::DoesNotFit:
    case WaitReason::NodesReserved:
        return ofRoom();
    case WaitReason::BehindOthers:
        return ofLine();
    default:
        return ofDelay();
    }
}

QString ObstacleWords::ofLimit() const
{
    switch (m_obstacle.reason) {
    case WaitReason::ParallelLimit:
        return is(WaitDetail::OfUser)
                   ? tr("%1 already runs %Ln application(s), and max-parallel-apps allows %2.", nullptr, count())
                         .arg(user(), countLimit())
                   : tr("%1 already runs %Ln application(s), and its max-parallel-apps is %2.", nullptr, count())
                         .arg(queue(), countLimit());
    case WaitReason::MasterLimit:
        return tr("Masters in %1 hold %2. With this one's %3 that makes %4, over the master limit of %5.")
            .arg(queue(), held(), size(), sum(), limit());
    case WaitReason::UserMasterLimit:
        return tr("The masters of %1 in %2 hold %3. With this one's %4 that makes %5, over the %6 allowed to one user.")
            .arg(user(), queue(), held(), size(), sum(), limit());
    case WaitReason::UserLimit:
        if (m_obstacle.held.isZero()) {
            return tr("Hadoop has dropped its record of %1 in %2, and serves that user no more until another "
                      "application "
                      "comes.")
                .arg(user(), queue());
        }
        if (!m_obstacle.partition.empty()) {
            return tr("It would fit in the shared partition “%1”, but %2 has borrowed %3 there, over the user limit of "
                      "%4.")
                .arg(inOneLine(m_obstacle.partition), user(), held(), limit());
        }
        return tr("%1 holds %2 in %3, over the user limit of %4.").arg(user(), held(), queue(), limit());
    default:
        if (fitsInEveryType(m_obstacle.held + m_wait.size, m_obstacle.limit)) {
            return tr("%1 holds %2. By dominant share, that counts as full against the %3 that it may hold.")
                .arg(queue(), formatResource(m_obstacle.held, m_types), formatResource(m_obstacle.limit, m_types));
        }
        return is(WaitDetail::Never) ? tr("It can never fit in %1: it needs %2, and the queue's maximum is %3.")
                                           .arg(queue(), size(), limit())
                                     : tr("%1 holds %2. With %3 more that makes %4, over its maximum of %5.")
                                           .arg(queue(), held(), size(), sum(), limit());
    }
}

QString ObstacleWords::ofPartition() const
{
    const QString other = inOneLine(m_obstacle.partition);
    switch (m_obstacle.detail) {
    case WaitDetail::NoCapacity:
        return tr("%1 may use the partition “%2”, but has no capacity in it.").arg(queue(), partition());
    case WaitDetail::NoAccess:
        return tr("%1 may not use the partition “%2”.").arg(queue(), partition());
    case WaitDetail::MasterMayNotBorrow:
        return tr("It would fit on %Ln node(s) of the shared partition “%1”, but masters may not borrow.", nullptr,
                  count())
            .arg(other);
    case WaitDetail::RoomElsewhere:
        return other.isEmpty()
                   ? tr("It would fit on %Ln node(s) without a label, but it asks for the partition “%1”.", nullptr,
                        count())
                         .arg(partition())
                   : tr("It would fit on %Ln node(s) of the partition “%1”, but it does not ask for that label.",
                        nullptr, count())
                         .arg(other);
    default:
        return m_wait.partition.empty() ? tr("Every node has a label that it may not use.")
                                        : tr("The partition “%1” has no nodes.").arg(partition());
    }
}

QString ObstacleWords::ofRoom() const
{
    if (m_obstacle.reason == WaitReason::NeverFits) {
        return m_obstacle.limit[m_obstacle.type] < m_wait.size[m_obstacle.type]
                   ? tr("It can never fit: it needs %1, and no node is large enough. The largest has %2.")
                         .arg(size(), limit())
                   : tr("It can never fit: no one node has all of %1.").arg(formatResource(m_wait.size, m_types));
    }
    if (m_obstacle.reason == WaitReason::NodesReserved) {
        return is(WaitDetail::CountedAsUsed)
                   ? tr("It would fit on a node, but reservations of %1 count as used. That leaves %2 for %3, and it "
                        "needs %4.")
                         .arg(held(), limit(), queue(), size())
                   : tr("It would fit on %Ln node(s), all reserved for other requests.", nullptr, count());
    }
    const int nodes = static_cast<int>(m_obstacle.countLimit);
    QString lack;
    if (m_obstacle.reason == WaitReason::ClusterFull) {
        lack = m_wait.partition.empty()
                   ? tr("The cluster is full: it needs %1, and %2 is free in all.").arg(size(), held())
                   : tr("The partition “%1” is full: it needs %2, and %3 is free in all.")
                         .arg(partition(), size(), held());
    } else if (m_obstacle.limit[m_obstacle.type] < m_wait.size[m_obstacle.type]) {
        lack =
            tr("It needs %1 on one node. %2 is free in all, but at most %3 on any one of %Ln node(s).", nullptr, nodes)
                .arg(size(), held(), limit());
    } else {
        lack = tr("It needs %1 on one node. Enough is free in all, but none of %Ln node(s) has all of that.", nullptr,
                  nodes)
                   .arg(formatResource(m_wait.size, m_types));
    }
    return count() > 0 ? joinSentences({lack, tr("It has reserved %Ln node(s).", nullptr, count())}) : lack;
}

QString ObstacleWords::ofLine() const
{
    switch (m_obstacle.detail) {
    case WaitDetail::InOtherQueue:
        return tr("%1 is served first, for %2, which wants %3 more.").arg(queue(), rival(), held());
    case WaitDetail::BlocksQueue:
        return tr("%1 comes before it in %2 and needs %3, but the queue has room for %4. Until that fits, nobody "
                  "behind it is served.")
            .arg(rival(), queue(), held(), limit());
    case WaitDetail::KeepsRoom:
        return tr("%1 is served first, for %2, which needs %3. The %4 that is free for that queue is kept from the "
                  "queues behind it.")
            .arg(queue(), rival(), held(), limit());
    default:
        return count() > 1 ? tr("%Ln application(s) come before it in %1. The first is %2, which wants %3 more.",
                                nullptr, count())
                                 .arg(queue(), rival(), held())
                           : tr("%1 comes before it in %2, and wants %3 more.").arg(rival(), queue(), held());
    }
}

QString ObstacleWords::ofDelay() const
{
    switch (m_obstacle.reason) {
    case WaitReason::OwnReservation:
        return tr("It would fit on another node, but it has reserved %Ln node(s) and takes no other, because "
                  "reservations-continue-look-all-nodes is off.",
                  nullptr, count());
    case WaitReason::Recovering:
        return tr("The ResourceManager has restarted, and schedules nothing for another %1.")
            .arg(formatDuration(Millis(m_obstacle.count)));
    case WaitReason::NodesAvoided:
        return tr("It would fit on %Ln node(s), but keeps off the nodes on which an earlier master of it failed.",
                  nullptr, count());
    case WaitReason::BorrowingDelay:
        return tr("It may borrow a node of a shared partition once it has missed %1 offers. It has missed %Ln.",
                  nullptr, count())
            .arg(countLimit());
    case WaitReason::LocalityDelay:
        return is(WaitDetail::Strict)
                   ? tr("It insists on its hosts or racks, and none of them can take it.")
                   : tr("It waits for a host that it prefers. It has passed up %Ln node(s), and takes any after %1.",
                        nullptr, count())
                         .arg(countLimit());
    case WaitReason::EarlierRequest:
        return tr("Its later request for %Ln container(s) of %1 would fit, but is not tried before this one is served.",
                  nullptr, count())
            .arg(formatResource(m_obstacle.held, m_types));
    case WaitReason::HeartbeatLimit:
        return count() > 0 ? tr("There is room for it, but a node hands out only so many containers a heartbeat, and "
                                "%Ln container(s) for others come first.",
                                nullptr, count())
                           : tr("There is room for it, but a node hands out only so many containers a heartbeat, and "
                                "others come first.");
    default:
        return tr("Nothing holds it back: it gets containers as nodes heartbeat.");
    }
}

QString ObstacleWords::formula() const
{
    const LimitBasis& basis = m_obstacle.basis;
    const QString base = m_obstacle.type == 0 ? formatMemory(basis.base.memoryMiB()) : amount(basis.base);
    const QString percent = tr("%1%").arg(QLocale().toString(basis.factor * 100, 'g', 4));
    switch (m_obstacle.reason) {
    case WaitReason::MasterLimit:
        return tr("The limit is %1 of the %2 that the queue can reach, rounded up.").arg(percent, base);
    case WaitReason::UserMasterLimit:
        return tr("One user's masters may hold %1 of the queue's guarantee of %2, rounded up.").arg(percent, base);
    case WaitReason::QueueMaximum:
        return tr("The maximum is %1 of its parent's %2.").arg(percent, base);
    default:
        break;
    }
    if (is(WaitDetail::ByFactor)) {
        return tr("The limit is the queue's guarantee of %1 times a user-limit-factor of %2.")
            .arg(base, QLocale().toString(basis.factor, 'g', 4));
    }
    if (is(WaitDetail::ByPercent)) {
        return tr("The limit is the minimum-user-limit-percent, %1, of %2.").arg(percent, base);
    }
    return tr("The limit is this user's share, %1, of the %2 held by the %Ln user(s) with requests, rounded up.",
              nullptr, static_cast<int>(basis.users))
        .arg(percent, base);
}

QStringList ObstacleWords::basis() const
{
    if (!m_obstacle.isAmountLimit()) {
        return {};
    }
    QStringList sentences;
    if (!m_obstacle.basis.base.isZero()) {
        sentences << formula();
    }
    if (const auto leftOut = static_cast<int>(m_obstacle.basis.usersLeftOut);
        leftOut > 0 && !is(WaitDetail::ByFactor)) {
        sentences << tr("It does not count %Ln user(s) whose applications all wait on a master limit.", nullptr,
                        leftOut);
    }
    constexpr std::int64_t usualMinimum = 1024;
    if (m_wait.isForMaster() && m_wait.hasMinimumSize && m_wait.size.memoryMiB() > usualMinimum) {
        sentences << tr("Smaller masters are rounded up to the minimum allocation of %1.")
                         .arg(formatExactly(m_wait.size, 0, m_types));
    }
    if (m_wait.onlyMemoryCounts) {
        sentences << tr("Only memory is compared.");
    }
    return sentences;
}

} // namespace yarnscope
