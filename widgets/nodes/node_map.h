#pragma once

#include "widgets/nodes/fit_marks.h"
#include "widgets/nodes/node_layout.h"

#include <QAbstractScrollArea>

namespace yarnscope {

class ViewState;

/// A tile for each node. A click selects the node, and a second click the container under the pointer.
class NodeMap : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit NodeMap(ViewState& state, QWidget* parent = nullptr);

    /// Null clears it.
    void setFrame(const FramePtr& frame);
    void setAnswers(const Answers& answers);
    /// Where the selected application's container would fit, or else the most memory that one could get now.
    [[nodiscard]] QString remark() const;
    /// In the viewport, by position in ClusterView::nodes.
    [[nodiscard]] QRect tileRect(int index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] int nodeCount() const;
    [[nodiscard]] QPoint origin() const;
    [[nodiscard]] std::optional<int> selectedIndex() const;
    [[nodiscard]] const ContainerCell* containerAt(int index, QPoint point) const;
    [[nodiscard]] QString toolTipAt(QPoint point) const;
    void arrange();
    void showSelection();

    ViewState& m_state;
    std::shared_ptr<const ClusterView> m_cluster;
    NodeGrid m_grid{{}, 0};
    FitMarks m_fits;
};

} // namespace yarnscope
