#pragma once

#include <algorithm>
#include <vector>

namespace yarnscope {

/// The live applications or containers of a state, in an order that does not depend on the hash table.
template <class Records, class Key>
auto sortedBy(const Records& records, const Key& key)
{
    std::vector<decltype(&records.begin()->second)> sorted;
    sorted.reserve(records.size());
    for (const auto& entry : records) {
        sorted.push_back(&entry.second);
    }
    std::ranges::sort(sorted, {}, key);
    return sorted;
}

} // namespace yarnscope
