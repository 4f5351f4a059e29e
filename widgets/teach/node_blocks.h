#pragma once

#include "widgets/teach/stage.h"

namespace yarnscope {

/// The containers of one node as blocks that keep their places while others come and go.
class NodeBlocks {
public:
    struct Block {
        ContainerCell cell;
        QString name;
        QColor colour;
        /// In MiB from the node's floor: its place, and where it is drawn on the way there.
        std::int64_t place = 0;
        double drawnAt = 0;
        /// From 0 to 1 as it arrives, and back as it leaves.
        double presence = 1;
        bool leaving = false;
    };

    /// Takes the node's containers, without its reservation.
    void take(const NodeRow& node, const Scene& scene);
    /// Moves everything on by this part of a whole motion; 1 ends every motion.
    void advance(double part);

    [[nodiscard]] bool isMoving() const;
    [[nodiscard]] const std::vector<Block>& blocks() const { return m_blocks; }

private:
    [[nodiscard]] std::int64_t makeRoom(std::int64_t size, std::int64_t capacity);

    /// Those that stay are in order of place.
    std::vector<Block> m_blocks;
};

} // namespace yarnscope
