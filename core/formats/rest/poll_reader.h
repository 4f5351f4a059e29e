#pragma once

#include "core/formats/rest/reply.h"
#include "core/model/fact.h"
#include "core/model/import_report.h"

#include <memory>

namespace yarnscope {

/// How a reply was come by.
struct Asking {
    /// With its query, which tells what a list covers: /ws/v1/cluster/apps?states=RUNNING. It may be empty.
    std::string path;
    /// By the cluster's clock. The server looked somewhere between the two. Zero is unknown.
    Millis sent{};
    Millis answered{};
};

/// What the replies so far tell a poller.
struct PollStatus {
    /// The latest `info` of an active ResourceManager.
    std::optional<reply::Manager> manager;
    std::optional<SchedulerKind> scheduler;
    /// From `userinfo`.
    std::string user;
    /// By `metrics`, whether or not the caller may see them.
    std::optional<std::int64_t> liveApplications;
    /// Live ones that were listed, and those among them whose figures ACLs hide.
    std::int64_t listedApplications = 0;
    std::int64_t maskedApplications = 0;
    /// Some that the ResourceManager before had have not registered with this one yet.
    bool awaitsNodes = false;
};

struct AttemptToList {
    ApplicationId application;
    int attempt = 1;

    /// "apps/{id}/appattempts/{attempt}/containers"
    [[nodiscard]] std::string path() const;
    friend bool operator==(const AttemptToList&, const AttemptToList&) = default;
};

/// Turns successive replies into facts: what appeared, changed or vanished. Its memory follows what is live.
///
/// A poll is best read in this order, though any part may be left out: info, metrics, scheduler, nodes, apps,
/// applicationsToLookUp(), containerListsToFetch(), JMX. `info` is what reveals a failover. Labels, /conf,
/// scheduler-conf, finished applications and Timeline pages may come at any time.
class PollReader {
public:
    PollReader();
    ~PollReader();

    /// A body that is refused changes nothing.
    Result<> read(const Asking& asking, std::string_view body);
    /// For a caller that has looked at the reply itself.
    void read(const Asking& asking, const reply::Reply& reply);

    /// The facts of the replies since the last call. A container's end comes a poll late if it fell between the reading
    /// of its application and that of its list, since only the next counters tell whether it was a kill.
    [[nodiscard]] std::vector<Fact> finishPoll();

    /// Polls were missed. What the counters gained meanwhile is left out, except kills, so that it makes no spike.
    void markGap();
    /// Makes the first reading of the JMX counters count too, from zero.
    void countFromStart();

    /// Of each application that holds containers, the most urgent first: those that lost some to preemption, those
    /// whose figures changed, then those listed longest ago. What this poll has read already is left out.
    [[nodiscard]] std::vector<AttemptToList> containerListsToFetch() const;
    /// They left the list of live ones; `apps/{id}` tells how they ended.
    [[nodiscard]] std::vector<ApplicationId> applicationsToLookUp() const;

    [[nodiscard]] PollStatus status() const;
    /// Adds what had to be assumed, and what would fill the holes.
    void report(ImportReport& report) const;

private:
    struct Watches;
    std::unique_ptr<Watches> m_watches;
};

} // namespace yarnscope
