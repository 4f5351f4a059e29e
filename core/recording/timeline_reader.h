#pragma once

#include "core/recording/reader.h"
#include "core/recording/timeline.h"

namespace yarnscope {

struct TimelineQuery {
    /// Not empty.
    TimeRange range;
    /// At least 1.
    int pixels = 1;
    TimelineRows rows;
    Selection selection;
};

/// More nodes than this, in several racks, are listed by rack.
inline constexpr std::size_t mostUnfoldedNodes = 100;

/// Lays out all groups, and reads the containers of only those in view. Like Reader, it throws StorageFailure.
Timeline readTimeline(const Reader& reader, const TimelineQuery& query);

} // namespace yarnscope
