#pragma once

#include "core/model/time.h"

#include <optional>
#include <string>
#include <string_view>

/// The layouts of a log: where in a line the time, the level and the message stand.
namespace yarnscope {

struct LogStamp {
    /// Counted as if it were UTC.
    Millis local{};
    /// If the stamp names its zone.
    std::optional<Millis> offset;
    bool hasMilliseconds = false;
    std::size_t start = 0;
    std::size_t end = 0;
};

struct LogRecord {
    std::optional<LogStamp> stamp;
    bool hasLevel = false;
    /// In Hadoop's own layout, the logger and the message. In others `logger` is empty, and `message` is all that
    /// follows the time, so that the message proper starts at one of its words.
    std::string_view logger;
    std::string_view message;
};

LogRecord splitLogRecord(std::string_view text);

/// Where a further record starts in text whose line breaks were lost; its size if nowhere. A log that a message
/// quotes is older than the message, and is passed over.
std::size_t nextLogRecord(std::string_view text, const LogStamp& first);

/// The line number that grep ("12:") or an editor ("(12,3):", "Line 12:") put at the end or the start of `prefix`.
std::optional<std::int64_t> searchLineNumber(std::string_view prefix);

/// Whether a line without time and level is of a kind that continues a record, such as a stack trace's.
bool continuesLogRecord(std::string_view line);

/// Undoes what web pages do to a log: no-break spaces, "&lt;" and "&gt;". The result may lie in `room`.
std::string_view withoutWebEscapes(std::string_view line, std::string& room);
bool mayHaveWebEscapes(std::string_view text);

} // namespace yarnscope
