#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace yarnscope {

/// A length of time, or a time: from the start in a simulation, from the Unix epoch in a real cluster.
using Millis = std::chrono::milliseconds;

/// Tells apart events within one millisecond.
struct Moment {
    Millis time{};
    std::int64_t sequence = 0;

    friend auto operator<=>(const Moment&, const Moment&) = default;
};

/// From `start` up to, but not including, `end`.
struct TimeRange {
    Millis start{};
    Millis end{};

    [[nodiscard]] Millis length() const { return end - start; }
    [[nodiscard]] bool contains(Millis time) const { return start <= time && time < end; }
    friend bool operator==(const TimeRange&, const TimeRange&) = default;
};

} // namespace yarnscope
