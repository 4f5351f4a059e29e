#include "core/wording/waits.h"

#include "core/model/overloaded.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

class WaitWords {
    Q_DECLARE_TR_FUNCTIONS(WaitWords)

public:
    WaitWords(const Wait& wait, const Obstacle& obstacle, const ResourceTypes& types)
        : m_wait(wait),
          m_obstacle(obstacle),
          m_types(types),
          m_queue(QString::fromStdString(obstacle.queue)),
          m_user(QString::fromStdString(wait.user))
    {
    }

    static QString amount(const Resource& resource, std::size_t type, const ResourceTypes& types)
    {
        constexpr std::int64_t mebibytesPerGibibyte = 1024;
        if (type != 0) {
            return tr("%1 %2", "a count and the name of a resource type")
                .arg(formatCount(resource[type]), QString::fromStdString(types.names[type]));
        }
        // Rounding could make a sum look equal to the limit that it passes.
        const bool exact = resource[0] % (mebibytesPerGibibyte / 2) == 0;
        return exact ? formatMemory(resource[0]) : tr("%1 MiB").arg(formatCount(resource[0]));
    }

    [[nodiscard]] QString sentence() const
    {
        const QString held = amount(m_obstacle.held);
        const QString limit = amount(m_obstacle.limit);
        const QString size = amount(m_wait.size);
        const QString sum = amount(m_obstacle.held + m_wait.size);
        const QString partition = QString::fromStdString(m_wait.partition);
        switch (m_obstacle.reason) {
        case WaitReason::NoUsableNodes:
            return tr("The cluster has no usable nodes.");
        case WaitReason::ParallelLimit:
            return is(WaitDetail::OfUser)
                       ? tr("%1 already runs %n application(s), and max-parallel-apps allows %2.", nullptr, count())
                             .arg(m_user, countLimit())
                       : tr("%1 already runs %n application(s), and its max-parallel-apps is %2.", nullptr, count())
                             .arg(m_queue, countLimit());
        case WaitReason::MasterLimit:
            return tr("Masters in %1 hold %2. With this one's %3 that makes %4, over the master limit of %5.")
                .arg(m_queue, held, size, sum, limit);
        case WaitReason::UserMasterLimit:
            return tr("The masters of %1 in %2 hold %3. With this one's %4 that makes %5, over the %6 allowed to one "
                      "user.")
                .arg(m_user, m_queue, held, size, sum, limit);
        case WaitReason::NextActivation:
            return tr("No limit holds it now, but %1 looks at waiting applications only when an application or a node "
                      "comes or goes.")
                .arg(m_queue);
        case WaitReason::Partition:
            if (is(WaitDetail::NoCapacity)) {
                return tr("%1 may use the partition “%2”, but has no capacity in it.").arg(m_queue, partition);
            }
            return partition.isEmpty() ? tr("Every node has a label that it may not use.")
                                       : tr("The partition “%1” has no nodes.").arg(partition);
        case WaitReason::NeverFits:
            return tr("It can never fit: it needs %1, and no node is large enough. The largest has %2.")
                .arg(size, limit);
        case WaitReason::UserLimit:
            return is(WaitDetail::ByFactor)
                       ? tr("%1 holds %2 in %3, over the %4 that user-limit-factor allows one user.")
                             .arg(m_user, held, m_queue, limit)
                       : tr("%1 holds %2 in %3, over the share of %4 for each of %n user(s) with requests.", nullptr,
                            count())
                             .arg(m_user, held, m_queue, limit);
        case WaitReason::QueueMaximum:
            return tr("%1 holds %2. With %3 more that makes %4, over its maximum of %5.")
                .arg(m_queue, held, size, sum, limit);
        case WaitReason::ClusterFull:
            return tr("The cluster is full: it needs %1, and %2 is free in all.").arg(size, held);
        case WaitReason::DoesNotFit:
            return tr("It needs %1 on one node. %2 is free in all, but at most %3 on any one of %n node(s).", nullptr,
                      static_cast<int>(m_obstacle.countLimit))
                .arg(size, held, limit);
        default:
            return passingReason();
        }
    }

private:
    /// The reasons that go away by themselves.
    [[nodiscard]] QString passingReason() const
    {
        switch (m_obstacle.reason) {
        case WaitReason::NodesReserved:
            return tr("It would fit on %n node(s), all reserved for other applications.", nullptr, count());
        case WaitReason::Recovering:
            return tr("The ResourceManager has restarted, and schedules nothing for another %1.")
                .arg(formatDuration(Millis(m_obstacle.count)));
        case WaitReason::NodesAvoided:
            return tr("It would fit on %n node(s), on all of which an earlier master of it failed.", nullptr, count());
        case WaitReason::LocalityDelay:
            return is(WaitDetail::Strict)
                       ? tr("It insists on its hosts or racks, and none of them can take it.")
                       : tr("It waits for a host that it prefers. It has passed up %n node(s), and takes any after %1.",
                            nullptr, count())
                             .arg(countLimit());
        case WaitReason::BehindOthers:
            return is(WaitDetail::InOtherQueue)
                       ? tr("%1 is served first, for %2, which wants %3 more.")
                             .arg(m_queue, nameOf(m_obstacle.holders.front()), amount(m_obstacle.held))
                       : tr("%1 comes before it in %2, and wants %3 more.")
                             .arg(nameOf(m_obstacle.holders.front()), m_queue, amount(m_obstacle.held));
        default:
            return tr("Nothing holds it back: it gets containers as nodes heartbeat.");
        }
    }

