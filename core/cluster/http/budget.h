#pragma once

#include "core/model/time.h"

#include <deque>

namespace yarnscope {

/// Allows `rate` requests a second on average, and at most `burst` at once. Times are from any steady clock.
class RequestBudget {
public:
    RequestBudget(double rate, double burst) : m_rate(rate), m_burst(burst), m_left(burst) {}

    /// Books one request, and says how long it must wait.
    Millis take(Millis now);
    /// How many need not wait.
    [[nodiscard]] double left(Millis now) const;

private:
    double m_rate;
    double m_burst;
    double m_left;
    Millis m_counted{};
};

/// What polling asks of the cluster, over the last minute.
struct PollingCost {
    double requestsPerSecond = 0;
    /// After decompression.
    double bytesPerSecond = 0;
    /// The share of the time in which a request was under way.
    double serverShare = 0;
    /// Since connecting.
    std::int64_t requests = 0;
};

class CostMeter {
public:
    void add(Millis now, Millis took, std::int64_t bytes);
    /// `now` counts from connecting. It is averaged over no less than `shortest`, so that one poll is no burst.
    [[nodiscard]] PollingCost cost(Millis now, Millis shortest) const;
    /// The time that all requests have taken.
    [[nodiscard]] Millis waited() const { return m_waited; }

private:
    struct Entry {
        Millis at;
        Millis took;
        std::int64_t bytes;
    };

    std::deque<Entry> m_recent;
    std::int64_t m_requests = 0;
    Millis m_waited{};
};

/// The time from the start of one poll to the next, after one whose requests took `waited`. `failures` counts the
/// polls in a row that have failed.
Millis nextPollAfter(Millis interval, Millis waited, int failures);

} // namespace yarnscope
