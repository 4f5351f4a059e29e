#pragma once

#include "core/cluster/log/log_tail.h"
#include "core/cluster/polling/poller.h"

namespace yarnscope {

class Observer;

/// Watches one cluster: finds the active ResourceManager, polls it, reads its log, and marks the gaps.
/// Make and use it on one thread, which it blocks.
class ClusterWatch {
public:
    ClusterWatch(const Connection& connection, StopCheck stopped);

    /// Makes the first poll.
    Fetched<> connect(bool thorough);
    /// Tells the past and the first poll. `onProgress` gets the time reached, and may end it by failing.
    Result<> begin(Observer& observer, const std::function<Result<>(Millis)>& onProgress);
    /// Waits until the next poll is due, and tells it. A fault begins or prolongs a gap.
    void next(Observer& observer);

    [[nodiscard]] const ClusterClient& client() const { return m_client; }
    [[nodiscard]] const ManagerInfo& manager() const { return m_manager; }
    [[nodiscard]] const std::optional<Fault>& fault() const { return m_fault; }
    [[nodiscard]] Millis lastSeen() const { return m_lastSeen; }
    [[nodiscard]] Millis pause() const { return m_pause; }
    [[nodiscard]] bool readsLog() const { return m_logs.latest() != nullptr; }

    [[nodiscard]] WatchNotes& notes() { return m_notes; }
    void report(ImportReport& report) const;

private:
    Fetched<> poll();
    void followLog(std::optional<Millis> from);
    void readLog(std::vector<Fact>& facts, bool clusterIsSeen);
    void markGaps(const Fetched<>& polled, Millis started, std::vector<Fact>& facts);
    /// Returns when the recording starts.
    Millis gatherPast(std::vector<Fact>& facts);

    StopCheck m_stopped;
    ClusterClient m_client;
    WatchNotes m_notes;
    Poller m_poller{m_client, m_notes};
    LogTail m_logs;

    ManagerInfo m_manager;
    /// Where the search for the active one begins.
    std::size_t m_firstToAsk = 0;
    Millis m_connected{};
    Millis m_since{};
    Millis m_lastSeen{};
    std::optional<Fault> m_fault;
    int m_failures = 0;
    int m_logFailures = 0;

    /// By the client's steady clock.
    Millis m_nextPoll{};
    Millis m_nextLogSearch{};
    Millis m_nodesBackBy{};
    Millis m_pause{};
};

} // namespace yarnscope