    [[nodiscard]] QString amount(const Resource& resource) const { return amount(resource, m_obstacle.type, m_types); }
    [[nodiscard]] bool is(WaitDetail detail) const { return m_obstacle.detail == detail; }
    [[nodiscard]] int count() const { return static_cast<int>(m_obstacle.count); }
    [[nodiscard]] QString countLimit() const { return formatCount(m_obstacle.countLimit); }

    const Wait& m_wait;
    const Obstacle& m_obstacle;
    const ResourceTypes& m_types;
    QString m_queue;
    QString m_user;
};

} // namespace

QString nameOf(const Holder& holder)
{
    return QString::fromStdString(holder.name.empty() ? toString(holder.application) : holder.name);
}

QString describeWait(const Wait& wait, const ResourceTypes& types)
{
    const QString name = nameOf({.application = wait.application, .name = wait.name});
    const QString queue = QString::fromStdString(wait.queue);
    const QString size = formatResource(wait.size, types);
    return wait.forMaster
               ? WaitWords::tr("%1 in %2 waits for its master of %3.").arg(name, queue, size)
               : WaitWords::tr("%1 in %2 waits for %n container(s) of %3.", nullptr, static_cast<int>(wait.containers))
                     .arg(name, queue, size);
}

QString describeObstacle(const Wait& wait, const Obstacle& obstacle, const ResourceTypes& types)
{
    return WaitWords(wait, obstacle, types).sentence();
}

QString describeHolders(const Obstacle& obstacle, const ResourceTypes& types)
{
    if (obstacle.holders.empty() || obstacle.reason == WaitReason::BehindOthers) {
        return {};
    }
    QStringList holders;
    for (const Holder& holder : obstacle.holders) {
        holders << WaitWords::tr("%1 (%2)", "an application and what it holds")
                       .arg(nameOf(holder), WaitWords::amount(holder.amount, obstacle.type, types));
    }
    return WaitWords::tr("Most is held by %1.").arg(QLocale().createSeparatedList(holders));
}

QString describeFix(const Fix& fix, const ResourceTypes& types)
{
    const auto ofSetting = [](const SettingChange& setting) {
        const QString key = QString::fromStdString(setting.key);
        const QString to = QString::fromStdString(setting.to);
        return setting.from.empty()
                   ? WaitWords::tr("Set %1 to %2.").arg(key, to)
                   : WaitWords::tr("Change %1 from %2 to %3.").arg(key, QString::fromStdString(setting.from), to);
    };
    const auto ofNode = [&](const NodeSpec& node) {
        return WaitWords::tr("Add a node of %1.").arg(formatResource(node.capacity, types));
    };
    QStringList sentences{std::visit(Overloaded{ofSetting, ofNode}, fix.change)};
    if (fix.servedAfter) {
        sentences
            << WaitWords::tr("Tried on a copy: it gets a container after %1.").arg(formatDuration(*fix.servedAfter));
    } else if (fix.stillWaits) {
        sentences << WaitWords::tr("Tried on a copy: that lifts this, but it still waits.")
                  << describeObstacle(*fix.stillWaits, fix.stillWaits->obstacles.front(), types);
    } else {
        sentences << WaitWords::tr("Tried on a copy: it stops asking before it gets a container.");
    }
    return sentences.join(u' ');
}

} // namespace yarnscope
