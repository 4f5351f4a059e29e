#pragma once

#include "core/recording/spans/span_list.h"
#include "core/recording/storage/database.h"

namespace yarnscope {

/// Writes what the timeline reads: for each segment, the containers that ended in it, their outline, and a summary
/// of the racks.
class SpanWriter {
public:
    void add(const ContainerRecord& ended) { m_ended.add(ended, Millis{}); }
    /// `state` is that at the end of `time`. Then the next segment begins.
    void writeSegment(const Database& database, std::int64_t segment, const ClusterState& state, TimeRange time);

private:
    void placeNewNodes(const std::vector<NodeRecord>& nodes);

    SpanList m_ended;
    /// By node, in the order in which they are dealt to bundles.
    std::vector<std::optional<std::uint32_t>> m_places;
    std::uint32_t m_placed = 0;
};

} // namespace yarnscope
