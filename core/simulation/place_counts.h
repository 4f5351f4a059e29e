#pragma once

#include "core/model/command.h"
#include "core/model/flat_map.h"

#include <algorithm>

namespace yarnscope::simulated {

/// How many waiting tasks prefer each host, or each rack, and which of those numbers the scheduler has yet to hear.
template <class Place>
class PlaceCounts {
public:
    void add(Place place, std::int32_t difference)
    {
        std::int32_t& count = m_counts[place];
        count += difference;
        if (count == 0) {
            m_counts.erase(place);
        }
        m_changed.push_back(place);
    }

    /// For a scheduler that has forgotten everything.
    void markAllChanged()
    {
        m_changed.clear();
        for (const auto& entry : m_counts) {
            m_changed.push_back(entry.first);
        }
    }

    [[nodiscard]] bool hasChanges() const { return !m_changed.empty(); }
    [[nodiscard]] bool contains(Place place) const { return m_counts.contains(place); }

    std::vector<command::PlaceCount<Place>> takeChanges()
    {
        std::ranges::sort(m_changed);
        std::vector<command::PlaceCount<Place>> changes;
        changes.reserve(m_changed.size());
        for (const Place place : m_changed) {
            if (changes.empty() || changes.back().place != place) {
                const auto entry = m_counts.find(place);
                changes.push_back({place, entry == m_counts.end() ? 0 : entry->second});
            }
        }
        m_changed.clear();
        return changes;
    }

    void prefetch() const
    {
        m_counts.prefetch();
        prefetchElements(m_changed);
    }

private:
    FlatMap<Place, std::int32_t> m_counts;
    std::vector<Place> m_changed;
};

} // namespace yarnscope::simulated
