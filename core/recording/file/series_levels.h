#pragma once

#include "core/recording/index/series_chunk.h"
#include "core/recording/storage/database.h"

namespace yarnscope {

/// Writes each segment's series at the finest level, and gathers them into fewer, longer chunks at the coarser ones.
/// Chunks nest: where one ends, one of every finer level ends too. So a reader can go on with a finer level where a
/// coarse one is not yet written.
class SeriesLevels {
public:
    /// Levels below `finestLevel` are left out. With `last`, nothing is held back.
    void addSegment(const Database& database, std::int64_t segment, const SeriesChunk& series, int finestLevel,
                    bool last);

private:
    struct Gathered {
        std::int64_t firstSegment = 0;
        SeriesChunk chunk;
    };

    std::array<Gathered, seriesLevels> m_levels;
};

} // namespace yarnscope
