#pragma once

#include "core/cluster/log/followed_log.h"

namespace yarnscope {

/// The logs of a cluster's ResourceManagers, as one source of facts.
class LogTail {
public:
    LogTail(ClusterClient& client, std::optional<LogClock> zone) : m_client(client), m_zone(std::move(zone)) {}

    /// Follows that one's logs too, from that time or else from now. Those of the others are read to their ends and
    /// then left.
    Fetched<> follow(std::size_t manager, std::optional<Millis> from);

    /// Asks each log for its news once more.
    void refresh();
    /// Reads a piece of the log that is furthest behind, until all are up to date or have failed.
    [[nodiscard]] bool hasMore() const;
    Fetched<> read(std::vector<Fact>& facts);
    /// All has been read up to this time; nothing while a log has yet to show its first.
    [[nodiscard]] std::optional<Millis> reached() const;

    /// Leaves all logs.
    void finish(std::vector<Fact>& facts);

    /// Null if none is followed.
    [[nodiscard]] const FollowedLog* latest() const;

private:
    struct Entry {
        FollowedLog log;
        bool wanted = true;
        bool due = true;
    };

    ClusterClient& m_client;
    std::optional<LogClock> m_zone;
    std::vector<Entry> m_logs;
};

} // namespace yarnscope
