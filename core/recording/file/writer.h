#pragma once

#include "core/model/import_report.h"
#include "core/recording/file/container_rows.h"
#include "core/recording/file/journal.h"
#include "core/recording/file/pending_file.h"
#include "core/recording/file/record_tables.h"
#include "core/recording/file/series_levels.h"
#include "core/recording/index/series_builder.h"
#include "core/recording/recorder_options.h"
#include "core/recording/spans/span_writer.h"
#include "core/recording/state/state_tracker.h"

namespace yarnscope {

/// Turns events into a recording, on the caller's thread. Failures are thrown as StorageFailure.
///
/// A recording is a run of segments. Each has a keyframe, the journal of what followed, series and spans. Until a
/// segment is sealed, its journal grows in `journal_tail` and readers derive the others themselves.
class Writer {
public:
    Writer(const std::string& path, const RecorderOptions& options);

    /// An event that is earlier than the one before counts as simultaneous with it.
    void accept(Millis at, const Event& event);
    /// The same for each, but quicker.
    void accept(std::span<const TimedEvent> events);
    void advanceTo(Millis time);
    /// The recording begins here. Earlier events only gave what was live then its past.
    void hideBefore(Millis time) { m_start = time; }
    void noteIntervention(const std::string& change);
    void setReport(const ImportReport& report);
    /// Lets readers see all so far.
    void commit();
    /// Copies what has been committed, which must be all.
    void saveCopy(const std::string& path);
    /// Nothing may follow.
    void finish();

    [[nodiscard]] const std::string& workingPath() const { return m_workingPath; }

private:
    struct Connection {
        explicit Connection(Database opened) : database(std::move(opened)), containers(database), records(database) {}

        Database database;
        ContainerInserter containers;
        RecordInserter records;
    };

    void apply(const Event& event);
    void writeDeclarations(const Event& event);
    void writeSettings(const event::Configured& configured);
    void writeGap(const std::optional<std::string>& cause);
    void writeNewQueues();
    void beginRound(const event::RoundPlanned& round);
    void noteVictim(const ContainerId& container, bool killed);
    void startSegment(Millis start);
    void writeSegment(Connection& target, SeriesLevels& levels, SpanWriter& spans, bool last) const;
    void writeEnding(Connection& target) const;

    std::vector<std::string> m_inputs;
    PendingFile m_file;
    std::string m_workingPath;
    std::unique_ptr<Connection> m_connection;
    std::size_t m_segmentEvents;
    std::optional<Millis> m_keep;
    StateTracker m_tracker;
    std::optional<Millis> m_start;
    Millis m_now{};

    std::int64_t m_segment = -1;
    Millis m_segmentStart{};
    JournalWriter m_journal;
    std::int64_t m_tailPieces = 0;
    SeriesBuilder m_series;
    SeriesLevels m_levels;
    SpanWriter m_spans;

    std::vector<QueueColour> m_colours;
    /// Its row is rewritten at each commit, until the next begins.
    std::optional<RoundRecord> m_round;
};

} // namespace yarnscope
