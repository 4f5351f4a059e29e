#pragma once

#include "core/model/ids.h"
#include "core/model/time.h"

#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace yarnscope {

/// What a queue holds or may hold, in one resource type. Used leaves out reservations; Pending includes them.
/// Capacity is that of the nodes, and known for the root alone. Estimated is known only where Pending is inferred.
enum class Amount : std::uint8_t { Used, Pending, Reserved, Guaranteed, Maximum, Ideal, Capacity, Estimated };
inline constexpr std::size_t amountCount = 8;

/// What happens to a queue's containers.
enum class Tally : std::uint8_t { Allocated, Acquired, NodeLocal, RackLocal, OffSwitch, Warned, Killed, Spared };
inline constexpr std::size_t tallyCount = 8;

/// Draw it as a gap, never as zero.
inline constexpr double unknownValue = std::numeric_limits<double>::quiet_NaN();

/// An amount over one column. The extremes include the value with which the column began.
struct AmountColumn {
    double min = unknownValue;
    double max = unknownValue;
    double last = unknownValue;
    /// Weighted by time, so the means of queues add up to their parent's.
    double mean = unknownValue;

    [[nodiscard]] bool isKnown() const { return !std::isnan(last); }
};

/// A queue with all below it. Every vector has SeriesSet::columns elements.
struct QueueSeries {
    QueueId queue{};
    std::array<std::vector<AmountColumn>, amountCount> amounts;
    /// Containers in each column, or unknownValue.
    std::array<std::vector<double>, tallyCount> tallies;

    [[nodiscard]] const std::vector<AmountColumn>& of(Amount amount) const { return amounts[indexOf(amount)]; }
    [[nodiscard]] const std::vector<double>& of(Tally tally) const { return tallies[indexOf(tally)]; }
};

/// Columns of equal length that cover the recorded part of a range. They start at multiples of `step`, so panning
/// does not change them, and there is one for every one to two pixels.
struct SeriesSet {
    /// As asked for.
    TimeRange range;
    Millis start{};
    Millis step{1};
    std::size_t columns = 0;
    /// Memory is in MiB.
    std::size_t resourceType = 0;
    /// The root.
    QueueSeries cluster;
    std::vector<QueueSeries> queues;

    [[nodiscard]] Millis timeOf(std::size_t column) const { return start + step * static_cast<std::int64_t>(column); }
};

} // namespace yarnscope
