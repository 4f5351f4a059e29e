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
    SeriesBuilder(const SeriesBuilder&) = delete;
    SeriesBuilder(SeriesBuilder&&) = default;
    SeriesBuilder& operator=(const SeriesBuilder&) = delete;
    SeriesBuilder& operator=(SeriesBuilder&&) = default;
    ~SeriesBuilder() = default;

    /// These queues, and those above them, may have changed.
    void touch(std::span<const QueueId> queues);
    void sample(const ClusterState& state, Millis at);

    [[nodiscard]] const SeriesChunk& chunk() const { return m_chunk; }

private:
    struct Latest {
        static constexpr std::int64_t unknown = INT64_MIN;

        std::int64_t value = unknown;
        /// In the chunk, once it has one.
        Track* track = nullptr;
    };

    struct Values {
        std::array<Latest, tallyCount> tallies;
        /// By resource type.
        std::array<std::array<Latest, amountCount>, maxResourceTypes> amounts;
    };

    /// Calls `changed(track, value)` for each series of the queue that differs from the last time.
    template <class Changed>
    void compare(const ClusterState& state, const QueueRecord& queue, const Changed& changed);

    SeriesChunk m_chunk;
    std::int64_t m_blindness = 0;
    std::vector<Values> m_values;
    std::vector<QueueId> m_touched;
    std::vector<bool> m_isTouched;
};

} // namespace yarnscope
