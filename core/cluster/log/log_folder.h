#pragma once

#include "core/cluster/http/cluster_client.h"

namespace yarnscope {

/// Some bytes of a file in /logs.
struct LogPiece {
    std::string name;
    std::string address;
    QByteArray bytes;
    std::int64_t start = 0;
    std::int64_t fileSize = 0;
    /// Of the file, to the second.
    std::optional<Millis> modified;

    [[nodiscard]] std::int64_t end() const { return start + bytes.size(); }
    [[nodiscard]] std::string_view text() const { return {bytes.constData(), static_cast<std::size_t>(bytes.size())}; }
};

/// The /logs of one ResourceManager.
class LogFolder {
public:
    LogFolder(ClusterClient& client, std::size_t manager) : m_client(&client), m_manager(manager) {}

    /// Empty past the end.
    [[nodiscard]] Fetched<LogPiece> read(const std::string& name, std::int64_t start, std::int64_t count) const;

    /// The ends of the ResourceManager's logs that are being written, the latest first. There is at least one. Members
    /// of a pair may share the folder.
    [[nodiscard]] Fetched<std::vector<LogPiece>> currentLogs() const;

    /// The ends of that log's rotated files that were written to at `from` or later, the oldest first. Compressed ones
    /// cannot be read in pieces, and are left out.
    [[nodiscard]] Fetched<std::vector<LogPiece>> rotatedLogs(const std::string& name, Millis from) const;

    /// An offset shortly before the first line written at that time, as the log spells it.
    [[nodiscard]] Fetched<std::int64_t> seek(const LogPiece& end, Millis localTime) const;

private:
    [[nodiscard]] Fetched<QStringList> list() const;
    [[nodiscard]] Fetched<LogPiece> readRange(const std::string& name, const QByteArray& range) const;
    [[nodiscard]] Fetched<std::vector<LogPiece>> readEnds(const QStringList& names) const;

    ClusterClient* m_client;
    std::size_t m_manager;
};

/// The log's local time less UTC, from its last line and the time of the file's last change.
std::optional<Millis> zoneOffsetOf(const LogPiece& end);

} // namespace yarnscope
