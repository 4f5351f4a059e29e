#pragma once

#include "core/recording/timeline.h"

namespace yarnscope {

enum class RowSize : std::uint8_t {
    /// One strip for each node or application, as high as it is used.
    Summary,
    /// Every container where there are few, and folded lanes where there are many.
    Compact,
    /// Every container, high enough for a label.
    Large,
};

/// How the timeline's rows are laid out from top to bottom.
struct LaneLayout {
    /// Pixels from one row to the next.
    int pitch = 1;
    /// These three count rows, as in TimelineRows.
    int maxPerGroup = 1;
    int minPerGroup = 1;
    int spacing = 0;

    /// `lanes` is the most that a group has had at once.
    static LaneLayout of(RowSize size, Grouping grouping, int lanes, int viewHeight);

    /// Of a container; the rest of the pitch parts it from the next row.
    [[nodiscard]] int barHeight() const { return pitch - (pitch >= 8 ? 2 : 1); }
    /// The rows to ask for: those in view and some on either side, so that scrolling finds them ready.
    [[nodiscard]] TimelineRows rowsFor(int scrolled, int viewHeight) const;

    friend bool operator==(const LaneLayout&, const LaneLayout&) = default;
};

/// What lies at a place in the timeline. Any part may be null; they point into the timeline.
struct LaneHit {
    const TimelineGroup* group = nullptr;
    const TimelineRow* row = nullptr;
    const Span* span = nullptr;
    const SpanBlock* block = nullptr;
    const PreemptionMark* mark = nullptr;
};

/// Takes what is there at `time`, or else the nearest within `reach`.
LaneHit hitAt(const Timeline& timeline, int row, Millis time, Millis reach);

/// Where a node, an application or a container is, if it is among the rows at hand.
LaneHit locate(const Timeline& timeline, const Selection& subject);

LaneHit locateRack(const Timeline& timeline, const std::string& name);

/// The container before (-1) or after (+1) this one in its row.
const Span* neighbourOf(const LaneHit& from, int direction);

/// The stop above (-1) or below (+1): a group's name, or in a row the container nearest to `time`.
LaneHit nextStop(const Timeline& timeline, const LaneHit& from, int direction, Millis time);

/// What a click there selects: a container, or else nothing.
Selection containerOf(const LaneHit& hit);

bool isRack(const TimelineGroup& group);
bool isFolded(const TimelineGroup& group);
/// It is folded, or the user has unfolded it.
bool canToggle(const TimelineGroup& group, const std::vector<Selection>& expanded);

} // namespace yarnscope
