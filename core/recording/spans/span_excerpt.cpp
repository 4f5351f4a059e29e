#include "core/recording/spans/span_excerpt.h"

#include <algorithm>
#include <set>

namespace yarnscope {

SpanExcerpt::SpanExcerpt(const SpanList& all, TimeRange range, Grouping grouping) : m_grouping(grouping)
{
    for (const SpanRecord& span : all.spans) {
        if (span.start < range.end && span.end >= range.start) {
            m_list.add(span, all.warningsOf(span));
        }
    }
    std::ranges::stable_sort(m_list.spans, {}, &SpanRecord::start);
    m_list.sortBy(grouping);

    // When each lane of the group at hand comes free.
    std::set<std::pair<Millis, std::uint32_t>> lanes;
    std::size_t group = 0;
    for (SpanRecord& span : m_list.spans) {
        if (groupOf(span, grouping) != group) {
            group = groupOf(span, grouping);
            lanes.clear();
        }
        auto lane = static_cast<std::uint32_t>(lanes.size());
        if (!lanes.empty() && lanes.begin()->first <= span.start) {
            lane = lanes.begin()->second;
            lanes.erase(lanes.begin());
        }
        lanes.emplace(span.end, lane);
        span.nodeLane = span.applicationLane = lane;
    }
}

std::uint32_t SpanExcerpt::lanesOf(std::size_t group) const
{
    std::uint32_t lanes = 0;
    for (const SpanRecord& span : of(group)) {
        lanes = std::max(lanes, laneOf(span, m_grouping) + 1);
    }
    return lanes;
}

} // namespace yarnscope
