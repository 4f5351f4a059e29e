#pragma once

#include "core/model/probing_table.h"

#include <optional>

namespace yarnscope::scheduler {

/// A hash map whose entries lie side by side, in no order. Adding and erasing move them.
template <class Key, class Value>
class DenseMap {
public:
    [[nodiscard]] auto begin() const { return m_entries.begin(); }
    [[nodiscard]] auto end() const { return m_entries.end(); }
    [[nodiscard]] bool empty() const { return m_entries.empty(); }
    [[nodiscard]] std::size_t size() const { return m_entries.size(); }

    /// Null if there is none.
    [[nodiscard]] const Value* find(const Key& key) const
    {
        const auto place = placeOf(key);
        return place ? &m_entries[*place].second : nullptr;
    }

    [[nodiscard]] Value* find(const Key& key)
    {
        const auto place = placeOf(key);
        return place ? &m_entries[*place].second : nullptr;
    }

    /// The key must be new.
    void add(const Key& key, Value value)
    {
        m_index.add(hashOf(key), static_cast<std::uint32_t>(size()));
        m_entries.emplace_back(key, std::move(value));
    }

    /// Whether there was one.
    bool erase(const Key& key)
    {
        const auto place = placeOf(key);
        if (!place) {
            return false;
        }
        m_index.remove(hashOf(key), [&](std::uint32_t other) { return other == *place; });
        if (const auto last = static_cast<std::uint32_t>(size() - 1); *place != last) {
            *m_index.find(hashOf(m_entries[last].first), [&](std::uint32_t other) { return other == last; }) = *place;
            m_entries[*place] = std::move(m_entries[last]);
        }
        m_entries.pop_back();
        return true;
    }

    /// The two steps of find().
    void prefetchIndex(const Key& key) const { m_index.prefetch(hashOf(key)); }
    void prefetchEntry(const Key& key) const
    {
        if (const auto* place = m_index.find(hashOf(key), [](std::uint32_t) { return true; })) {
            prefetch(m_entries[*place]);
        }
    }

private:
    static std::size_t hashOf(const Key& key) { return std::hash<Key>{}(key); }

    [[nodiscard]] std::optional<std::uint32_t> placeOf(const Key& key) const
    {
        const auto* found =
            m_index.find(hashOf(key), [&](std::uint32_t place) { return m_entries[place].first == key; });
        return found != nullptr ? std::optional(*found) : std::nullopt;
    }

    std::vector<std::pair<Key, Value>> m_entries;
    ProbingTable<std::uint32_t> m_index;
};

} // namespace yarnscope::scheduler
