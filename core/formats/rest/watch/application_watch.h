#pragma once

#include "core/formats/rest/poll_reader.h"
#include "core/formats/rest/watch/container_watch.h"
#include "core/formats/rest/watch/counter_watch.h"

#include <set>

namespace yarnscope::reply {

/// Follows applications, with their requests and containers, from poll to poll.
class ApplicationWatch {
public:
    ApplicationWatch(FactOutput& output, const NodeWatch& nodes, CounterWatch& counters)
        : m_output(output), m_nodes(nodes), m_counters(counters)
    {
    }

    void read(const Reply& reply, const std::string& scope, std::string_view path);
    void finishPoll();
    void managerChanged();

    [[nodiscard]] std::vector<AttemptToList> containerListsToFetch() const;
    [[nodiscard]] std::vector<ApplicationId> applicationsToLookUp() const;
    void count(PollStatus& status) const;
    void report(ImportReport& report) const;

private:
    struct Followed {
        ContainerWatch containers;
        /// Missing where only its containers have been listed.
        std::optional<Application> last;
        std::string scope;
        Millis seen{};
        std::uint64_t listing = 0;
        int attempt = 1;
        std::optional<ContainerId> master;
        /// Its counters when they were last read; zero if they have started since.
        std::optional<Preempted> preempted;
        std::optional<std::vector<Request>> requests;
        /// Of its containers.
        std::optional<std::uint64_t> listedInPoll;
        bool changedSinceListed = true;
        /// The reply that first lacked it.
        std::optional<Reading> missed;
        int pollsMissed = 0;
        bool ended = false;
    };

    Followed& follow(const ApplicationId& id);
    void readHistory(const Reply& reply);
    void readApplication(const Application& application, const std::string& scope, bool hasRequests);
    void readPreempted(Followed& followed, const Application& application);
    void readAttempt(const Attempt& attempt);
    void readContainers(const Reply& reply, std::string_view path);
    void noteUnlisted(const std::string& scope);
    /// Says whether that is news.
    bool rememberEnd(const ApplicationId& id);

    FactOutput& m_output;
    const NodeWatch& m_nodes;
    CounterWatch& m_counters;
    std::map<ApplicationId, Followed> m_followed;
    std::set<ApplicationId> m_ended;
    std::uint64_t m_listings = 0;
    std::uint64_t m_polls = 0;
    /// When applications or containers were first listed. What began later was seen from its start.
    std::optional<Millis> m_watchingSince;
    bool m_requestsShown = false;
    std::size_t m_inferredKills = 0;
};

} // namespace yarnscope::reply
