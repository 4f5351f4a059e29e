#include "widgets/tables/metrics_model.h"

#include "core/wording/units.h"
#include "widgets/common/filter_field.h"
#include "widgets/common/label.h"
#include "widgets/common/theme.h"

namespace yarnscope {

namespace {

QStringList metricNamesFor(const ResourceTypes& types)
{
    QStringList names;
    for (const NamedMetric& metric : namedMetrics({}, std::nullopt, types, false)) {
        names += QString::fromStdString(metric.name);
    }
    return names;
}

} // namespace

std::vector<MetricsSource> metricsSources(const ClusterView& cluster, const QString& filter)
{
    const TextFilter wanted(filter);
    std::vector<MetricsSource> sources;
    std::vector<MetricsSource> users;
    for (const QueueId id : cluster.queueOrder) {
        const QueueRow& queue = cluster.queues[indexOf(id)];
        const bool queueMatches = wanted.matches(queue.path);
        if (queueMatches) {
            sources.push_back({.queue = id});
        }
        for (const auto& [user, metrics] : queue.users) {
            if (queueMatches || wanted.matches(user)) {
                users.push_back({.queue = id, .user = user});
            }
        }
    }
    std::ranges::move(users, std::back_inserter(sources));
    return sources;
}

MetricsModel::MetricsModel(QObject* parent) : RowModel(parent), m_names(metricNamesFor({})) {}

void MetricsModel::show(std::shared_ptr<const ClusterView> cluster, const QString& filter)
{
    if (!cluster) {
        replaceRows({});
        m_cluster.reset();
        return;
    }
    if (!m_cluster || cluster->types != m_cluster->types) {
        replaceRows({});
        beginResetModel();
        m_names = metricNamesFor(cluster->types);
        endResetModel();
    }
    m_cluster = std::move(cluster);
    m_cachedSource.reset();
    replaceRows(metricsSources(*m_cluster, filter));
    if (!rows().empty()) {
        emit headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
    }
}

int MetricsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_names.size());
}

std::optional<std::int64_t> MetricsModel::valueAt(const QModelIndex& index) const
{
    const MetricsSource& source = rows()[index.row()];
    if (m_cachedSource != source) {
        m_cachedSource = source;
        m_cachedMetrics = namedMetrics(m_cluster->queues[indexOf(source.queue)], source.user, m_cluster->types,
                                       m_cluster->demandKnown, m_cluster->sight);
    }
    return m_cachedMetrics[index.column()].value;
}

QVariant MetricsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return valueAt(index) ? formatCount(*valueAt(index)) : unknownText();
    case Qt::ForegroundRole:
        return valueAt(index).value_or(0) == 0 ? theme().muted : theme().text;
    case Qt::TextAlignmentRole:
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    default:
        return {};
    }
}

QVariant MetricsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal) {
        return role == Qt::DisplayRole ? m_names.value(section) : QVariant();
    }
    if (section < 0 || section >= rowCount({}) || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const MetricsSource& source = rows()[section];
    const QString path = QString::fromStdString(m_cluster->queues[indexOf(source.queue)].path);
    const QString title = source.user ? tr("%1 in %2").arg(QString::fromStdString(*source.user), path) : path;
    return role == Qt::DisplayRole ? title : plainToolTip(title);
}

} // namespace yarnscope
