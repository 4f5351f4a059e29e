#pragma once

#include <list>
#include <map>
#include <memory>

namespace yarnscope {

/// Keeps the values that were last used, up to a total size. One that is dropped lives on while someone holds it.
template <class Key, class Value>
class LruCache {
public:
    using Pointer = std::shared_ptr<const Value>;

    explicit LruCache(std::size_t mostBytes) : m_mostBytes(mostBytes) {}

    /// Null if it is not there.
    Pointer find(const Key& key)
    {
        const auto found = m_places.find(key);
        if (found == m_places.end()) {
            return nullptr;
        }
        m_entries.splice(m_entries.begin(), m_entries, found->second);
        return found->second->value;
    }

    /// A value that is there already stays.
    Pointer insert(const Key& key, Value value)
    {
        if (Pointer known = find(key)) {
            return known;
        }
        constexpr std::size_t bookkeeping = 256;
        const std::size_t bytes = value.bytesHeld() + bookkeeping;
        for (m_bytes += bytes; m_bytes > m_mostBytes && !m_entries.empty(); m_entries.pop_back()) {
            m_bytes -= m_entries.back().bytes;
            m_places.erase(m_entries.back().key);
        }
        m_entries.push_front({key, std::make_shared<const Value>(std::move(value)), bytes});
        m_places[key] = m_entries.begin();
        return m_entries.front().value;
    }

    void clear() { *this = LruCache(m_mostBytes); }

private:
    struct Entry {
        Key key;
        Pointer value;
        std::size_t bytes = 0;
    };

    std::size_t m_mostBytes;
    std::size_t m_bytes = 0;
    /// The one that was last used comes first.
    std::list<Entry> m_entries;
    std::map<Key, typename std::list<Entry>::iterator> m_places;
};

} // namespace yarnscope
