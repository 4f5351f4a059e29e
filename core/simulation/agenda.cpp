#include "core/simulation/agenda.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace yarnscope::simulated {

void Agenda::book(Millis now, Millis wait, Kind kind, const ContainerId& container)
{
    file({now + wait, kind, container});
    m_longestWait = std::max(m_longestWait, wait);
}

void Agenda::file(const Entry& entry)
{
    const auto index =
        static_cast<std::size_t>(std::bit_width(static_cast<std::uint64_t>(entry.at.count() ^ m_lastTaken.count())));
    Bucket& bucket = m_buckets[index];
    bucket.entries.push_back(entry);
    bucket.earliest = std::min(bucket.earliest, entry.at);
    m_filled |= std::uint64_t{1} << index;
}

Agenda::Entry Agenda::take()
{
    if (const auto first = static_cast<std::size_t>(std::countr_zero(m_filled)); first != 0) {
        m_lastTaken = m_buckets[first].earliest;
        for (const Entry& entry : m_buckets[first].entries) {
            file(entry); // Always in a lower bucket.
        }
        clear(first);
    }
    const Entry entry = m_buckets[0].entries[m_taken++];
    if (m_taken == m_buckets[0].entries.size()) {
        m_taken = 0;
        clear(0);
    }
    return entry;
}

void Agenda::clear(std::size_t index)
{
    constexpr std::size_t mostKept = 4096;
    Bucket& bucket = m_buckets[index];
    if (bucket.entries.size() > mostKept) {
        bucket.entries = std::vector<Entry>();
    }
    bucket.entries.clear();
    bucket.earliest = never;
    m_filled &= ~(std::uint64_t{1} << index);
}

} // namespace yarnscope::simulated
