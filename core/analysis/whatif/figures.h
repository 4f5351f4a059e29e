#pragma once

#include "core/recording/series.h"

#include <map>

namespace yarnscope::whatif {

/// What runs are judged by, from the fork to their end. Times are in milliseconds and work in MiB-seconds. The order
/// is that in which they decide whether a queue loses.
enum class Figure : std::uint8_t {
    /// Applications that were rejected, failed, were killed, or were left when the run ended.
    Unfinished,
    /// From an application's submission to its end.
    DurationMedian,
    DurationP95,
    /// From the request for a container to its allocation.
    WaitP95,
    WaitMedian,
    /// By preemption.
    Kills,
    /// Held by containers that were preempted, given back after a warning, or lost with their node or master.
    WorkLost,
    LastFinish,
    /// The node-local share of the tasks' containers.
    Locality,
    /// The mean share of the cluster's memory that was held.
    Utilisation,
    MemorySeconds,
};

inline constexpr std::size_t figureCount = 11;

/// In the order in which they are shown.
inline constexpr std::array shownFigures{
    Figure::WaitMedian, Figure::WaitP95, Figure::DurationMedian, Figure::DurationP95, Figure::LastFinish,
    Figure::Unfinished, Figure::Kills,   Figure::WorkLost,       Figure::Locality,    Figure::Utilisation};

/// Each is unknownValue until it is set.
class Figures {
public:
    Figures() { m_values.fill(unknownValue); }

    double& operator[](Figure figure) { return m_values[indexOf(figure)]; }
    double operator[](Figure figure) const { return m_values[indexOf(figure)]; }

private:
    std::array<double, figureCount> m_values{};
};

/// How often each length of time occurred.
class Histogram {
public:
    void add(Millis length, std::int64_t count = 1);
    /// Keeps three digits, so that any number of lengths takes little room.
    void addRounded(Millis length, std::int64_t count = 1);
    void add(const Histogram& other);

    /// The shortest length that at least `percent` of them do not exceed, or unknownValue if there are none.
    [[nodiscard]] double percentile(int percent) const;

private:
    std::map<Millis, std::int64_t> m_counts;
    std::int64_t m_total = 0;
};

} // namespace yarnscope::whatif
