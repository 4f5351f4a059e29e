#include "widgets/nodes/node_layout.h"

#include <algorithm>
#include <cmath>

namespace yarnscope {

namespace {

constexpr int tileStrips = 4;
constexpr int smallestPitch = 3;
constexpr int largestPitch = 56;
constexpr int smallestDetailedPitch = 15;

} // namespace

NodeGrid::NodeGrid(QSize area, int count) : m_count(count)
{
    for (m_pitch = largestPitch;; --m_pitch) {
        m_columns = std::max(1, area.width() / m_pitch);
        if (height() <= area.height() || m_pitch == smallestPitch) {
            break;
        }
    }
    // Use up the width that whole columns leave over, if the height allows it.
    const int rows = std::max(1, height() / m_pitch);
    m_pitch = std::max(m_pitch, std::min(area.width() / m_columns, area.height() / rows));
}

int NodeGrid::height() const
{
    return (m_count + m_columns - 1) / m_columns * m_pitch;
}

bool NodeGrid::showsContainers() const
{
    return m_pitch >= smallestDetailedPitch;
}

QRect NodeGrid::tile(int index) const
{
    int side = m_pitch - std::max(1, m_pitch / 9);
    if (showsContainers()) {
        side -= side % tileStrips;
    }
    return {index % m_columns * m_pitch, index / m_columns * m_pitch, side, side};
}

std::optional<int> NodeGrid::indexAt(QPoint point) const
{
    if (point.x() < 0 || point.y() < 0 || point.x() >= m_columns * m_pitch) {
        return std::nullopt;
    }
    const int index = (point.y() / m_pitch * m_columns) + (point.x() / m_pitch);
    return index < m_count ? std::optional(index) : std::nullopt;
}

std::vector<NodeStretch> stretchesOf(const NodeRow& node)
{
    std::vector<NodeStretch> stretches;
    stretches.reserve(node.containers.size());
    for (const ContainerCell& container : node.containers) {
        stretches.push_back({.container = &container});
    }
    std::ranges::stable_sort(stretches, {}, [](const NodeStretch& stretch) {
        return std::pair(stretch.container->reservation, stretch.container->queue);
    });
    const auto capacity = static_cast<double>(std::max<std::int64_t>(1, node.capacity.memoryMiB()));
    double memory = 0;
    for (NodeStretch& stretch : stretches) {
        stretch.from = std::min(1.0, memory / capacity);
        memory += static_cast<double>(stretch.container->size.memoryMiB());
        stretch.to = std::min(1.0, memory / capacity);
    }
    return stretches;
}

std::vector<QRect> piecesOf(const QRect& tile, double from, double to)
{
    const int side = tile.width();
    const int stripHeight = tile.height() / tileStrips;
    const int end = static_cast<int>(std::lround(to * side * tileStrips));
    std::vector<QRect> pieces;
    for (int start = static_cast<int>(std::lround(from * side * tileStrips)); start < end;) {
        const int length = std::min(end - start, side - (start % side));
        pieces.emplace_back(tile.left() + (start % side), tile.top() + (start / side * stripHeight), length,
                            stripHeight);
        start += length;
    }
    return pieces;
}

} // namespace yarnscope
