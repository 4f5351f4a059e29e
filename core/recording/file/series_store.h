#pragma once

#include "core/recording/file/segments.h"
#include "core/recording/index/lru_cache.h"
#include "core/recording/index/series_query.h"

namespace yarnscope {

/// Answers series queries from the coarsest chunks that will do, and keeps those last used in memory.
class SeriesStore {
public:
    SeriesStore(const Database& database, const Segments& segments) : m_database(database), m_segments(segments) {}

    /// Call it in the same transaction as Segments::refresh().
    void refresh();
    SeriesSet query(const SeriesQuery& query, TimeRange recorded);

private:
    struct Stored {
        std::int64_t id = 0;
        std::int64_t firstSegment = 0;
        std::int64_t lastSegment = 0;
    };

    /// A stored chunk's id and one of its queues. One that is replayed from a journal is kept whole, under -1 less its
    /// segment and the root.
    using CacheKey = std::pair<std::int64_t, QueueId>;

    [[nodiscard]] Millis stepFor(const SeriesQuery& query) const;
    [[nodiscard]] const Stored& covering(std::int64_t segment, Millis step) const;
    void addReplayed(SeriesAssembler& assembler, std::int64_t segment);
    void addStored(SeriesAssembler& assembler, std::int64_t id, std::span<const QueueId> queues);

    const Database& m_database;
    const Segments& m_segments;
    std::array<std::vector<Stored>, seriesLevels> m_levels;
    std::int64_t m_lastId = 0;
    LruCache<CacheKey, SeriesChunk> m_cache{std::size_t{96} << 20U};
};

} // namespace yarnscope
