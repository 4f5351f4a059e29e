#include "core/formats/log/log_files.h"

#include "core/formats/log/log_survey.h"

#include <algorithm>
#include <list>
#include <map>

namespace yarnscope {
namespace {

/// The files of one ResourceManager, read one after the other by one parser.
struct LogLane {
    std::unique_ptr<LogParser> parser;
    InputFile file;
    /// Null once the last file is read.
    std::unique_ptr<TextStream> stream;
    /// How far it has read.
    Millis reached = Millis::min();
    /// Facts that wait until the other lanes have come as far.
    std::vector<Fact> waiting;
};

class LogFiles final : public FactStream {
public:
    LogFiles(std::vector<InputFile> files, std::optional<LogClock> zone)
        : m_totalBytes(bytesOf(files)), m_survey(std::move(files), std::move(zone))
    {
    }

    Result<bool> read(std::vector<Fact>& facts) override
    {
        constexpr int stepsInCall = 32;
        for (int step = 0; step < stepsInCall; ++step) {
            if (const Result<> done = m_surveyed ? advance(facts) : survey(); !done) {
                return failure(done.error());
            }
        }
        return !m_surveyed || !m_lanes.empty() || !m_unopened.empty();
    }

    [[nodiscard]] double fractionRead() const override
    {
        double bytes = m_finishedBytes;
        for (const LogLane& lane : m_lanes) {
            bytes += lane.stream ? lane.stream->fractionRead() * static_cast<double>(lane.file.bytes) : 0;
        }
        return m_totalBytes > 0 ? bytes / m_totalBytes : 0;
    }

    void report(ImportReport& report) const override
    {
        reportLogs(m_tallies, report);
        m_survey.reportZone(m_tallies, report);
        report.assumed.insert(report.assumed.end(), m_notes.begin(), m_notes.end());
    }

private:
    /// Rotation may leave the last lines of one file a little later than the first of the next.
    static constexpr Millis overlap = std::chrono::seconds(1);

    static double bytesOf(const std::vector<InputFile>& files)
    {
        double bytes = 0;
        for (const InputFile& file : files) {
            bytes += static_cast<double>(file.bytes);
        }
        return bytes;
    }

    Result<> survey()
    {
        return m_survey.step().map([this](bool more) {
            m_surveyed = !more;
            if (m_surveyed) {
                std::ranges::move(m_survey.takeLogs(), std::back_inserter(m_unopened));
            }
        });
    }

    [[nodiscard]] Millis nextOpening() const
    {
        return m_unopened.empty() ? Millis::max() : m_unopened.front().firstTime.value_or(Millis::max());
    }

    /// Reads a chunk of the lane that is furthest behind.
    Result<> advance(std::vector<Fact>& facts)
    {
        const auto behind = std::ranges::min_element(m_lanes, {}, &LogLane::reached);
        const bool allEnded = behind == m_lanes.end() || !behind->stream;
        Result<> done;
        if (!m_unopened.empty() &&
            (allEnded || (m_unopened.front().firstTime && nextOpening() + overlap < behind->reached))) {
            done = open(m_lanes.emplace_back(), m_unopened.begin());
        } else if (!allEnded) {
            const bool alone = m_lanes.size() == 1 && m_unopened.empty() && behind->waiting.empty();
            done = readChunk(*behind, alone ? facts : behind->waiting);
        }
        release(facts);
        return done;
    }

    Result<> open(LogLane& lane, std::list<SurveyedLog>::iterator next)
    {
        SurveyedLog log = std::move(*next);
        m_unopened.erase(next);
        if (!lane.parser) {
            lane.parser = std::make_unique<LogParser>(log.clock, log.start.isWhole() ? LogParser::Extent::Whole
                                                                                     : LogParser::Extent::Excerpt);
        }
        lane.parser->beginFile(log.file.name, true, log.start.firstLocalTime);
        lane.reached = std::max(lane.reached, log.firstTime.value_or(lane.reached));
        lane.file = std::move(log.file);
        return TextStream::open(lane.file.path, lane.file.name).map([&lane](std::unique_ptr<TextStream> stream) {
            lane.stream = std::move(stream);
        });
    }

