#pragma once

#include "core/model/ensure.h"
#include "core/model/probing_table.h"

#include <algorithm>
#include <optional>
#include <tuple>

namespace yarnscope {

/// Like std::unordered_map, and its entries stay where they are too. But it uses their memory again, and can
/// be asked for one ahead of need, which matters when a hundred thousand come and go.
template <class Key, class Value>
class SlotMap {
    using Entry = std::pair<const Key, Value>;

    /// So that a map can be assigned, though keys cannot.
    struct Slot : std::optional<Entry> {
        Slot() = default;
        Slot(const Slot&) = default;
        ~Slot() = default;

        Slot& operator=(const Slot& other)
        {
            if (this != &other) {
                other ? void(this->emplace(*other)) : this->reset();
            }
            return *this;
        }
    };

    /// Growing moves no slot.
    struct SlotPages {
        static constexpr std::size_t pageSlots = 64;

        std::vector<std::vector<Slot>> pages;

        [[nodiscard]] std::size_t size() const { return pages.size() * pageSlots; }
        Slot& operator[](std::size_t slot) { return pages[slot / pageSlots][slot % pageSlots]; }
        const Slot& operator[](std::size_t slot) const { return pages[slot / pageSlots][slot % pageSlots]; }
    };

    template <class Slots, class Visible>
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using difference_type = std::ptrdiff_t;
        using value_type = Entry;
        using pointer = Visible*;
        using reference = Visible&;

        Iterator() = default;
        Iterator(Slots& all, std::size_t first) : m_slots(&all), m_index(first) { passVacant(); }

        Visible& operator*() const { return *(*m_slots)[m_index]; }
        Visible* operator->() const { return &**this; }
        Iterator& operator++() { return *this = {*m_slots, m_index + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {*m_slots, m_index + 1}); }
        friend bool operator==(const Iterator&, const Iterator&) = default;

    private:
        void passVacant()
        {
            while (m_index < m_slots->size() && !(*m_slots)[m_index]) {
                ++m_index;
            }
        }

        Slots* m_slots = nullptr;
        std::size_t m_index = 0;
    };

    using Changing = Iterator<SlotPages, Entry>;
    using Reading = Iterator<const SlotPages, const Entry>;

public:
    [[nodiscard]] Changing begin() { return {m_slots, 0}; }
    [[nodiscard]] Changing end() { return {m_slots, m_slots.size()}; }
    [[nodiscard]] Reading begin() const { return {m_slots, 0}; }
    [[nodiscard]] Reading end() const { return {m_slots, m_slots.size()}; }
    [[nodiscard]] std::size_t size() const { return m_index.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }

    [[nodiscard]] Changing find(const Key& key) { return {m_slots, slotOf(key)}; }
    [[nodiscard]] Reading find(const Key& key) const { return {m_slots, slotOf(key)}; }
    [[nodiscard]] bool contains(const Key& key) const { return slotOf(key) < m_slots.size(); }

    [[nodiscard]] const Value& at(const Key& key) const
    {
        ENSURE(contains(key));
        return find(key)->second;
    }

    /// Gives the entry, and whether it is new. One that is there already stays as it is.
    template <class... Arguments>
    std::pair<Entry*, bool> emplace(const Key& key, Arguments&&... arguments)
    {
        if (const std::size_t known = slotOf(key); known < m_slots.size()) {
            return {&*m_slots[known], false};
        }
        if (m_vacant.empty()) {
            m_slots.pages.emplace_back(SlotPages::pageSlots);
            vacateFrom(m_slots.size() - SlotPages::pageSlots);
        }
        const std::uint32_t slot = m_vacant.back();
        m_vacant.pop_back();
        m_index.add(std::hash<Key>{}(key), slot);
        return {&m_slots[slot].emplace(std::piecewise_construct, std::forward_as_tuple(key),
                                       std::forward_as_tuple(std::forward<Arguments>(arguments)...)),
                true};
    }

    Value& operator[](const Key& key) { return emplace(key).first->second; }

    void erase(const Key& key)
    {
        if (const std::size_t slot = slotOf(key); slot < m_slots.size()) {
            m_index.remove(std::hash<Key>{}(key), [&](std::uint32_t other) { return other == slot; });
            m_slots[slot].reset();
            m_vacant.push_back(static_cast<std::uint32_t>(slot));
        }
    }

    void eraseIf(const auto& isUnwanted)
    {
        for (const Entry& entry : *this) {
            if (isUnwanted(entry)) {
                erase(entry.first);
            }
        }
    }

    /// It keeps the slots.
    void clear()
    {
        m_index = {};
        m_vacant.clear();
        vacateFrom(0);
    }

    /// The two steps of find(), for asking ahead. The second gives what is most likely the entry, if there is one.
    void prefetchIndex(const Key& key) const { m_index.prefetch(std::hash<Key>{}(key)); }
    const Entry* prefetchEntry(const Key& key) const
    {
        const auto* slot = m_index.find(std::hash<Key>{}(key), [](std::uint32_t) { return true; });
        if (slot == nullptr) {
            return nullptr;
        }
        prefetch(m_slots[*slot]);
        return &*m_slots[*slot];
    }

    friend bool operator==(const SlotMap& left, const SlotMap& right)
    {
        return left.size() == right.size() && std::ranges::all_of(left, [&](const Entry& entry) {
                   return right.contains(entry.first) && right.at(entry.first) == entry.second;
               });
    }

private:
    void vacateFrom(std::size_t first)
    {
        for (std::size_t slot = m_slots.size(); slot-- > first;) {
            m_slots[slot].reset();
            m_vacant.push_back(static_cast<std::uint32_t>(slot));
        }
    }

    /// Past the last if there is none.
    [[nodiscard]] std::size_t slotOf(const Key& key) const
    {
        const auto* found =
            m_index.find(std::hash<Key>{}(key), [&](std::uint32_t slot) { return m_slots[slot]->first == key; });
        return found != nullptr ? *found : m_slots.size();
    }

    SlotPages m_slots;
    /// The last is used next, since its memory is the likeliest to be at hand.
    std::vector<std::uint32_t> m_vacant;
    ProbingTable<std::uint32_t> m_index;
};

} // namespace yarnscope
