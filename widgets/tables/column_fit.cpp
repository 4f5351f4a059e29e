#include "widgets/tables/column_fit.h"

#include <algorithm>
#include <numeric>

namespace yarnscope {

std::vector<int> fitColumnsTo(int room, std::span<const ColumnNeed> needs)
{
    std::vector<ColumnNeed> kept(needs.begin(), needs.end());
    const auto total = [&kept](int ColumnNeed::* width) {
        return std::accumulate(kept.begin(), kept.end(), 0,
                               [width](int sum, const ColumnNeed& need) { return sum + need.*width; });
    };
    while (total(&ColumnNeed::least) > room) {
        const auto next = std::ranges::max_element(kept, {}, &ColumnNeed::expendable);
        if (next == kept.end() || next->expendable == 0) {
            break;
        }
        *next = {};
    }

    const int least = total(&ColumnNeed::least);
    const int wanted = total(&ColumnNeed::wanted);
    std::vector<int> widths;
    widths.reserve(kept.size());
    for (const ColumnNeed& need : kept) {
        widths.push_back(room >= wanted ? need.wanted * room / std::max(wanted, 1)
                                        : need.least + ((need.wanted - need.least) * std::max(room - least, 0) /
                                                        std::max(wanted - least, 1)));
    }
    return widths;
}

} // namespace yarnscope
