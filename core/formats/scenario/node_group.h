#pragma once

#include "core/model/scenario.h"

namespace yarnscope {

inline constexpr std::int64_t mostNodes = 100'000;
inline constexpr std::int64_t usualNodesPerRack = 20;

/// `count` copies of `pattern`, named like "node-07" and numbered from `firstNumber`. With `racks` above 0 they are
/// dealt in blocks to "/rack-1", "/rack-2" and so on; otherwise all are in the pattern's rack.
std::vector<NodeSpec> numberedNodes(const NodeSpec& pattern, std::int64_t count, std::int64_t racks,
                                    std::int64_t firstNumber = 1);

/// The racks that so many nodes fill.
constexpr std::int64_t usualRackCount(std::int64_t nodes)
{
    return (nodes + usualNodesPerRack - 1) / usualNodesPerRack;
}

Phrase tooManyNodes();

/// With the leading slash that Hadoop gives every rack.
std::string rackPath(std::string_view name);

/// These refuse the names that Hadoop would take for something else, or not at all.
Result<std::string> checkedHostName(std::string_view name, const Origin& origin);
Result<std::string> checkedPartitionName(std::string_view name, const Origin& origin);

/// The value of --nodes: COUNTxMEMORY,VCORES and then any further types, as in "8x256GiB,64,yarn.io/gpu=4".
Result<std::vector<NodeSpec>> parseNodeOption(std::string_view text, const ResourceTypes& types);

} // namespace yarnscope
