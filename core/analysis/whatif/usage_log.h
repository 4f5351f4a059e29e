#pragma once

#include "core/analysis/whatif/run_outcome.h"

namespace yarnscope::whatif {

/// An amount that changes in steps, and its sum over time.
class Level {
public:
    void change(Millis at, std::int64_t by)
    {
        m_area = areaUntil(at);
        m_since = at;
        m_value += by;
    }

    [[nodiscard]] std::int64_t value() const { return m_value; }
    /// The amount times seconds.
    [[nodiscard]] double areaUntil(Millis time) const
    {
        return m_area + (static_cast<double>(m_value) * std::chrono::duration<double>(time - m_since).count());
    }

private:
    std::int64_t m_value = 0;
    Millis m_since{};
    double m_area = 0;
};

/// Running sums of each queue at even intervals. The interval doubles as needed, so any run takes the same room.
class UsageLog {
public:
    struct Sums {
        double used = 0;
        double pending = 0;
        double killed = 0;
    };

    explicit UsageLog(Millis start) : m_readings{{start, {}}} {}

    [[nodiscard]] Millis nextReading() const { return ((m_readings.back().time / m_step) + 1) * m_step; }
    /// At nextReading(), or earlier for the last. A queue keeps its place in `queues`.
    void read(Millis time, std::vector<Sums> queues);
    [[nodiscard]] UsageSeries series(const std::vector<std::string>& paths) const;

private:
    struct Reading {
        Millis time{};
        std::vector<Sums> queues;
    };

    Millis m_step{125};
    std::vector<Reading> m_readings;
};

} // namespace yarnscope::whatif
