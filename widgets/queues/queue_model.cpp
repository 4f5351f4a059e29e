#include "widgets/queues/queue_model.h"

#include "core/model/known.h"
#include "core/wording/units.h"
#include "widgets/common/label.h"

namespace yarnscope {

void QueueModel::setCluster(std::shared_ptr<const ClusterView> cluster)
{
    if (cluster == m_cluster) {
        return;
    }
    if (!cluster || !m_cluster || cluster->queueOrder != m_cluster->queueOrder) {
        beginResetModel();
        m_cluster = std::move(cluster);
        endResetModel();
        return;
    }
    m_cluster = std::move(cluster);
    for (const QueueId id : m_cluster->queueOrder) {
        const QueueRow& queue = m_cluster->queues[indexOf(id)];
        if (!queue.parent) {
            emit dataChanged(indexOfQueue(id), indexOfQueue(id));
        }
        if (!queue.isLeaf()) {
            emit dataChanged(indexOfQueue(queue.children.front()), indexOfQueue(queue.children.back()));
        }
    }
}

const QueueRow& QueueModel::queueAt(const QModelIndex& index) const
{
    return m_cluster->queues[index.internalId()];
}

QModelIndex QueueModel::indexOfQueue(QueueId id) const
{
    if (!m_cluster || indexOf(id) >= m_cluster->queues.size() || m_cluster->queues[indexOf(id)].removed) {
        return {};
    }
    const std::optional<QueueId> parent = m_cluster->queues[indexOf(id)].parent;
    if (!parent) {
        return createIndex(0, 0, indexOf(id));
    }
    const std::vector<QueueId>& siblings = m_cluster->queues[indexOf(*parent)].children;
    return createIndex(static_cast<int>(std::ranges::find(siblings, id) - siblings.begin()), 0, indexOf(id));
}

QModelIndex QueueModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, indexOf(parent.isValid() ? queueAt(parent).children[row] : rootQueue));
}

QModelIndex QueueModel::parent(const QModelIndex& child) const
{
    return child.isValid() && queueAt(child).parent ? indexOfQueue(*queueAt(child).parent) : QModelIndex();
}

int QueueModel::rowCount(const QModelIndex& parent) const
{
    if (parent.isValid()) {
        return static_cast<int>(queueAt(parent).children.size());
    }
    return m_cluster && !m_cluster->queueOrder.empty() ? 1 : 0;
}

int QueueModel::columnCount(const QModelIndex&) const
{
    return 1;
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return isStandIn(queueAt(index).path) ? tr("unknown queue") : QString::fromStdString(queueAt(index).name);
    case Qt::ToolTipRole:
        return plainToolTip(summaryOf(queueAt(index)));
    case Qt::AccessibleDescriptionRole:
        return summaryOf(queueAt(index));
    default:
        return {};
    }
}

QString QueueModel::summaryOf(const QueueRow& queue) const
{
    return tr("%1\nUsed: %2\nGuaranteed: %3\nMaximum: %4")
        .arg(QString::fromStdString(queue.path),
             formatResource(ifTold(m_cluster->sight, Aspect::Usage, queue.used), m_cluster->types),
             formatResource(queue.share.guaranteed, m_cluster->types),
             formatResource(queue.share.maximum, m_cluster->types));
}

} // namespace yarnscope
