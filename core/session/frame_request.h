#pragma once

#include "core/recording/timeline.h"

#include <optional>
#include <string>
#include <vector>

namespace yarnscope {

/// A stretch of time and how wide it is drawn. The answer names the range that was used.
struct Viewport {
    /// None means all that is recorded.
    std::optional<TimeRange> range;
    /// Slides the range, once the recording outgrows it, so that it ends at the latest moment.
    bool follow = false;
    /// 0 while the view is hidden: nothing is worked out for it.
    int pixels = 0;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

struct SeriesRequest {
    static constexpr std::size_t defaultQueueLimit = 12;

    Viewport viewport;
    /// An index into ClusterView::types.
    std::size_t resourceType = 0;
    /// Empty means the leaves in the order of the tree, or the busiest of them if there are more than
    /// defaultQueueLimit. SeriesSet::cluster less their sum is then "other". The selected queue follows them if it is
    /// not among them; it may be a parent.
    std::vector<QueueId> queues;

    friend bool operator==(const SeriesRequest&, const SeriesRequest&) = default;
};

struct TimelineRequest {
    Viewport viewport;
    TimelineRows rows;

    friend bool operator==(const TimelineRequest&, const TimelineRequest&) = default;
};

/// All that the window wants to see. Session's setters each change one part.
struct FrameRequest {
    /// None follows the latest moment.
    std::optional<Millis> cursor;
    Selection selection;
    SeriesRequest series;
    TimelineRequest timeline;
    int overviewPixels = 0;
    std::string search;

    friend bool operator==(const FrameRequest&, const FrameRequest&) = default;
};

} // namespace yarnscope
