#pragma once

#include "core/scheduler/cluster.h"

namespace yarnscope::scheduler {

/// One allocation or one reservation that a walk has found (A14).
struct Proposal {
    ApplicationSlot application{};
    Request* request = nullptr;
    NodeId node{};
    WalkKind kind = WalkKind::Own;
    Resource size;
    Locality locality = Locality::OffSwitch;
    bool reserves = false;
    /// The node's reservation, if the proposal serves it (A42).
    std::optional<ContainerSlot> served;
    /// A reservation elsewhere that ends with it (A39), and killable containers that die with it (A40).
    std::optional<ContainerSlot> givenUp;
    std::vector<ContainerSlot> victims;
};

/// Carries the proposal out, unless A16 refuses it.
bool commit(Cluster& cluster, const Proposal& proposal, EventSink& events);

} // namespace yarnscope::scheduler
