#include "core/wording/waits/obstacles.h"

#include "core/wording/names.h"
#include "core/wording/waits/obstacle_words.h"

#include <QLocale>

namespace yarnscope {

QString nameOf(const Holder& holder)
{
    return nameOrId(holder.name, holder.application);
}

QString nameOf(const Wait& wait)
{
    return nameOrId(wait.name, wait.application);
}

QString formatExactly(const Resource& amount, std::size_t type, const ResourceTypes& types)
{
    if (type == 1) {
        return ObstacleWords::tr("%Ln vcore(s)", nullptr, static_cast<int>(amount[type]));
    }
    if (type != 0) {
        return ObstacleWords::tr("%1 %2", "a count and the name of a resource type")
            .arg(formatCount(amount[type]), inOneLine(types.names[type]));
    }
    constexpr std::int64_t gibibyte = 1024;
    const std::int64_t mebibytes = amount[0];
    const std::int64_t hundredths = ((mebibytes * 100) + (gibibyte / 2)) / gibibyte;
    const bool looksRound = hundredths % 50 == 0 && mebibytes % (gibibyte / 2) != 0;
    if (looksRound || (mebibytes > 0 && mebibytes < gibibyte)) {
        return ObstacleWords::tr("%1 MiB").arg(formatCount(mebibytes));
    }
    const int decimals = static_cast<int>(hundredths % 100 != 0) + static_cast<int>(hundredths % 10 != 0);
    return ObstacleWords::tr("%1 GiB").arg(QLocale().toString(static_cast<double>(hundredths) / 100, 'f', decimals));
}

QString describeWait(const Wait& wait, const ResourceTypes& types)
{
    const QString queue = inOneLine(wait.queue);
    const QString size = formatResource(wait.size, types);
    return wait.isForMaster() ? ObstacleWords::tr("%1 in %2 waits for its master of %3.").arg(nameOf(wait), queue, size)
                              : ObstacleWords::tr("%1 in %2 waits for %Ln container(s) of %3.", nullptr,
                                                  static_cast<int>(wait.containers))
                                    .arg(nameOf(wait), queue, size);
}

QString describeRequest(const Wait& wait, const ResourceTypes& types)
{
    const QString size = formatResource(wait.size, types);
    return wait.isForMaster()
               ? ObstacleWords::tr("It asks for its master of %1.").arg(size)
               : ObstacleWords::tr("It asks for %Ln container(s) of %1.", nullptr, static_cast<int>(wait.containers))
                     .arg(size);
}

QString describeObstacle(const Wait& wait, const Obstacle& obstacle, const ResourceTypes& types)
{
    return ObstacleWords(wait, obstacle, types).sentence();
}

QString summarizeWait(const Wait& wait, const ResourceTypes& types)
{
    return ObstacleWords(wait, wait.binding(), types).summary();
}

QStringList describeBasis(const Wait& wait, const Obstacle& obstacle, const ResourceTypes& types)
{
    return ObstacleWords(wait, obstacle, types).basis();
}

QString describeHolders(const Obstacle& obstacle, const ResourceTypes& types)
{
    if (obstacle.holders.empty() || obstacle.reason == WaitReason::BehindOthers) {
        return {};
    }
    QStringList holders;
    for (const Holder& holder : obstacle.holders) {
        holders << ObstacleWords::tr("%1 (%2)", "an application and what it holds")
                       .arg(nameOf(holder), formatExactly(holder.amount, obstacle.type, types));
    }
    return ObstacleWords::tr("Most is held by %1.").arg(QLocale().createSeparatedList(holders));
}

} // namespace yarnscope
