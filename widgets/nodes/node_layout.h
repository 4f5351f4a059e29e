#pragma once

#include "core/session/frame.h"

#include <QRect>

/// Where the node map puts nodes and their containers.
namespace yarnscope {

/// Square tiles in rows: the largest that fit the area, or else the smallest that can be seen.
class NodeGrid {
public:
    NodeGrid(QSize area, int count);

    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] int pitch() const { return m_pitch; }
    [[nodiscard]] int height() const;
    /// Whether a tile is large enough to tell containers apart.
    [[nodiscard]] bool showsContainers() const;
    [[nodiscard]] QRect tile(int index) const;
    [[nodiscard]] std::optional<int> indexAt(QPoint point) const;

private:
    int m_count;
    int m_columns = 1;
    int m_pitch = 0;
};

/// A stretch of a node's memory, from 0 to 1.
struct NodeStretch {
    const ContainerCell* container = nullptr;
    double from = 0;
    double to = 0;
};

/// Containers by queue, so that colours stay together, and then reservations as far as there is room left.
std::vector<NodeStretch> stretchesOf(const NodeRow& node);

/// A tile's memory runs through four strips, like lines of text. These are the pieces of one stretch.
std::vector<QRect> piecesOf(const QRect& tile, double from, double to);

} // namespace yarnscope
