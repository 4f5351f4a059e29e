#include "core/formats/log/log_parser.h"

#include "core/formats/log/log_record.h"
#include "core/formats/log/message_reader.h"
#include "core/formats/text_file.h"

namespace yarnscope {

using logtext::Verdict;

class LogParser::Private {
public:
    Private(LogClock clock, Extent extent) : log(std::move(clock), extent == Extent::Whole) {}

    void writeTo(std::vector<Fact>& facts)
    {
        log.facts = &facts;
        log.firstOwnFact = facts.size();
    }

    void feed(std::string_view bytes)
    {
        // One search of all is much faster than one in each line.
        m_plain =
            (partial.empty() || m_plain) && bytes.find('\0') == std::string_view::npos && !mayHaveWebEscapes(bytes);
        for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
            if (partial.empty() && !dropping) {
                readLine(bytes.substr(0, end));
            } else {
                keep(bytes.substr(0, end));
                endPartial();
            }
            bytes.remove_prefix(end + 1);
        }
        keep(bytes);
    }

    void endPartial()
    {
        readLine(std::exchange(dropping, false) ? std::string_view() : partial);
        partial.clear();
    }

    logtext::LogContext log;
    logtext::MessageReader messages{log};
    /// The start of a line whose end has not come yet.
    std::string partial;
    /// That line is too long, or lacks its start.
    bool dropping = false;
    bool numbersKnown = true;

private:
    void keep(std::string_view bytes)
    {
        if (!dropping && partial.size() + bytes.size() > maxLineBytes) {
            skip(log.tally.lines + 1);
            dropping = true;
            partial = {};
        }
        partial += dropping ? std::string_view() : bytes;
    }

    [[nodiscard]] int numberOf(std::int64_t line) const
    {
        return numbersKnown && line <= std::numeric_limits<int>::max() ? static_cast<int>(line) : 0;
    }

    void skip(std::int64_t line)
    {
        constexpr std::size_t examples = 5;
        ++log.tally.skippedLines;
        if (log.tally.firstSkipped.size() < examples && numbersKnown) {
            log.tally.firstSkipped.push_back(numberOf(line));
        }
    }

    void readLine(std::string_view line)
    {
        log.source.line = numberOf(++log.tally.lines);
        log.source.column = 0;
        if (!(m_plain ? readRecords(line) : readAroundHoles(withoutWebEscapes(line, m_repaired)))) {
            skip(log.tally.lines);
        }
    }

    /// A crash leaves NULs where records were lost, and the next record follows them directly.
    bool readAroundHoles(std::string_view line)
    {
        bool understood = true;
        for (std::size_t hole = line.find('\0'); hole != std::string_view::npos; hole = line.find('\0')) {
            understood = false;
            line.remove_prefix(std::min(line.find_first_not_of('\0', hole), line.size()));
        }
        return readRecords(line) && understood;
    }

    /// Says whether all were understood.
    bool readRecords(std::string_view line)
    {
        // Two records are longer than this, so most lines need no search for a second one.
        constexpr std::size_t usualLength = 420;
        while (!line.empty() && static_cast<unsigned char>(line.back()) <= ' ') {
            line.remove_suffix(1);
        }
        bool understood = true;
        std::string_view prefix;
        for (std::string_view rest = line; !rest.empty();) {
            LogRecord record = splitLogRecord(rest);
            const bool mayGoOn = record.stamp && (line.size() > usualLength || record.logger.empty());
            const std::size_t end = mayGoOn ? nextLogRecord(rest, *record.stamp) : rest.size();
            record.message.remove_suffix(std::min(record.message.size(), rest.size() - end));
            if (record.stamp && rest.size() == line.size()) {
                prefix = rest.substr(0, record.stamp->start);
            }
            log.searchedLine = prefix.empty() ? std::nullopt : searchLineNumber(prefix);
            if (end < line.size()) {
                log.source.column = static_cast<std::int32_t>(line.size() - rest.size() + 1);
            }
            understood = readRecord(record) && understood;
            prefix = rest.substr(0, end).ends_with(':') ? rest.substr(0, end) : std::string_view();
            rest.remove_prefix(end);
        }
        return understood;
    }

