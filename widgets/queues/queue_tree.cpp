#include "widgets/queues/queue_tree.h"

#include "widgets/common/painting.h"
#include "widgets/common/view_state.h"
#include "widgets/queues/queue_delegate.h"
#include "widgets/queues/queue_model.h"

#include <QPainter>

namespace yarnscope {

QueueTree::QueueTree(ViewState& state, QWidget* parent)
    : QTreeView(parent), m_state(state), m_model(new QueueModel(this))
{
    setAccessibleName(tr("Queues"));
    setModel(m_model);
    setItemDelegate(new QueueDelegate(*m_model, this));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(14);
    setUniformRowHeights(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);

    connect(m_model, &QueueModel::modelReset, this, [this] {
        expandAll();
        showSelection();
    });
    connect(&state, &ViewState::selectionChanged, this, &QueueTree::showSelection);
}

void QueueTree::setFrame(const FramePtr& frame)
{
    m_model->setCluster(frame ? frame->cluster : nullptr);
}

void QueueTree::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_model->rowCount({}) == 0) {
        QPainter painter(viewport());
        paintEmptyState(painter, viewport()->rect(), "table", tr("No queue exists at this time."));
    }
}

void QueueTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!selected.isEmpty()) {
        m_state.select(m_model->queueAt(selected.first().topLeft()).id);
    }
}

void QueueTree::showSelection()
{
    const auto* queue = std::get_if<QueueId>(&m_state.selection());
    if (const QModelIndex index = queue ? m_model->indexOfQueue(*queue) : QModelIndex(); index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    } else {
        clearSelection();
    }
}

} // namespace yarnscope
