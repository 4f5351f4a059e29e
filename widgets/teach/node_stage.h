#pragma once

#include "widgets/teach/node_blocks.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace yarnscope {

/// The nodes as columns of memory, into which containers drop and out of which they rise.
class NodeStage : public QWidget {
    Q_OBJECT

public:
    /// More could not be read from the back of a room.
    static constexpr std::size_t mostNodes = 40;

    /// Both must outlive it.
    NodeStage(const Scene& scene, const StageFacts& facts, QWidget* parent = nullptr);

    /// After the scene or the facts have changed. What follows a scene without a cluster is simply there.
    void refresh();
    [[nodiscard]] bool isMoving() const { return m_ticks.isActive(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void tick();
    /// Whole seconds; empty until the engine has told.
    [[nodiscard]] QString countdownOf(const ContainerId& container) const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString kindOf(const NodeRow& node) const;
    [[nodiscard]] QString roomOn(const NodeRow& node) const;
    void paintNode(QPainter& painter, const QRectF& cell, std::size_t index, std::int64_t largest) const;
    void paintBlock(QPainter& painter, QRectF area, const NodeBlocks::Block& block) const;
    void paintReservation(QPainter& painter, const QRectF& area, double freeHeight,
                          const ContainerCell& reservation) const;

    const Scene& m_scene;
    const StageFacts& m_facts;
    /// For the first nodes of the scene.
    std::vector<NodeBlocks> m_nodes;
    bool m_hasKinds = false;
    bool m_hasRacks = false;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
};

} // namespace yarnscope
