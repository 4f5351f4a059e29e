#pragma once

#include "core/session/frame.h"

#include <QTreeView>

namespace yarnscope {

class FilterField;
class QueueModel;
class ViewState;

class QueueTree : public QTreeView {
    Q_OBJECT

public:
    explicit QueueTree(ViewState& state, QWidget* parent = nullptr);

    /// Null clears it.
    void setFrame(const FramePtr& frame);
    /// To be laid out above the tree. It shows itself once there are many queues.
    [[nodiscard]] QWidget* filterBar() const { return m_filterBar; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void showSelection();
    void applyFilter();

    ViewState& m_state;
    QueueModel* m_model;
    FilterField* m_filter;
    QWidget* m_filterBar;
};

} // namespace yarnscope
