#include "core/formats/log/log_record.h"

#include "core/formats/log/log_text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace yarnscope {
namespace {

using logtext::isDigit;
using logtext::startsWith;

/// A time further into a line than this belongs to its message.
constexpr std::size_t longestLogPrefix = 400;

/// '0' stands for any digit.
bool hasShape(std::string_view text, std::size_t at, std::string_view shape)
{
    return at + shape.size() <= text.size() &&
           std::ranges::equal(shape, text.substr(at, shape.size()),
                              [](char wanted, char found) { return wanted == '0' ? isDigit(found) : wanted == found; });
}

/// The same for the eight letters of a date or a time, all at once. They must be there.
bool hasEightOfShape(std::string_view text, std::size_t at, std::string_view shape)
{
    std::uint64_t found = 0;
    std::uint64_t wanted = 0;
    std::memcpy(&found, text.data() + at, sizeof found);
    std::memcpy(&wanted, shape.data(), sizeof wanted);
    // A digit differs from '0' by up to 9, and a mark not at all. Anything more sets the top bit of its byte.
    constexpr auto headroom =
        std::bit_cast<std::uint64_t>(std::array<std::uint8_t, 8>{0x76, 0x76, 0x7F, 0x76, 0x76, 0x7F, 0x76, 0x76});
    const std::uint64_t difference = found ^ wanted;
    return (((difference + headroom) | difference) & 0x8080'8080'8080'8080U) == 0;
}

int twoDigits(std::string_view text, std::size_t at)
{
    return ((text[at] - '0') * 10) + (text[at + 1] - '0');
}

void readStampEnd(std::string_view text, LogStamp& stamp)
{
    using namespace std::chrono;
    if (const std::string_view rest = text.substr(stamp.end); rest.size() >= 4 && (rest[0] == ',' || rest[0] == '.') &&
                                                              isDigit(rest[1]) && isDigit(rest[2]) &&
                                                              isDigit(rest[3])) {
        stamp.local += Millis((twoDigits(text, stamp.end + 1) * 10) + (text[stamp.end + 3] - '0'));
        stamp.hasMilliseconds = true;
        for (stamp.end += 4; stamp.end < text.size() && isDigit(text[stamp.end]);) {
            ++stamp.end;
        }
    }
    const char sign = stamp.end < text.size() ? text[stamp.end] : ' ';
    if (sign == 'Z') {
        stamp.offset = Millis(0);
        ++stamp.end;
    } else if (sign == '+' || sign == '-') {
        const bool colon = hasShape(text, stamp.end + 1, "00:00");
        if (colon || hasShape(text, stamp.end + 1, "0000")) {
            const std::size_t minute = stamp.end + (colon ? 4 : 3);
            const Millis size = hours(twoDigits(text, stamp.end + 1)) + minutes(twoDigits(text, minute));
            stamp.offset = sign == '-' ? -size : size;
            stamp.end = minute + 2;
        }
    }
}

/// A date, year first, and a time whose first colon is at `colon`: "2015-11-12 14:03:18,668" or "17/06/21 16:10:13".
std::optional<LogStamp> stampAround(std::string_view text, std::size_t colon)
{
    using namespace std::chrono;
    if (colon < 11 || colon + 6 > text.size() || !hasEightOfShape(text, colon - 2, "00:00:00")) {
        return std::nullopt;
    }
    const std::size_t date = colon - 11;
    const char between = text[colon - 3];
    if ((between != ' ' && between != 'T') ||
        !(hasEightOfShape(text, date, "00-00-00") || hasEightOfShape(text, date, "00/00/00"))) {
        return std::nullopt;
    }
    const bool hasCentury =
        date >= 2 && (startsWith(text.substr(date - 2), "20") || startsWith(text.substr(date - 2), "19"));
    const year_month_day day(year(((hasCentury ? twoDigits(text, date - 2) : 20) * 100) + twoDigits(text, date)),
                             month(twoDigits(text, date + 3)), std::chrono::day(twoDigits(text, date + 6)));
    const int hour = twoDigits(text, colon - 2);
    const int minute = twoDigits(text, colon + 1);
    const int second = twoDigits(text, colon + 4);
    if (!day.ok() || hour > 23 || minute > 59 || second > 60) {
        return std::nullopt;
    }
    LogStamp stamp{.local = sys_days(day).time_since_epoch() + hours(hour) + minutes(minute) + seconds(second),
                   .start = hasCentury ? date - 2 : date,
                   .end = colon + 6};
    // A search may cut into the year.
    stamp.start -= !hasCentury && date > 0 && text[date - 1] == '0' ? 1 : 0;
    readStampEnd(text, stamp);
    return stamp;
}

std::optional<LogStamp> findStamp(std::string_view text, std::size_t from, std::size_t to)
{
    for (std::size_t colon = text.find(':', from); colon < to; colon = text.find(':', colon + 1)) {
        if (auto stamp = stampAround(text, colon)) {
            return stamp;
        }
    }
    return std::nullopt;
}

/// The length of the level that `text` starts with, or 0.
std::size_t levelLength(std::string_view text)
{
    using namespace std::string_view_literals;
    static constexpr std::array levels{"INFO"sv, "DEBUG"sv, "WARN"sv, "ERROR"sv, "FATAL"sv, "TRACE"sv};
    for (const std::string_view level : levels) {
        if (startsWith(text, level) && (text.size() == level.size() || !logtext::isWordLetter(text[level.size()]))) {
            return level.size();
        }
    }
    return 0;
}

std::size_t findLevel(std::string_view text)
{
    for (std::size_t at = 0; at < std::min(text.size(), longestLogPrefix); ++at) {
        if ((at == 0 || !logtext::isWordLetter(text[at - 1])) && levelLength(text.substr(at)) > 0) {
            return at;
        }
    }
    return std::string_view::npos;
}

/// "2026-12-25 12:04:18,945 INFO full.class.Name: message"
bool splitStandardRecord(std::string_view text, LogRecord& record)
{
    constexpr std::size_t firstColon = 13;
    record.stamp = stampAround(text, firstColon);
    if (!record.stamp || record.stamp->end >= text.size()) {
        return false;
    }
    const std::string_view rest = text.substr(record.stamp->end + 1);
    const std::size_t level = levelLength(rest);
    const std::size_t space = level > 0 ? rest.find(' ', level + 1) : std::string_view::npos;
    if (space == std::string_view::npos || rest[space - 1] != ':' || rest[level + 1] < 'a') {
        return false;
    }
    record.hasLevel = true;
    record.logger = rest.substr(level + 1, space - level - 1);
    record.message = logtext::afterSpaces(rest.substr(space));
    return true;
}

} // namespace

LogRecord splitLogRecord(std::string_view text)
{
    LogRecord record;
    if (splitStandardRecord(text, record)) {
        return record;
    }
    record.stamp = findStamp(text, 0, std::min(text.size(), longestLogPrefix));
    const std::size_t level = findLevel(text);
    record.hasLevel = level != std::string_view::npos;
    // A collector puts its own time first. The record's is the last before the level.
    while (record.stamp && record.hasLevel) {
        const auto later = findStamp(text, record.stamp->end, level);
        if (!later) {
            break;
        }
        record.stamp = later;
    }
    record.message = text.substr(record.stamp ? record.stamp->end : 0);
    return record;
}

std::size_t nextLogRecord(std::string_view text, const LogStamp& first)
{
    constexpr std::size_t levelWithin = 60;
    for (auto stamp = findStamp(text, first.end, text.size()); stamp;
         stamp = findStamp(text, stamp->end, text.size())) {
        if (stamp->start > first.end && stamp->local > first.local - std::chrono::seconds(1) &&
            findLevel(text.substr(stamp->end, levelWithin)) != std::string_view::npos) {
            return stamp->start;
        }
    }
    return text.size();
}

std::optional<std::int64_t> searchLineNumber(std::string_view prefix)
{
    using namespace logtext;
    prefix = trimmed(prefix);
    if (prefix.ends_with("):")) {
        return leadingNumber(prefix.substr(prefix.rfind('(') + 1));
    }
    if (prefix.ends_with(':')) {
        prefix.remove_suffix(1);
        return leadingNumber(prefix.substr(prefix.find_last_not_of("0123456789") + 1));
    }
    const std::size_t digits = prefix.find_first_not_of("0123456789");
    return digits > 2 && digits < prefix.size() && prefix[digits] == ':' ? leadingNumber(prefix) : std::nullopt;
}

bool continuesLogRecord(std::string_view line)
{
    constexpr auto starts =
        std::to_array<std::string_view>({"at ", "Caused by", "Suppressed:", "... ", "STARTUP_MSG", "SHUTDOWN_MSG",
                                         "/***", "***", ",", "GC pool", "No GCs", "java.", "javax.", "org.", "com."});
    const std::string_view text = logtext::afterSpaces(line);
    // Lists of settings, and proposals at DEBUG, have lines of "name = value" or "name=value".
    const std::size_t equals = text.find('=');
    const bool assigns =
        equals != std::string_view::npos && trimmed(text.substr(0, equals)).find(' ') == std::string_view::npos;
    return assigns || std::ranges::any_of(starts, [text](std::string_view start) { return text.starts_with(start); });
}

bool mayHaveWebEscapes(std::string_view text)
{
    return text.find('\xC2') != std::string_view::npos || text.find('&') != std::string_view::npos;
}

std::string_view withoutWebEscapes(std::string_view line, std::string& room)
{
    using Escape = std::pair<std::string_view, char>;
    constexpr auto escapes = std::to_array<Escape>({{"\xC2\xA0", ' '}, {"&nbsp;", ' '}, {"&lt;", '<'}, {"&gt;", '>'}});
    if (!mayHaveWebEscapes(line)) {
        return line;
    }
    room.clear();
    while (!line.empty()) {
        const auto* const escape =
            std::ranges::find_if(escapes, [line](const Escape& each) { return line.starts_with(each.first); });
        room += escape != escapes.end() ? escape->second : line.front();
        line.remove_prefix(escape != escapes.end() ? escape->first.size() : 1);
    }
    return room;
}

} // namespace yarnscope
