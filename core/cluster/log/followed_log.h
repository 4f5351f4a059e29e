#pragma once

#include "core/cluster/log/log_folder.h"
#include "core/formats/log/log_parser.h"

#include <deque>

namespace yarnscope {

/// One log, read from some time on and through its rotations.
class FollowedLog {
public:
    /// `end` is that of its current file. `zone` is the user's, if any.
    FollowedLog(const LogFolder& folder, const LogPiece& end, const std::optional<LogClock>& zone);

    /// Goes back, through rotated files too. Without this, it reads what is written after `end`.
    Fetched<> rewindTo(Millis time);

    /// Reads a few megabytes at most.
    Fetched<> read(std::vector<Fact>& facts);
    /// The last read() came to the end.
    [[nodiscard]] bool isUpToDate() const { return m_upToDate; }
    /// The time of the last line that was read.
    [[nodiscard]] std::optional<Millis> reached() const { return m_reached; }
    void finish(std::vector<Fact>& facts);

    /// If that folder has this very file, it is read from there from now on.
    bool moveTo(const LogFolder& folder, const LogPiece& end);

    /// What the lines after a start of the ResourceManager say of its settings. HTTP tells some of them nowhere else.
    [[nodiscard]] std::vector<Fact> settingsAt(Millis started) const;

    [[nodiscard]] const std::string& address() const { return m_end.address; }
    /// Nothing if it is only assumed to be UTC.
    [[nodiscard]] const std::optional<LogClock>& zone() const { return m_zone; }

private:
    [[nodiscard]] Millis localTimeOf(Millis time) const;
    [[nodiscard]] Fetched<LogPiece> readOn(const LogFolder& folder, const std::string& name, std::int64_t count) const;
    [[nodiscard]] bool continues(const LogPiece& piece) const;
    Fetched<> followRotation(std::vector<Fact>& facts);
    void followSummerTime(const LogPiece& piece, std::vector<Fact>& facts);
    void nextFile(std::vector<Fact>& facts);

    LogFolder m_folder;
    LogPiece m_end;
    std::optional<LogClock> m_zone;
    bool m_zoneIsGiven;
    std::unique_ptr<LogParser> m_parser;

    /// The file being read, and those that follow it. The last is the current one.
    std::deque<std::string> m_files;
    std::int64_t m_offset = 0;
    bool m_begun = false;
    /// What stands just before the offset. Reading it again shows that the file is still the same.
    QByteArray m_overlap;
    bool m_upToDate = false;
    /// Seeking lands somewhat before this.
    Millis m_from{};
    std::optional<Millis> m_reached;
};

} // namespace yarnscope
