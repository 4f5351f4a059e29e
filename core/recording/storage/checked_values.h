#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/storage/storage_failure.h"
#include "core/recording/timeline.h"

#include <tuple>

/// A file may come from a stranger, and others index by these values without looking.
namespace yarnscope {

/// Throws StorageFailure if it is an enumeration that has no such enumerator. Ids are checked where they are known.
template <class Value>
Value checkedValue(std::int64_t number)
{
    if constexpr (std::is_enum_v<Value> && sizeof(Value) == 1) {
        constexpr std::tuple lastOfEach(Locality::OffSwitch, QueueState::Stopped, Outcome::Killed, Refusal::Other,
                                        EndCause::ManagerRestarted, ApplicationPhase::Rejected, SchedulerKind::Fifo,
                                        NodeHealth::ShutDown, Milestone::Ended, MarkKind::Killed, SpanEnd::Unknown);
        requireIntact(number >= 0 && number <= static_cast<std::int64_t>(std::get<Value>(lastOfEach)));
    }
    return static_cast<Value>(number);
}

/// Throws StorageFailure unless it is within some 30,000 years of 1970, so that sums of times cannot overflow.
inline Millis checkedTime(std::int64_t milliseconds)
{
    constexpr std::int64_t farthest = std::int64_t{1} << 50U;
    requireIntact(-farthest < milliseconds && milliseconds < farthest);
    return Millis(milliseconds);
}

/// For a container or a node. Throws StorageFailure if it is far more than any input may state.
inline Resource checkedSize(const Resource& size)
{
    // A node's size may have been inferred as a sum of what a log states.
    constexpr std::int64_t largest = 16 * largestAmount;
    for (const std::int64_t amount : size.amounts) {
        requireIntact(-largest <= amount && amount <= largest);
    }
    return size;
}

} // namespace yarnscope
