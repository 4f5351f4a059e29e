#include "core/recording/state/queue_colours.h"

#include <algorithm>

namespace yarnscope {

void extendColours(std::vector<QueueColour>& colours, const std::vector<QueueRecord>& queues)
{
    std::array<int, QueueColour::hues> uses{};
    for (const QueueColour& colour : colours) {
        if (colour.slot >= 0) {
            ++uses[static_cast<std::size_t>(colour.slot)];
        }
    }
    std::vector<bool> isParent(queues.size());
    std::vector<const QueueRecord*> fresh;
    for (const QueueRecord& queue : queues) {
        if (queue.parent) {
            isParent[indexOf(*queue.parent)] = true;
            if (indexOf(queue.id) >= colours.size()) {
                fresh.push_back(&queue);
            }
        }
    }
    const auto leaves = std::ranges::count_if(fresh, [&](const auto* queue) { return !isParent[indexOf(queue->id)]; });
    const bool huesSuffice = leaves <= std::ranges::count(uses, 0);

    colours.resize(queues.size());
    for (const QueueRecord* queue : fresh) {
        if (huesSuffice && isParent[indexOf(queue->id)]) {
            continue;
        }
        int slot = huesSuffice ? -1 : colours[indexOf(*queue->parent)].slot;
        if (slot < 0) {
            slot = static_cast<int>(std::ranges::min_element(uses) - uses.begin());
        }
        colours[indexOf(queue->id)] = {.slot = slot, .shade = uses[static_cast<std::size_t>(slot)]++};
    }
}

} // namespace yarnscope
