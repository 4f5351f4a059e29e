#pragma once

#include "core/model/rule_set.h"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace yarnscope::scheduler {

/// The size of a Java hash table that has held at most `entries` (C46). A concurrent one grows one entry earlier.
std::size_t javaTableSize(std::size_t entries, bool concurrent = false);

std::size_t javaBucket(std::string_view name, std::size_t tableSize);

/// Sorts items, given in the order of their insertion, as a Java hash table of that size walks their names.
template <class Item, class NameOf>
void sortAsJavaTable(std::vector<Item>& items, std::size_t tableSize, NameOf nameOf)
{
    std::vector<std::pair<std::size_t, Item>> bucketed;
    bucketed.reserve(items.size());
    for (const Item& item : items) {
        bucketed.emplace_back(javaBucket(nameOf(item), tableSize), item);
    }
    std::ranges::stable_sort(bucketed, {}, &std::pair<std::size_t, Item>::first);
    std::ranges::transform(bucketed, items.begin(), &std::pair<std::size_t, Item>::second);
}

/// Orders what Hadoop keeps in a hash table by name. `mostEntries` is the most that the table has held.
template <class Item, class NameOf>
void sortTies(std::vector<Item>& items, TieOrder order, std::size_t mostEntries, NameOf nameOf)
{
    if (order == TieOrder::Native) {
        sortAsJavaTable(items, javaTableSize(mostEntries), nameOf);
    } else {
        std::ranges::sort(items, {}, [&](const Item& item) { return std::string_view(nameOf(item)); });
    }
}

/// A binary heap that sifts as Java's PriorityQueue does, because Hadoop's ties come out in that order.
/// `Compare` returns a negative number, 0 or a positive number.
template <class Item, class Compare>
class TieHeap {
public:
    explicit TieHeap(Compare compare) : m_compare(std::move(compare)) {}

    [[nodiscard]] bool empty() const { return m_items.empty(); }
    [[nodiscard]] const Item& top() const { return m_items.front(); }
    [[nodiscard]] const std::vector<Item>& items() const { return m_items; }

    void push(Item item)
    {
        std::size_t place = m_items.size();
        m_items.push_back(item);
        for (; place > 0 && m_compare(item, m_items[(place - 1) / 2]) < 0; place = (place - 1) / 2) {
            m_items[place] = m_items[(place - 1) / 2];
        }
        m_items[place] = item;
    }

    Item pop()
    {
        const Item first = m_items.front();
        const Item last = m_items.back();
        m_items.pop_back();
        std::size_t place = 0;
        for (std::size_t child = 1; child < m_items.size(); child = (2 * place) + 1) {
            if (child + 1 < m_items.size() && m_compare(m_items[child], m_items[child + 1]) > 0) {
                ++child;
            }
            if (m_compare(last, m_items[child]) <= 0) {
                break;
            }
            m_items[place] = m_items[child];
            place = child;
        }
        if (!m_items.empty()) {
            m_items[place] = last;
        }
        return first;
    }

private:
    Compare m_compare;
    std::vector<Item> m_items;
};

/// Sorts by binary insertion after the first run, as Java does below 32 items. For comparisons that are no total
/// order (P40), where the method shows in the result.
template <class Item, class Compare>
void sortByInsertion(std::vector<Item>& items, Compare compare)
{
    if (items.size() < 2) {
        return;
    }
    const bool descending = compare(items[1], items[0]) < 0;
    auto next = items.begin() + 2;
    while (next != items.end() && (compare(*next, *(next - 1)) < 0) == descending) {
        ++next;
    }
    if (descending) {
        std::reverse(items.begin(), next);
    }
    for (; next != items.end(); ++next) {
        auto low = items.begin();
        for (auto high = next; low != high;) {
            const auto middle = low + ((high - low) / 2);
            if (compare(*next, *middle) < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        std::rotate(low, next, next + 1);
    }
}

} // namespace yarnscope::scheduler
