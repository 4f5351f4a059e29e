#pragma once

#include "core/recording/index/span_index.h"
#include "core/recording/reader.h"

namespace yarnscope {

struct TimelineQuery {
    /// Not empty.
    TimeRange range;
    /// At least 1.
    int pixels = 1;
    TimelineRows rows;
    Selection selection;
};

/// Finds a recording's containers by time, place and id. Like Reader, it throws StorageFailure.
class TimelineReader {
public:
    explicit TimelineReader(const Reader& reader) : m_reader(reader) {}

    /// Indexes up to so many more of the reader's rows, and says whether there were any.
    bool load(std::int64_t rows);
    [[nodiscard]] bool isComplete() const
    {
        return m_firstSegment == m_reader.firstSegment() && m_loadedRow >= m_reader.lastContainerRow();
    }

    [[nodiscard]] Timeline timeline(const TimelineQuery& query) const;
    /// Live or ended.
    [[nodiscard]] std::optional<ContainerRecord> findContainer(const ContainerId& id) const;
    /// The same, or else the latest that differs only in its epoch, which people often leave out.
    [[nodiscard]] std::optional<ContainerRecord> findInAnyEpoch(ContainerId id) const;

private:
    const Reader& m_reader;
    SpanIndex m_index;
    std::int64_t m_firstSegment = 0;
    std::int64_t m_loadedRow = 0;
};

} // namespace yarnscope
