#pragma once

#include "core/recording/index/series_chunk.h"

namespace yarnscope {

struct SeriesQuery {
    TimeRange range;
    int pixels = 0;
    std::size_t resourceType = 0;
    std::vector<QueueId> queues;
};

/// The shortest step, among those that stored buckets divide, that gives at most one column a pixel.
Millis seriesStep(TimeRange range, int pixels);

/// Draws columns from chunks, which are given in order of time and no coarser than the step.
class SeriesAssembler {
public:
    /// `recorded` includes its end.
    SeriesAssembler(const SeriesQuery& query, Millis step, TimeRange recorded);

    /// What the columns cover. It is empty if there are none.
    [[nodiscard]] TimeRange span() const { return {m_set.start, m_set.timeOf(m_set.columns)}; }
    void add(const SeriesChunk& chunk);
    [[nodiscard]] SeriesSet finish();

private:
    void want(QueueId queue);
    [[nodiscard]] std::vector<std::int64_t> blindColumns() const;
    [[nodiscard]] QueueSeries seriesOf(QueueId queue, const std::vector<std::int64_t>& blind) const;
    [[nodiscard]] std::vector<AmountColumn> amountColumns(const Track& track) const;
    [[nodiscard]] std::vector<double> tallyColumns(const Track& track) const;

    SeriesSet m_set;
    std::vector<QueueId> m_queues;
    TimeRange m_recorded;
    std::unordered_map<SeriesKey, Track> m_tracks;
};

} // namespace yarnscope
