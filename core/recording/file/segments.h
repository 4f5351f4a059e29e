#pragma once

#include "core/recording/file/journal.h"
#include "core/recording/index/series_builder.h"
#include "core/recording/spans/span_list.h"
#include "core/recording/state/state_tracker.h"
#include "core/recording/storage/database.h"

#include <functional>

namespace yarnscope {

/// Rebuilds states, and the finest series, from keyframes and journals. The last segment is the open one.
class Segments {
public:
    explicit Segments(const Database& database) : m_database(database) {}

    /// Catches up with the file. Call it within a transaction, and before all else.
    void refresh();

    /// Forgets all, and from the next refresh passes over the segments before this one.
    void startAt(std::int64_t segment);
    /// Applications that had ended by the first segment are forgotten, and the others close ranks.
    [[nodiscard]] std::uint32_t renumbered(std::uint32_t storedOrdinal) const
    {
        return storedOrdinal >= m_firstNewcomer
                   ? storedOrdinal - m_firstNewcomer + static_cast<std::uint32_t>(m_survivors.size())
                   : placeAmongSurvivors(storedOrdinal);
    }

    [[nodiscard]] std::int64_t first() const { return m_first; }
    [[nodiscard]] std::int64_t open() const { return m_first + std::ssize(m_starts) - 1; }
    /// The last that begins no later than `time`.
    [[nodiscard]] std::int64_t at(Millis time) const;
    [[nodiscard]] Millis startOf(std::int64_t segment) const { return m_starts[placeOf(segment)]; }
    /// The last row of the containers that had ended before it.
    [[nodiscard]] std::int64_t rowsBefore(std::int64_t segment) const { return m_rowsBefore[placeOf(segment)]; }

    [[nodiscard]] const ClusterState& head() const { return m_head->tracker.state(); }
    /// Valid until the next call, or the next refresh.
    const ClusterState& stateAt(Millis time);

    [[nodiscard]] const SeriesChunk& openSeries() const { return m_headSeries->chunk(); }
    [[nodiscard]] SeriesChunk exactSeries(std::int64_t sealed) const;
    /// The containers that have ended in the open segment.
    [[nodiscard]] const SpanList& openSpans() const { return m_headSpans; }
    /// The last row of the containers that have ended.
    [[nodiscard]] std::int64_t lastRow() const { return m_lastRow; }
    /// Replays the journal for the container that ended at `end`.
    [[nodiscard]] std::optional<ContainerRecord> replayUntilEnd(const ContainerId& id, Millis end) const;

private:
    struct Replay {
        std::int64_t segment = 0;
        StateTracker tracker;
        JournalReader journal;
        /// Of the last event that was applied.
        Millis time = Millis::min();

        void advance(Millis until, SeriesBuilder* series,
                     const std::function<void(const ContainerRecord&)>& onEnd = {});
    };

    [[nodiscard]] std::size_t placeOf(std::int64_t segment) const
    {
        return static_cast<std::size_t>(segment - m_first);
    }

    [[nodiscard]] std::uint32_t placeAmongSurvivors(std::uint32_t storedOrdinal) const;
    [[nodiscard]] ClusterState keyframeOf(std::int64_t segment, ClusterState spare = {}) const;
    /// At its keyframe, with as much of its journal as is known.
    [[nodiscard]] Replay load(std::int64_t segment, ClusterState spare = {}) const;
    /// The same, in the memory of what it replaces.
    void reload(std::optional<Replay>& replay, std::int64_t segment) const;

    const Database& m_database;
    std::int64_t m_first = 0;
    /// The stored ordinals of the applications that were live at the first segment, rising, and of the next to come.
    std::vector<std::uint32_t> m_survivors;
    std::uint32_t m_firstNewcomer = 0;
    std::vector<Millis> m_starts;
    std::vector<std::int64_t> m_rowsBefore;
    std::optional<Replay> m_head;
    std::optional<SeriesBuilder> m_headSeries;
    SpanList m_headSpans;
    std::int64_t m_lastRow = 0;
    std::optional<Replay> m_past;
};

} // namespace yarnscope
