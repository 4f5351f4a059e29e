#pragma once

#include "core/formats/inputs/input_files.h"
#include "core/formats/log/log_parser.h"
#include "core/formats/text_stream.h"

namespace yarnscope {

/// A log file, and what its start has shown.
struct SurveyedLog {
    InputFile file;
    LogTally start;
    LogClock clock;
    /// In UTC.
    std::optional<Millis> firstTime;
};

/// Reads the start of each log, a step at a time, to learn when it begins and in which zone it was written.
class LogSurvey {
public:
    LogSurvey(std::vector<InputFile> files, std::optional<LogClock> givenZone);

    /// False once all files are done.
    Result<bool> step();

    /// By their first times, those without any last.
    [[nodiscard]] std::vector<SurveyedLog> takeLogs();

    /// Says which zone was used and why. `tallies` are those of the whole files.
    void reportZone(const std::vector<LogTally>& tallies, ImportReport& report) const;

private:
    [[nodiscard]] bool hasSeenEnough() const;
    [[nodiscard]] LogClock clockFor(const ZoneEvidence& evidence) const;

    std::vector<SurveyedLog> m_logs;
    std::optional<LogClock> m_givenZone;
    std::size_t m_current = 0;
    std::unique_ptr<TextStream> m_stream;
    std::unique_ptr<LogParser> m_parser;
    std::size_t m_bytes = 0;
    /// The first file with evidence of its zone.
    std::optional<LogTally> m_witness;
    LogClock m_firstClock;
};

} // namespace yarnscope