    Result<> readChunk(LogLane& lane, std::vector<Fact>& facts)
    {
        m_text.clear();
        const Result<bool> more = lane.stream->appendTo(m_text);
        lane.parser->feed(m_text, facts);
        lane.reached = std::max(lane.reached, lane.parser->tally().latestTime.value_or(lane.reached));
        if (more && *more) {
            return {};
        }
        if (more) {
            lane.parser->endFile(facts);
        } else if (lane.stream->isCutShort()) {
            m_notes.push_back(
                {{lane.file.name},
                 phrase("Log", "The compressed file is damaged or cut short. Its first %L1 lines were read.")
                     .arg(lane.parser->tally().lines)});
        } else {
            return failure(more.error());
        }
        return endFile(lane, facts);
    }

    /// Goes on with the file that starts where this one ends, if there is one.
    Result<> endFile(LogLane& lane, std::vector<Fact>& facts)
    {
        constexpr Millis longestSilence = std::chrono::minutes(10);
        m_finishedBytes += static_cast<double>(lane.file.bytes);
        const bool dated = lane.parser->tally().latestTime.has_value();
        const auto next = std::ranges::find_if(m_unopened, [&](const SurveyedLog& log) {
            return dated && log.firstTime && *log.firstTime >= lane.reached - overlap;
        });
        const bool follows = next != m_unopened.end() && *next->firstTime - lane.reached < longestSilence &&
                             (lane.parser->isWhole() || !next->start.isWhole());
        if (!follows) {
            lane.parser->finish(facts);
        }
        m_tallies.push_back(lane.parser->tally());
        if (follows) {
            return open(lane, next);
        }
        lane.stream.reset();
        lane.reached = Millis::max();
        return {};
    }

    /// Hands over what no other lane or file can precede.
    void release(std::vector<Fact>& facts)
    {
        Millis horizon = nextOpening();
        for (const LogLane& lane : m_lanes) {
            horizon = std::min(horizon, lane.reached);
        }
        const auto first = std::ssize(facts);
        for (LogLane& lane : m_lanes) {
            const auto later =
                std::ranges::find_if(lane.waiting, [horizon](const Fact& fact) { return fact.time > horizon; });
            const auto middle = std::ssize(facts);
            std::move(lane.waiting.begin(), later, std::back_inserter(facts));
            lane.waiting.erase(lane.waiting.begin(), later);
            if (middle > first && std::ssize(facts) > middle) {
                std::stable_sort(facts.begin() + first, facts.end(), [](const Fact& left, const Fact& right) {
                    return left.time.value_or(Millis::max()) < right.time.value_or(Millis::max());
                });
            }
        }
        facts.erase(std::remove_if(facts.begin() + first, facts.end(),
                                   [this](const Fact& fact) { return isRepeatedRound(fact); }),
                    facts.end());
        m_lanes.remove_if([](const LogLane& lane) { return !lane.stream && lane.waiting.empty(); });
    }

    /// Other facts may repeat, but two copies of a log would give each round twice.
    bool isRepeatedRound(const Fact& fact)
    {
        constexpr std::size_t remembered = 4096;
        if (!std::holds_alternative<fact::Round>(fact.content) || !fact.time) {
            return false;
        }
        const bool repeated = m_roundFiles.try_emplace(*fact.time, fact.source.file).first->second != fact.source.file;
        if (m_roundFiles.size() > remembered) {
            m_roundFiles.erase(m_roundFiles.begin());
        }
        return repeated;
    }

    double m_totalBytes;
    double m_finishedBytes = 0;
    LogSurvey m_survey;
    bool m_surveyed = false;
    std::list<SurveyedLog> m_unopened;
    std::list<LogLane> m_lanes;
    std::string m_text;
    std::map<Millis, std::shared_ptr<const std::string>> m_roundFiles;
    std::vector<LogTally> m_tallies;
    std::vector<Notice> m_notes;
};

} // namespace

Result<std::unique_ptr<FactStream>> openLogs(std::vector<InputFile> files, const std::string& timezone)
{
    std::optional<LogClock> zone;
    if (!timezone.empty()) {
        Result<LogClock> named = LogClock::named(timezone);
        if (!named) {
            return failure(named.error());
        }
        zone = std::move(*named);
    }
    return std::make_unique<LogFiles>(std::move(files), std::move(zone));
}

} // namespace yarnscope
