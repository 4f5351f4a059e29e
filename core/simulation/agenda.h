#pragma once

#include "core/model/ids.h"
#include "core/model/time.h"

#include <algorithm>
#include <queue>

namespace yarnscope::simulated {

inline constexpr Millis never = Millis::max();

/// What masters and tasks will do, in order of time and then of booking. Entries are never withdrawn: whoever gets
/// one checks that it still applies.
class Agenda {
public:
    enum class Kind : std::uint8_t { ProcessExits, MasterCalls, MasterHearsOfWarning, MasterHearsOfLoss };

    struct Entry {
        Moment at;
        Kind kind = Kind::ProcessExits;
        ContainerId container;

        bool operator>(const Entry& other) const { return at > other.at; }
    };

    void book(Millis now, Millis wait, Kind kind, const ContainerId& container)
    {
        m_entries.push({{now + wait, m_booked++}, kind, container});
        m_longestWait = std::max(m_longestWait, wait);
    }

    [[nodiscard]] Millis nextTime() const { return m_entries.empty() ? never : m_entries.top().at.time; }

    Entry take()
    {
        const Entry entry = m_entries.top();
        m_entries.pop();
        return entry;
    }

    /// Of all entries so far.
    [[nodiscard]] Millis longestWait() const { return m_longestWait; }

private:
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_entries;
    std::int64_t m_booked = 0;
    Millis m_longestWait{};
};

} // namespace yarnscope::simulated
