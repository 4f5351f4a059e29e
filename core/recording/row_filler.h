#pragma once

#include "core/recording/spans/span_excerpt.h"
#include "core/recording/timeline_reader.h"

namespace yarnscope {

/// Counted within its group, which folds so many lanes into so many rows.
constexpr int rowOfLane(std::int64_t lane, int rows, int lanes)
{
    return static_cast<int>(lane * rows / std::max(lanes, 1));
}

/// Gives the groups those of their rows that the query asks for. `indexes` has the node's id or the application's
/// ordinal for each group that is not a rack. With an `excerpt`, the rows have only its spans.
void fillRows(const Reader& reader, const TimelineQuery& query, std::span<TimelineGroup> groups,
              std::span<const std::size_t> indexes, const std::optional<SpanExcerpt>& excerpt);

} // namespace yarnscope
