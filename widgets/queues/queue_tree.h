#pragma once

#include "core/session/frame.h"

#include <QTreeView>

namespace yarnscope {

class QueueModel;
class ViewState;

class QueueTree : public QTreeView {
    Q_OBJECT

public:
    explicit QueueTree(ViewState& state, QWidget* parent = nullptr);

    /// Null clears it.
    void setFrame(const FramePtr& frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void showSelection();

    ViewState& m_state;
    QueueModel* m_model;
};

} // namespace yarnscope
