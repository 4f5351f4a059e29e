#pragma once

#include <cstdint>

namespace yarnscope {

/// The level that granted a container (L32), not where its node happens to be.
enum class Locality : std::uint8_t { Node, Rack, OffSwitch };

enum class QueueState : std::uint8_t { Running, Draining, Stopped };

/// How an attempt or an application ended.
enum class Outcome : std::uint8_t { Finished, Failed, Killed };

/// Why a submission or a master's call was refused.
enum class Refusal : std::uint8_t {
    UnknownQueue,
    NotALeaf,
    QueueStopped,
    ClusterMaxApplications,
    QueueMaxApplications,
    UserMaxApplications,
    TooLarge,
    Partition,
    Access,
    Other,
};

/// Who ended a container. It tells apart the causes that share exit status -100 (L9).
enum class EndCause : std::uint8_t { Exited, Released, Preempted, NodeLost, AttemptEnded, ManagerRestarted };

/// Hadoop's ContainerExitStatus (L9).
namespace exit_status {
inline constexpr int success = 0;
inline constexpr int aborted = -100;
inline constexpr int disksFailed = -101;
inline constexpr int preempted = -102;
inline constexpr int exceededVirtualMemory = -103;
inline constexpr int exceededPhysicalMemory = -104;
inline constexpr int killedByMaster = -105;
inline constexpr int killedByManager = -106;
inline constexpr int killedAfterApplication = -107;
inline constexpr int killedByContainerScheduler = -108;
inline constexpr int killedForExcessLogs = -109;
inline constexpr int invalid = -1000;
} // namespace exit_status

} // namespace yarnscope
