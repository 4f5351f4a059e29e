#pragma once

#include "core/model/ids.h"
#include "core/model/resource.h"
#include "core/model/time.h"

namespace yarnscope::scheduler {

enum class ContainerSlot : std::uint32_t {};
enum class ApplicationSlot : std::uint32_t {};

/// A1. Lower keys are served first.
struct RequestKey {
    std::int32_t priority = 0;
    std::int64_t requestId = 0;

    friend auto operator<=>(const RequestKey&, const RequestKey&) = default;
};

inline constexpr RequestKey masterKey{.priority = 0, .requestId = -1};

enum class ContainerState : std::uint8_t {
    Reserved,
    Allocated,
    Acquired,
    /// Its node has reported it.
    Running,
    /// Ended by the manager, but it fills its node until the next heartbeat (A44). Its application may be gone.
    Lingering,
};

struct Container {
    ContainerId id;
    RequestKey key;
    Resource size;
    Millis created{};
    ApplicationSlot application{};
    QueueId queue{};
    NodeId node{};
    PartitionId requested{};
    /// Its place in the attempt's list.
    std::uint32_t position = 0;
    /// While it is reserved, the place of its request in the attempt.
    std::uint32_t request = 0;
    /// Set when its process has exited and the node has yet to say so.
    std::optional<int> exitStatus;
    ContainerState state = ContainerState::Allocated;
    bool master = false;
    /// It began as a reservation.
    bool wasReserved = false;
    bool hasMoved = false;
    /// It asked for no label and got a labelled node (A46).
    bool borrowed = false;
    /// Lazy preemption (P37): marked on its node, and in its queues' books.
    bool killableOnNode = false;
    bool killableInQueues = false;

    [[nodiscard]] bool hasProcess() const
    {
        return state == ContainerState::Acquired || state == ContainerState::Running;
    }
};

} // namespace yarnscope::scheduler
