#pragma once

#include "core/cluster/polling/active_manager.h"
#include "core/cluster/polling/notes.h"

namespace yarnscope {

/// Decides what one poll asks of REST and JMX, and reads the answers into facts.
class Poller {
public:
    Poller(ClusterClient& client, WatchNotes& notes) : m_client(client), m_notes(notes) {}

    /// After a fault, what was read before it still counts. A thorough poll reads every application's containers;
    /// another leaves some for the next when the budget or its share of the server's time is used up.
    Fetched<> poll(const ManagerInfo& active, bool thorough);

    /// When the last poll turned to the containers, by the cluster's clock.
    [[nodiscard]] Millis listsBegan() const { return m_listsBegan; }
    [[nodiscard]] PollReader& reader() { return m_reader; }
    [[nodiscard]] const PollReader& reader() const { return m_reader; }

private:
    /// Says whether something that need not be asked at every poll is due, and if so books it.
    struct Every {
        Millis next{};
        bool isDue(Millis now, Millis period);
    };

    /// Returns the reply's size.
    Fetched<std::int64_t> read(const std::string& path, reply::Kind kind);
    void readSettings();
    Fetched<> readState();
    Fetched<> readEnds(bool thorough);
    Fetched<> readContainers(bool thorough);
    void readCounters();
    void noteHiddenApplications();
    [[nodiscard]] bool mayGoOn(std::size_t done, bool thorough) const;

    ClusterClient& m_client;
    WatchNotes& m_notes;
    PollReader m_reader;

    std::size_t m_manager = 0;
    std::optional<std::int64_t> m_managerId;
    Millis m_waitedBefore{};
    Millis m_listsBegan{};
    Every m_settings;
    Every m_nodes;
    Every m_counters;
    Every m_lists;
    std::int64_t m_nodesBytes = 0;
    bool m_servesSchedulerSettings = true;
    bool m_hasListedContainers = false;
    int m_listsNotFound = 0;
    int m_pollsWithHidden = 0;
    /// When to ask again about an application for which the server refused, so that it does not starve the others.
    std::map<ApplicationId, Millis> m_refused;
};

} // namespace yarnscope
