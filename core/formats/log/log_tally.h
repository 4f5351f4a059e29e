#pragma once

#include "core/model/import_report.h"
#include "core/model/observed.h"

namespace yarnscope {

/// An epoch value in a line, beside that line's local time.
struct ZoneEvidence {
    Millis localTime{};
    /// Local time less UTC.
    Millis offset{};
    int line = 0;
};

/// What one log file held.
struct LogTally {
    std::string file;
    std::int64_t lines = 0;
    /// Lines, or parts of a line, that start with a time or a level.
    std::int64_t records = 0;
    std::int64_t recordsUsed = 0;
    std::int64_t skippedLines = 0;
    std::vector<int> firstSkipped;

    /// As written, counted as if they were UTC.
    std::optional<Millis> firstLocalTime;
    std::optional<Millis> lastLocalTime;
    /// The latest, in UTC.
    std::optional<Millis> latestTime;
    std::optional<ZoneEvidence> zoneEvidence;
    bool statesZone = false;
    bool hasMilliseconds = false;

    bool namesResourceManager = false;
    /// Its lines carry the numbers that an editor or grep gave them, so it is a selection.
    bool isSearchOutput = false;
    std::string version;
    std::optional<SchedulerKind> scheduler;
    int starts = 0;
    int queueTrees = 0;
    /// The start-up lines give no usable shares, as with absolute capacities.
    bool sharesMissing = false;
    bool preemptionEnabled = false;

    std::int64_t transitions = 0;
    std::int64_t allocations = 0;
    std::int64_t recoveries = 0;
    std::int64_t kills = 0;
    std::int64_t warnings = 0;
    std::int64_t guessedUnreservations = 0;

    std::int64_t rounds = 0;
    std::int64_t roundRows = 0;
    std::int64_t rowsWithoutAmounts = 0;
    std::int64_t rowsWithNanWeight = 0;
    /// Pauses inside a round, which time alone would take for its end.
    std::int64_t pausesInRounds = 0;

    /// Whether every container of its time can be expected in it.
    [[nodiscard]] bool isWhole() const
    {
        return !isSearchOutput && (starts > 0 || transitions >= 100 || records - recordsUsed >= 2000);
    }
};

/// Adds what the files of one import held, what was assumed, and what would fill the holes.
void reportLogs(const std::vector<LogTally>& files, ImportReport& report);

} // namespace yarnscope
