#include "core/recording/file/series_store.h"

#include "core/recording/storage/storage_failure.h"

#include <set>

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
        requireIntact(stored.firstSegment >= 0 && stored.lastSegment < m_segments.open());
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

void SeriesStore::addReplayed(SeriesAssembler& assembler, std::int64_t segment)
{
    const CacheKey key(-1 - segment, rootQueue);
    const auto known = m_cache.find(key);
    assembler.add(known ? *known : *m_cache.insert(key, m_segments.exactSeries(segment)));
}

void SeriesStore::addStored(SeriesAssembler& assembler, std::int64_t id, std::span<const QueueId> queues)
{
    std::map<std::size_t, std::vector<QueueId>> missing;
    for (const QueueId queue : queues) {
        if (const auto known = m_cache.find({id, queue})) {
            assembler.add(*known);
        } else {
            missing[seriesBundleOf(queue)].push_back(queue);
        }
    }
    for (const auto& [bundle, wanted] : missing) {
        Statement row = m_database.prepare("SELECT points FROM series_points WHERE series = ? AND bundle = ?");
        // A chunk has no bundle for queues that came later.
        std::vector<SeriesChunk> chunks = row.with(id, bundle).next()
                                              ? SeriesChunk::decode(row.take<std::string>(), wanted)
                                              : std::vector<SeriesChunk>(wanted.size());
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            assembler.add(*m_cache.insert({id, wanted[index]}, std::move(chunks[index])));
        }
    }
}

/// Steps below the finest level are replayed from journals, which pays only for a few of them.
Millis SeriesStore::stepFor(const SeriesQuery& query) const
{
    const std::size_t queues = m_segments.head().queues.size();
    const std::int64_t mostReplayed = queues > manyQueues ? 2 : 5;
    const bool fewSegments = m_segments.at(query.range.end) - m_segments.at(query.range.start) < mostReplayed;
    return std::max(seriesStep(query.range, query.pixels),
                    fewSegments ? replayedResolutionFor(queues) : resolutionOf(finestLevelFor(queues)));
}

SeriesSet SeriesStore::query(const SeriesQuery& query, TimeRange recorded)
{
    const Millis step = stepFor(query);
    const bool replayed = step < resolutionOf(finestLevelFor(m_segments.head().queues.size()));
    std::set<QueueId> distinct(query.queues.begin(), query.queues.end());
    distinct.insert(rootQueue);
    const std::vector<QueueId> queues(distinct.begin(), distinct.end());
    SeriesAssembler assembler(query, step, recorded);
    const TimeRange span = assembler.span();
    const std::int64_t last = m_segments.at(span.end - Millis(1));
    for (std::int64_t segment = m_segments.at(span.start - Millis(1)); segment <= last; ++segment) {
        if (segment == m_segments.open()) {
            assembler.add(m_segments.openSeries());
        } else if (replayed) {
            addReplayed(assembler, segment);
        } else {
            const Stored& stored = covering(segment, step);
            addStored(assembler, stored.id, queues);
            segment = stored.lastSegment;
        }
    }
    return assembler.finish();
}

} // namespace yarnscope
