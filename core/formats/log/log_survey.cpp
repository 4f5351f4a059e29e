#include "core/formats/log/log_survey.h"

#include <algorithm>

namespace yarnscope {

LogSurvey::LogSurvey(std::vector<InputFile> files, std::optional<LogClock> givenZone)
    : m_givenZone(std::move(givenZone))
{
    for (InputFile& file : files) {
        m_logs.push_back({.file = std::move(file), .clock = LogClock()});
    }
}

bool LogSurvey::hasSeenEnough() const
{
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    const LogTally& tally = m_parser->tally();
    return (tally.zoneEvidence && tally.isWhole()) || m_bytes > (m_witness || tally.zoneEvidence ? 4 : 64) * mebibyte;
}

Result<bool> LogSurvey::step()
{
    if (m_current == m_logs.size()) {
        return false;
    }
    SurveyedLog& log = m_logs[m_current];
    if (!m_stream) {
        auto opened = TextStream::open(log.file.path, log.file.name);
        if (!opened) {
            return failure(opened.error());
        }
        m_stream = std::move(*opened);
        m_parser = std::make_unique<LogParser>(LogClock(), LogParser::Extent::Whole);
        m_parser->beginFile(log.file.name);
        m_bytes = 0;
    }
    std::string text;
    std::vector<Fact> facts;
    // Damage is met again, and reported, when the file is read in earnest.
    const bool more = m_stream->appendTo(text).value_or(false);
    m_parser->feed(text, facts);
    m_bytes += text.size();
    if (!more) {
        m_parser->endFile(facts);
    }
    if (!more || hasSeenEnough()) {
        log.start = m_parser->tally();
        if (!m_witness && log.start.zoneEvidence) {
            m_witness = log.start;
        }
        m_stream.reset();
        ++m_current;
    }
    return true;
}

/// A zone's name is better than its offset, since it knows when summer time begins.
LogClock LogSurvey::clockFor(const ZoneEvidence& evidence) const
{
    LogClock given = m_givenZone.value_or(LogClock());
    given.toUtc(evidence.localTime);
    return m_givenZone && given.offset() == evidence.offset ? *m_givenZone : LogClock(evidence.offset);
}

std::vector<SurveyedLog> LogSurvey::takeLogs()
{
    for (SurveyedLog& log : m_logs) {
        const Millis first = log.start.firstLocalTime.value_or(Millis(0));
        const auto distance = [&](const SurveyedLog& other) {
            if (!other.start.zoneEvidence) {
                return Millis::max();
            }
            return &other == &log ? Millis(-1) : std::chrono::abs(other.start.zoneEvidence->localTime - first);
        };
        const auto& evidence = std::ranges::min_element(m_logs, {}, distance)->start.zoneEvidence;
        log.clock = evidence ? clockFor(*evidence) : m_givenZone.value_or(LogClock());
        if (log.start.firstLocalTime) {
            log.firstTime = LogClock(log.clock).toUtc(first);
        }
    }
    std::ranges::stable_sort(m_logs, {}, [](const SurveyedLog& log) { return log.firstTime.value_or(Millis::max()); });
    if (!m_logs.empty()) {
        m_firstClock = m_logs.front().clock;
        m_firstClock.toUtc(m_logs.front().start.firstLocalTime.value_or(Millis(0)));
    }
    return std::exchange(m_logs, {});
}

void LogSurvey::reportZone(const std::vector<LogTally>& tallies, ImportReport& report) const
{
    if (std::ranges::none_of(tallies, [](const LogTally& tally) { return tally.firstLocalTime.has_value(); })) {
        return;
    }
    const std::string name = m_firstClock.name();
    report.zone = {name, static_cast<int>(m_firstClock.offset().count() / 1000)};
    if (m_witness) {
        const Origin origin{m_witness->file, m_witness->zoneEvidence->line};
        const std::string shown = clockFor(*m_witness->zoneEvidence).name();
        report.found.push_back(
            {origin, (m_witness->statesZone
                          ? phrase("Log", "The log states its time zone, %1.")
                          : phrase("Log", "The log's times are in %1, as an epoch value beside one of them shows."))
                         .arg(shown)});
        if (m_givenZone && m_givenZone->name() != shown) {
            report.assumed.push_back(
                {origin, phrase("Log", "The zone that was given, %1, contradicts the log and was not used.")
                             .arg(m_givenZone->name())});
        }
        return;
    }
    const auto late =
        std::ranges::find_if(tallies, [](const LogTally& tally) { return tally.zoneEvidence.has_value(); });
    if (late != tallies.end() && late->zoneEvidence->offset != m_firstClock.offset()) {
        report.assumed.push_back(
            {{late->file, late->zoneEvidence->line},
             phrase("Log", "The log's times were read as %1, but this line, far into the log, shows %2. "
                           "Import it again with --timezone %2.")
                 .arg(name)
                 .arg(zoneOffsetName(late->zoneEvidence->offset))});
    } else if (m_givenZone) {
        report.assumed.push_back(
            {.text = phrase("Log", "The log's times were read as %1, the zone that was given.").arg(name)});
    } else {
        report.assumed.push_back(
            {.text = phrase("Log", "Nothing in the log shows its time zone, so its times were read as "
                                   "UTC. --timezone names another.")});
    }
}

} // namespace yarnscope
