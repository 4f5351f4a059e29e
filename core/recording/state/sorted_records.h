#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace yarnscope {

/// The live applications or containers of a state, in an order that does not depend on the hash table.
template <class Id, class Record, class Key>
std::vector<const Record*> sortedBy(const std::unordered_map<Id, Record>& records, const Key& key)
{
    std::vector<const Record*> sorted;
    sorted.reserve(records.size());
    for (const auto& entry : records) {
        sorted.push_back(&entry.second);
    }
    std::ranges::sort(sorted, {}, key);
    return sorted;
}

} // namespace yarnscope