    void setTime(const LogStamp& stamp)
    {
        LogTally& tally = log.tally;
        log.localTime = tally.lastLocalTime = stamp.local;
        log.time = stamp.offset ? stamp.local - *stamp.offset : log.clock.toUtc(stamp.local);
        tally.firstLocalTime = tally.firstLocalTime.value_or(stamp.local);
        tally.latestTime = std::max(tally.latestTime, log.time);
        tally.hasMilliseconds = tally.hasMilliseconds || stamp.hasMilliseconds;
        if (stamp.offset && !tally.statesZone) {
            tally.statesZone = true;
            tally.zoneEvidence = {stamp.local, *stamp.offset, log.source.line};
        }
    }

    bool readRecord(const LogRecord& record)
    {
        constexpr std::size_t loggerWithin = 200;
        const bool continues = !record.stamp && !record.hasLevel;
        if (continues && messages.continueRecord(record.message)) {
            return true;
        }
        if (!continues) {
            ++log.tally.records;
            log.tally.isSearchOutput = log.tally.isSearchOutput || log.searchedLine;
            if (record.stamp) {
                setTime(*record.stamp);
            }
            messages.beginRecord(record.logger.empty() ? record.message.substr(0, loggerWithin) : record.logger);
        }
        const Verdict verdict = record.logger.empty() ? readAtAnyWord(record.message) : messages.read(record.message);
        log.tally.recordsUsed += verdict == Verdict::Read ? 1 : 0;
        if (verdict != Verdict::Other) {
            return verdict == Verdict::Read;
        }
        return continues ? continuesLogRecord(record.message) : record.hasLevel;
    }

    /// Whatever the layout puts before the message, it ends in a blank or a mark.
    Verdict readAtAnyWord(std::string_view text)
    {
        constexpr std::size_t messageWithin = 300;
        for (std::size_t at = 0; at < std::min(text.size(), messageWithin); ++at) {
            const char before = at == 0 ? ' ' : text[at - 1];
            const bool startsWord = before == ' ' || before == '\t' || before == '|' || before == '"';
            if (const Verdict verdict = startsWord ? messages.read(text.substr(at)) : Verdict::Other;
                verdict != Verdict::Other) {
                return verdict;
            }
        }
        return Verdict::Other;
    }

    /// The lines at hand hold no NUL and nothing to repair.
    bool m_plain = true;
    std::string m_repaired;
};

LogParser::LogParser(LogClock clock, Extent extent) : m_private(std::make_unique<Private>(std::move(clock), extent)) {}

LogParser::~LogParser() = default;

void LogParser::beginFile(std::string name, bool fromStart, std::optional<Millis> firstLocalTime)
{
    logtext::LogContext& log = m_private->log;
    log.tally = {.file = name};
    log.source = {std::make_shared<const std::string>(std::move(name))};
    if (firstLocalTime) {
        log.time = log.clock.toUtc(*firstLocalTime);
    }
    m_private->partial.clear();
    m_private->dropping = !fromStart;
    m_private->numbersKnown = fromStart;
}

void LogParser::feed(std::string_view bytes, std::vector<Fact>& facts)
{
    m_private->writeTo(facts);
    m_private->feed(bytes);
}

void LogParser::endFile(std::vector<Fact>& facts)
{
    m_private->writeTo(facts);
    if (!m_private->partial.empty()) {
        m_private->endPartial();
    }
}

void LogParser::finish(std::vector<Fact>& facts)
{
    endFile(facts);
    m_private->messages.finish();
}

bool LogParser::isWhole() const
{
    return m_private->log.whole;
}

const LogTally& LogParser::tally() const
{
    return m_private->log.tally;
}

LogTally surveyLog(std::string_view text)
{
    LogParser parser(LogClock(), LogParser::Extent::Whole);
    std::vector<Fact> facts;
    parser.beginFile("");
    parser.feed(text, facts);
    parser.finish(facts);
    return parser.tally();
}

} // namespace yarnscope
