#include "widgets/queues/queue_tree.h"

#include "core/session/charted_queues.h"
#include "widgets/common/filter_field.h"
#include "widgets/common/painting.h"
#include "widgets/common/view_state.h"
#include "widgets/queues/queue_delegate.h"
#include "widgets/queues/queue_model.h"

#include <QPainter>

#include <ranges>

namespace yarnscope {

QueueTree::QueueTree(ViewState& state, QWidget* parent)
    : QTreeView(parent),
      m_state(state),
      m_model(new QueueModel(this)),
      m_filter(new FilterField(tr("Filter the queues"), tr("Filter by path"))),
      m_filterBar(m_filter->createBar())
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

    m_filterBar->hide();

    connect(m_model, &QueueModel::modelReset, this, &QueueTree::applyFilter);
    connect(m_filter, &QLineEdit::textChanged, this, &QueueTree::applyFilter);
    connect(&state, &ViewState::selectionChanged, this, &QueueTree::showSelection);
}

void QueueTree::setFrame(const FramePtr& frame)
{
    m_model->setCluster(frame ? frame->cluster : nullptr);
    if (!frame) {
        m_filter->clear();
    }
}

void QueueTree::applyFilter()
{
    const TextFilter filter(m_filter->text());
    const bool many = m_model->rowCount({}) > 0 && hasManyQueues(m_model->cluster());
    m_filterBar->setVisible(many || !filter.isEmpty());
    if (m_model->rowCount({}) == 0) {
        return;
    }
    const ClusterView& cluster = m_model->cluster();
    std::vector<bool> holdsMatch(cluster.queues.size());
    for (const QueueId id : std::views::reverse(cluster.queueOrder)) {
        const QueueRow& queue = cluster.queues[indexOf(id)];
        const bool shown = holdsMatch[indexOf(id)] || filter.matches(queue.path);
        const QModelIndex index = m_model->indexOfQueue(id);
        setRowHidden(index.row(), index.parent(), !shown);
        if (shown && queue.parent) {
            holdsMatch[indexOf(*queue.parent)] = true;
        }
    }
    if (many && filter.isEmpty()) {
        expandToDepth(0);
    } else {
        expandAll();
    }
    showSelection();
}

void QueueTree::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_model->rowCount({}) == 0) {
        QPainter painter(viewport());
        paintEmptyState(painter, viewport()->rect(), "table", tr("No queue exists at this time."));
    } else if (isRowHidden(0, {})) {
        QPainter painter(viewport());
        paintEmptyState(painter, viewport()->rect(), "find", tr("No queue matches the filter."));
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
