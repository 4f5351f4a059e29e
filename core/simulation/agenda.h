#pragma once

#include "core/model/ids.h"
#include "core/model/time.h"

#include <array>
#include <bit>
#include <vector>

namespace yarnscope::simulated {

inline constexpr Millis never = Millis::max();

/// What masters and tasks will do, in order of time and then of booking. Entries are never withdrawn: whoever gets
/// one checks that it still applies.
class Agenda {
public:
    enum class Kind : std::uint8_t { ProcessExits, MasterCalls, MasterHearsOfWarning, MasterHearsOfLoss };

    struct Entry {
        Millis at{};
        Kind kind = Kind::ProcessExits;
        ContainerId container;
    };

    /// `now` is not before the entry that was taken last.
    void book(Millis now, Millis wait, Kind kind, const ContainerId& container);

    [[nodiscard]] Millis nextTime() const
    {
        return m_filled == 0 ? never : m_buckets[std::countr_zero(m_filled)].earliest;
    }
    Entry take();

    /// In no order, for as long as `visit` returns true.
    void forEachBefore(Millis time, auto visit) const
    {
        for (std::uint64_t left = m_filled; left != 0 && m_buckets[std::countr_zero(left)].earliest < time;
             left &= left - 1) {
            for (const Entry& entry : m_buckets[std::countr_zero(left)].entries) {
                if (entry.at < time && !visit(entry)) {
                    return;
                }
            }
        }
    }

    /// Of all entries so far.
    [[nodiscard]] Millis longestWait() const { return m_longestWait; }

private:
    struct Bucket {
        std::vector<Entry> entries;
        Millis earliest = never;
    };

    void file(const Entry& entry);
    void clear(std::size_t index);

    /// A radix heap: an entry's bucket is the highest bit in which its time differs from the last one taken. Unlike
    /// a binary heap it reads and writes memory in order, and keeps entries of one time in order by itself.
    std::array<Bucket, 64> m_buckets;
    /// A bit for each bucket that has entries.
    std::uint64_t m_filled = 0;
    Millis m_lastTaken{};
    /// How many of the first bucket's are gone.
    std::size_t m_taken = 0;
    Millis m_longestWait{};
};

} // namespace yarnscope::simulated
