#pragma once

#include "core/formats/log/log_context.h"

#include <set>

namespace yarnscope::logtext {

/// The messages about containers and reservations. Each function takes a whole message.
class ContainerLines {
public:
    explicit ContainerLines(LogContext& context) : m_log(context) {}

    Verdict transition(std::string_view message);
    /// "Assigned container" and "Released container"
    Verdict onNode(std::string_view message);
    Verdict audit(std::string_view message);
    /// "assignedContainer application"
    Verdict proposal(std::string_view message);
    /// "completedContainer container="
    Verdict completed(std::string_view message);
    Verdict preempted(std::string_view message);
    /// The policy's orders, at DEBUG.
    Verdict marked(std::string_view message);
    Verdict recovering(std::string_view message);
    /// "Storing attempt"
    Verdict master(std::string_view message);

    // In reservation_lines.cpp
    Verdict reserved(std::string_view message);
    Verdict proposedReservation(std::string_view message);
    Verdict fulfilling(std::string_view message);
    Verdict unreserved(std::string_view message);
    /// A parent's usage after an allocation, a reservation or an end.
    Verdict parentUsage(std::string_view message);

private:
    /// The fact that an earlier line of the same event made, or a new one.
    fact::Container& factOf(ContainerId id, Milestone milestone);
    fact::Container* recentFactOf(ContainerId id, Milestone milestone);
    fact::Container& startOf(ContainerId id);
    void allocate(ContainerId id);
    void end(ContainerId id, std::string_view state);
    void describe(fact::Container& container, std::string_view printed);
    void reserve(ContainerId id);
    void dropReservation(ContainerId id);

    LogContext& m_log;
    std::optional<ContainerId> m_lastAllocated;
    std::optional<ContainerId> m_lastRecovered;
    std::optional<ContainerId> m_lastPreempted;
    std::optional<ContainerId> m_lastUnreserved;
    std::set<std::string, std::less<>> m_measuredNodes;

    /// The reservation that is about to be filled or dropped.
    std::optional<ContainerId> m_namedReservation;
    /// What a line said of the reservation that is about to be made.
    std::optional<fact::Container> m_comingReservation;
    /// Root's usage by the last line that gave it, less the containers that have ended since.
    std::optional<fact::Amounts> m_rootUsed;
    bool m_endedSinceRootUsed = false;
    std::optional<ContainerId> m_unsizedReservation;
};

} // namespace yarnscope::logtext
