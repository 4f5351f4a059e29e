#include "core/cluster/log/followed_log.h"

#include <algorithm>

namespace yarnscope {

namespace {

constexpr std::int64_t logPieceBytes = 2 << 20;
/// Enough to hold a line's time.
constexpr qsizetype logOverlapBytes = 512;

std::unique_ptr<LogParser> parserFor(const std::optional<LogClock>& zone)
{
    return std::make_unique<LogParser>(zone.value_or(LogClock()), LogParser::Extent::Whole);
}

bool lastsOn(const Fact& fact)
{
    return std::visit(
        []<class Content>(const Content&) {
            return std::is_same_v<Content, fact::Coverage> || std::is_same_v<Content, fact::Settings> ||
                   std::is_same_v<Content, fact::Partition> || std::is_same_v<Content, fact::Label> ||
                   std::is_same_v<Content, fact::Node>;
        },
        fact.content);
}

} // namespace

FollowedLog::FollowedLog(const LogFolder& folder, const LogPiece& end, const std::optional<LogClock>& zone)
    : m_folder(folder), m_end(end), m_zone(zone), m_zoneIsGiven(zone.has_value()), m_files{end.name}
{
    if (const std::optional<Millis> offset = zoneOffsetOf(end); offset && !zone) {
        m_zone = LogClock(*offset);
    }
    m_parser = parserFor(m_zone);
    // It starts on the last line break, since the parser drops all up to the first.
    const qsizetype lastBreak = std::max<qsizetype>(end.bytes.lastIndexOf('\n'), 0);
    m_offset = end.start + lastBreak;
    m_overlap = end.bytes.left(lastBreak).right(logOverlapBytes);
    m_reached = end.modified;
}

Millis FollowedLog::localTimeOf(Millis time) const
{
    LogClock clock = m_zone.value_or(LogClock());
    return time + (time - clock.toUtc(time));
}

Fetched<> FollowedLog::rewindTo(Millis time)
{
    // Where the folder cannot be listed, the current file is still worth reading.
    std::vector<LogPiece> files = m_folder.rotatedLogs(m_end.name, time).value_or(std::vector<LogPiece>{});
    files.push_back(m_end);
    return m_folder.seek(files.front(), localTimeOf(time)).map([&](std::int64_t offset) {
        m_files.clear();
        std::ranges::transform(files, std::back_inserter(m_files), &LogPiece::name);
        m_offset = offset;
        m_overlap.clear();
        m_reached.reset();
        m_from = time;
    });
}

Fetched<LogPiece> FollowedLog::readOn(const LogFolder& folder, const std::string& name, std::int64_t count) const
{
    return folder.read(name, m_offset - m_overlap.size(), m_overlap.size() + count);
}

bool FollowedLog::continues(const LogPiece& piece) const
{
    return piece.bytes.startsWith(m_overlap);
}

bool FollowedLog::moveTo(const LogFolder& folder, const LogPiece& end)
{
    if (end.name != m_end.name) {
        return false;
    }
    const Fetched<LogPiece> there = folder.read(end.name, m_end.start, m_end.bytes.size() + 1);
    if (!there || !there->bytes.startsWith(m_end.bytes)) {
        return false;
    }
    m_folder = folder;
    m_end = end;
    return true;
}

void FollowedLog::nextFile(std::vector<Fact>& facts)
{
    m_parser->endFile(facts);
    m_files.pop_front();
    m_offset = 0;
    m_overlap.clear();
    m_begun = false;
}

Fetched<> FollowedLog::followRotation(std::vector<Fact>& facts)
{
    const Fetched<std::vector<LogPiece>> rotated = m_folder.rotatedLogs(m_end.name, m_reached.value_or(Millis{}));
    if (!rotated && rotated.error().kind != Fault::Kind::Refused) {
        return tl::unexpected(rotated.error());
    }
    const std::string lost = m_files.front();
    m_files.clear();
    bool found = false;
    for (const LogPiece& file : rotated.value_or(std::vector<LogPiece>{})) {
        const Fetched<LogPiece> piece = found ? Fetched<LogPiece>() : readOn(m_folder, file.name, 1);
        if (!found && piece && continues(*piece)) {
            m_files.clear();
            found = true;
        }
        m_files.push_back(file.name);
    }
    m_files.push_back(m_end.name);
    if (!found) {
        // The rest of the old file is gone, so the coverage has a hole.
        m_parser->finish(facts);
        m_files.push_front(lost);
        nextFile(facts);
    }
    return {};
}

void FollowedLog::followSummerTime(const LogPiece& piece, std::vector<Fact>& facts)
{
    const std::optional<Millis> offset = m_zoneIsGiven || m_files.size() > 1 ? std::nullopt : zoneOffsetOf(piece);
    if (offset && (!m_zone || *offset != m_zone->offset())) {
        m_parser->finish(facts);
        m_zone = LogClock(*offset);
        m_parser = parserFor(m_zone);
        m_parser->beginFile(piece.address, m_offset == 0 || m_overlap.endsWith('\n'));
        m_begun = true;
    }
}

Fetched<> FollowedLog::read(std::vector<Fact>& facts)
{
    m_upToDate = false;
    const Fetched<LogPiece> piece = readOn(m_folder, m_files.front(), logPieceBytes);
    if (!piece) {
        return tl::unexpected(piece.error());
    }
    if (!continues(*piece)) {
        return followRotation(facts);
    }
    if (const std::string_view news = piece->text().substr(m_overlap.size()); !news.empty()) {
        followSummerTime(*piece, facts);
        if (!std::exchange(m_begun, true)) {
            m_parser->beginFile(piece->address, m_offset == 0);
        }
        const std::ptrdiff_t before = std::ssize(facts);
        m_parser->feed(news, facts);
        const auto isTooEarly = [this](const Fact& fact) {
            return fact.time.value_or(m_from) < m_from && !lastsOn(fact);
        };
        facts.erase(std::remove_if(facts.begin() + before, facts.end(), isTooEarly), facts.end());
        m_offset += std::ssize(news);
        m_overlap = piece->bytes.right(logOverlapBytes);
        m_reached = std::max(m_reached, m_parser->tally().latestTime);
    }
    if (m_files.size() == 1 && !m_overlap.isEmpty()) {
        m_end.start = m_offset - m_overlap.size();
        m_end.bytes = m_overlap;
    }
    if (m_offset >= piece->fileSize || piece->bytes.size() <= m_overlap.size()) {
        m_upToDate = m_files.size() == 1;
        if (!m_upToDate) {
            nextFile(facts);
        }
    }
    return {};
}

void FollowedLog::finish(std::vector<Fact>& facts)
{
    m_parser->finish(facts);
}

std::vector<Fact> FollowedLog::settingsAt(Millis started) const
{
    constexpr std::int64_t enough = 1 << 20;
    const Millis from = started - std::chrono::seconds(5);
    const Fetched<LogPiece> piece = m_folder.seek(m_end, localTimeOf(from)).and_then([&](std::int64_t offset) {
        return m_folder.read(m_end.name, offset, enough);
    });
    std::vector<Fact> facts;
    if (piece) {
        const std::unique_ptr<LogParser> parser = parserFor(m_zone);
        parser->beginFile(piece->address, piece->start == 0);
        parser->feed(piece->text().substr(0, piece->text().rfind('\n') + 1), facts);
        parser->finish(facts);
    }
    std::erase_if(facts, [&](const Fact& fact) {
        return !std::holds_alternative<fact::Settings>(fact.content) || fact.time.value_or(from) < from;
    });
    return facts;
}

} // namespace yarnscope
