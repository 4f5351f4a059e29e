#pragma once

#include "core/model/prefetch.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace yarnscope {

/// A map in one sorted array, as std::flat_map of C++23: quick to search and to copy while it is small.
template <class Key, class Value>
class FlatMap {
public:
    using Entry = std::pair<Key, Value>;

    [[nodiscard]] auto begin() const { return m_entries.begin(); }
    [[nodiscard]] auto end() const { return m_entries.end(); }
    [[nodiscard]] bool empty() const { return m_entries.empty(); }
    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    [[nodiscard]] bool contains(const Key& key) const { return find(key) != end(); }

    [[nodiscard]] auto find(const Key& key) const
    {
        const auto found = std::ranges::lower_bound(m_entries, key, {}, &Entry::first);
        return found != end() && found->first == key ? found : end();
    }

    Value& operator[](const Key& key)
    {
        if (empty() || m_entries.back().first < key) {
            return m_entries.emplace_back(key, Value{}).second;
        }
        const auto found = std::ranges::lower_bound(m_entries, key, {}, &Entry::first);
        return found->first == key ? found->second : m_entries.emplace(found, key, Value{})->second;
    }

    void erase(const Key& key) { m_entries.erase(find(key)); }
    void clear() { m_entries.clear(); }
    void prefetch() const { prefetchElements(m_entries); }

private:
    std::vector<Entry> m_entries;
};

} // namespace yarnscope
