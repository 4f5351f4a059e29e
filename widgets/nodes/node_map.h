#pragma once

#include "widgets/nodes/fit_marks.h"
#include "widgets/nodes/node_layout.h"
#include "widgets/nodes/racks.h"

#include <QAbstractScrollArea>

#include <span>

namespace yarnscope {

class NodePainter;
class ViewState;

/// A tile for each node. A click selects the node, and a second click the container under the pointer. A
/// large cluster has a tile for each rack instead, and a click unfolds that one.
class NodeMap : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit NodeMap(ViewState& state, QWidget* parent = nullptr);

    /// Null clears it.
    void setFrame(const FramePtr& frame);
    void setAnswers(const Answers& answers);
    /// Where the selected application's container would fit, or else the most memory that one could get now.
    [[nodiscard]] QString remark() const;
    /// In the viewport, by position among the nodes or racks that are shown.
    [[nodiscard]] QRect tileRect(int index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] int nodeCount() const;
    [[nodiscard]] bool showsRacks() const { return !m_racks.empty() && !m_unfolded; }
    [[nodiscard]] int tileCount() const;
    [[nodiscard]] const NodeRow& nodeAt(int index) const;
    /// The line above the tiles that names the unfolded rack; empty without racks.
    [[nodiscard]] QRect trail() const;
    [[nodiscard]] QPoint origin() const;
    [[nodiscard]] const NodeRow* selectedNode() const;
    [[nodiscard]] std::optional<int> selectedIndex() const;
    [[nodiscard]] const ContainerCell* containerAt(int index, QPoint point) const;
    [[nodiscard]] QString toolTipAt(QPoint point) const;
    void arrange();
    void unfold(std::optional<std::string> rack);
    void showSelection();
    void paintNode(QPainter& painter, NodePainter& tiles, int index) const;
    void paintRack(QPainter& painter, NodePainter& tiles, int index) const;
    void paintTrail(QPainter& painter) const;

    ViewState& m_state;
    std::shared_ptr<const ClusterView> m_cluster;
    /// Of that cluster. Empty unless the nodes fold into racks.
    std::span<const FoldedRack> m_racks;
    /// The rack that the user has unfolded, and that rack at the cursor if it is there.
    std::optional<std::string> m_wantedRack;
    const FoldedRack* m_unfolded = nullptr;
    /// Where the keyboard is among the racks.
    int m_currentRack = 0;
    NodeGrid m_grid{{}, 0};
    FitMarks m_fits;
};

} // namespace yarnscope
