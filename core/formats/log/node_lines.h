#pragma once

#include "core/formats/log/log_context.h"

#include <map>

namespace yarnscope::logtext {

/// The messages about nodes and their labels. Each function takes a whole message.
class NodeLines {
public:
    explicit NodeLines(LogContext& context) : m_log(context) {}

    Verdict rackResolved(std::string_view message);
    Verdict registered(std::string_view message);
    /// "Added node" and "Removed node"
    Verdict scheduled(std::string_view message);
    Verdict transition(std::string_view message);
    Verdict resized(std::string_view message);
    Verdict labelsAdded(std::string_view message);
    Verdict labelled(std::string_view message);

private:
    LogContext& m_log;
    /// By host. A rack is resolved before the node registers.
    std::map<std::string, std::string, std::less<>> m_racks;
};

} // namespace yarnscope::logtext
