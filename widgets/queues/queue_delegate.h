#pragma once

#include <QStyledItemDelegate>

namespace yarnscope {

class QueueModel;

/// A queue as a bar across the cluster's memory: filled as far as it is used, with a tick at its guarantee, and a
/// track that ends at its maximum. Among many queues the bar spans twice its guarantee, or what it holds.
class QueueDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit QueueDelegate(const QueueModel& model, QObject* parent = nullptr);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    [[nodiscard]] bool hasRoomForRemarks() const;

    const QueueModel& m_model;
};

} // namespace yarnscope
