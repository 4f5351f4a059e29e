#include "core/simulation/totals.h"

#include <algorithm>

namespace yarnscope {

std::vector<Totals::Queue> Totals::queuesInUse() const
{
    std::vector<Queue> used = queues;
    std::erase_if(used, [](const Queue& queue) { return queue.applications == 0; });
    std::ranges::sort(used, {}, &Queue::path);
    return used;
}

} // namespace yarnscope
