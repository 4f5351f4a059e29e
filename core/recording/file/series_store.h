#pragma once

#include "core/recording/file/segments.h"
#include "core/recording/index/series_query.h"

#include <map>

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

    struct Cached {
        SeriesChunk chunk;
        std::size_t weight = 0;
        std::uint64_t lastUse = 0;
    };

    /// A stored chunk's id, or for one that is replayed from a journal, -1 less its segment.
    using CacheKey = std::int64_t;

    [[nodiscard]] const Stored& covering(std::int64_t segment, Millis step) const;
    const SeriesChunk& chunk(CacheKey key);
    void evict();

    const Database& m_database;
    const Segments& m_segments;
    std::array<std::vector<Stored>, seriesLevels> m_levels;
    std::int64_t m_lastId = 0;
    std::map<CacheKey, Cached> m_cache;
    std::size_t m_weight = 0;
    std::uint64_t m_uses = 0;
};

} // namespace yarnscope
