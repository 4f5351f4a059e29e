#pragma once

#include "core/scheduler/proposal.h"

namespace yarnscope::scheduler {

/// What a request, an application or a queue makes of a node.
enum class Answer : std::uint8_t {
    Proposed,
    NextKey,
    NextApplication,
    /// The leaf has no room for the request, and keeps what it has from later siblings (A25).
    Blocked,
};

/// One node, offered to one application (A34 to A42).
class Offer {
public:
    struct Terms {
        /// The leaf's (A23), and the user's (A33).
        Resource room;
        Resource excess;
    };

    /// `proposal` names the application, the node and the kind of walk, and receives the rest.
    Offer(Cluster& cluster, Proposal& proposal, const Terms& terms);

    /// Tries the application's keys in order. Never answers NextKey.
    Answer tryKeys();

    /// For the node's reservation, which `proposal.served` names.
    bool tryReservation(Request& request);

    /// Whether the outcome could depend on which node it was, or a counter moved.
    [[nodiscard]] bool leftTrace() const { return m_leftTrace; }

private:
    Answer tryKey(Request& request);
    Answer tryLevels(Request& request);
    bool tryLevel(Request& request, const Resource& size, Locality locality);
    /// What must be given up to stay within the limits, if anything (A39).
    [[nodiscard]] std::optional<Resource> debtOf(const Resource& size) const;
    void noteWaiter(const Request& request, Waiter waiter);
    [[nodiscard]] bool avoidsNode() const;
    [[nodiscard]] bool mayKill() const;
    bool chooseVictims(const Resource& size);
    [[nodiscard]] std::optional<ContainerSlot> reservationToGiveUp(const Request& request, const Resource& need) const;

    Cluster& m_cluster;
    Proposal& m_proposal;
    const Terms& m_terms;
    const Node& m_node;
    Attempt& m_attempt;
    Queue& m_leaf;
    bool m_leftTrace = false;
};

} // namespace yarnscope::scheduler
