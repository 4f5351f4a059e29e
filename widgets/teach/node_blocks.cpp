#include "widgets/teach/node_blocks.h"

namespace yarnscope {

void NodeBlocks::take(const NodeRow& node, const Scene& scene)
{
    std::map<ContainerId, const ContainerCell*> arrivals;
    for (const ContainerCell& cell : node.containers) {
        if (!cell.reservation) {
            arrivals[cell.id] = &cell;
        }
    }
    for (Block& block : m_blocks) {
        if (const auto known = block.leaving ? decltype(arrivals)::node_type() : arrivals.extract(block.cell.id)) {
            block.cell = *known.mapped();
            block.colour = scene.colourOf(block.cell.id.application, block.cell.queue);
        } else {
            block.leaving = true;
        }
    }
    for (const ContainerCell& cell : node.containers) {
        if (arrivals.contains(cell.id)) {
            const std::int64_t place = makeRoom(cell.size.memoryMiB(), node.capacity.memoryMiB());
            m_blocks.push_back({.cell = cell,
                                .name = scene.nameOf(cell.id.application),
                                .colour = scene.colourOf(cell.id.application, cell.queue),
                                .place = place,
                                .drawnAt = static_cast<double>(place),
                                .presence = 0});
            std::ranges::stable_sort(m_blocks, {}, &Block::place);
        }
    }
}

std::int64_t NodeBlocks::makeRoom(std::int64_t size, std::int64_t capacity)
{
    std::int64_t top = 0;
    for (const Block& block : m_blocks) {
        if (!block.leaving) {
            if (block.place - top >= size) {
                return top;
            }
            top = block.place + block.cell.size.memoryMiB();
        }
    }
    if (top + size <= capacity) {
        return top;
    }
    // A node's memory has no places, so gaps never keep a container out: the blocks close up.
    top = 0;
    for (Block& block : m_blocks) {
        if (!block.leaving) {
            block.place = std::exchange(top, top + block.cell.size.memoryMiB());
        }
    }
    return top;
}

void NodeBlocks::advance(double part)
{
    for (Block& block : m_blocks) {
        block.presence = std::clamp(block.presence + (block.leaving ? -part : part), 0.0, 1.0);
        const double way = static_cast<double>(block.place) - block.drawnAt;
        block.drawnAt += std::abs(way) < 16 ? way : way * std::min(1.0, 4 * part);
    }
    std::erase_if(m_blocks, [](const Block& block) { return block.leaving && block.presence == 0; });
}

bool NodeBlocks::isMoving() const
{
    return std::ranges::any_of(m_blocks, [](const Block& block) {
        return block.leaving || block.presence < 1 || std::abs(static_cast<double>(block.place) - block.drawnAt) > 0.5;
    });
}

} // namespace yarnscope
