#include "core/recording/file/series_store.h"

#include "core/recording/file/storage_failure.h"

namespace yarnscope {

void SeriesStore::refresh()
{
    Statement row =
        m_database.prepare("SELECT level, id, first_segment, last_segment FROM series WHERE id > ? ORDER BY id");
    for (row.with(m_lastId); row.next();) {
        const auto level = row.take<std::size_t>();
        requireIntact(level < m_levels.size());
        Stored& stored = m_levels[level].emplace_back();
        row.read(stored.id, stored.firstSegment, stored.lastSegment);
        m_lastId = stored.id;
    }
    for (std::vector<Stored>& chunks : m_levels) {
        chunks.erase(chunks.begin(), std::ranges::lower_bound(chunks, m_segments.first(), {}, &Stored::lastSegment));
    }
}

const SeriesStore::Stored& SeriesStore::covering(std::int64_t segment, Millis step) const
{
    for (int level = seriesLevels - 1;; --level) {
        requireIntact(level >= 0);
        const std::vector<Stored>& chunks = m_levels[static_cast<std::size_t>(level)];
        const auto found = std::ranges::lower_bound(chunks, segment, {}, &Stored::lastSegment);
        if (resolutionOf(level) <= step && found != chunks.end() && found->firstSegment <= segment) {
            return *found;
        }
    }
}

const SeriesChunk& SeriesStore::chunk(CacheKey key)
{
    auto found = m_cache.find(key);
    if (found == m_cache.end()) {
        evict();
        SeriesChunk loaded;
        if (key < 0) {
            loaded = m_segments.exactSeries(-1 - key);
        } else {
            Statement row = m_database.prepare("SELECT points FROM series WHERE id = ?");
            requireIntact(row.with(key).next());
            loaded = SeriesChunk::decode(row.take<std::string>());
        }
        const std::size_t weight = loaded.points() + 2 * loaded.tracks.size();
        m_weight += weight;
        found = m_cache.emplace(key, Cached{.chunk = std::move(loaded), .weight = weight}).first;
    }
    found->second.lastUse = ++m_uses;
    return found->second.chunk;
}

void SeriesStore::evict()
{
    constexpr std::size_t cachedPoints = 3'000'000;
    while (m_weight > cachedPoints) {
        const auto oldest =
            std::ranges::min_element(m_cache, {}, [](const auto& entry) { return entry.second.lastUse; });
        m_weight -= oldest->second.weight;
        m_cache.erase(oldest);
    }
}

SeriesSet SeriesStore::query(const SeriesQuery& query, TimeRange recorded)
{
    // Steps below a second are replayed from journals, which pays only for a few of them.
    constexpr std::int64_t mostReplayed = 4;
    Millis step = seriesStep(query.range, query.pixels);
    if (m_segments.at(query.range.end) - m_segments.at(query.range.start) > mostReplayed) {
        step = std::max(step, resolutionOf(0));
    }
    SeriesAssembler assembler(query, step, recorded);
    const TimeRange span = assembler.span();
    const std::int64_t last = m_segments.at(span.end - Millis(1));
    for (std::int64_t segment = m_segments.at(span.start - Millis(1)); segment <= last; ++segment) {
        if (segment == m_segments.open()) {
            assembler.add(m_segments.openSeries());
        } else if (step < resolutionOf(0)) {
            assembler.add(chunk(-1 - segment));
        } else {
            const Stored& stored = covering(segment, step);
            assembler.add(chunk(stored.id));
            segment = stored.lastSegment;
        }
    }
    return assembler.finish();
}

} // namespace yarnscope
