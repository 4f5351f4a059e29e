#include "widgets/timeline/lane_layout.h"

#include <algorithm>
#include <limits>
#include <span>

namespace yarnscope {

namespace {

TimeRange timeOfItem(const Span& span)
{
    return {span.start, span.end};
}

TimeRange timeOfItem(const SpanBlock& block)
{
    return block.time;
}

TimeRange timeOfItem(const PreemptionMark& mark)
{
    return {mark.time, mark.time};
}

template <class Item>
const Item* nearestItem(const std::vector<Item>& items, Millis time, Millis reach)
{
    const auto distance = [time](const Item& item) {
        const TimeRange range = timeOfItem(item);
        return range.contains(time) ? Millis{-1} : std::max(range.start - time, time - range.end);
    };
    const auto after = std::ranges::upper_bound(items, time, {}, [](const Item& i) { return timeOfItem(i).start; });
    const auto first = after == items.begin() ? after : after - 1;
    const auto last = after == items.end() ? after : after + 1;
    const auto nearest = std::ranges::min_element(first, last, {}, distance);
    return nearest != last && distance(*nearest) <= reach ? &*nearest : nullptr;
}

} // namespace

LaneLayout LaneLayout::of(RowSize size, Grouping grouping, int lanes, int viewHeight)
{
    constexpr int labelHeight = 16;
    constexpr int mostUnfolded = 16;
    if (size == RowSize::Summary) {
        return {.pitch = labelHeight};
    }
    if (size == RowSize::Large) {
        return {.pitch = labelHeight, .maxPerGroup = std::numeric_limits<int>::max(), .spacing = 1};
    }
    // Nodes are alike, so once they fold, fewer rows tell as much. Small applications stay unfolded among large ones.
    const int foldedRows = grouping == Grouping::ByNode ? 6 : 8;
    const int rows = lanes <= mostUnfolded ? mostUnfolded : foldedRows;
    const int groupHeight = std::clamp(viewHeight / 5, 40, 64);
    const int pitch = std::clamp(groupHeight / std::max(lanes, 1), 4, 9);
    return {.pitch = pitch, .maxPerGroup = rows, .minPerGroup = (labelHeight + pitch - 1) / pitch, .spacing = 1};
}

TimelineRows LaneLayout::rowsFor(int scrolled, int viewHeight) const
{
    const int visible = (viewHeight / pitch) + 2;
    const int spare = std::max(visible / 4, 2);
    // In steps, so that a small scroll asks for nothing new.
    const int first = std::max(0, ((scrolled / pitch / spare) - 1) * spare);
    return {.first = first,
            .count = visible + (3 * spare),
            .maxPerGroup = maxPerGroup,
            .minPerGroup = minPerGroup,
            .spacing = spacing};
}

LaneHit hitAt(const Timeline& timeline, int row, Millis time, Millis reach)
{
    const auto after = std::ranges::upper_bound(timeline.groups, row, {}, &TimelineGroup::firstRow);
    if (after == timeline.groups.begin() || row >= (after - 1)->firstRow + (after - 1)->height) {
        return {};
    }
    const TimelineGroup& group = *(after - 1);
    const auto found = std::ranges::find(group.rows, isRack(group) ? group.firstRow : row, &TimelineRow::row);
    if (found == group.rows.end()) {
        return {.group = &group};
    }
    LaneHit hit{.group = &group, .row = &*found, .mark = nearestItem(found->marks, time, reach)};
    if (hit.mark) {
        // A cross lies half over the container that took the victim's place.
        const auto victim = std::ranges::find(found->spans, hit.mark->container, &Span::container);
        hit.span = victim == found->spans.end() ? nullptr : &*victim;
        return hit;
    }
    for (const Millis within : {Millis{-1}, reach}) {
        hit.span = nearestItem(found->spans, time, within);
        hit.block = hit.span ? nullptr : nearestItem(found->blocks, time, within);
        if (hit.span || hit.block) {
            break;
        }
    }
    return hit;
}

LaneHit locate(const Timeline& timeline, const Selection& subject)
{
    const auto* container = std::get_if<ContainerId>(&subject);
    for (const TimelineGroup& group : timeline.groups) {
        if (group.subject == subject && !isRack(group)) {
            return {.group = &group};
        }
        for (const TimelineRow& row : container ? std::span(group.rows) : std::span<const TimelineRow>()) {
            if (const auto span = std::ranges::find(row.spans, *container, &Span::container); span != row.spans.end()) {
                return {.group = &group, .row = &row, .span = &*span};
            }
        }
    }
    return {};
}

LaneHit locateRack(const Timeline& timeline, const std::string& name)
{
    const auto found = std::ranges::find_if(
        timeline.groups, [&](const TimelineGroup& group) { return isRack(group) && group.label == name; });
    return {.group = found == timeline.groups.end() ? nullptr : &*found};
}

const Span* neighbourOf(const LaneHit& from, int direction)
{
    const std::ptrdiff_t at = from.span - from.row->spans.data() + direction;
    return at >= 0 && at < std::ssize(from.row->spans) ? &from.row->spans[at] : nullptr;
}

LaneHit nextStop(const Timeline& timeline, const LaneHit& from, int direction, Millis time)
{
    std::vector<LaneHit> stops;
    for (const TimelineGroup& group : timeline.groups) {
        stops.push_back({.group = &group});
        for (const TimelineRow& row : group.rows) {
            if (const Span* span = nearestItem(row.spans, time, Millis::max())) {
                stops.push_back({.group = &group, .row = &row, .span = span});
            }
        }
    }
    const auto here = std::ranges::find_if(
        stops, [&](const LaneHit& stop) { return stop.group == from.group && stop.row == from.row; });
    const std::ptrdiff_t at = here - stops.begin() + direction;
    return here != stops.end() && at >= 0 && at < std::ssize(stops) ? stops[at] : from;
}

bool isRack(const TimelineGroup& group)
{
    return group.nodes > 0;
}

bool isFolded(const TimelineGroup& group)
{
    return isRack(group) ? !group.open : group.lanes > group.rowCount;
}

bool canToggle(const TimelineGroup& group, const std::vector<Selection>& expanded)
{
    return isRack(group) || isFolded(group) || std::ranges::find(expanded, group.subject) != expanded.end();
}

Selection containerOf(const LaneHit& hit)
{
    if (hit.span) {
        return hit.span->container;
    }
    return hit.mark ? Selection(hit.mark->container) : Selection();
}

} // namespace yarnscope
