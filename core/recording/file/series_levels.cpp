#include "core/recording/file/series_levels.h"

namespace yarnscope {

void SeriesLevels::addSegment(const Database& database, std::int64_t segment, const SeriesChunk& finest, bool last)
{
    constexpr std::size_t enoughPoints = 65'536;
    Statement insert = database.prepare("INSERT INTO series VALUES (NULL, ?, ?, ?, ?)");
    bool due = last;
    for (int level = seriesLevels - 1; level >= 0; --level) {
        Gathered& gathered = m_levels[static_cast<std::size_t>(level)];
        gathered.chunk.resolution = resolutionOf(level);
        gathered.chunk.append(finest);
        const std::int64_t segments = segment + 1 - gathered.firstSegment;
        due = due || segments >= resolutionOf(level) / resolutionOf(0) || gathered.chunk.points() >= enoughPoints;
        if (due) {
            insert.run(level, gathered.firstSegment, segment, Blob{gathered.chunk.encode()});
            gathered = {.firstSegment = segment + 1};
        }
    }
}

} // namespace yarnscope
