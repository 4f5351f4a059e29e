#include "core/formats/scenario/node_group.h"

#include "core/formats/input_fault.h"
#include "core/formats/scenario/quantities.h"
#include "core/model/text.h"

#include <span>

namespace yarnscope {

std::vector<NodeSpec> numberedNodes(const NodeSpec& pattern, std::int64_t count, std::int64_t racks,
                                    std::int64_t firstNumber)
{
    // Equal widths make the order of names that of the numbers.
    const auto padded = [](std::int64_t number, std::int64_t largest) {
        const std::string digits = std::to_string(number);
        return std::string(std::to_string(largest).size() - digits.size(), '0') + digits;
    };
    std::vector<NodeSpec> nodes(count, pattern);
    for (std::int64_t index = 0; index < count; ++index) {
        nodes[index].name += '-' + padded(firstNumber + index, std::max<std::int64_t>(firstNumber + count - 1, 10));
        if (racks > 0) {
            nodes[index].rack = "/rack-" + padded((index * racks / count) + 1, racks);
        }
    }
    return nodes;
}

Phrase tooManyNodes()
{
    return phrase("Scenario", "A run may have up to %L1 nodes.").arg(mostNodes);
}

std::string rackPath(std::string_view name)
{
    return (name.starts_with('/') ? "" : "/") + std::string(name);
}

Result<std::string> checkedHostName(std::string_view name, const Origin& origin)
{
    if (name.empty() || name.find_first_of("/:* \t\n") != std::string_view::npos) {
        return failure(origin, phrase("Scenario", "“%1” cannot be a host name, which has no spaces, “/”, “:” or “*”.")
                                   .arg(std::string(name)));
    }
    return std::string(name);
}

Result<std::string> checkedPartitionName(std::string_view name, const Origin& origin)
{
    constexpr std::size_t longest = 255;
    const std::string lowercase = asciiLowercase(name);
    if (name.empty() || name.size() > longest || name.starts_with('-') || name.starts_with('_') ||
        lowercase.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
        return failure(origin, phrase("Scenario", "“%1” cannot name a partition. Hadoop takes letters, digits, “-” and "
                                                  "“_”, starting with a letter or a digit.")
                                   .arg(std::string(name)));
    }
    return std::string(name);
}

Result<std::vector<NodeSpec>> parseNodeOption(std::string_view text, const ResourceTypes& types)
{
    const Origin origin{"--nodes"};
    const std::size_t times = text.find_first_of("xX");
    const std::vector<std::string> amounts = splitList(text.substr(times + 1));
    if (times == std::string_view::npos || amounts.size() < 2) {
        return failure(
            origin,
            phrase("Scenario", "“%1” is not COUNTxMEMORY,VCORES, such as 100x64GiB,16.").arg(std::string(text)));
    }
    return catchingFaults([&] {
        const std::int64_t count = orRefuse(parseWholeNumber(text.substr(0, times), 1, mostNodes, origin));
        NodeSpec pattern{.name = "node", .origin = origin};
        pattern.capacity[0] = orRefuse(parseMemory(amounts[0], origin));
        pattern.capacity[1] = orRefuse(parseWholeNumber(amounts[1], 1, mostUnits, origin));
        for (const std::string& further : std::span(amounts).subspan(2)) {
            const std::size_t equals = further.find('=');
            const auto type = types.find(further.substr(0, equals));
            if (equals == std::string::npos || !type) {
                refuseInput(
                    origin,
                    phrase("Scenario", "“%1” is not TYPE=AMOUNT with a type from yarn.resource-types.").arg(further));
            }
            pattern.capacity[*type] = orRefuse(parseWholeNumber(further.substr(equals + 1), 0, mostUnits, origin));
        }
        return numberedNodes(pattern, count, usualRackCount(count));
    });
}

} // namespace yarnscope
