#pragma once

#include "core/model/import_report.h"
#include "core/model/properties.h"
#include "core/model/source_text.h"
#include "core/recording/file/record_tables.h"
#include "core/recording/file/series_store.h"
#include "core/recording/file/span_store.h"
#include "core/recording/recording_info.h"
#include "core/recording/storage/storage_failure.h"

namespace yarnscope {

/// A time in which the cluster could not be seen.
struct RecordedGap {
    Millis start{};
    /// None while it lasts.
    std::optional<Millis> end;
    std::string cause;
};

/// Reads a recording, closed or still growing, and never writes to it. It shows the file as of the last refresh().
/// Use it from one thread at a time, and inside guarded(): failures are thrown as StorageFailure.
class Reader {
public:
    using Application = std::shared_ptr<const ApplicationRecord>;
    using ContainerVisitor = std::function<void(std::int64_t row, const ContainerRecord&)>;

    explicit Reader(const std::string& path);
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() = default;

    /// Whether there was anything new.
    bool refresh();

    [[nodiscard]] const std::string& path() const { return m_path; }
    [[nodiscard]] const RecordingInfo& info() const { return m_info; }
    [[nodiscard]] std::vector<SourceText> sources() const;
    /// What the user changed in mid-run, in order, as Recorder::noteIntervention() took it.
    [[nodiscard]] std::vector<std::string> interventions() const;
    /// Empty for a simulation.
    [[nodiscard]] ImportReport report() const;
    /// These two are in order of time.
    [[nodiscard]] std::vector<RecordedGap> gaps() const;
    [[nodiscard]] std::vector<Millis> restarts() const;
    /// It changes when a refresh finds that the writer has forgotten more of the past. Applications then have new
    /// ordinals, so drop all that was read before.
    [[nodiscard]] std::int64_t firstSegment() const { return m_segments.first(); }
    /// Its end counts as recorded.
    [[nodiscard]] TimeRange recorded() const { return m_recorded; }
    /// Indexed by queue.
    [[nodiscard]] const std::vector<QueueColour>& colours() const { return m_colours; }
    /// `configuration` is ClusterState::configurations.
    [[nodiscard]] Properties settings(int configuration) const;

    /// The latest state.
    [[nodiscard]] const ClusterState& head() const { return m_segments.head(); }
    /// After all events up to and including `time`. It is valid until the next call or refresh.
    const ClusterState& stateAt(Millis time) { return m_segments.stateAt(time); }
    SeriesSet series(const SeriesQuery& query) { return m_series.query(query, m_recorded); }

    /// All of them, each as last recorded, indexed by ordinal.
    [[nodiscard]] const std::vector<Application>& applications() const { return m_applications; }
    [[nodiscard]] Application findApplication(const ApplicationId& id) const;

    /// Containers that have ended have rows, numbered in the order of their ends; so do reservations that Hadoop told
    /// of or preempted. Live ones are in head().
    [[nodiscard]] std::int64_t firstContainerRow() const { return m_firstContainerRow; }
    [[nodiscard]] std::int64_t lastContainerRow() const { return m_lastContainerRow; }
    void forEachContainer(std::int64_t firstRow, std::int64_t lastRow, const ContainerVisitor& visit) const;
    /// Those from that row on that were warned or preempted.
    void forEachVictim(std::int64_t firstRow, const ContainerVisitor& visit) const;
    /// Live or ended. Of the ended ones that this class gives, only these have their lanes.
    [[nodiscard]] std::optional<ContainerRecord> findContainer(const ContainerId& id) const;
    /// The same, or else the latest that differs only in its epoch, which people often leave out.
    [[nodiscard]] std::optional<ContainerRecord> findInAnyEpoch(const ContainerId& id) const;
    /// Live or ended, in order of allocation.
    [[nodiscard]] std::vector<ContainerRecord> allocationsIn(TimeRange times) const;
    /// Every container that was allocated, live ones too, in order of allocation.
    void forEachAllocation(const std::function<void(const ContainerRecord&)>& visit) const;
    void forEachRound(const std::function<void(const RoundRecord&)>& visit) const;
    /// Both ends are included.
    void forEachRound(TimeRange times, const std::function<void(const RoundRecord&)>& visit) const;

    /// For the timeline.
    [[nodiscard]] SpanStore& spans() const { return m_spans; }
    /// Of the containers that preemption killed, without lanes. It is valid until the next call or refresh.
    [[nodiscard]] const SpanList& preemptedSpans() const;

    /// Writes one file, which appears whole or not at all.
    void saveCopy(const std::string& path) const;

private:
    void readInfo();
    void startAt(std::int64_t segment);
    void readColours();
    void readApplications();
    /// `clause` follows the condition on the rows.
    void readContainers(std::int64_t firstRow, std::int64_t lastRow, const std::string& clause,
                        const ContainerVisitor& visit) const;
    /// No container that ended at `time` or later has an earlier row.
    [[nodiscard]] std::int64_t firstRowFrom(Millis time) const;
    /// The latest span of that attempt and number, and of that epoch if there is one.
    [[nodiscard]] std::optional<SpanRecord> findSpan(const ContainerId& id) const;

    std::string m_path;
    Database m_database;
    Segments m_segments{m_database};
    SeriesStore m_series{m_database, m_segments};
    /// What it keeps is only a cache of the file.
    mutable SpanStore m_spans{m_database, m_segments};
    mutable SpanList m_preempted;
    mutable std::int64_t m_lastPreemptedRow = 0;
    RecordingInfo m_info;
    TimeRange m_recorded;
    std::optional<std::int64_t> m_dataVersion;
    std::vector<QueueColour> m_colours;
    std::vector<Application> m_applications;
    std::unordered_map<ApplicationId, std::uint32_t> m_ordinals;
    std::int64_t m_lastApplicationRow = 0;
    std::int64_t m_firstContainerRow = 1;
    std::int64_t m_lastContainerRow = 0;
};

} // namespace yarnscope
