#pragma once

#include "core/model/dice.h"
#include "core/model/prefetch.h"

#include <utility>
#include <vector>

namespace yarnscope {

/// A hash table in one array, probed linearly, that leaves keys to its user. So it can hold just the slots of
/// entities that know their ids, in eight bytes each. Adding and removing move the values.
template <class Value>
class ProbingTable {
public:
    [[nodiscard]] std::size_t size() const { return m_size; }

    /// Null if no value with that hash `matches`.
    [[nodiscard]] const Value* find(std::size_t hash, auto matches) const
    {
        const Entry& entry = m_entries[placeOf(tagOf(hash), matches)];
        return entry.tag == vacant ? nullptr : &entry.value;
    }

    [[nodiscard]] Value* find(std::size_t hash, auto matches)
    {
        Entry& entry = m_entries[placeOf(tagOf(hash), matches)];
        return entry.tag == vacant ? nullptr : &entry.value;
    }

    void add(std::size_t hash, const Value& value)
    {
        if (++m_size > m_entries.size() / 4 * 3) {
            for (const Entry& entry : std::exchange(m_entries, std::vector<Entry>(2 * m_entries.size()))) {
                if (entry.tag != vacant) {
                    put(entry);
                }
            }
        }
        put({tagOf(hash), value});
    }

    /// There must be one that `matches`.
    void remove(std::size_t hash, auto matches)
    {
        std::size_t hole = placeOf(tagOf(hash), matches);
        // A search stops at a vacant place, so entries that were pushed past the hole move back into it.
        for (std::size_t next = after(hole); m_entries[next].tag != vacant; next = after(next)) {
            if (((next - m_entries[next].tag) & mask()) >= ((next - hole) & mask())) {
                m_entries[std::exchange(hole, next)] = m_entries[next];
            }
        }
        m_entries[hole].tag = vacant;
        --m_size;
    }

    /// In no order.
    [[nodiscard]] std::vector<Value> values() const
    {
        std::vector<Value> all;
        for (const Entry& entry : m_entries) {
            if (entry.tag != vacant) {
                all.push_back(entry.value);
            }
        }
        return all;
    }

    void prefetch(std::size_t hash) const
    {
        const std::size_t home = tagOf(hash) & mask();
        yarnscope::prefetch(m_entries[home]);
        yarnscope::prefetch(m_entries[after(home)]);
    }

private:
    static constexpr std::uint32_t vacant = 0;

    struct Entry {
        std::uint32_t tag = vacant;
        Value value{};
    };

    /// The highest bit tells it from a vacant place, and the lowest say where a search starts.
    static std::uint32_t tagOf(std::size_t hash)
    {
        return static_cast<std::uint32_t>(simulated::scramble(hash)) | 0x8000'0000U;
    }

    [[nodiscard]] std::size_t mask() const { return m_entries.size() - 1; }
    [[nodiscard]] std::size_t after(std::size_t place) const { return (place + 1) & mask(); }

    /// Of the value, or else the vacant one where it would be.
    [[nodiscard]] std::size_t placeOf(std::uint32_t tag, auto matches) const
    {
        std::size_t place = tag & mask();
        while (m_entries[place].tag != vacant && (m_entries[place].tag != tag || !matches(m_entries[place].value))) {
            place = after(place);
        }
        return place;
    }

    void put(const Entry& entry)
    {
        m_entries[placeOf(entry.tag, [](const Value&) { return false; })] = entry;
    }

    std::vector<Entry> m_entries = std::vector<Entry>(4);
    std::size_t m_size = 0;
};

} // namespace yarnscope
