#pragma once

#include "core/formats/log/log_clock.h"
#include "core/formats/log/log_tally.h"
#include "core/model/fact.h"

namespace yarnscope {

/// Turns the log of one ResourceManager into facts. It is fed bytes, cut anywhere, and keeps what it needs between
/// calls and between the files of a rotated log. Its memory follows the applications and nodes that are live.
class LogParser {
public:
    /// An excerpt does not tell of every container, so it gives the queues' usage instead of a Coverage.
    enum class Extent : std::uint8_t { Whole, Excerpt };

    LogParser(LogClock clock, Extent extent);
    ~LogParser();

    /// Call it before the first bytes of each file. From the middle of a file, the first line is dropped, and line
    /// numbers are unknown. `firstLocalTime` dates the lines that come before the first with a time.
    void beginFile(std::string name, bool fromStart = true, std::optional<Millis> firstLocalTime = {});

    /// Appends the facts of all complete lines. Only a round and a block of settings wait for their end.
    void feed(std::string_view bytes, std::vector<Fact>& facts);
    /// Reads a last line that has no line break.
    void endFile(std::vector<Fact>& facts);
    /// Gives what waits, and ends the Coverage. More may be fed, as after a gap.
    void finish(std::vector<Fact>& facts);

    [[nodiscard]] bool isWhole() const;
    /// Of the current file.
    [[nodiscard]] const LogTally& tally() const;

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

/// Reads some text only for what it tells of the log: its times, its zone and its kind.
LogTally surveyLog(std::string_view text);

} // namespace yarnscope
