#include "core/formats/log/node_lines.h"

#include "core/formats/node_states.h"

#include <algorithm>

namespace yarnscope::logtext {

Verdict NodeLines::rackResolved(std::string_view message)
{
    constexpr std::size_t mostHosts = 1'000'000;
    const std::string_view rack = wordAfter(message, " to ");
    if (rack.starts_with('/') && m_racks.size() < mostHosts) {
        m_racks.insert_or_assign(std::string(wordAfter(message, " ")), rack);
    }
    // Masters write this line too, so it is no sign of a ResourceManager.
    return Verdict::Other;
}

Verdict NodeLines::registered(std::string_view message)
{
    const std::string_view name = wordAfter(message, "assigned nodeId ");
    const auto capacity = amountsAfter(message, "capability: ");
    if (!capacity || !contains(name, ":")) {
        return Verdict::Broken;
    }
    const auto rack = m_racks.find(name.substr(0, name.rfind(':')));
    m_log.tell(fact::Node{.name = std::string(name),
                          .rack = rack != m_racks.end() ? rack->second : "",
                          .capacity = capacity,
                          .health = NodeHealth::Healthy});
    return Verdict::Read;
}

Verdict NodeLines::scheduled(std::string_view message)
{
    const std::string_view name = between(message, " node ", " cluster");
    if (name.empty() || contains(name, " ")) {
        return Verdict::Other;
    }
    if (message.starts_with("Removed")) {
        m_log.tell(fact::Node{.name = std::string(name), .removed = true});
    }
    m_log.tellClusterSize(message.substr(std::min(message.find('<'), message.size())));
    return Verdict::Read;
}

Verdict NodeLines::transition(std::string_view message)
{
    const std::string_view change = after(message, " Transitioned from ");
    const std::optional<NodeHealth> health = healthOfState(wordAfter(change, " to "));
    if (!health) {
        return Verdict::Broken;
    }
    // Its registration says more, and excluded hosts go from NEW to DECOMMISSIONED without ever having been nodes.
    if (leadingWord(change) != "NEW") {
        m_log.tell(fact::Node{.name = std::string(leadingWord(message)), .health = health});
        m_log.lastNodeLoss = *health == NodeHealth::Healthy ? m_log.lastNodeLoss : m_log.time;
    }
    return Verdict::Read;
}

Verdict NodeLines::resized(std::string_view message)
{
    const auto capacity = amountsAfter(message, " to: ");
    if (!capacity) {
        return Verdict::Broken;
    }
    m_log.tell(fact::Node{.name = std::string(wordAfter(message, "node: ")), .capacity = capacity});
    return Verdict::Read;
}

/// "[<gpu:exclusivity=true>,<ssd:exclusivity=false>]", or "[gpu,ssd]" before 2.8.
Verdict NodeLines::labelsAdded(std::string_view message)
{
    for (const std::string& entry : splitList(between(message, "[", "]"))) {
        const bool plain = !entry.starts_with('<');
        std::string name(plain ? entry : between(entry, "<", ":"));
        if (name.empty()) {
            return Verdict::Broken;
        }
        m_log.tell(fact::Partition{name, !contains(entry, "=false")});
        if (std::ranges::count(m_log.labels, name) == 0) {
            m_log.labels.push_back(std::move(name));
        }
    }
    return Verdict::Read;
}

Verdict NodeLines::labelled(std::string_view message)
{
    std::string_view node = between(message, "NM=", ", labels=[");
    if (node.empty() || !contains(message, "]")) {
        return Verdict::Other;
    }
    node.remove_suffix(node.ends_with(":0") ? 2 : 0);
    m_log.tell(fact::Label{std::string(node), std::string(leadingWord(between(message, "labels=[", "]")))});
    return Verdict::Read;
}

} // namespace yarnscope::logtext
