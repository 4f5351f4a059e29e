#pragma once

#include "core/session/frame.h"

#include <QAbstractItemModel>

namespace yarnscope {

/// The queues that exist at the cursor. It is reset only when the tree itself changes.
class QueueModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;
    using QObject::parent;

    void setCluster(std::shared_ptr<const ClusterView> cluster);
    /// Only while there are rows.
    [[nodiscard]] const ClusterView& cluster() const { return *m_cluster; }
    [[nodiscard]] const QueueRow& queueAt(const QModelIndex& index) const;
    /// Invalid if the queue does not exist at the cursor.
    [[nodiscard]] QModelIndex indexOfQueue(QueueId id) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QString summaryOf(const QueueRow& queue) const;

    std::shared_ptr<const ClusterView> m_cluster;
};

} // namespace yarnscope
