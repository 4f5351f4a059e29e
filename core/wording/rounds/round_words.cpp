#include "core/wording/rounds/round_words.h"

#include "core/config/settings.h"
#include "core/wording/names.h"
#include "core/wording/units.h"

#include <QLocale>

namespace yarnscope {

QString RoundWords::amount(const Resource& signedAmount) const
{
    // Hadoop subtracts whole vectors, so a type that is not over can come out below zero.
    const Resource resource = atLeastZero(signedAmount);
    const StartSettings& start = m_round.settings->start;
    QStringList parts{formatMemory(resource.memoryMiB())};
    for (std::size_t type = 1; type < start.calculator.countedTypes(); ++type) {
        if (type == 1 && !resource.isZero()) {
            parts << tr("%Ln vcore(s)", nullptr, static_cast<int>(std::min<std::int64_t>(resource[type], INT_MAX)));
        } else if (resource[type] != 0) {
            parts << tr("%1 %2", "a count and the name of a resource type")
                         .arg(formatCount(resource[type]), inOneLine(start.types.names[type]));
        }
    }
    return parts.join(u'/');
}

QString RoundWords::shortPath(std::string_view path)
{
    constexpr std::string_view top = "root.";
    return inOneLine(path.starts_with(top) ? path.substr(top.size()) : path);
}

QString RoundWords::queue(QueueId id) const
{
    return shortPath(m_round.queues[indexOf(id)].settings->path);
}

QString RoundWords::queue(QueueId id, PartitionId partition) const
{
    return partition == defaultPartition
               ? queue(id)
               : tr("%1 on %2", "a queue in a partition").arg(queue(id), this->partition(partition));
}

QString RoundWords::partition(PartitionId id) const
{
    return id == defaultPartition ? tr("the default partition") : inOneLine(m_round.partitionNames[indexOf(id)]);
}

QString RoundWords::application(const ApplicationId& id) const
{
    const auto found = m_round.applications.find(id);
    const bool named = found != m_round.applications.end() && !found->second.name.empty();
    return inOneLine(named ? found->second.name : toString(id));
}

QString RoundWords::node(NodeId id) const
{
    const auto found = m_round.nodeNames.find(id);
    return found == m_round.nodeNames.end() ? unknownText() : inOneLine(found->second);
}

QString RoundWords::container(const ContainerId& id) const
{
    return tr("container %1 of %2").arg(QString::number(id.number), application(id.application));
}

QString RoundWords::number(double value)
{
    return QLocale().toString(value, 'g', std::abs(value) < 1000 ? 3 : 12);
}

QString RoundWords::selector(Selector selector)
{
    switch (selector) {
    case Selector::QueuePriority:
        return tr("By queue priority");
    case Selector::Reservations:
        return tr("For reservations");
    case Selector::BetweenQueues:
        return tr("Between queues");
    case Selector::Balance:
        return tr("To balance queues");
    case Selector::InsideQueue:
        return tr("Inside queues");
    }
    return {};
}

} // namespace yarnscope
