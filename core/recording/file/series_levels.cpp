#include "core/recording/file/series_levels.h"

namespace yarnscope {

namespace {

void insertChunk(const Database& database, int level, std::int64_t firstSegment, std::int64_t lastSegment,
                 const SeriesChunk& chunk)
{
    database.prepare("INSERT INTO series VALUES (NULL, ?, ?, ?)").run(level, firstSegment, lastSegment);
    const std::int64_t id = database.lastRowId();
    Statement insert = database.prepare("INSERT INTO series_points VALUES (?, ?, ?)");
    for (std::size_t bundle = 0; const std::string& points : chunk.encode()) {
        insert.run(id, bundle++, Blob{points});
    }
}

} // namespace

void SeriesLevels::addSegment(const Database& database, std::int64_t segment, const SeriesChunk& series,
                              int finestLevel, bool last)
{
    constexpr std::size_t enoughPoints = 262'144;
    bool due = last;
    for (int level = seriesLevels - 1; level >= finestLevel; --level) {
        Gathered& gathered = m_levels[static_cast<std::size_t>(level)];
        const bool needsNoGathering = gathered.firstSegment == segment && series.resolution == resolutionOf(level);
        if (!needsNoGathering) {
            gathered.chunk.resolution = resolutionOf(level);
            gathered.chunk.append(series);
        }
        const std::int64_t segments = segment + 1 - gathered.firstSegment;
        due = due || needsNoGathering || segments >= resolutionOf(level) / resolutionOf(finestLevel) ||
              gathered.chunk.points() >= enoughPoints;
        if (due) {
            insertChunk(database, level, gathered.firstSegment, segment, needsNoGathering ? series : gathered.chunk);
            gathered = {.firstSegment = segment + 1};
        }
    }
}

} // namespace yarnscope
