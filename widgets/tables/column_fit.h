#pragma once

#include <span>
#include <vector>

namespace yarnscope {

struct ColumnNeed {
    int least = 0;
    int wanted = 0;
    /// Where room is short, the column with the highest number is left out first. One with 0 always stays.
    int expendable = 0;
};

/// Widths that fill the room, with 0 for a column that is left out. They exceed it only if those that stay must.
std::vector<int> fitColumnsTo(int room, std::span<const ColumnNeed> needs);

} // namespace yarnscope
