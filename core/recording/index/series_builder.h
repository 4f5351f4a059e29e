#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/index/series_chunk.h"

#include <span>

namespace yarnscope {

/// Turns a changing state into a SeriesChunk. Sample at the end of each millisecond, so that no chart shows a value
/// that held for no time.
class SeriesBuilder {
public:
    SeriesBuilder(const ClusterState& opening, Millis resolution);

    /// These queues, and those above them, may have changed.
    void touch(std::span<const QueueId> queues);
    void sample(const ClusterState& state, Millis at);

    [[nodiscard]] const SeriesChunk& chunk() const { return m_chunk; }

private:
    struct Values {
        std::array<std::optional<Resource>, amountCount> amounts;
        std::optional<std::array<std::int64_t, tallyCount>> tallies;
        std::size_t types = 0;
    };

    static Values valuesOf(const ClusterState& state, const QueueRecord& queue);

    /// Calls `changed(key, value)` for each series of the queue that differs from the last time.
    template <class Changed>
    void compare(const ClusterState& state, const QueueRecord& queue, const Changed& changed);

    SeriesChunk m_chunk;
    std::int64_t m_blindness = 0;
    std::vector<Values> m_values;
    std::vector<QueueId> m_touched;
    std::vector<bool> m_isTouched;
};

} // namespace yarnscope
